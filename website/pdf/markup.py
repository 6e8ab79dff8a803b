"""A Django template and its data, as the HTML that the engine prints."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import translation

from website.language import LANGUAGE_TAGS

_TAG_OR_PUNCTUATION = re.compile(
    r"<(svg|style|title)\b.*?</\1>|<[^>]*>|(?P<apostrophe>(?<=[A-Za-z])’(?=[a-z]))|(?P<narrow>[‘’“”·×]+)",
    re.DOTALL,
)


def render_html(template: str, data: Mapping[str, Any], language: str) -> str:
    with translation.override(language):
        html: str = render_to_string(
            template, {**data, "document_language": LANGUAGE_TAGS[language]}
        )
    # An editor's link to a path needs the site's address, and is no link without one.
    whole = f'<a href="{escape(settings.SITE_URL)}/'
    html = html.replace('<a href="/', whole if settings.SITE_URL else '<a data-path="/')
    return _TAG_OR_PUNCTUATION.sub(_narrow, html)


def _narrow(match: re.Match[str]) -> str:
    """Mark the punctuation that a Chinese font draws full width, even in "it’s".

    The stylesheet narrows it in English. Asking for that on all text would be simpler, but
    WeasyPrint leaks memory on every line that is laid out with a font feature.
    """
    return f'<span class="{match.lastgroup}">{match[0]}</span>' if match.lastgroup else match[0]
