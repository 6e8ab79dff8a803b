from collections.abc import Iterator, Mapping, Sequence

from audits.conflicts import rules
from audits.conflicts.models import Check, Disclosure
from audits.conflicts.vocabularies import Basis, Interest, Status
from audits.slugs import slug_from
from audits.subjects import sample_problems
from publishing.dates import latest_day
from publishing.edition import Edition
from publishing.errors import Problem
from publishing.kind import Kind, register
from publishing.record import Record
from publishing.text import fold
from publishing.values import Data
from registry.references import empty_references, with_reference

# How lists of relationships word their kinds.
KINDS_IN_WORDS = {
    "maker develops a scored model": Interest.MAKER_IS_RANKED.value,
    "maker's model is the grader": Interest.GRADER_AFFILIATION.value,
    "funder develops a scored model": Interest.FUNDING.value,
}
COLUMN_SYNONYMS = {"organisation": "party", "organization": "party", "sources": "evidence"}


@register
class CheckKind(Kind):
    name = "check"
    model = Check
    laid_out = (
        "name",
        "benchmark",
        "checked_on",
        "basis",
        "checked_by",
        "examined",
        "examined_zh",
        "covered",
        "outcome",
        "note",
        "note_zh",
        "valid_days",
        "provenance",
    )
    fields = (*laid_out,)
    children = {"sources": ("url", "label")}
    search_fields = ("checked_by", "examined", "examined_zh")
    past_dates = ("checked_on",)
    when_withdrawn = "Its benchmark goes back to the check before it, or to “never checked”."

    def facets(self, data: Data) -> Mapping[str, Sequence[str]]:
        return {"basis": [data["basis"]], "outcome": [data["outcome"]]}

    def validate(self, data: Data) -> Iterator[Problem]:
        yield from empty_references(data, "sources")
        if data["basis"] == Basis.CITED:
            yield from _required(data, "a cited check needs its source", "sources")
        else:
            yield from _required(data, "say who looked", "checked_by")
            yield from _required(data, "say what was examined", "examined")

    def check(self, records: Sequence[Record], edition: Edition) -> Iterator[Problem]:
        for record in records:
            if record.withdrawal:
                continue
            yield from sample_problems(record, edition)
            history = edition.history(record.id)
            if history and record["checked_on"] > (first := history[0]["checked_on"]):
                cause = f"its date cannot move past {first}; record a new check instead"
                yield Problem(record.describe(), cause)

    def from_file(self, values: Data) -> Data:
        return _with_slug(with_reference(values, "source_url", "sources"), "checked_on")


@register
class DisclosureKind(Kind):
    name = "disclosure"
    model = Disclosure
    laid_out = (
        "name",
        "benchmark",
        "party",
        "counterparty",
        "kind",
        "statement",
        "started_on",
        "ended_on",
        "origin",
        "made_public_on",
        "mitigation",
        "notified_on",
        "reply",
        "replied_on",
        "status",
        "verified_on",
        "verified_by",
        "decision",
        "statement_zh",
        "mitigation_zh",
        "decision_zh",
        "provenance",
    )
    fields = (*laid_out,)
    children = {"evidence": ("url", "label")}
    search_fields = ("statement", "statement_zh")
    past_dates = ("made_public_on", "notified_on", "replied_on", "verified_on")
    date_order = (("notified_on", "replied_on"), ("notified_on", "verified_on"))
    when_withdrawn = (
        "The marks that it puts on leaderboards go, and its benchmark’s state may change."
    )

    def facets(self, data: Data) -> Mapping[str, Sequence[str]]:
        return {"kind": [data["kind"]], "status": [data["status"]]}

    def validate(self, data: Data) -> Iterator[Problem]:
        yield from _required(data, "give at least one piece of evidence", "evidence")
        yield from empty_references(data, "evidence")
        if data["started_on"] and data["ended_on"] and data["ended_on"] < data["started_on"]:
            yield Problem("ended_on", "the relationship ends before it starts")
        if data["counterparty"] == data["party"]:
            yield Problem("counterparty", "choose an organisation other than the named party")
        if data["reply"] or data["replied_on"] or data["status"] == Status.DISPUTED:
            yield from _required(data, "give the party’s reply and its date", "reply", "replied_on")
        if data["status"] == Status.REJECTED:
            yield from _required(data, "say why the report was rejected", "decision")
        if data["status"] == Status.ENDED:
            yield from _required(data, "say when the relationship ended", "ended_on")
        yield from _verification_problems(data)

    def check(self, records: Sequence[Record], edition: Edition) -> Iterator[Problem]:
        for record in records:
            if record.withdrawal:
                continue
            yield from sample_problems(record, edition)
            ended = record["status"] == Status.ENDED and rules.day(record["ended_on"])
            if ended and ended > latest_day(edition):
                yield Problem(f"{record.describe()}, ended_on", f"{ended} is in the future")

    def from_file(self, values: Data) -> Data:
        values = {COLUMN_SYNONYMS.get(column, column): value for column, value in values.items()}
        if isinstance(kind := values.get("kind"), str):
            values["kind"] = KINDS_IN_WORDS.get(fold(kind).replace("’", "'"), kind)
        return _with_slug(with_reference(values, "evidence_url", "evidence"), "party", "kind")


def _required(data: Data, cause: str, *fields: str) -> Iterator[Problem]:
    return (Problem(field, cause) for field in fields if not data[field])


def _verification_problems(data: Data) -> Iterator[Problem]:
    verified_on = rules.day(data["verified_on"])
    if not (verified_on or data["status"] == Status.VERIFIED):
        return
    if data["status"] == Status.REPORTED:
        yield Problem("verified_on", "clear this date, or change the status")
        return
    yield from _required(data, "say who verified it and when", "verified_on", "verified_by")
    if not (earliest := rules.verifiable_from(data)):
        cause = f"notify the party first: it has {rules.REPLY_DAYS} days to reply"
        yield Problem("notified_on", cause)
    elif verified_on and verified_on < earliest:
        yield Problem("verified_on", f"the party’s right of reply allows this from {earliest}")


def _with_slug(values: Data, *fields: str) -> Data:
    """A file need not name its records, and loading it again still finds the same ones."""
    parts = [values.get(field) for field in ("benchmark", *fields)]
    return values if values.get("slug") or not all(parts) else values | {"slug": slug_from(*parts)}
