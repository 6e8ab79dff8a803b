"""Which findings a reader is shown, and in what order."""

from collections.abc import Iterable

from audits.findings.vocabularies import OPEN, Status
from audits.subjects import listed_records
from publishing.edition import Edition
from publishing.record import Record


def is_open(finding: Record) -> bool:
    return finding["status"] in OPEN


def is_model_compiled(finding: Record) -> bool:
    return finding["provenance"] == "model_compiled"


def findings_of(edition: Edition, benchmark: Record) -> list[Record]:
    """Those that hold or held: the open ones, then the fixed ones."""
    found = _newest_first(edition.referring("finding", benchmark.id))
    return sorted(filter(_holds, found), key=lambda finding: not is_open(finding))


def inherited(edition: Edition, benchmark: Record) -> list[Record]:
    """Open findings of the benchmarks whose data it reuses, at any remove."""
    seen, waiting = {benchmark.id}, [benchmark]
    found: list[Record] = []
    while waiting:
        child = waiting.pop()
        ids = {child["variant_of"], *child["derived_from"]} - seen - {None}
        seen |= ids
        for parent in edition.many("benchmark", sorted(ids)).values():
            if not parent.withdrawal and (benchmark.is_sample or not parent.is_sample):
                waiting.append(parent)
                found += filter(is_open, edition.referring("finding", parent.id))
    return _newest_first(found)


def listed(edition: Edition) -> list[Record]:
    """Those of real benchmarks that are not withdrawn, newest first."""
    return _newest_first(listed_records(edition, edition.all("finding")))


def newest(edition: Edition, count: int) -> list[Record]:
    return list(filter(_holds, listed(edition)))[:count]


def _holds(finding: Record) -> bool:
    return finding["status"] != Status.REJECTED


def _newest_first(findings: Iterable[Record]) -> list[Record]:
    """Undated ones come last."""
    by_slug = sorted(findings, key=lambda finding: finding.slug)
    return sorted(by_slug, key=lambda finding: finding["reported_on"] or "", reverse=True)
