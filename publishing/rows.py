"""From rows of the projection to records: exactly as published, or as readers get them."""

from collections.abc import Hashable, Iterable, Iterator
from weakref import WeakValueDictionary

from django.db.models import QuerySet

from publishing import translations
from publishing.models import OPEN_ENDED, Published
from publishing.record import Record, read_body
from publishing.text import chunks, fold

ROWS_PER_FETCH = 200

# The records that anything still holds, so that reading a large board twice makes no second copy.
_in_use: WeakValueDictionary[Hashable, Record] = WeakValueDictionary()


def read_rows(rows: QuerySet[Published]) -> Iterator[Record]:
    """The records that these rows of the projection stand for, in one query."""
    return map(_record, _columns(rows))


def read_in_chunks(rows: QuerySet[Published]) -> Iterator[list[Record]]:
    """In one query, with few in memory at a time."""
    return chunks(map(_record, _columns(rows).iterator(ROWS_PER_FETCH)), ROWS_PER_FETCH)


def read_in_order(rows: QuerySet[Published]) -> Iterator[Record]:
    """Oldest first, with few in memory at a time."""
    for ids in chunks(list(rows.order_by("from_seq", "pk").values_list("pk", flat=True)), 500):
        yield from read_rows(Published.objects.filter(pk__in=ids).order_by("from_seq", "pk"))


def _columns(rows: QuerySet[Published]) -> QuerySet[Published, tuple]:
    return rows.values_list(
        "revision__body", "revision__digest", "number", "from_seq", "published_at", "review"
    )


def _record(row: tuple) -> Record:
    body, digest, number, seq, time, review = row
    # A redaction changes the body and leaves the digest.
    if not (record := _in_use.get(key := (digest, hash(row)))):
        record = _in_use[key] = read_body(
            body, digest=digest, number=number, seq=seq, published_at=time, review=review
        )
    return record


def as_read(records: Iterable[Record], seq: int) -> list[Record]:
    """Without any Chinese that is older than its English. A draft follows edition `seq`."""
    records = list(records)
    outdated = outdated_in(records, seq)
    return [translations.without(r, outdated[r]) if r in outdated else r for r in records]


def outdated_in(records: Iterable[Record], seq: int) -> dict[Record, list[translations.Text]]:
    suspects: dict[str, list[Record]] = {}
    for record in filter(translations.may_be_outdated, records):
        suspects.setdefault(record.id, []).append(record)
    histories = _histories(suspects, seq)
    found: dict[Record, list[translations.Text]] = {}
    for record_id, own in suspects.items():
        history = [*histories.get(record_id, ()), *(r for r in own if not r.digest)]
        steps = translations.outdated_texts(_with_predecessors(history))
        texts = {revision.digest: outdated for revision, outdated in steps}
        found |= {record: texts[record.digest] for record in own if texts.get(record.digest)}
    return found


def _histories(ids: Iterable[str], seq: int) -> dict[str, list[Record]]:
    histories: dict[str, list[Record]] = {}
    for chunk in chunks(ids):
        rows = Published.objects.filter(record__in=chunk, from_seq__lte=seq)
        for revision in read_rows(rows.order_by("from_seq")):
            histories.setdefault(revision.id, []).append(revision)
    return histories


def _with_predecessors(history: list[Record]) -> list[Record]:
    while history and (older := translations.predecessor_of(history[0])):
        until = history[0].seq - 1 if history[0].seq else OPEN_ENDED
        if not (earlier := _histories([older], until).get(older)):
            break
        history = earlier + history
    return history


def in_title_order(records: Iterable[Record]) -> list[Record]:
    return sorted(records, key=lambda record: (fold(record.title), record.slug))
