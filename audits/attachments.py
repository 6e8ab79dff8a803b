"""Files of evidence. They are kept byte for byte, so they are only ever served as downloads."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from audits.limits import MAX_ATTACHMENT_MB, MAX_ATTACHMENTS
from audits.models import Attachment, Audit
from publishing.errors import Problem, Refusal
from publishing.locking import writing
from publishing.models import Published
from publishing.rows import read_in_order
from publishing.verification import redacted_since
from registry.files.limits import MB
from registry.files.text import clean

# How each sort of file must begin. None of them runs when it is opened.
BEGINNINGS = {
    "pdf": b"%PDF-",
    "png": b"\x89PNG\r\n\x1a\n",
    **dict.fromkeys(("jpg", "jpeg"), b"\xff\xd8\xff"),
    **dict.fromkeys(("docx", "xlsx"), b"PK\x03\x04"),
    **dict.fromkeys(("txt", "log", "md", "csv", "tsv", "json", "jsonl"), b""),
}

Exhibit = Mapping[str, Any]


def attach(audit: Audit, upload: UploadedFile) -> dict[str, str]:
    """Stores the file privately, and returns the fields by which an exhibit names it."""
    name = "".join(filter(str.isprintable, clean(upload.name or "")))
    if (suffix := _suffix(name)) not in BEGINNINGS:
        raise Refusal(f"“{name}” cannot be attached. Use one of: {', '.join(BEGINNINGS)}.")
    if (upload.size or 0) > MAX_ATTACHMENT_MB * MB:
        raise Refusal(f"“{name}” is over {MAX_ATTACHMENT_MB} MB. Give a link to it instead.")
    if not (content := upload.read()).startswith(BEGINNINGS[suffix]):
        raise Refusal(f"“{name}” is not a {suffix.upper()} file, whatever its name says.")
    digest = hashlib.sha256(content).hexdigest()
    with writing():
        if audit.attachments.exclude(digest=digest).count() >= MAX_ATTACHMENTS:
            raise Refusal(f"An audit holds at most {MAX_ATTACHMENTS} attachments.")
        held, _is_new = audit.attachments.get_or_create(
            digest=digest, defaults={"name": name, "content": content}
        )
    if not held.content:
        raise Refusal(f"“{name}” was destroyed by a redaction, and cannot be attached again.")
    return {"file": digest, "file_name": name}


def stored_name(exhibit: Exhibit) -> str:
    """The last part of its address."""
    suffix = _suffix(exhibit["file_name"])
    return f"{exhibit['file']}.{suffix if suffix in BEGINNINGS else 'bin'}"


def serve(audit_id: Any, exhibits: Iterable[Exhibit], name: str) -> HttpResponse:
    """`exhibits` are those that this reader may see."""
    exhibit = next((row for row in exhibits if row["file"] and stored_name(row) == name), None)
    held = exhibit and Attachment.objects.filter(audit=audit_id, digest=exhibit["file"]).first()
    if not (exhibit and held):
        raise Http404
    if not held.content:
        message = _("This file was destroyed by a redaction.")
        return HttpResponse(message, "text/plain; charset=utf-8", status=410)
    stem = PurePosixPath(exhibit["file_name"]).stem
    headers = {
        "Content-Disposition": content_disposition_header(True, f"{stem}.{_suffix(name)}"),
        "Content-Security-Policy": "default-src 'none'; sandbox",
        "X-Content-Type-Options": "nosniff",
    }
    return HttpResponse(bytes(held.content), "application/octet-stream", headers=headers)


def attachment_problems() -> Iterator[Problem]:
    """Published attachments that are gone or altered. A redaction leaves an empty one."""
    named = {
        (UUID(audit.id), row["file"]): f"attachment “{row['file_name']}” of {audit.slug}"
        for audit in read_in_order(Published.objects.filter(kind="audit"))
        for row in audit["exhibits"]
        if row["file"]
    }
    for (audit_id, digest), place in named.items():
        held = Attachment.objects.filter(audit=audit_id, digest=digest).first()
        if not held:
            yield Problem(place, "it is missing")
        elif isinstance(held.content, str) or (
            hashlib.sha256(held.content).hexdigest() != digest
            and (held.content or not redacted_since(0))
        ):
            yield Problem(place, "it is not the file that was published")


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix[1:].lower()
