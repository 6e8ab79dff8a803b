"""A record's rows of `Reference`: checking them, reading them from files and showing them."""

from collections.abc import Iterable, Iterator

from publishing.errors import Problem
from publishing.values import Data
from website.routing import PageData
from website.wording import untranslated


def empty_references(data: Data, child: str) -> Iterator[Problem]:
    for number, row in enumerate(data[child], 1):
        if not (row["url"] or row["label"]):
            yield Problem(f"{child} {number}", "give an address or a description")


def with_reference(values: Data, column: str, child: str) -> Data:
    """A table may give one address in a plain column."""
    values = dict(values)
    if (url := values.pop(column, None)) and not values.get(child):
        values[child] = [{"url": url}]
    return values


def reference_links(rows: Iterable[Data]) -> list[PageData]:
    """For the `link` filter."""
    return [{**(untranslated(r["label"] or r["url"]) or {}), "url": r["url"]} for r in rows]
