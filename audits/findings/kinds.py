from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from audits.findings.models import Finding
from audits.findings.vocabularies import Status
from audits.slugs import slug_from
from audits.subjects import sample_problems
from publishing.edition import Edition
from publishing.errors import Problem
from publishing.kind import Kind, register
from publishing.record import Record
from publishing.shape import Facets
from publishing.values import Data
from registry.references import empty_references, with_reference


@register
class FindingKind(Kind):
    name = "finding"
    model = Finding
    laid_out = (
        "name",
        "benchmark",
        "kind",
        "summary",
        "reported_by",
        "reported_on",
        "releases",
        "status",
        "fixed_in",
        "status_note",
        "notified_on",
        "reply",
        "replied_on",
        "reply_url",
        "provenance",
    )
    fields = (*laid_out, "name_zh", "summary_zh", "status_note_zh", "reply_zh")
    children = {"sources": ("url", "label")}
    search_fields = ("name_zh", "summary", "summary_zh", "reported_by")
    past_dates = ("reported_on", "notified_on", "replied_on")
    date_order = (("notified_on", "replied_on"),)
    when_withdrawn = (
        "It leaves its benchmark’s page. To record that it was fixed or does not hold, "
        "change its status instead."
    )

    def caveat(self, data: Data) -> str:
        return _("Model-compiled, unreviewed") if data["provenance"] == "model_compiled" else ""

    def facets(self, data: Data) -> Facets:
        return {"kind": [data["kind"]], "status": [data["status"]]}

    def validate(self, data: Data) -> Iterator[Problem]:
        if not data["sources"]:
            yield Problem("sources", "give at least one source")
        yield from empty_references(data, "sources")
        status = data["status"]
        speaks_for_authors = status in (Status.ACKNOWLEDGED, Status.DISPUTED)
        if (speaks_for_authors or data["replied_on"] or data["reply_url"]) and not data["reply"]:
            yield Problem("reply", "say what the authors replied")
        if status == Status.REJECTED and not data["status_note"]:
            yield Problem("status_note", "say why the report was rejected")
        if status == Status.FIXED and not (data["fixed_in"] or data["status_note"]):
            yield Problem("fixed_in", "name the release that fixed it, or give a reason below")
        if data["fixed_in"] and status != Status.FIXED:
            yield Problem("fixed_in", "clear this release, or change the status to fixed")
        if data["fixed_in"] in data["releases"]:
            yield Problem("fixed_in", "the release that fixed it cannot also be affected")

    def check(self, records: Sequence[Record], edition: Edition) -> Iterator[Problem]:
        for record in records:
            if record.withdrawal:
                continue
            benchmark = edition.require("benchmark", record["benchmark"])
            yield from sample_problems(record, edition)
            keys = [release["key"] for release in benchmark["releases"]]
            for problem in release_problems(record.data, benchmark.title, keys):
                yield Problem(f"{record.describe()}, {problem.place}", problem.cause)

    def from_file(self, values: Data) -> Data:
        """A table may give its one source in a plain column, and need not give slugs."""
        values = with_reference(values, "source_url", "sources")
        parts = [values.get("benchmark"), values.get("name") or values.get("title")]
        if not values.get("slug") and all(parts):
            values["slug"] = slug_from(*parts)
        return values


def release_problems(data: Data, benchmark: str, keys: Sequence[str]) -> Iterator[Problem]:
    """`keys` are the benchmark's releases."""
    known = f"it lists {', '.join(keys)}" if keys else "add the release to the benchmark first"
    for field, named in (("releases", data["releases"]), ("fixed_in", [data["fixed_in"]])):
        for key in named:
            if key and key not in keys:
                yield Problem(field, f"{benchmark} has no release {key!r}; {known}")
