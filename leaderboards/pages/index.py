"""The list of boards, freshest first."""

from datetime import date
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboards.pages.standings import board_summary
from leaderboards.selectors import is_breakdown, is_listed, newest_day
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.text import fold
from website.paging import paginate
from website.routing import PageData, PageRequest, add_to_menu
from website.wording import link

BOARDS_PER_PAGE = 40

add_to_menu("leaderboards/", gettext_lazy("Leaderboards"), position=20)


class _Listing(NamedTuple):
    """Enough to order and find a board. Only a page of whole boards is read."""

    is_sample: bool
    # How old its newest result is, in an order that puts the undated last.
    age: int
    title: str
    slug: str
    id: str
    benchmark: str
    is_breakdown: bool
    names: str


def index_page(request: PageRequest) -> PageData:
    edition, words = request.edition, fold(request.query.get("q", "")[:200]).split()
    boards = _listings(edition)
    benchmark = None
    if slug := request.query.get("benchmark"):
        benchmark = edition.by_any_slug("benchmark", slug)
        if not benchmark:
            raise Refusal(_("The registry has no such benchmark."))
        boards = [board for board in boards if board.benchmark == benchmark.id]
    elif not words:
        boards = [board for board in boards if not board.is_breakdown]
    boards = [board for board in boards if all(word in board.names for word in words)]
    listed, pages = paginate(request, boards, BOARDS_PER_PAGE)
    shown = [edition.require("leaderboard", board.id) for board in listed]
    return {
        "title": _("Leaderboards"),
        "q": request.query.get("q", ""),
        "benchmark": benchmark and link(benchmark),
        "boards": [board_summary(edition, board) for board in shown if not board.is_sample],
        "samples": [link(board) for board in shown if board.is_sample],
        "count": sum(not board.is_sample for board in boards),
        "pages": pages,
    }


def freshest(edition: Edition, count: int) -> list[PageData]:
    """Summaries of the real boards with the newest results, no two of one benchmark."""
    chosen: dict[str, str] = {}
    for board in _listings(edition):
        if board.age and not (board.is_sample or board.is_breakdown) and len(chosen) < count:
            chosen.setdefault(board.benchmark, board.id)
    return [board_summary(edition, edition.require("leaderboard", pk)) for pk in chosen.values()]


def _listings(edition: Edition) -> list[_Listing]:
    def read(edition: Edition) -> list[_Listing]:
        found = (
            edition.memo(
                ("listing", pk), partial(_listing, board_id=pk), wording=False, lasting=True
            )
            for pk in (board.id for board in edition.each("leaderboard"))
        )
        return sorted(filter(None, found))

    return edition.memo("board listings", read, wording=False, lasting=True)


def _listing(edition: Edition, board_id: str) -> _Listing | None:
    if not is_listed(edition, board := edition.require("leaderboard", board_id)):
        return None
    benchmark, day = edition.outline("benchmark", board["benchmark"]), newest_day(edition, board)
    names = fold(" ".join([board.title, board["name_zh"], benchmark.title, benchmark["name_zh"]]))
    age = -date.fromisoformat(day).toordinal() if day else 0
    order = (board.is_sample, age, fold(board.title), board.slug)
    return _Listing(*order, board.id, benchmark.id, is_breakdown(board), names)
