from urllib.parse import urlencode

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from portal.benchmarks.facts import FURTHER_FACTS, KEY_FACTS, fact
from portal.choosing.choices import Choices
from portal.choosing.evidence import signal_rows
from portal.choosing.picking import MAX_PICKED, left_out, named, picked, standing
from portal.choosing.renewal import changes_since
from portal.choosing.reuse import shared_data
from portal.trust.vocabularies import SIGNALS
from publishing.edition import Edition
from publishing.record import Record
from registry.titles import benchmark_titles
from website.moments import address_of, pin_of, present_after
from website.routing import PageData, PageRequest, page
from website.wording import link, listed

# Prose differs between any two benchmarks, so marking it would tell the reader nothing.
_PROSE = ("summary", "audience", "use_when", "avoid_for", "citation_short")


@page("compare", "compare/", "portal/choosing/compare.html")
def compare(request: PageRequest) -> PageData:
    if not (data := _content(request))["columns"]:
        return data
    pin, now = pin_of(request.edition), present_after(request.edition)
    return data | {
        "seq": pin.seq,
        "day": pin.day,
        "permanent": pin.path(address_of(request)),
        "since": now and changes_since(request, now, _table),
    }


def _table(request: PageRequest) -> str:
    return render_to_string("portal/choosing/_comparison.html", _content(request))


def _content(request: PageRequest) -> PageData:
    edition, records, choices = request.edition, picked(request), Choices(request)
    ticked, by_signals = standing(request), any(choices.needs.wanted[name] for name in SIGNALS)
    if is_filtered := by_signals and not named(request):
        ticked = records = choices.shortlist
    shown = {record.slug for record in records}
    others = [t for t in benchmark_titles(edition) if not t.is_sample and t.slug not in shown]
    signals, facts = signal_rows(edition, records), comparison(edition, records)
    return {
        "title": _("Compare benchmarks"),
        "filters": choices.needs.described(edition) if is_filtered else [],
        "left_out": left_out(request),
        "columns": [
            {
                "link": link(record),
                "slug": record.slug,
                "is_sample": record.is_sample,
                "without": choices.query([other for other in ticked if other != record]),
            }
            for record in records
        ],
        "is_model_compiled": any(r["provenance"] == "model_compiled" for r in records),
        "reuse": list(shared_data(edition, records)),
        "signals": [row for row in signals if row["is_known"]],
        "rows": [row for row in facts if row["is_known"]],
        "unknown": listed(row["label"] for row in signals + facts if not row["is_known"]),
        "query": choices.query(records),
        "ticks": urlencode([("b", record.slug) for record in ticked]),
        "carried": choices.carried,
        "options": [(t.slug, t.text) for t in others if len(records) < MAX_PICKED],
    }


def comparison(edition: Edition, records: list[Record]) -> list[PageData]:
    rows = [
        (name, str(label), [fact(edition, record, name) for record in records])
        for name, label in (KEY_FACTS | FURTHER_FACTS).items()
    ]
    return [
        {
            "name": name,
            "label": label,
            "cells": cells,
            "is_known": any(cells),
            "differs": name not in _PROSE and len({str([p["text"] for p in c]) for c in cells}) > 1,
        }
        for name, label, cells in rows
    ]
