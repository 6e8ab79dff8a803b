"""Filters for printed documents."""

import re
from collections.abc import Mapping
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from website.templatetags.site import text

register = template.Library()

_HAN = re.compile(r"[\u4e00-\u9fff]")


@register.filter
def prose(value: Mapping[str, str] | str) -> SafeString:
    """Text with the language it is really in, which picks its punctuation and line breaks."""
    if isinstance(value, str):
        value = {"text": value, "lang": "zh-Hans" if _HAN.search(value) else "en"}
    if "markdown" in value:
        return mark_safe(text(dict(value)))
    if not value["lang"]:
        return format_html("{}", value["text"])
    return format_html('<span lang="{}">{}</span>', value["lang"], value["text"])


@register.filter
def address(url: Any) -> SafeString:
    """A web address printed in full, so it survives on paper. Only http and https are linked."""
    if str(url).lower().startswith(("http://", "https://")):
        return format_html('<a class="address" href="{0}">{0}</a>', url)
    return format_html('<span class="address">{}</span>', url)


@register.filter
def anchor(key: str) -> str:
    """A fragment name for any key, whatever characters an editor put in it."""
    return key.encode().hex()
