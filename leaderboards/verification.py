"""Stored bootstraps, checked by computing them again for every edition of every board."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby

from leaderboards import statistics
from leaderboards.models import StoredBootstrap
from publishing import progress
from publishing.errors import Problem, Refusal
from publishing.models import Published
from publishing.record import Record
from publishing.rows import in_title_order, read_in_order
from publishing.verification import DerivedDamage


def bootstrap_problems(size: int) -> Iterator[Problem]:
    """Up to entry `size`. One whose per-item scores are missing cannot be judged."""
    seen = set()
    with progress.task("Verifying intervals"):
        for board, results in _versions(size):
            if not (key := statistics.bootstrap_key(board, results)) or key in seen:
                continue
            seen.add(key)
            with suppress(Refusal):
                estimates = statistics.compute_bootstrap(board, results)
                if estimates != _stored(key):
                    place = f"intervals of leaderboard {board.slug}"
                    repair = partial(_replace, key, estimates)
                    yield DerivedDamage(place, "they are missing or altered", repair)


def _versions(size: int) -> Iterator[tuple[Record, list[Record]]]:
    """Each standing board with its per-item results, after each entry that changed either."""
    rows = Published.objects.filter(kind__in=["leaderboard", "evaluation"], from_seq__lte=size)
    boards: dict[str, Record] = {}
    results: dict[str, dict[str, Record]] = {}
    board_of: dict[str, str] = {}
    for _seq, records in groupby(read_in_order(rows), lambda record: record.seq):
        changed = set()
        for record in records:
            if record.kind == "leaderboard":
                boards[record.id] = record
                changed.add(record.id)
                continue
            if earlier := board_of.pop(record.id, None):
                del results[earlier][record.id]
                changed.add(earlier)
            if record["items_digest"]:
                board_of[record.id] = record["board"]
                results.setdefault(record["board"], {})[record.id] = record
                changed.add(record["board"])
        for pk in sorted(changed):
            if results.get(pk) and not boards[pk].withdrawal:
                yield boards[pk], in_title_order(results[pk].values())


def _stored(key: str) -> object:
    return StoredBootstrap.objects.filter(key=key).values_list("estimates", flat=True).first()


def _replace(key: str, estimates: object) -> None:
    StoredBootstrap.objects.update_or_create(key=key, defaults={"estimates": estimates})
