"""Files that hold the text. Stored scores are rewritten; uploads and reports are destroyed."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from django.apps import apps
from django.db import models
from django.utils.text import capfirst

from audits.reports.issuing import destroy_pdfs
from audits.reports.models import IssuedReport
from content.images.encoding import is_encoded
from leaderboards import per_item
from leaderboards.programmes import grades
from portal.redaction.contents import holds
from portal.redaction.marking import Marker
from portal.redaction.occurrences import Occurrence
from publishing.models import Blob, Revision
from publishing.proof.files import open_pdf
from publishing.text import chunks
from website.pdf.models import RequestedPdf

_SALT = re.compile(rb"\b[0-9a-f]{32}\b")


@dataclass(frozen=True)
class AffectedFile:
    model: type[models.Model]
    pk: Any
    column: str
    name: str
    rewritten: bytes | None = None

    def occurrence(self, marker: Marker) -> Occurrence:
        if self.rewritten:
            return Occurrence("Stored scores", self.name)
        if self.model is IssuedReport:
            return Occurrence("PDF reports, to be issued again", self.name)
        return Occurrence("Uploaded files, to be destroyed", self.name)


def find_blobs(marker: Marker) -> Iterator[AffectedFile]:
    """Notes in the marker where each rewritten blob will move, for the records that name it."""
    for digest in _uncleared(marker, Blob.objects.values_list("digest", flat=True)):
        content = bytes(
            Blob.objects.filter(pk=digest).values_list("content", flat=True).first() or b""
        )
        # A picture holds no text, and its bytes might match by chance.
        is_found = not is_encoded(content) and holds(marker.matcher, content)
        if is_found and (new := _marked_scores(marker, content)) != content:
            if new:
                marker.moved[digest] = Blob.digest_of(new)
            yield AffectedFile(Blob, digest, "content", f"SHA-256 {digest[:12]}…", new)
        else:
            marker.cleared.add(digest)


def _uncleared(marker: Marker, digests: Iterable[str]) -> list[str]:
    return [digest for digest in digests if digest not in marker.cleared]


def find_uploads(marker: Marker) -> Iterator[AffectedFile]:
    for model in apps.get_models():
        meta = model._meta
        if meta.proxy or meta.app_label == "build" or model in (Blob, IssuedReport, RequestedPdf):
            continue
        for field in meta.local_concrete_fields:
            if not isinstance(field, models.BinaryField):
                continue
            for row in model._base_manager.iterator(1):
                content = bytes(getattr(row, field.name) or b"")
                if (upload := (model, Blob.digest_of(content))) in marker.cleared:
                    continue
                if holds(marker.matcher, content):
                    name = f"{capfirst(meta.verbose_name)} “{row}”"
                    yield AffectedFile(model, row.pk, field.name, name)
                else:
                    marker.cleared.add(upload)


def find_reports(marker: Marker, doomed_digests: Sequence[str]) -> Iterator[AffectedFile]:
    """A report's attachments hold all that it prints, and the salts of what its receipt proves."""
    salts = {
        salt.encode()
        for chunk in chunks(doomed_digests)
        for salt in Revision.objects.filter(digest__in=chunk).values_list("salt", flat=True)
    }
    standing = IssuedReport.objects.filter(destroyed=False)
    wanted = _uncleared(marker, dict.fromkeys(standing.values_list("sha256", flat=True)))
    for report in (report for digest in wanted for report in standing.filter(sha256=digest)):
        attachments = open_pdf(bytes(report.content)).attachments
        if any(
            not salts.isdisjoint(_SALT.findall(content)) or marker.matcher.spans(content.decode())
            for versions in attachments.values()
            for content in versions
        ):
            yield AffectedFile(IssuedReport, report.pk, "content", str(report))
        else:
            marker.cleared.add(report.sha256)


def rewrite(affected: Sequence[AffectedFile]) -> None:
    reports = [item.pk for item in affected if item.model is IssuedReport]
    destroy_pdfs(IssuedReport.objects.filter(pk__in=reports))
    for item in affected:
        row = item.model._base_manager.filter(pk=item.pk)
        if item.model is Blob:
            row.delete()
        elif item.model is not IssuedReport:
            row.update(**{item.column: b""})
        if item.rewritten:
            Blob.store(item.rewritten)


def _marked_scores(marker: Marker, content: bytes) -> bytes | None:
    """None unless this is one of our own formats, on which published figures depend."""
    if content.startswith(grades.MAGIC):
        return _marked_grades(marker, grades.Grades.from_bytes(content), content)
    with suppress(ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
        if json.loads(content).keys() == {"format", "columns"}:
            return per_item.encode(marker.json(per_item.decode(content)))
    return None


def _marked_grades(marker: Marker, old: grades.Grades, content: bytes) -> bytes:
    axes: dict[str, Any] = {
        axis: labels.renamed({name: marker.text(name) for name in labels.names})
        for axis in ("model", "case", "dimension", "rater")
        for labels in [getattr(old, axis)]
    }
    placing = {
        marker.text(case): (marker.text(scenario), marker.text(specialty))
        for case, (scenario, specialty) in old.placing.items()
    }
    new = replace(old, **axes, placing=placing)
    return content if new == old else new.ordered().to_bytes()
