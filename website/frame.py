"""What every public page shows around its content."""

from collections.abc import Callable

from django.conf import settings

from publishing.edition import Edition
from website.assets import stylesheet_url
from website.identity.kinds import site_of
from website.language import LANGUAGE_TAGS, current_language, in_language, languages_of, root_of
from website.routing import DataFunction, PageData, PageRequest, all_pages
from website.wording import revision_of, text

_PARTS: list[Callable[[PageRequest], PageData]] = []


def add_to_frame(function: DataFunction) -> DataFunction:
    """Registers more data for every page, from an app's `pages` module."""
    _PARTS.append(function)
    return function


def site_name(edition: Edition) -> str:
    return (text(site_of(edition), "name") or {})["text"]


def frame(request: PageRequest) -> PageData:
    all_pages()
    language, root = current_language(), root_of(current_language())
    site, languages = site_of(request.edition), languages_of(request.edition)
    query = f"?{request.query.urlencode()}" if request.query else ""
    return {
        "site_name": site_name(request.edition),
        "site": site,
        "logo": site["logo"] and f"/logo.png?v={site['logo'][:12]}",
        "origin": settings.SITE_URL,
        "translations": {
            LANGUAGE_TAGS[c]: in_language(request.path, c) for c in languages if len(languages) > 1
        },
        "lang": LANGUAGE_TAGS[language],
        "root": root,
        "path": request.path,
        "stylesheet": stylesheet_url(),
        **{name: value for part in _PARTS for name, value in part(request).items()},
        "other_languages": [
            {
                "url": in_language(request.path, code) + query,
                "lang": LANGUAGE_TAGS[code],
                "name": name,
            }
            for code, name in languages.items()
            if code != language
        ],
        "revision": request.found and revision_of(request.found),
        "is_sample": bool(request.found and request.found.is_sample),
    }
