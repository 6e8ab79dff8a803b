"""An audit's reports and their addresses. They follow from the edition, so pages may list them."""

from typing import Any

from django.conf import settings

from audits.display import report_number
from publishing.edition import Edition
from publishing.record import Record
from website.language import current_language, root_of


def number_of(revision: Record) -> str:
    """The audit's number, with "-r2" and so on for its later revisions."""
    number = report_number(revision.id, revision["issued_on"])
    return number if revision.number <= 1 else f"{number}-r{revision.number}"


def permanent_path(revision: Record, language: str) -> str:
    return numbered_path(revision.slug, revision.number, language)


def numbered_path(slug: str, number: int, language: str) -> str:
    return f"{root_of(language)}audits/{slug}/reports/{number}.pdf"


def attachments_path(slug: str) -> str:
    return f"{root_of(settings.LANGUAGE_CODE)}audits/{slug}/files/"


def file_name(revision: Record, language: str) -> str:
    return f"{number_of(revision)}-{language}.pdf"


def reported_revisions(edition: Edition, audit_id: str) -> list[Record]:
    """Oldest first. A withdrawal is a revision too, but has no report."""
    return [revision for revision in edition.history(audit_id) if not revision.withdrawal]


def reports_of(edition: Edition, audit: Record) -> list[dict[str, Any]]:
    """Page data for an audit's reports in the reader's language, newest first."""
    return [
        {
            "number": number_of(revision),
            "url": permanent_path(revision, current_language()),
            "published_on": f"{revision.published_at:%Y-%m-%d}",
            "is_latest": position == 0,
        }
        for position, revision in enumerate(reversed(reported_revisions(edition, audit.id)))
    ]
