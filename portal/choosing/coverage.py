"""Where the registry has benchmarks and where it has none."""

from collections import Counter

from django.utils.translation import gettext as _

from portal.finder.facets import FACETS, filings, value_label
from registry.terms.defaults import TERM_FACETS
from registry.terms.tree import TermTree
from registry.vocabularies import UNKNOWN
from website.routing import PageData, PageRequest, page


@page("coverage", "coverage/", "portal/choosing/coverage.html")
def coverage(request: PageRequest) -> PageData:
    edition, tree = request.edition, TermTree.of(request.edition)
    every, counts = edition.facets("benchmark").values(), filings(edition)
    totals = Counter(tag for facets in every for tag in facets["language"])
    languages = sorted(totals, key=lambda tag: (tag == UNKNOWN, -totals[tag], tag))

    def rows(name: str) -> list[PageData]:
        depths = {term.slug: depth for term, depth in tree.outline(TERM_FACETS[name])}
        return [
            {
                "label": value_label(edition, name, key),
                "is_narrower": bool(depths.get(key)),
                "cells": [
                    {"count": counts[name, key, tag], "query": f"{name}={key}&language={tag}"}
                    for tag in languages
                ],
            }
            for key in [*depths, *[UNKNOWN] * bool(counts[name, UNKNOWN, ""])]
        ]

    captions = {
        "use_case": _("Number of benchmarks, by use case and language"),
        "clinical_task": _("Number of benchmarks, by clinical task and language"),
        "specialty": _("Number of benchmarks, by specialty and language"),
    }
    return {
        "title": _("Coverage map"),
        "languages": [value_label(edition, "language", tag) for tag in languages],
        "tables": [
            {"name": name, "caption": caption, "label": str(FACETS[name].label), "rows": rows(name)}
            for name, caption in captions.items()
        ],
    }
