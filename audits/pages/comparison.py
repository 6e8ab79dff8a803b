"""Audits under one checklist, side by side. Versions never mix, and limited scopes stay out."""

from collections import Counter
from fractions import Fraction

from audits.display import localised, mark_label, name_of
from audits.pages.cards import card
from audits.rubric import CATEGORICAL, SEPARATOR, Rubric
from audits.scoring import one_decimal, score
from audits.standing import is_limited, pinned, substance
from audits.wording import mark_state
from publishing.edition import Edition
from publishing.record import Record
from website.language import current_language
from website.routing import PageData

MAX_FAILED_SHOWN = 10
SHADES = 5


def comparisons(edition: Edition, audits: list[Record]) -> list[PageData]:
    """One for each version that has marked audits, newest first. Samples are kept apart."""
    versions: list[tuple[Record, list[Record]]] = []
    for audit in (audit for audit in audits if audit["marks"] and not is_limited(audit)):
        checklist = pinned(edition, audit, "checklist")
        for other, members in versions:
            if _comparable(checklist, other) and members[0].is_sample == audit.is_sample:
                members.append(audit)
                break
        else:
            versions.append((checklist, [audit]))
    versions.sort(key=lambda version: (version[1][0].is_sample, -version[0].number))
    return [_comparison(edition, *version) for version in versions]


def _comparable(one: Record, other: Record) -> bool:
    return one["version"] == other["version"] and substance(one) == substance(other)


def _comparison(edition: Edition, checklist: Record, audits: list[Record]) -> PageData:
    language, rubric = current_language(), Rubric.of(checklist.data)
    marks = [{row["key"]: row["mark"] for row in audit["marks"]} for audit in audits]
    rows = [card(edition, audit) for audit in audits]
    common = {"version": checklist["version"], "is_sample": audits[0].is_sample, "rows": rows}
    if rubric.rule == CATEGORICAL:
        return {**common, "questions": _answers(checklist, rows, marks)}
    for row, given in zip(rows, marks, strict=True):
        result = score(rubric, given)
        totals = [tally.percent for tally in result.groups.values()] or [result.overall]
        row["cells"] = [_cell(p) for p in (*(t.percent for t in result.stages.values()), *totals)]
    return {
        **common,
        "stages": [name_of(stage, language) for stage in checklist["stages"]],
        "groups": [name_of(group, language) for group in checklist["groups"]],
        "most_failed": _most_failed(checklist, rubric, marks),
    }


def _cell(percent: Fraction | None) -> PageData:
    shade = None if percent is None else min(int(percent * SHADES / 100), SHADES - 1)
    return {"percent": one_decimal(percent), "shade": shade}


def _most_failed(checklist: Record, rubric: Rubric, marks: list[dict[str, str]]) -> list[PageData]:
    """By the share of audits that gave the lowest level, among those where it applied."""
    rows = []
    for criterion in checklist["criteria"]:
        states = Counter(mark_state(rubric, given[criterion["key"]]) for given in marks)
        applicable = len(marks) - states["not_applicable"]
        if states["unmet"]:
            row = {
                "key": criterion["key"],
                "text": localised(criterion, "text", current_language()),
                "unmet": states["unmet"],
                "partly": states["partly"],
                "applicable": applicable,
                "percent": one_decimal(share := Fraction(100 * states["unmet"], applicable)),
            }
            rows.append(((-share, -states["unmet"], -states["partly"]), row))
    return [row for _order, row in sorted(rows, key=lambda pair: pair[0])[:MAX_FAILED_SHOWN]]


def _labelled(row: PageData) -> PageData:
    """A link to the audit by its benchmark's name, where there is no room for tags."""
    name = row["benchmark"]["text"] + (f" ({row['caveat']})" if row["caveat"] else "")
    return {**row["benchmark"], "text": name, "url": row["url"]}


def _answers(
    checklist: Record, rows: list[PageData], marks: list[dict[str, str]]
) -> list[PageData]:
    """For each question, which benchmarks got each answer."""
    language, questions = current_language(), []
    for criterion in checklist["criteria"]:
        answered: dict[str, list[PageData]] = {}
        for row, given in zip(rows, marks, strict=True):
            for answer in given[criterion["key"]].split(SEPARATOR):
                answered.setdefault(answer, []).append(_labelled(row))
        answers = [
            {"label": mark_label(checklist.data, criterion, answer, language), "benchmarks": found}
            for answer, found in sorted(answered.items(), key=lambda pair: -len(pair[1]))
        ]
        questions.append({"text": localised(criterion, "text", language), "answers": answers})
    return questions
