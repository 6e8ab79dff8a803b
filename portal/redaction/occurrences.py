"""Where the text was found, as a reviewer is shown it."""

from dataclasses import dataclass
from typing import Any

from portal.redaction.matching import Matcher

CONTEXT = 50


@dataclass(frozen=True)
class Occurrence:
    """One thing that holds the text."""

    sort: str
    name: str
    # The words before, the text as it is spelled there, and the words after.
    excerpt: tuple[str, str, str] | None = None


def excerpt(matcher: Matcher, old: Any, new: Any) -> tuple[str, str, str] | None:
    """The first place at which a value and its marked form differ."""
    if old == new:
        return None
    if isinstance(old, str):
        for start, end in matcher.spans(old):
            return old[max(start - CONTEXT, 0) : start], old[start:end], old[end : end + CONTEXT]
        return None
    pairs = (
        zip(old.items(), new.items(), strict=False)
        if isinstance(old, dict)
        else zip(old, new, strict=False)
    )
    return next(filter(None, (excerpt(matcher, *pair) for pair in pairs)), None)
