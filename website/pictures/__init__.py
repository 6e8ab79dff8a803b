"""Pictures that editors upload, for pages and for the logo."""
