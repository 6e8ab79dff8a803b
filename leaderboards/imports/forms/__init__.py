"""The upload form, and the decisions offered beside a preview."""
