"""A derived board's name, which begins with its benchmark's."""

from collections.abc import Sequence

from leaderboards.programmes.basis import derived_boards
from leaderboards.programmes.notes import chinese_name
from leaderboards.programmes.structure import Part
from publishing.edition import Edition
from publishing.record import Record
from publishing.rows import as_read

MAX_LENGTH = 300
_JOINT = " · "


def board_names(parts: Sequence[Part]) -> dict[str, str]:
    return {
        "name": _JOINT.join(part["name"] for part in parts)[:MAX_LENGTH],
        "name_zh": _JOINT.join(map(chinese_name, parts))[:MAX_LENGTH],
    }


def renamed_boards(edition: Edition, programme: Record, benchmark: Record) -> list[Record]:
    """The boards, closed ones included, that begin with a name that the benchmark no longer has."""
    former = {
        name
        for revision in edition.history(benchmark.id)
        for name in board_names([revision.data]).values()
    }
    current, renamed = board_names([benchmark.data]), []
    # Outdated Chinese is not copied. What a board already has gives way by its own history.
    (shown,) = as_read([Record(*benchmark.ref, benchmark.data)], edition.seq)
    if shown["name_zh"] != benchmark["name_zh"]:
        del current["name_zh"]
    for board in derived_boards(edition, programme):
        data = dict(board.data)
        for field, name in current.items():
            starts = [old for old in (name, *former) if board[field].startswith(old + _JOINT)]
            if starts:
                data[field] = (name + board[field][max(map(len, starts)) :])[:MAX_LENGTH]
        if data != board.data:
            renamed.append(Record(*board.ref, data))
    return renamed
