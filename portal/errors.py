"""The pages for an unknown address, which suggests records of any feature, and for a failure."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views import defaults

from portal.finder.names import names_like
from portal.unavailable import UNAVAILABLE, unavailable
from publishing.edition import Edition
from website.errors import TITLES, live_page


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": "Not found."}, status=404)
    name = request.path.rstrip("/").rpartition("/")[2][:100]
    data = {"title": TITLES[404], "suggestions": names_like(Edition.current(), name)}
    return live_page(request, "portal/not_found.html", data, 404)


def server_error(request: HttpRequest) -> HttpResponse:
    """Middleware reads the database too, and no `process_exception` sees its errors."""
    error = sys.exception()
    if isinstance(error, UNAVAILABLE):
        return unavailable(request, error)
    return defaults.server_error(request)
