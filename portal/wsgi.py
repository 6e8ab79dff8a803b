import gc
import os
from contextlib import suppress

from django.core.wsgi import get_wsgi_application
from django.db import Error, connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
django_application = get_wsgi_application()

# Their models need Django set up.
from portal.installation import refresh_projection  # noqa: E402
from website.build import head_start  # noqa: E402
from website.build.serving import StoredPages  # noqa: E402

# `serve` has done this, but another server has not. /healthz reports an unusable database.
with suppress(Error):
    refresh_projection()
    head_start.load()
# The server may fork this process.
connections.close_all()

# A full collection stops every thread, and the code that is loaded by now would be most of it.
gc.freeze()

application = StoredPages(django_application)
