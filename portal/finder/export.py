"""The list as CSV, with each benchmark's facts and signals."""

from collections.abc import Mapping, Sequence

from django.http import HttpResponse
from django.urls import reverse

from portal.benchmarks.facts import FURTHER_FACTS, KEY_FACTS, fact
from portal.finder.filters import BenchmarkFilters
from portal.finder.index import BenchmarkIndex
from portal.trust.evidence import Evidence
from portal.trust.vocabularies import SIGNALS
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.record import Record
from registry.files import write_csv
from website.moments import address_of, pin_of
from website.routing import PageRequest
from website.wording import listed, title_of, unknown


def benchmark_csv(request: PageRequest) -> HttpResponse:
    filters = BenchmarkFilters.read(request.query, request.edition)
    if not filters.is_valid():
        raise Refusal(" ".join(filters.messages))
    records, pin = filters.find(request.edition).records, pin_of(request.edition)
    permanent = pin.url(request.origin, address_of(request, reverse("benchmarks")))
    more = {"as_of": [pin.day] * len(records), "permanent_link": [permanent] * len(records)}
    content = benchmarks_as_csv(request.edition, records, more)
    headers = {"Content-Disposition": 'attachment; filename="benchmarks.csv"'}
    return HttpResponse(content, "text/csv; charset=utf-8", headers=headers)


def benchmarks_as_csv(
    edition: Edition, records: Sequence[Record], more: Mapping[str, Sequence[str]] | None = None
) -> bytes:
    """`more` adds columns, each with a value for every record."""
    more = more or {}
    index, facts, states = (
        BenchmarkIndex.of(edition),
        [*KEY_FACTS, *FURTHER_FACTS],
        ["audited", "conflict"],
    )
    # The column `judge` names the judge, and `audited` says only yes or no.
    renamed = {"judge": "grading", "audited": "audit"}
    signals = {renamed.get(name, name): name for name in SIGNALS if name != "conflict"}
    lines = (
        [
            record.slug,
            title_of(record)["text"],
            *(
                listed(part["text"] for part in fact(edition, record, name)) or unknown()
                for name in facts
            ),
            *(index.facets[record.id][name][0] for name in states),
            "yes" if record.is_sample else "no",
            record["provenance"],
            record.review,
            *(index.facets[record.id][name][-1] for name in signals.values()),
            " ".join(renamed.get(name, name) for name in Evidence(edition, record).unreviewed),
            *(column[row] for column in more.values()),
        ]
        for row, record in enumerate(records)
    )
    header = ["slug", "name", *facts, *states, "is_sample", "provenance", "review"]
    return write_csv([*header, *signals, "unreviewed_signals", *more], lines)
