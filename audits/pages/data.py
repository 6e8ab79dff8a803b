"""An audit with its names and states resolved in an edition."""

from django.utils import translation
from django.utils.translation import gettext as _

from audits.description import describe_audit
from audits.display import is_chinese, localised, report_number
from audits.pages.chart import stage_chart
from audits.standing import is_limited, outdated_by, pinned, superseded_by
from publishing.edition import Edition
from publishing.record import Record
from website.routing import PageData


def audit_data(edition: Edition, audit: Record, language: str) -> PageData:
    """What the audit's page and its report show."""
    benchmark = edition.require("benchmark", audit["benchmark"])
    checklist = pinned(edition, audit, "checklist")
    with translation.override(language):
        data = describe_audit(audit.data, checklist.data, language)
        title = audit_title(edition, audit, language)
        chart = stage_chart(data["stages"])
    data["checklist"]["digest"] = checklist.digest or None
    return {
        **data,
        "title": {"text": title, "lang": "zh-Hans" if is_chinese(language) else "en"},
        "report_number": report_number(audit.id, audit["issued_on"]),
        "benchmark": {
            "slug": benchmark.slug,
            "name": localised(benchmark.data, "name", language),
            "release": audit["release"] or None,
            "digest": pinned(edition, audit, "benchmark").digest or None,
        },
        "supersedes": _report(edition.get("audit", audit["supersedes"])),
        "superseded_by": _report(superseded_by(edition, audit)),
        "outdated_by": outdated_by(edition, audit),
        "chart": chart,
    }


def audit_title(edition: Edition, audit: Record, language: str) -> str:
    records = {
        "benchmark": edition.require("benchmark", audit["benchmark"]),
        "checklist": pinned(edition, audit, "checklist"),
    }
    names = {kind: localised(r.data, "name", language)["text"] for kind, r in records.items()}
    if is_limited(audit):
        return _("%(benchmark)s: limited-scope audit under %(checklist)s") % names
    return _("%(benchmark)s: %(checklist)s audit") % names


def _report(audit: Record | None) -> PageData | None:
    if not audit:
        return None
    return {"slug": audit.slug, "report_number": report_number(audit.id, audit["issued_on"])}
