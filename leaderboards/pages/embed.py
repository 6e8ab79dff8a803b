"""The top of a board, for other sites to frame."""

from audits.conflicts.pages.marks import unmarkable
from audits.conflicts.pages.statement import conflict_statement
from leaderboards.pages.saturation import saturated
from leaderboards.pages.standings import board_summary, table_of
from leaderboards.pages.view import view_of
from website.embeds import embed
from website.routing import PageData, PageRequest
from website.wording import untranslated

ROWS = 10


@embed("leaderboard", "leaderboards", "leaderboards/embed.html")
def board_embed(request: PageRequest) -> PageData:
    edition, board = request.edition, request.record
    view, benchmark = view_of(edition, board), edition.require("benchmark", board["benchmark"])
    pairs, conflicts = view.rows[:ROWS], conflict_statement(edition, benchmark)
    return {
        **board_summary(edition, board),
        "table": table_of(edition, view, pairs),
        "saturated": saturated(edition, board),
        "conflicts": {name: conflicts[name] for name in ("tag", "tone")},
        "cautions": unmarkable(edition, benchmark, [e.model for e, _standing in pairs if e.model]),
        "citation": untranslated(board["citation"]),
        "source_url": board["source_url"],
        "source_licence": untranslated(board["source_licence"]),
    }
