MAX_CRITERIA = 500
# Of levels, stages, groups and findings, and of one criterion's options.
MAX_ROWS = 50
# In one matrix.
MAX_BENCHMARKS = 500

# For one criterion, beyond the first.
MAX_EXHIBITS = 10
MAX_MATERIALS = 100
MAX_ATTACHMENT_MB = 10
MAX_ATTACHMENTS = 50
MAX_INVITATION_DAYS = 90
# Through one invitation.
MAX_REPLIES = 100

# In characters.
MAX_KEY = 100
MAX_SLUG_STEM = 70
MAX_URL = 1000
MAX_TEXT = 20_000
