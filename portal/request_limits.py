"""Limits for each visitor: the rate of costly reads, and the size of a request."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from portal.unavailable import api_retry
from registry.files.limits import MAX_STREAM_BYTES, MB
from website.errors import error_page, too_many_requests
from website.rates import Rate

# A past edition, a search, and the date or score of a claim check.
COSTLY_PARAMETERS = frozenset({"as_of", "at", "q", "date", "score"})
# With their downloads and JSON twins, whose names begin the same way.
COSTLY_PAGES = ("compare", "brief", "history-compare", "history-since", "changes-since", "schema")

MAX_PUBLIC_BYTES = 60 * MB
MAX_EDITOR_BYTES = MAX_STREAM_BYTES + 10 * MB


class RequestLimits:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Before the CSRF check, which would spool every uploaded file to disk.
        length = request.META.get("CONTENT_LENGTH") or ""
        if length.isdecimal() and int(length[:20]) > (limit := _max_bytes(request)):
            return error_page(request, 413, _("The limit is %(size)s MB.") % {"size": limit // MB})
        return self._get_response(request)

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if not (settings.READS_PER_MINUTE and _is_costly(request)):
            return None
        rate = Rate("reads", settings.READS_PER_MINUTE, timedelta(minutes=1))
        if not (seconds := rate.seconds_to_wait(request)):
            return None
        if not request.path.startswith("/api/"):
            return too_many_requests(request, seconds)
        detail = f"Too many requests. Try again in {seconds} seconds."
        return api_retry(detail, status=429, seconds=seconds)


def _max_bytes(request: HttpRequest) -> int:
    editing = request.path.startswith("/admin/") and request.user.is_authenticated
    return MAX_EDITOR_BYTES if editing else MAX_PUBLIC_BYTES


def _is_costly(request: HttpRequest) -> bool:
    if request.path.startswith("/admin/") or not request.resolver_match:
        return False
    name = request.resolver_match.url_name or ""
    return name.startswith(COSTLY_PAGES) or not COSTLY_PARAMETERS.isdisjoint(request.GET)
