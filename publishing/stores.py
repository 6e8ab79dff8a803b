"""Where an edition gets its records. A store is fixed at one `seq`, so it may cache freely.

A store's caches are bounded by the number of records that their values hold.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, TypeVar

from django.db.models import QuerySet

from publishing.cache import SizedCache
from publishing.models import Link, Published
from publishing.reads import By, Read
from publishing.record import Record
from publishing.rows import as_read, in_title_order, read_in_chunks, read_rows
from publishing.shape import SHAPES
from publishing.text import chunks

T = TypeVar("T")

MAX_CACHED_RECORDS = 24_000
# A ranked result takes six times a record's memory.
RECORDS_PER_ROW = 6
# Begins the key of a cached pair: a value, and every read that went into it.
LASTING = "lasting"


class Store:
    """Reads only the records that are asked for, so its cost does not grow with the registry."""

    def __init__(
        self,
        seq: int,
        capacity: int = MAX_CACHED_RECORDS,
        *,
        identity: Hashable = None,
        rebuilds: int | None = None,
    ) -> None:
        self.seq = seq
        # The head's, from before anything was read.
        self.rebuilds = rebuilds
        self.identity = identity or object()
        self.cache = SizedCache(capacity)
        # Apart, so that ranking a few hundred boards does not push out every small value.
        self.bulky = SizedCache(capacity // 2 // RECORDS_PER_ROW)

    def rows(self, kind: str) -> QuerySet[Published]:
        return Published.objects.at(self.seq).filter(kind=kind)

    def present(self, records: Iterable[Record]) -> Iterable[Record]:
        """The records as this store gives them out: here, exactly as they were published."""
        return records

    def get(self, kind: str, record_id: str) -> Record | None:
        return self.many(kind, [record_id]).get(record_id)

    def many(self, kind: str, ids: Iterable[str]) -> dict[str, Record]:
        ids = list(ids)
        found: dict[str, Record | None] = {}
        for pk in ids:
            with suppress(KeyError):
                found[pk] = self.cache["record", kind, pk]
        for chunk in chunks(pk for pk in ids if pk not in found):
            # Filtering by kind as well could make SQLite scan the kind's index.
            rows = Published.objects.at(self.seq).filter(record__in=chunk)
            read = {r.id: r for r in self.present(read_rows(rows)) if r.kind == kind}
            for pk in chunk:
                found[pk] = read.get(pk)
                self.cache.put(("record", kind, pk), found[pk])
        return {pk: record for pk in ids if (record := found[pk])}

    def by_slug(self, kind: str, slug: str) -> Record | None:
        return next(iter(self.present(read_rows(self.rows(kind).filter(slug=slug)))), None)

    def all(self, kind: str) -> list[Record]:
        return in_title_order(self.present(read_rows(self.rows(kind))))

    def each(self, kind: str) -> Iterable[Record]:
        return self.all(kind)

    def referring(self, kind: str, target: str) -> list[Record]:
        sources = Link.objects.filter(target=target).values("source")
        # Excluding the other kinds makes SQLite start from the links, not from the kind's index.
        others = [name for name in SHAPES if name != kind]
        rows = Published.objects.at(self.seq).filter(pk__in=sources).exclude(kind__in=others)
        return in_title_order(self.present(read_rows(rows)))

    def remember(
        self, key: Hashable, compute: Callable[[], T], size: Callable[[T], int] = lambda value: 1
    ) -> T:
        return self.cache.get_or_make(key, compute, size)


class _Index:
    def __init__(self, records: list[Record]) -> None:
        self.records = records
        self.by_id = {record.id: record for record in records}
        self.by_slug = {record.slug: record for record in records}

    @cached_property
    def referring(self) -> dict[str, list[Record]]:
        found: dict[str, list[Record]] = {}
        for record in self.records:
            for target in {ref.id for ref in record.references()}:
                found.setdefault(target, []).append(record)
        return found


class ReaderStore(Store):
    """Loads a kind whole if it fits in an eighth of the cache, so that pages need no prefetching.

    It leaves out outdated translations: never write its records back.
    """

    def present(self, records: Iterable[Record]) -> Iterable[Record]:
        return as_read(records, self.seq)

    def take_over(self, earlier: Store, affected: set[Read]) -> None:
        """Keeps what another store had cached, unless it rests on one of these reads."""
        has_new_facets = any(read.by == By.FACETS for read in affected)
        changed = {read.key for read in affected if read.by is By.ID}

        def holds(key: Any, value: Any) -> bool:
            if (tag := key[0]) == "record":
                return key[2] not in changed
            if tag == LASTING:
                return affected.isdisjoint(value[1]) and not (
                    has_new_facets and any(read.by is By.RELATED for read in value[1])
                )
            return tag == "kind" or (tag == "facets" and Read(By.FACETS, key[1]) not in affected)

        self.cache.copy_from(earlier.cache, holds)
        self.bulky.copy_from(earlier.bulky, holds)
        for kind in {read.kind for read in affected if read.by is By.KIND}:
            if old := self.cache.get(("kind", kind)):
                index = self._updated(kind, old, earlier.seq)
                self.cache.put(("kind", kind), index, len(index.records) if index else 1)

    def _updated(self, kind: str, index: _Index, since: int) -> _Index | None:
        arrived = self.present(read_rows(self.rows(kind).filter(from_seq__gt=since)))
        records = index.by_id | {record.id: record for record in arrived}
        fits = len(records) <= self.cache.max_size
        return _Index(in_title_order(records.values())) if fits else None

    def _index(self, kind: str) -> _Index | None:
        def load() -> _Index | None:
            if self.rows(kind)[self.cache.capacity // 8 :].exists():
                return None
            return _Index(in_title_order(self._stream(kind)))

        return self.remember(("kind", kind), load, lambda index: len(index.records) if index else 1)

    def _stream(self, kind: str) -> Iterator[Record]:
        for records in read_in_chunks(self.rows(kind).order_by("sort_key")):
            yield from self.present(records)

    def each(self, kind: str) -> Iterable[Record]:
        index = self._index(kind)
        return index.records if index else self._stream(kind)

    def get(self, kind: str, record_id: str) -> Record | None:
        index = self._index(kind)
        return index.by_id.get(record_id) if index else super().get(kind, record_id)

    def many(self, kind: str, ids: Iterable[str]) -> dict[str, Record]:
        if index := self._index(kind):
            return {pk: index.by_id[pk] for pk in ids if pk in index.by_id}
        return super().many(kind, ids)

    def by_slug(self, kind: str, slug: str) -> Record | None:
        if index := self._index(kind):
            return index.by_slug.get(slug)
        return self.bulky.get_or_make(("slug", kind, slug), partial(super().by_slug, kind, slug))

    def all(self, kind: str) -> list[Record]:
        if index := self._index(kind):
            return index.records
        records = in_title_order(self._stream(kind))
        if len(records) <= self.cache.max_size:
            self.cache.put(("kind", kind), _Index(records), len(records))
        return records

    def referring(self, kind: str, target: str) -> list[Record]:
        if index := self._index(kind):
            return index.referring.get(target, [])
        # Briefly, as one page and its translation ask the same many times.
        read = partial(super().referring, kind, target)
        return self.bulky.get_or_make(
            ("referring", kind, target), read, lambda rs: len(rs) // RECORDS_PER_ROW
        )


class DraftStore(Store):
    """Another store as it would be if these drafts were published."""

    def __init__(self, base: Store, drafts: Iterable[Record]) -> None:
        super().__init__(base.seq)
        self._base = base
        grouped: dict[str, list[Record]] = {}
        for draft in base.present(drafts):
            grouped.setdefault(draft.kind, []).append(draft)
        self._drafts = {kind: _Index(records) for kind, records in grouped.items()}

    def present(self, records: Iterable[Record]) -> Iterable[Record]:
        return self._base.present(records)

    def _index(self, kind: str) -> _Index:
        return self._drafts.get(kind) or _Index([])

    def _merged(self, kind: str, published: list[Record], drafts: list[Record]) -> list[Record]:
        replaced = self._index(kind).by_id
        return in_title_order([*(r for r in published if r.id not in replaced), *drafts])

    def many(self, kind: str, ids: Iterable[str]) -> dict[str, Record]:
        ids, drafts = list(ids), self._index(kind).by_id
        published = self._base.many(kind, [pk for pk in ids if pk not in drafts])
        return {pk: record for pk in ids if (record := drafts.get(pk) or published.get(pk))}

    def by_slug(self, kind: str, slug: str) -> Record | None:
        index = self._index(kind)
        if draft := index.by_slug.get(slug):
            return draft
        record = self._base.by_slug(kind, slug)
        return record if record and record.id not in index.by_id else None

    def all(self, kind: str) -> list[Record]:
        return self._merged(kind, self._base.all(kind), self._index(kind).records)

    def referring(self, kind: str, target: str) -> list[Record]:
        drafts = self._index(kind).referring.get(target, [])
        return self._merged(kind, self._base.referring(kind, target), drafts)
