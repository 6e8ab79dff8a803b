"""What a brief and a comparison say about benchmarks."""

from collections.abc import Sequence

from audits.conflicts.pages.statement import conflict_statement
from audits.display import localised, mark_state
from audits.findings.pages.items import item
from audits.findings.selectors import findings_of
from audits.pages.cards import card
from audits.rubric import Rubric
from audits.standing import pinned, standing_audits
from portal.benchmarks.facts import FURTHER_FACTS, KEY_FACTS, fact
from portal.choosing.needs import Needs
from portal.finder.facets import value_label
from portal.finder.index import BenchmarkIndex
from portal.trust.profile import profile
from portal.trust.signals import cells
from portal.trust.vocabularies import SIGNALS
from publishing.edition import Edition
from publishing.record import Record
from registry.vocabularies import UNKNOWN
from website.language import current_language
from website.routing import PageData
from website.wording import link, listed, text

# Those that the trust profile does not give.
FACTS = ("use_when", "avoid_for", "languages", "size", "clinician_involvement", "licence", "access")
MAX_FAILINGS = 5


def signal_rows(edition: Edition, benchmarks: Sequence[Record]) -> list[PageData]:
    """For `portal/choosing/_signals.html`: a row for each signal, a cell for each benchmark."""
    columns = [cells(edition, benchmark) for benchmark in benchmarks]
    for benchmark, column in zip(benchmarks, columns, strict=True):
        column["conflict"]["text"] = conflict_statement(edition, benchmark)["tag"]
    return [
        {
            "name": name,
            "label": str(signal.label),
            "cells": [column[name] for column in columns],
            "is_known": any(column[name]["value"] != UNKNOWN for column in columns),
        }
        for name, signal in SIGNALS.items()
    ]


def about_benchmark(edition: Edition, benchmark: Record, needs: Needs) -> PageData:
    names, successor = KEY_FACTS | FURTHER_FACTS, edition.get("benchmark", benchmark["successor"])
    facts = [(str(names[name]), fact(edition, benchmark, name)) for name in FACTS]
    met = needs.met_by(BenchmarkIndex.of(edition).facets[benchmark.id])
    trust, conflicts = profile(edition, benchmark), conflict_statement(edition, benchmark)
    # A model's check settles nothing, but a committee should know that there was one.
    lines = [
        line
        for line in trust["lines"]
        if line["tone"] != "unknown" or (line["key"] == "conflict" and conflicts["checks"])
    ]
    unknown = [line["label"] for line in trust["lines"] if line not in lines]
    return {
        "link": link(benchmark),
        "id": benchmark.id,
        "slug": benchmark.slug,
        "is_sample": benchmark.is_sample,
        "is_model_compiled": benchmark["provenance"] == "model_compiled",
        "retired": benchmark["status"] == "retired",
        "successor": successor and link(successor),
        "summary": text(benchmark, "summary"),
        "matches": listed(value_label(edition, *need) for need in met if need[0] not in SIGNALS),
        "profile": lines,
        "assessments": trust["assessments"],
        "facts": [(label, value) for label, value in facts if value],
        "unknown": listed([*unknown, *(label for label, value in facts if not value)]),
        "findings": [item(edition, finding) for finding in findings_of(edition, benchmark)],
        "audits": [
            card(edition, audit) | {"failings": _failings(edition, audit)}
            for audit in standing_audits(edition, benchmark)
            if audit.is_sample == benchmark.is_sample
        ],
        "conflicts": conflicts,
    }


def _failings(edition: Edition, audit: Record) -> PageData:
    checklist = pinned(edition, audit, "checklist")
    rubric, criteria = Rubric.of(checklist.data), {row["key"]: row for row in checklist["criteria"]}
    unmet = [row["key"] for row in audit["marks"] if mark_state(rubric, row["mark"]) == "unmet"]
    shown = [localised(criteria[key], "text", current_language()) for key in unmet[:MAX_FAILINGS]]
    return {"count": len(unmet), "criteria": shown}
