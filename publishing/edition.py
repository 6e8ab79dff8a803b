"""The registry as it stood at one ledger entry: the only way the public side reads."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time
from typing import TypeVar

from django.db.models import QuerySet
from django.utils import timezone, translation

from publishing import store_cache
from publishing.changes import facets_of, outline_of
from publishing.clock import day_within, seq_at
from publishing.days import Today
from publishing.models import Published
from publishing.reads import LEDGER, By, Read, Unnoted
from publishing.record import Record
from publishing.rows import read_rows
from publishing.shape import SHAPES, Ref, Shape
from publishing.stores import LASTING, DraftStore, ReaderStore, Store

T = TypeVar("T")

MAX_CACHED_RECORDS_IN_A_BUILD = 120_000


class Edition:
    """Every read is noted in `reads`, which is how a build knows what a publication can affect."""

    def __init__(self, store: Store, today: date) -> None:
        self._store = store
        self._today = today
        self.reads: set[Read] = set()

    @classmethod
    def current(cls) -> "Edition":
        return cls(store_cache.present_store(), timezone.now().date())

    @classmethod
    def for_visitor(cls) -> "Edition":
        """Holds every publication that has been acknowledged, and seldom needs a query."""
        return cls(store_cache.trusted_store(), timezone.now().date()).untraced()

    @classmethod
    def at(cls, seq: int, day: date | None = None) -> "Edition":
        """As it stood just after entry `seq`: on that entry's day, or a later one that it saw."""
        head = store_cache.read_head()
        day = day_within(seq, head.seq, day)
        return cls(store_cache.store_at(seq, head), day)

    @classmethod
    def aside(cls, seq: int, today: date) -> "Edition":
        """For a brief read of another edition, which does not push the present out of the cache."""
        return cls(ReaderStore(seq, rebuilds=store_cache.read_head().rebuilds), today)

    @classmethod
    def as_of(cls, day: date) -> "Edition":
        """As it stood at the end of that UTC day."""
        head = store_cache.read_head()
        seq = seq_at(datetime.combine(day, time.max, UTC), head.seq)
        return cls(store_cache.store_at(seq, head), min(day, timezone.now().date()))

    @classmethod
    def for_writing(cls) -> "Edition":
        """The latest edition, read record by record, so that a write stays cheap at any size."""
        head = store_cache.read_head()
        return cls(Store(head.seq, rebuilds=head.rebuilds), timezone.now().date())

    @classmethod
    def for_building(cls, seq: int, today: date) -> "Edition":
        """Has a larger cache than a web process may, which is freed afterwards."""
        rebuilds = store_cache.read_head().rebuilds
        return cls(ReaderStore(seq, MAX_CACHED_RECORDS_IN_A_BUILD, rebuilds=rebuilds), today)

    @classmethod
    def shared(cls, seq: int, today: date) -> "Edition":
        """From the cache that the process keeps, which follows the ledger from entry to entry."""
        return cls(store_cache.store_at(seq, store_cache.read_head()), today)

    def with_drafts(self, drafts: Iterable[Record]) -> "Edition":
        """For previews and checks. `published` and `former_slug` do not see the drafts."""
        return Edition(DraftStore(self._store, drafts), self._today)

    def fresh(self) -> "Edition":
        """The same edition, with nothing read yet."""
        return Edition(self._store, self._today)

    def untraced(self) -> "Edition":
        """The same edition for a live response, of which nobody asks what it read."""
        edition = self.fresh()
        edition.reads = Unnoted()
        return edition

    def verbatim(self) -> "Edition":
        """The same edition with its records exactly as published, outdated translations too."""
        edition = Edition(Store(self._store.seq, rebuilds=self.rebuilds), self._today)
        edition.reads = self.reads
        return edition

    @property
    def rebuilds(self) -> int | None:
        """The head's count when this edition was opened. None with drafts, or if nobody looked."""
        return self._store.rebuilds

    @property
    def seq(self) -> int:
        """A page that reads this is recomputed after every publication."""
        self.reads.add(LEDGER)
        return self._store.seq

    @property
    def day(self) -> Today:
        """To compare with dates. A page stays stored until an answer turns."""
        return Today(self._today, self)

    @property
    def today(self) -> date:
        """A page that reads this is recomputed every day, so a stored one uses `day`."""
        return self.day.exactly()

    @property
    def identity(self) -> Hashable:
        """Equal for two editions only if they show the same."""
        return self._store.identity, self._today

    def get(self, kind: str, record_id: str | None) -> Record | None:
        """Withdrawn records are included, so that names still resolve."""
        if not record_id:
            return None
        self.reads.add(Read(By.ID, key=record_id))
        return self._store.get(kind, record_id)

    def require(self, kind: str, record_id: str) -> Record:
        """For a reference held by a record of this edition, which always resolves."""
        if not (record := self.get(kind, record_id)):
            raise KeyError(record_id)
        return record

    def outline(self, kind: str, record_id: str) -> Record:
        """Like `require`, less the record's prose, so that rewording it leaves the reader alone."""
        self.reads.add(Read(By.OUTLINE if SHAPES[kind].prose else By.ID, key=record_id))
        if not (record := self._store.get(kind, record_id)):
            raise KeyError(record_id)
        return outline_of(record)

    def many(self, kind: str, ids: Iterable[str]) -> dict[str, Record]:
        ids = list(ids)
        self.reads.update(Read(By.ID, key=pk) for pk in ids)
        return self._store.many(kind, ids)

    def resolve(self, refs: Iterable[Ref]) -> dict[Ref, Record]:
        grouped: dict[str, list[str]] = {}
        for ref in refs:
            grouped.setdefault(ref.kind, []).append(ref.id)
        return {r.ref: r for kind, ids in grouped.items() for r in self.many(kind, ids).values()}

    def by_slug(self, kind: str, slug: str) -> Record | None:
        self.reads.add(Read(By.SLUG, kind, slug))
        return self._store.by_slug(kind, slug)

    def former_slug(self, kind: str, slug: str) -> Record | None:
        """The record that had this slug before this edition, or took it afterwards."""
        self.reads.add(Read(By.SLUG, kind, slug))
        rows = Published.objects.filter(kind=kind, slug=slug)
        record_id = rows.values_list("record", flat=True).first()
        return self.get(kind, str(record_id)) if record_id else None

    def by_any_slug(self, kind: str, slug: str) -> Record | None:
        """For what people type or link to, which may be older than a rename."""
        return self.by_slug(kind, slug) or self.former_slug(kind, slug)

    def all(self, kind: str, *, withdrawn: bool = False) -> list[Record]:
        """In title order, samples included."""
        self.reads.add(Read(By.KIND, kind))
        return [r for r in self._store.all(kind) if withdrawn or not r.withdrawal]

    def outlines(self, kind: str) -> list[Record]:
        """Like `all`, as `outline` is like `require`."""
        self.reads.add(Read(By.OUTLINES if SHAPES[kind].prose else By.KIND, kind))
        return [outline_of(record) for record in self.fresh().all(kind)]

    def each(self, kind: str) -> Iterator[Record]:
        """Like `all`, for a caller that keeps few of them. The order may differ a little."""
        self.reads.add(Read(By.KIND, kind))
        return (record for record in self._store.each(kind) if not record.withdrawal)

    def referring(
        self, kind: str, target: str, *, through: str = "", withdrawn: bool = False
    ) -> list[Record]:
        """The records of one kind that refer to `target`, through any field or the one named."""
        self.reads.add(Read(By.REFERENCE, kind, target))
        found = [r for r in self._store.referring(kind, target) if withdrawn or not r.withdrawal]
        return [record for record in found if record[through] == target] if through else found

    def all_referring(self, target: str) -> list[Record]:
        return [record for kind in SHAPES.values() for record in self.referring(kind.name, target)]

    def facets(self, kind: str) -> dict[str, Mapping[str, Sequence[str]]]:
        """The facets and slug of each real, standing record, by id. Other edits leave it alone."""
        self.reads.add(Read(By.FACETS, kind))
        return self._store.remember(
            ("facets", kind),
            lambda: {r.id: f for r in self._store.each(kind) if (f := facets_of(r)) is not None},
        )

    def related(self, record: Record) -> list[Record]:
        """Notes only the outcome, so that a change to any facets does not affect every page."""
        self.reads.update((Read(By.ID, key=record.id), Read(By.RELATED, key=record.id)))
        self.reads.add(Read(By.RELATED, record.kind))
        ids = _related_ids(record, self.fresh())
        return list(self.many(record.kind, ids).values())

    def published(self, kind: str) -> QuerySet[Published]:
        """The projection's rows, for filtering and paging. Withdrawn records are left out."""
        self.reads.add(Read(By.KIND, kind))
        return self._store.rows(kind).filter(withdrawn=False).order_by("sort_key", "slug")

    def history(self, record_id: str) -> list[Record]:
        """Every published revision of a record up to this edition, oldest first."""
        self.reads.add(Read(By.ID, key=record_id))
        rows = Published.objects.filter(record=record_id, from_seq__lte=self._store.seq)
        return list(self._store.present(read_rows(rows.order_by("from_seq"))))

    def revisions(self, record_id: str, numbers: Iterable[int]) -> dict[int, Record]:
        """Those few of its history, by number, exactly as they were published."""
        self.reads.add(Read(By.ID, key=record_id))
        rows = Published.objects.filter(record=record_id, from_seq__lte=self._store.seq)
        return {r.number: r for r in read_rows(rows.filter(number__in=list(numbers)))}

    def memo(
        self,
        key: Hashable,
        compute: Callable[["Edition"], T],
        *,
        wording: bool = True,
        lasting: bool = False,
        size: Callable[[T], int] = lambda value: 1,
        bulky: bool = False,
    ) -> T:
        """Computes a value once per edition. `compute` must read through the edition it is given.

        Pass `wording=False` to share a value that holds no translated text between languages.
        Where there is such a value for each record, `size` says how many records one holds;
        if it is `bulky`, how many ranked rows.
        A `lasting` value is kept across publications that change nothing it read. It must not
        hold on to the edition, and `compute` may close over ids but never over records.
        """

        def traced() -> tuple[T, set[Read]]:
            edition = self.fresh()
            return compute(edition), edition.reads

        language = translation.get_language() if wording else None
        cache = self._store.bulky if bulky else self._store.cache
        value, reads = cache.get_or_make(
            (LASTING if lasting else "memo", key, self._today, language),
            traced,
            lambda pair: size(pair[0]),
        )
        self.reads |= reads
        return value

    def memo_each(
        self,
        key: Hashable,
        kind: str,
        ids: Sequence[str],
        compute: Callable[[Record], T],
        *,
        lasting: bool = False,
    ) -> list[T]:
        """A value for each record, computed once per edition and language. For rows of lists."""
        tag, cache = LASTING if lasting else "row", self._store.cache
        scope = (key, self._today, translation.get_language())
        known = {}
        for pk in ids:
            with suppress(KeyError):
                known[pk] = cache[tag, scope, pk]
        for record in self.many(kind, [pk for pk in ids if pk not in known]).values():
            # `compute` reads through this edition, and a later caller must inherit those reads.
            outer, self.reads = self.reads, {Read(By.ID, key=record.id)}
            try:
                known[record.id] = (compute(record), tuple(self.reads))
            finally:
                self.reads = outer
            cache.put((tag, scope, record.id), known[record.id])
        rows = [known[pk] for pk in ids]
        self.reads.update(*(reads for _value, reads in rows))
        return [value for value, _reads in rows]


def related_reads_affected(direct: set[Read], edition: Edition) -> set[Read]:
    """Of the records that are now related to a changed one.

    A list that gained none of those is the same, or lost one, which its reader read by id.
    """
    changed = {read.key for read in direct if read.by is By.ID}
    return {
        Read(By.RELATED, key=record.id)
        for kind in SHAPES.values()
        if Read(By.FACETS, kind.name) in direct and type(kind).matcher is not Shape.matcher
        for record in edition.all(kind.name, withdrawn=True)
        if not changed.isdisjoint(_related_ids(record, edition))
    }


def _related_ids(record: Record, edition: Edition) -> Sequence[str]:
    kind = SHAPES[record.kind]
    match = edition.memo(
        ("matcher", kind.name),
        lambda e: kind.matcher(e.facets(kind.name)),
        wording=False,
        lasting=True,
    )
    return match(record.id, record.data)
