"""Which edition an address asks for, and addresses that are pinned to one.

A page depends on the ledger and on the day, so whatever is pinned goes through `pin_of`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from html import escape
from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict
from django.utils.translation import gettext as _

from publishing.clock import first_day
from publishing.edition import Edition
from publishing.errors import Refusal
from website.routing import PageRequest

PARAMETERS = ("as_of", "at", "on")

# Users' text is escaped, so these match only tags that a template wrote.
_LINK = re.compile(r'<a (?![^>]*\bdata-live\b)([^>]*?)href="((?:/(?!/)|\?)[^"#]*)')
_GET_FORM = re.compile(r'<form (?![^>]*\bdata-live\b)[^>]*method="get"[^>]*>')
_PINNED = re.compile(r"[?;](?:as_of|at)=")
_LIVE_SECTION = re.compile(r"(<section [^>]*\bdata-live\b.*?</section>)", re.DOTALL)


@dataclass(frozen=True)
class Moment:
    edition: Edition
    # The parameters that chose the edition; empty for the present.
    parameters: dict[str, str]

    def keep_links(self, html: str) -> str:
        """Adds the moment to the page's links and forms, except under the mark `data-live`."""
        if not self.parameters:
            return html
        query = escape(urlencode(self.parameters))
        fields = "".join(
            f'<input type="hidden" name="{name}" value="{escape(value)}">'
            for name, value in self.parameters.items()
        )

        def pin(match: re.Match[str]) -> str:
            if _PINNED.search(match[2]) or match[2].startswith("/admin/"):
                return match[0]
            return f"{match[0]}{'&amp;' if '?' in match[2] else '?'}{query}"

        parts = _LIVE_SECTION.split(html)
        parts[::2] = [
            _GET_FORM.sub(lambda match: match[0] + fields, _LINK.sub(pin, part))
            for part in parts[::2]
        ]
        return "".join(parts)


def moment_of(query: QueryDict) -> Moment:
    """Raises Refusal for a malformed value, which must never quietly mean the present."""
    given = {name: str(query[name]) for name in PARAMETERS if name in query}
    if not given:
        return Moment(Edition.for_visitor(), given)
    if len(query.getlist("as_of") + query.getlist("at")) > 1:
        raise Refusal(_("Give either as_of or at, once."))
    if len(query.getlist("on")) > len(query.getlist("at")):
        raise Refusal(_("Give on only together with at, and once."))
    if "as_of" in given:
        return Moment(Edition.as_of(read_day("as_of", given["as_of"])), given)
    if not re.fullmatch(r"[0-9]{1,15}", given["at"]):
        raise Refusal(_("at must be the number of a ledger entry, such as 12."))
    day = read_day("on", given["on"]) if "on" in given else None
    return Moment(Edition.at(int(given["at"]), day), given)


@dataclass(frozen=True)
class Pin:
    """An edition and a day, which together fix all that a page says."""

    seq: int
    day: str
    query: str

    def path(self, address: str) -> str:
        address, mark, fragment = address.partition("#")
        return f"{address}{'&' if '?' in address else '?'}{self.query}{mark}{fragment}"

    def url(self, origin: str, address: str) -> str:
        """For what leaves the site. Empty where the site has no address, as a path is no use."""
        return origin and origin + self.path(address)

    def with_paths(self, data: Any) -> Any:
        """Page data in which each `url` on this site is pinned."""
        return _with_links(data, self.path)

    def with_urls(self, origin: str, data: Any) -> Any:
        """The same for a document, whose addresses must also be whole."""
        return _with_links(data, partial(self.url, origin))


def _with_links(data: Any, change: Callable[[str], str]) -> Any:
    if isinstance(data, list | tuple):
        return [_with_links(item, change) for item in data]
    if not isinstance(data, dict):
        return data
    return {
        name: change(value)
        if name == "url" and isinstance(value, str) and value.startswith("/")
        else _with_links(value, change)
        for name, value in data.items()
    }


def pin_of(edition: Edition) -> Pin:
    """Not for a stored page, which would then change with every entry and every day."""
    seq, day = edition.seq, edition.today
    # `at` alone means the entry's own day.
    later = f"&on={day.isoformat()}" if seq and day > first_day(seq) else ""
    return Pin(seq, day.isoformat(), f"at={seq}{later}")


def address_of(request: PageRequest, path: str = "") -> str:
    """The request's query, less its moment, on its own path or another."""
    return (path or request.path) + (f"?{request.query.urlencode()}" if request.query else "")


def present_after(edition: Edition) -> Edition | None:
    """None while this edition is still the present."""
    now = Edition.current()
    return None if (now.seq, now.today) == (edition.seq, edition.today) else now


def without_moment(query: QueryDict) -> QueryDict:
    rest = query.copy()
    for name in PARAMETERS:
        rest.pop(name, None)
    return rest


def read_day(name: str, value: str) -> date:
    try:
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", value):
            return date.fromisoformat(value)
    except ValueError:
        pass
    raise Refusal(_("%(name)s must be a date written as YYYY-MM-DD.") % {"name": name})
