"""The boxes to tick beside the list, each with how many benchmarks it would give."""

from typing import NamedTuple

from portal.finder.facets import FACETS, value_label
from portal.finder.index import BenchmarkIndex, Chosen, Found
from publishing.edition import Edition
from registry.terms.tree import TermTree
from registry.vocabularies import UNKNOWN
from website.routing import PageData

ALWAYS_OPEN = ("use_case", "language")


def choices(edition: Edition, found: Found, chosen: Chosen) -> list[PageData]:
    facets, known = [], edition.memo("facet options", _every_option)
    for name, facet in FACETS.items():
        counts = dict.fromkeys(chosen[name], 0) | found.counts[name]
        values = [value for value, count in counts.items() if count or value in chosen[name]]
        values.sort(key=lambda v: (v == UNKNOWN, -int(v) if v.isdecimal() else -counts[v], v))
        options = [known.get((name, value)) or _option(edition, name, value) for value in values]
        # Each follows the terms above it.
        place = {value: at for at, value in enumerate(values)}
        paths = [[place[key] for key in option.line if key in place] for option in options]
        shown = [
            {
                "value": value,
                "label": option.label,
                "count": counts[value],
                "on": value in chosen[name],
                "is_narrower": len(path) > 1,
            }
            for path, value, option in sorted(zip(paths, values, options, strict=True))
        ]
        is_open = name in ALWAYS_OPEN or bool(chosen[name])
        facets.append({"name": name, "label": str(facet.label), "open": is_open, "options": shown})
    return [facet for facet in facets if facet["options"]]


class _Option(NamedTuple):
    label: str
    # The terms above it, from the broadest, and then itself.
    line: list[str]


def _every_option(edition: Edition) -> dict[tuple[str, str], _Option]:
    counts = BenchmarkIndex.of(edition).find("", {}).counts
    return {
        (name, value): _option(edition, name, value) for name in counts for value in counts[name]
    }


def _option(edition: Edition, name: str, value: str) -> _Option:
    vocabulary = FACETS[name].terms
    line = TermTree.of(edition).with_ancestors(vocabulary, [value]) if vocabulary else []
    keys = [term.slug for term in reversed(line) if term.vocabulary == vocabulary]
    return _Option(value_label(edition, name, value), keys or [value])
