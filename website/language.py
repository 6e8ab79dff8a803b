"""The language is in the address alone, so that every visitor gets the same page from it."""

from collections.abc import Callable

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import translation

from publishing.edition import Edition
from website.identity.kinds import hides_chinese, site_of

View = Callable[[HttpRequest], HttpResponse]

CHINESE = "zh-hans"
LANGUAGE_TAGS = {"en": "en", CHINESE: "zh-Hans"}


def language_of(path: str) -> str:
    return CHINESE if f"{path}/".startswith(f"/{CHINESE}/") else settings.LANGUAGE_CODE


def languages_of(edition: Edition) -> dict[str, str]:
    """The names of the languages that the site offers, by code."""
    hidden = CHINESE if site_of(edition)["hide_chinese"] else ""
    return {code: name for code, name in settings.LANGUAGES if code != hidden}


def current_language() -> str:
    return translation.get_language() or settings.LANGUAGE_CODE


def root_of(language: str) -> str:
    return "/" if language == settings.LANGUAGE_CODE else f"/{language}/"


def in_language(path: str, language: str) -> str:
    return root_of(language) + path.removeprefix(root_of(language_of(path)))


def language_from_path(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        language = language_of(request.path_info)
        if language == CHINESE and hides_chinese():
            return _to_english(request)
        with translation.override(language):
            response = get_response(request)
        response.headers.setdefault("Content-Language", language)
        return response

    return middleware


def _to_english(request: HttpRequest) -> HttpResponse:
    """Links that were given out keep working, and a form that is open can still be sent."""
    if request.path.endswith(".pdf"):
        # A cited report's address must never give another file.
        raise Http404
    address = "/" + request.get_full_path().removeprefix(f"/{CHINESE}").lstrip("/")
    return HttpResponseRedirect(
        address, preserve_request=request.method == "POST", headers={"Cache-Control": "no-cache"}
    )
