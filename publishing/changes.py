"""Which reads of an edition the publications since another one may answer differently."""

from weakref import WeakKeyDictionary

from django.db.models import QuerySet

from publishing.models import Published
from publishing.reads import LEDGER, By, Read
from publishing.record import Record
from publishing.rows import as_read, read_rows
from publishing.shape import SHAPES, Facets
from publishing.text import chunks
from publishing.translations import SUFFIX

# A new edition shares most of its records with the last.
_facets: WeakKeyDictionary[Record, Facets] = WeakKeyDictionary()


def facets_of(record: Record | None) -> Facets | None:
    if not record or record.withdrawal or record.is_sample:
        return None
    if not (found := _facets.get(record)):
        found = _facets[record] = {**SHAPES[record.kind].facets(record.data), "slug": [record.slug]}
    return found


def outline_of(record: Record) -> Record:
    """Without its prose in either language, and without what tells one revision from another."""
    data = dict(record.data)
    for name in SHAPES[record.kind].prose:
        del data[name]
        data.pop(name + SUFFIX, None)
    return Record(record.kind, record.id, data, withdrawal=record.withdrawal)


def are_more_than(revisions: int, old_seq: int, new_seq: int) -> bool:
    """Whether more revisions were published in between. They are not all counted."""
    return old_seq < new_seq and _arrived(old_seq, new_seq)[revisions:].exists()


def direct_reads_affected(old_seq: int, new_seq: int) -> set[Read]:
    """All but those `By.RELATED`, which may follow from any change `By.FACETS`."""
    if old_seq == new_seq:
        return set()
    affected = {LEDGER}
    for chunk in chunks(set(_arrived(old_seq, new_seq).values_list("record", flat=True))):
        old = {r.id: r for r in read_rows(Published.objects.at(old_seq).filter(record__in=chunk))}
        for new in read_rows(Published.objects.at(new_seq).filter(record__in=chunk)):
            affected |= {Read(By.ID, key=new.id), Read(By.KIND, new.kind)}
            if SHAPES[new.kind].prose and not _has_same_outline(old.get(new.id), new):
                affected |= {Read(By.OUTLINE, key=new.id), Read(By.OUTLINES, new.kind)}
            if facets_of(old.get(new.id)) != facets_of(new):
                affected.add(Read(By.FACETS, new.kind))
            for record in filter(None, (old.get(new.id), new)):
                affected.add(Read(By.SLUG, record.kind, record.slug))
                for ref in record.references():
                    affected.add(Read(By.REFERENCE, record.kind, ref.id))
    return affected


def _arrived(old_seq: int, new_seq: int) -> QuerySet[Published]:
    return Published.objects.filter(from_seq__gt=old_seq, from_seq__lte=new_seq)


def _has_same_outline(old: Record | None, new: Record) -> bool:
    """As readers get it, for whom a translation may have gone out of date or been confirmed."""
    if not old:
        return False
    before, after = (outline_of(as_read([record], record.seq)[0]) for record in (old, new))
    return (before.data, before.withdrawal) == (after.data, after.withdrawal)
