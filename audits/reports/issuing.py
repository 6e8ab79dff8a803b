"""Issuing: one PDF per published audit revision and language, stored once and never made again."""

import hashlib
from collections.abc import Callable

from django.db.models import QuerySet

from audits.numbering import number_of
from audits.reports.content import Content, content_of
from audits.reports.layout import audit_html
from audits.reports.models import IssuedReport, IssueRecord
from publishing import jobs
from publishing.edition import Edition
from publishing.locking import storing_files
from publishing.models import Head, Job, Published
from publishing.record import Record
from publishing.rows import read_rows
from website.language import languages_of
from website.pdf.engine import MissingGlyphs, PdfError, render_pdf, spell_out
from website.pdf.models import RequestedPdf

JOB = "report"
SPELLED_OUT_JOB = "report-spelled-out"
JOBS = (JOB, SPELLED_OUT_JOB)
# Takes a report's job out of the backlog, for a reader who is waiting.
WANTED_JOB = "report-wanted"

WAY_OUT = (
    "Or, in the admin under “Reports not yet issued”, issue this report with those characters "
    "printed as code points."
)


def job_key(slug: str, number: int, language: str) -> str:
    """Slugs are never reused, so this names one revision, and does so readably."""
    return f"{slug} {number} {language}"


def revision_of(key: str) -> tuple[Record, str]:
    slug, number, language = key.split()
    return next(read_rows(_with_reports().filter(slug=slug, number=int(number)))), language


def stored(revision: Record, language: str) -> QuerySet[IssuedReport]:
    return IssuedReport.objects.filter(
        audit=revision.id, seq=revision.seq, language=language, destroyed=False
    )


def enqueue_missing() -> None:
    standing = IssuedReport.objects.filter(destroyed=False)
    issued = set(standing.values_list("audit", "seq", "language"))
    revisions = _with_reports().order_by("-from_seq", "slug")
    rows = list(revisions.values_list("record", "from_seq", "slug", "number"))
    missing = [
        job_key(slug, number, language)
        for language in languages_of(Edition.current())
        for audit, seq, slug, number in rows
        if (audit, seq, language) not in issued
    ]
    jobs.enqueue(JOB, *missing)


def issue(
    revision: Record,
    language: str,
    *,
    spell_out_missing: bool = False,
    render: Callable[..., bytes] = render_pdf,
) -> None:
    """Does nothing if it exists, or its language is off. Of two that race, the first is kept."""
    while language in languages_of(Edition.current()) and not stored(revision, language).exists():
        head_seq = Head.objects.get().seq
        content = content_of(revision, language)
        data = {**content.data, "site": {"logo": content.logo}}
        file = {"created": revision.published_at, "attachments": content.attachments}
        try:
            pdf = render(audit_html(data, language), **file)
        except MissingGlyphs as missing:
            if not spell_out_missing:
                raise PdfError(f"{missing.message} {WAY_OUT}", missing.problems) from None
            html = audit_html({**data, "spelled_out": True}, language)
            pdf = render(spell_out(html, missing.characters), **file)
        _store(revision, language, content, pdf, head_seq)


def destroy_pdfs(reports: QuerySet[IssuedReport]) -> int:
    """For a redaction, in its transaction. The sweep then issues these reports again.

    Every PDF that was made on request goes too, as any of them may hold the text.
    """
    with storing_files():
        RequestedPdf.objects.all().delete()
        # A failure's message may quote the text, and the redaction may have removed its cause.
        Job.objects.filter(name__in=JOBS, state=Job.State.FAILED).delete()
        return reports.update(destroyed=True, content=b"")


def _store(revision: Record, language: str, content: Content, pdf: bytes, head_seq: int) -> None:
    """The only place that stores a report, under the lock that a redaction holds.

    It stores nothing if a redaction has changed the content since it was read.
    """
    with storing_files():
        if stored(revision, language).exists():
            return
        if Head.objects.get().seq != head_seq and content_of(revision, language) != content:
            return
        report = IssuedReport.objects.create(
            audit=revision.id,
            revision=content.data["report"]["digest"],
            seq=revision.seq,
            language=language,
            number=number_of(revision),
            sha256=hashlib.sha256(pdf).hexdigest(),
            content=pdf,
        )
        IssueRecord.objects.create(**report.facts())
        key = job_key(revision.slug, revision.number, language)
        Job.objects.filter(name__in=JOBS, key=key).delete()


def _with_reports() -> QuerySet[Published]:
    return Published.objects.filter(kind="audit", withdrawn=False)
