"""How an import would change the ranks."""

from leaderboards.imports.report import RankMove
from leaderboards.selectors import field_of
from publishing.batch import Batch
from publishing.edition import Edition


def rank_moves(batch: Batch, board_id: str) -> list[RankMove]:
    """The rows whose rank would differ, best first."""
    # Each in an edition of its own, so that two rankings of a large board are never held at once.
    before = _ranks(batch.base.with_drafts([]), board_id)
    after = _ranks(batch.preview(), board_id)
    return [
        RankMove(name, old, rank)
        for result_id, (name, rank) in after.items()
        if (old := before.get(result_id, (name, None))[1]) != rank
    ]


def _ranks(edition: Edition, board_id: str) -> dict[str, tuple[str, int | None]]:
    board = edition.get("leaderboard", board_id)
    rows = field_of(edition, board).ranking.rows if board else []
    return {entry.result.id: (entry.name, standing.rank) for entry, standing in rows}
