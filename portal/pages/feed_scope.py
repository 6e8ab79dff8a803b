"""Which ledger entries changed what a benchmark's page and boards show, and how ranks moved."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from leaderboards.selectors import field_of
from publishing.edition import Edition
from publishing.models import Link, Published
from publishing.record import Record
from publishing.rows import read_rows
from publishing.stores import Store

# Ranking a larger board once for every item would make a feed too slow to poll.
MAX_RESULTS_RANKED = 300

# What a benchmark's pages show of a record that they only refer to.
_SHOWN = {
    "model": ("name", "version", "maker", "merged_into"),
    "organisation": ("name", "name_zh", "parents"),
}


class Move(NamedTuple):
    result: str
    before: int
    after: int


def concerning(benchmarks: Sequence[Record]) -> QuerySet[Published]:
    """The benchmarks, all that is about them, their results, and changes to what those name."""
    ids = [benchmark.id for benchmark in benchmarks]
    about = Link.objects.filter(field="benchmark", target__in=ids)
    results = Link.objects.filter(field="board", target__in=about.values("source__record"))
    own = Q(record__in=ids) | Q(pk__in=about.values("source")) | Q(pk__in=results.values("source"))
    return Published.objects.filter(own | Q(pk__in=list(_named_by(Published.objects.filter(own)))))


def _named_by(rows: QuerySet[Published]) -> Iterator[int]:
    """The revisions of models and organisations that changed what was then shown of them."""
    revised = Published.objects.filter(kind__in=_SHOWN, number__gt=1)
    then = Link.objects.filter(
        target=OuterRef("record"),
        source__from_seq__lt=OuterRef("from_seq"),
        source__to_seq__gte=OuterRef("from_seq"),
    )
    named = Link.objects.filter(source__in=rows).values("target")
    merged = then.filter(field="merged_into", source__record__in=named)
    revised = revised.filter(Exists(then.filter(source__in=rows)) | Exists(merged))
    wanted = {(str(r), n): pk for pk, r, n in revised.values_list("pk", "record", "number")}
    histories = Published.objects.filter(record__in=revised.values("record"))
    shown = {
        (r.id, r.number): (bool(r.withdrawal), *(r[name] for name in _SHOWN[r.kind]))
        for r in read_rows(histories)
    }
    return (pk for (r, n), pk in wanted.items() if shown[r, n] != shown[r, n - 1])


def is_small(board_id: str, seq: int) -> bool:
    """Whether the board then had few enough results for a feed to rank them."""
    results = Link.objects.filter(
        field="board", target=board_id, source__from_seq__lte=seq, source__to_seq__gt=seq
    )
    return results.count() <= MAX_RESULTS_RANKED


@lru_cache(maxsize=4096)
def moves_in(seq: int, board: str, rebuilds: int) -> tuple[Move, ...]:
    """The results whose rank this entry changed.

    It holds no text, so only a rebuild of the projection can outdate it.
    """
    before, after = _ranks(seq - 1, board, rebuilds), _ranks(seq, board, rebuilds)
    return tuple(
        Move(pk, before[pk], rank) for pk, rank in after.items() if before.get(pk, rank) != rank
    )


@lru_cache(maxsize=16)
def _ranks(seq: int, board_id: str, rebuilds: int) -> dict[str, int]:
    edition = Edition(Store(seq), date.min)
    board = edition.get("leaderboard", board_id)
    if not board or board.withdrawal or not is_small(board_id, seq):
        return {}
    rows = field_of(edition, board).ranking.rows
    return {entry.result.id: standing.rank for entry, standing in rows if standing.rank}
