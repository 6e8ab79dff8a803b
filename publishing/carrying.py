"""Values that pass from one edition to the next, until a publication changes what they read."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from publishing.cache import SizedCache
from publishing.changes import are_more_than, direct_reads_affected
from publishing.edition import Edition
from publishing.models import Head, LedgerEntry
from publishing.reads import By, Read
from publishing.store_cache import MAX_REVISIONS_FOLLOWED

T = TypeVar("T")

MAX_READS_KEPT = 200_000
_FOLLOWED = {By.ID, By.OUTLINE, By.KIND, By.REFERENCE}


class _Place(NamedTuple):
    """An edition. Its checkpoint tells it from that of another history, as after a restore."""

    seq: int
    checkpoint: str | None
    rebuilds: int


class _Kept(NamedTuple):
    place: _Place
    value: Any
    reads: frozenset[Read]


_kept = SizedCache(MAX_READS_KEPT)
# The keys of those that this process has computed since it last handed them over.
_fresh: set[Hashable] = set()


def carried(edition: Edition, key: Hashable, compute: Callable[[Edition], T]) -> T:
    """For a small value that takes many records to compute.

    Unlike a `lasting` memo it outlives the day, a build's edition, and the pressure that those
    records put on the cache. It passes to other processes in a file, so it must be picklable,
    and should hold no text: a redaction deletes that file only on its own machine.
    """
    if (rebuilds := edition.rebuilds) is None:
        return compute(edition)
    here, kept = _place(edition, edition.fresh().seq, rebuilds), _kept.get(key)
    if kept and kept.place != _place(edition, kept.place.seq, rebuilds):
        kept = None
    if kept and _is_untouched(edition, kept, here):
        value, reads = kept.value, kept.reads
    else:
        traced = edition.fresh()
        value, reads = compute(traced), frozenset(traced.reads)
        _fresh.add(key)
    # A reader of the past does not push out the present.
    is_past = kept and here.seq < kept.place.seq
    if not is_past and all(read.by in _FOLLOWED for read in reads):
        _kept.put(key, _Kept(here, value, reads), len(reads))
    edition.reads |= reads
    return value


def hand_over(at_least: int) -> list[Any]:
    """All that is kept, for another process to `take_up`, if so many of the values are new."""
    if len(_fresh) < at_least:
        return []
    _fresh.clear()
    rebuilds = Head.objects.get().rebuilds
    return [entry for entry in _kept.entries() if entry[1].place.rebuilds == rebuilds]


def take_up(entries: list[Any]) -> None:
    """Each is checked against the ledger when it is used, like any other."""
    for entry in entries:
        _kept.put(*entry)


def _place(edition: Edition, seq: int, rebuilds: int) -> _Place:
    """Of that entry in the edition's ledger."""

    def read(_edition: Edition) -> _Place:
        checkpoint = LedgerEntry.objects.filter(seq=seq).values_list("checkpoint", flat=True)
        return _Place(seq, checkpoint.first(), rebuilds)

    return edition.fresh().memo(("place", seq), read, wording=False)


def _is_untouched(edition: Edition, kept: _Kept, here: _Place) -> bool:
    low, high = sorted((kept.place.seq, here.seq))

    def read(_edition: Edition) -> set[Read] | None:
        is_far = are_more_than(MAX_REVISIONS_FOLLOWED, low, high)
        return None if is_far else direct_reads_affected(low, high)

    touched = edition.fresh().memo(("touched", low, high), read, wording=False)
    return touched is not None and touched.isdisjoint(kept.reads)
