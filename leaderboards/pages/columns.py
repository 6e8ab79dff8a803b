"""One column of a board, ranked alone, for the pages of what it measures."""

from dataclasses import replace
from decimal import Decimal

from leaderboards.pages import phrases
from leaderboards.pages.standings import (
    LEADERS,
    column_name,
    labels,
    overall_label,
    summarised,
)
from leaderboards.ranking import Rule, Rules, rank
from leaderboards.selectors import Ranking, field_of
from leaderboards.snapshots import rules_of
from publishing.edition import Edition
from publishing.record import Record
from publishing.values import Data
from website.routing import PageData
from website.wording import link, text


def ranking_of(edition: Edition, board: Record, key: str) -> Ranking:
    """The rows that have a score there. Whatever the board's rule, the figure is that score."""

    def read(edition: Edition) -> Ranking:
        column = next(c for c in rules_of(board.data).columns if c.key == key)
        rules = Rules(
            (replace(column, weight=Decimal(1), group=""),), Rule.MEAN, method=board["method"]
        )
        entries = {e.result.id: e for e in field_of(edition, board).entries if key in e.row.scores}
        rows = [replace(entry.row, reported_overall=None) for entry in entries.values()]
        standings = rank(rows, rules)
        return Ranking(standings, [(entries[row.key], row) for row in standings.rows])

    return edition.memo(
        ("column", board.id, key),
        read,
        wording=False,
        lasting=True,
        size=lambda ranking: len(ranking.rows),
        bulky=True,
    )


def column_summary(edition: Edition, board: Record, column: Data) -> PageData:
    """For `leaderboards/_summary.html`."""
    ranking = ranking_of(edition, board, column["key"])
    suite, entries = edition.require("benchmark", board["benchmark"]), [e for e, _ in ranking.rows]
    return {
        "title": link(board),
        "suite": link(suite),
        "column": column_name(column),
        "description": text(column, "description"),
        "labels": labels(board),
        "overall": overall_label(board, ranking.standings),
        "count": sum(bool(entry.model) for entry in entries),
        "leaders": summarised(edition, board, ranking.standings, ranking.ranked[:LEADERS]),
        "age": phrases.age(edition, suite, entries),
    }


def column_placing(
    edition: Edition, board: Record, column: Data, result: Record
) -> PageData | None:
    """A result's rank by this column alone, or None where it has no score there."""
    ranking = ranking_of(edition, board, column["key"])
    if not (own := [pair for pair in ranking.rows if pair[0].result.id == result.id]):
        return None
    return {
        "column": column_name(column),
        "row": summarised(edition, board, ranking.standings, own)[0],
        "ranked": len(ranking.ranked),
        "overall": overall_label(board, ranking.standings),
    }
