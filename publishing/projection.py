"""Writing the projection, from ledger entries and their revisions alone."""

from collections.abc import Sequence

from django.db import connection
from django.db.models import Max

from publishing import bulk
from publishing.kind import get_kind
from publishing.locking import writing
from publishing.models import OPEN_ENDED, Facet, LedgerEntry, Link, Published, Revision
from publishing.record import Record, read_body
from publishing.text import chunks, fold


def project(entry: LedgerEntry, revisions: Sequence[Revision], records: Sequence[Record]) -> None:
    """`records` are what the revisions' bodies hold."""
    common = {"from_seq": entry.seq, "published_at": entry.time, "review": entry.content["review"]}
    for chunk in chunks(zip(revisions, records, strict=True), 2000):
        numbers, last = {}, Published.objects.aggregate(last=Max("pk"))["last"] or 0
        if replacing := [revision.record for revision, _record in chunk if revision.base_digest]:
            current = Published.objects.filter(record__in=replacing, to_seq=OPEN_ENDED)
            numbers = {str(pk): n for pk, n in current.values_list("record", "number")}
            current.update(to_seq=entry.seq)
        bulk.insert(
            Published,
            (
                {"kind": r.kind, "record": r.record, "revision_id": r.pk}
                | {"number": numbers.get(record.id, 0) + 1, **common, **columns_of(record)}
                for r, record in chunk
            ),
        )
        added = Published.objects.filter(pk__gt=last)
        ids = dict(added.values_list("revision", "pk"))
        _index([(ids[revision.pk], record) for revision, record in chunk])


def substitute(stand_ins: Sequence[Revision]) -> None:
    """Puts each stand-in in the place of the revision that it stands for, in every edition."""
    for chunk in chunks(stand_ins, 2000):
        by_base = {revision.base_digest: revision for revision in chunk}
        rows = Published.objects.filter(revision__digest__in=by_base)
        pairs = []
        for row in rows.select_related("revision"):
            row.revision = by_base[row.revision.digest]
            record = read_body(row.revision.body)
            Published.objects.filter(pk=row.pk).update(revision=row.revision, **columns_of(record))
            pairs.append((row.pk, record))
        for model in (Link, Facet):
            model.objects.filter(source__in=[row for row, _record in pairs]).delete()
        _index(pairs)


def replay() -> None:
    """Drops the projection and builds it again."""
    with writing(), connection.cursor() as cursor:
        # The ORM would first read every row, which damage may have made unreadable.
        for model in (Link, Facet, Published):
            cursor.execute(f"DELETE FROM {model._meta.db_table}")
        stand_ins = {r.base_digest: r for r in Revision.objects.filter(op=Revision.Op.REDACT)}

        def standing(revision: Revision) -> Revision:
            while revision.digest in stand_ins:
                revision = stand_ins.pop(revision.digest)
            return revision

        for entry in LedgerEntry.objects.filter(change_set__isnull=False).order_by("seq"):
            published = entry.change_set.revisions.exclude(op=Revision.Op.REDACT)
            revisions = [standing(revision) for revision in published]
            project(entry, revisions, [read_body(revision.body) for revision in revisions])


def _index(pairs: Sequence[tuple[int, Record]]) -> None:
    links = (
        {"source_id": row, "field": field, "target": target}
        for row, record in pairs
        for field, target in links_of(record)
    )
    bulk.insert(Link, links)
    Facet.objects.bulk_create(
        Facet(source_id=row, name=name, value=value)
        for row, record in pairs
        for name, value in facets_of(record)
    )


def columns_of(record: Record) -> dict[str, object]:
    words = get_kind(record.kind).search_words(record.data)
    return {
        "slug": record.slug,
        "title": record.title,
        "sort_key": fold(record.title)[:100],
        "search_text": "\n".join(fold(word) for word in words if word),
        "withdrawn": bool(record.withdrawal),
        "is_sample": record.is_sample,
    }


def links_of(record: Record) -> list[tuple[str, str]]:
    references = dict.fromkeys(get_kind(record.kind).references(record.data))
    return [(field, ref.id) for field, ref in references]


def facets_of(record: Record) -> list[tuple[str, str]]:
    facets = get_kind(record.kind).facets(record.data)
    return [(name, value[:200]) for name in facets for value in dict.fromkeys(facets[name])]
