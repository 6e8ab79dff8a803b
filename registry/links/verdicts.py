"""What one reply, or the lack of one, says about a link. Nothing here touches the network."""

import re
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from registry.links.models import State
from registry.links.robots import Disallowed
from website.outbound.client import Reply
from website.outbound.errors import FetchError, Forbidden, Unreachable

GONE = (404, 410)
# A browser may well get through after these: bot walls stall, cut off, or loop on a cookie.
_WALLS = ("time", "reply", "redirects")


class Verdict(NamedTuple):
    state: State
    detail: str = ""
    moved_to: str = ""
    # For a failing link: what it becomes if it goes on failing like this.
    in_the_end: State = State.FAILING


def of_reply(url: str, reply: Reply) -> Verdict:
    status = reply.status
    if reply.headers.get("cf-mitigated") or reply.headers.get("x-amzn-waf-action"):
        return Verdict(State.REFUSES, "The site wants proof that a person is asking.")
    if status in GONE:
        return Verdict(State.DEAD, f"The site says that there is no such page (status {status}).")
    if 500 <= status < 600 or status == 408:
        detail = f"The site reports a fault (status {status})."
        return Verdict(State.FAILING, detail, in_the_end=State.DEAD)
    if not reply.ok:
        detail = f"The site turned the check away (status {status}). It may work in a browser."
        return Verdict(State.REFUSES, detail)
    # A DOI exists to redirect, and may rightly lead to a home page.
    if _place(url) == _place(reply.url) or re.match(r"/10\.\d+/", urlsplit(url).path):
        return Verdict(State.ALIVE)
    if _is_home(reply.url) and not _is_home(url):
        return Verdict(State.MOVED, "It leads to a home page, so it may be gone.", reply.url)
    if reply.moved:
        return Verdict(State.MOVED, "It has moved for good.", reply.url)
    return Verdict(State.ALIVE)


def of_error(error: FetchError) -> Verdict:
    if isinstance(error, Disallowed):
        return Verdict(State.REFUSES, error.message)
    if isinstance(error, Forbidden):
        return Verdict(State.SKIPPED, error.message)
    if not isinstance(error, Unreachable) or error.cause in _WALLS:
        return Verdict(State.FAILING, error.message, in_the_end=State.REFUSES)
    if error.cause == "resolver":
        return Verdict(State.FAILING, error.message)
    return Verdict(State.FAILING, error.message, in_the_end=State.DEAD)


def _place(url: str) -> tuple[str, str]:
    """Without the differences that are not worth an editor's time."""
    parts = urlsplit(url)
    return parts.netloc.lower().removeprefix("www."), unquote(parts.path).rstrip("/").lower()


def _is_home(url: str) -> bool:
    parts = urlsplit(url)
    return parts.path in ("", "/", "/index.html", "/index.php") and not parts.query
