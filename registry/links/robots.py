"""A host's robots.txt. It binds the link check, which roams, but no address that an editor set."""

from contextlib import suppress
from datetime import date
from functools import lru_cache
from urllib.robotparser import RobotFileParser

from django.utils import timezone

from website.outbound.addresses import parse
from website.outbound.client import PRODUCT, fetch
from website.outbound.errors import FetchError

SECONDS = 10
# What RFC 9309 asks a robot to be able to read.
MAX_BYTES = 500 * 1024


class Disallowed(FetchError):
    pass


def require_allowed(url: str) -> None:
    address = parse(url)
    try:
        rules = _rules(f"{address.scheme}://{address.place}", timezone.now().date())
    except FetchError:
        # Only the link's own reply can tell whether it is dead.
        return
    if not rules.can_fetch(PRODUCT, f"{address.scheme}://{address.place}{address.path}"):
        raise Disallowed(
            f"The robots.txt of {address.host} forbids checking it. It may work in a browser."
        )


@lru_cache(maxsize=100)
def _rules(origin: str, _day: date) -> RobotFileParser:
    """Kept for the day. A reply that is not a success has no body, and so no rules."""
    reply, rules = (
        fetch(f"{origin}/robots.txt", max_bytes=MAX_BYTES, seconds=SECONDS),
        RobotFileParser(),
    )
    # The parser stops at some malformed lines, and keeps the groups before them.
    with suppress(ValueError):
        rules.parse(reply.body.decode("utf-8-sig", "replace").splitlines())
    return rules
