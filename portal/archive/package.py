"""The public data package: the published history, checkable without the site, and nothing else."""

import hashlib
import json
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from audits.reports.models import IssuedReport
from portal.archive.files import replacing
from portal.archive.tables import one_moment
from publishing.kind import all_kinds
from publishing.models import Head, LedgerEntry, Published, Revision
from publishing.rows import read_rows
from publishing.text import chunks

VERSION = 1

_MEDIA_TYPES = {".jsonl": "application/x-ndjson", ".pdf": "application/pdf", ".txt": "text/plain"}

Resource = tuple[str, str, Iterable[bytes]]


def write_package(path: Path) -> int:
    """A zipped Frictionless Data Package. Returns the number of its last ledger entry."""
    with (
        one_moment(),
        replacing(path, mode=0o666) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package,
    ):
        head = Head.objects.get()
        descriptor = {
            "name": "benchledger-registry",
            "title": f"The published history of {head.origin}",
            "version": f"{head.seq}.0.0",
            "created": head.time.isoformat(),
            "benchledger": {"format": VERSION, "origin": head.origin, "seq": head.seq},
            "resources": [_add(package, *resource) for resource in _resources(head)],
        }
        package.writestr(_member("datapackage.json"), json.dumps(descriptor, indent=2) + "\n")
    return head.seq


def _resources(head: Head) -> Iterator[Resource]:
    checkpoint = LedgerEntry.objects.get(seq=head.seq).checkpoint
    yield "checkpoint.txt", "The signed checkpoint of the last entry", [checkpoint.encode()]
    entries = LedgerEntry.objects.order_by("seq").values("seq", "body", "checkpoint")
    yield "entries.jsonl", "Every ledger entry", _lines(entries.iterator(500))
    yield "revisions.jsonl", "Every published revision", _lines(_revisions())
    for kind in all_kinds():
        title = f"Each {kind.label} as it stands"
        yield f"records/{kind.name}.jsonl", title, _lines(_records(kind.name, head.seq))
    for report in IssuedReport.objects.filter(destroyed=False).order_by("pk").iterator(1):
        name = f"reports/{report.number}-{report.language}.pdf"
        yield name, f"Audit report {report}", [bytes(report.content)]


def _revisions() -> Iterator[dict[str, Any]]:
    # The same table holds drafts, which have no entry.
    rows = Revision.objects.filter(change_set__entry__isnull=False)
    names = ("position", "kind", "record", "op", "digest", "base_digest", "salt", "body")
    ordered = rows.order_by("change_set__entry", "position")
    for seq, *values in ordered.values_list("change_set__entry", *names).iterator(500):
        yield {"seq": seq, **dict(zip(names, values, strict=True))}


def _records(kind: str, seq: int) -> Iterator[dict[str, Any]]:
    rows = Published.objects.at(seq).filter(kind=kind, withdrawn=False).order_by("slug")
    for pks in chunks(list(rows.values_list("pk", flat=True)), 500):
        for record in read_rows(Published.objects.filter(pk__in=pks).order_by("slug")):
            yield {"id": record.id, "digest": record.digest, "data": record.data}


def _lines(items: Iterable[Any]) -> Iterator[bytes]:
    return (json.dumps(item, ensure_ascii=False, default=str).encode() + b"\n" for item in items)


def _member(name: str) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name)
    member.compress_type, member.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
    return member


def _add(package: zipfile.ZipFile, name: str, title: str, parts: Iterable[bytes]) -> dict[str, Any]:
    digest, size = hashlib.sha256(), 0
    with package.open(_member(name), "w", force_zip64=True) as member:
        for part in parts:
            digest.update(part)
            size += member.write(part)
    path = Path(name)
    return {
        "name": str(path.with_suffix("")).replace("/", "-").lower(),
        "title": title,
        "path": name,
        "format": path.suffix[1:],
        "mediatype": _MEDIA_TYPES[path.suffix],
        "bytes": size,
        "hash": f"sha256:{digest.hexdigest()}",
    }
