"""The answers that tell a client to come back later."""

from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from publishing.errors import Busy, Locked
from website import capacity
from website.assets import stylesheet_url
from website.language import LANGUAGE_TAGS, language_of

UNAVAILABLE = (Busy, OperationalError, InterfaceError)
_SECRET_FIELDS = ("password", "otp_token")


def api_retry(detail: str, *, status: int, seconds: int) -> JsonResponse:
    """With the headers that let another site's script read how long to wait."""
    headers = {
        "Retry-After": str(seconds),
        "Cache-Control": "no-store",
        "Access-Control-Allow-Origin": "*",
        "Access-Control-Expose-Headers": "Retry-After",
    }
    return JsonResponse({"detail": detail}, status=status, headers=headers)


def unavailable(request: HttpRequest, error: BaseException) -> HttpResponse:
    """A 503 that reads nothing from the database, and can send the same form again."""
    language = language_of(request.path_info)
    with translation.override(language):
        title, message = _explanation(request, error)
        if request.path_info.startswith("/api/"):
            return api_retry(f"{title}. {message}", status=503, seconds=capacity.RETRY_SECONDS)
        data = {
            "title": title,
            "message": message,
            "lang": LANGUAGE_TAGS[language],
            "stylesheet": stylesheet_url(),
            **(_typed(request) if request.method == "POST" else {}),
        }
        page = render_to_string("portal/unavailable.html", data)
    headers = {
        "Retry-After": str(capacity.RETRY_SECONDS),
        "Cache-Control": "no-store",
        # The address may be a sender's status link, which is a credential.
        "Referrer-Policy": "same-origin",
    }
    return HttpResponse(page, status=503, headers=headers)


def _explanation(request: HttpRequest, error: BaseException) -> tuple[str, str]:
    if not isinstance(error, Busy):
        return _("The site cannot reach its database"), _("Try again in a minute.")
    if isinstance(error, Locked) and request.path_info.startswith("/admin/"):
        return (
            "Another change is being written",
            "A large import or a redaction holds the editorial lock, so nothing of yours was "
            "saved. Try again in a few seconds.",
        )
    if request.method == "POST":
        return _("The site is busy"), _("Nothing was sent. Try again in a few seconds.")
    return _("The site is busy"), _("Try again in a few seconds.")


def _typed(request: HttpRequest) -> dict[str, Any]:
    """With the CSRF token that was sent and no fresh one, as it may not have been checked yet."""
    fields = [(name, value) for name, values in request.POST.lists() for value in values]
    secret = {name for name, _value in fields if any(word in name for word in _SECRET_FIELDS)}
    # A form with a password is short, and is better typed again than repeated in a page.
    return {} if secret else {"fields": fields, "files": list(request.FILES.lists())}
