from collections import Counter
from typing import Any

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from leaderboards.models import Overlap, RunBy
from leaderboards.pages import every_eval_ever, exports
from leaderboards.pages.board import describe
from leaderboards.pages.claims import claim_page
from leaderboards.pages.index import index_page
from leaderboards.pages.protocol import stated_protocol, unstated_protocol
from leaderboards.pages.result import result_page
from leaderboards.pages.saturation import saturated
from leaderboards.pages.standings import column_name, table_of
from leaderboards.pages.view import LeaderboardView, view_of
from leaderboards.selectors import is_breakdown
from registry.files import write_csv, write_xlsx
from website.paging import paginate
from website.routing import PageData, PageRequest, download, page
from website.wording import links, listed, untranslated, url_of

ROWS_PER_PAGE, MIN_ROWS_PER_PAGE, CELLS_PER_PAGE = 200, 10, 10_000
MAX_SIBLINGS = 20
BOARD = "leaderboards/<slug:slug>/"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

page("leaderboards", "leaderboards/", "leaderboards/index.html")(index_page)
page("claim", f"{BOARD}claim/", "leaderboards/claim.html", kind="leaderboard", stored=False)(
    claim_page
)
page(
    "evaluation",
    "results/<slug:slug>/",
    "leaderboards/result.html",
    kind="evaluation",
    stored=False,
    shows_withdrawn=True,
)(result_page)


@page("leaderboard", BOARD, "leaderboards/board.html", kind="leaderboard")
def board_page(request: PageRequest) -> PageData:
    edition, board = request.edition, request.record
    view = view_of(edition, board, request.query)
    fitting = CELLS_PER_PAGE // (len(view.ranking.standings.columns) or 1)
    pairs, pages = paginate(request, view.rows, max(MIN_ROWS_PER_PAGE, min(ROWS_PER_PAGE, fitting)))
    family = edition.referring("leaderboard", board["benchmark"], through="benchmark")
    siblings = [other for other in family if other.id != board.id and not is_breakdown(other)]
    table = table_of(edition, view, pairs)
    overlap = [] if table["has_overlap"] else [_("Training overlap").lower()]
    return {
        **describe(edition, view),
        "protocol": stated_protocol(board),
        "unstated": listed(unstated_protocol(board) + overlap),
        "url": url_of(board),
        "query": view.query(),
        "saturated": saturated(edition, board),
        "runners": _runners(view),
        "has_results": bool(view.field.entries),
        "table": table,
        "pages": pages,
        "filters": _filters(view),
        "change_note": untranslated(board.note) if board.number > 1 else None,
        "track": board["track"],
        "siblings": links(siblings[:MAX_SIBLINGS]),
    }


def _runners(view: LeaderboardView) -> list[tuple[str, int]]:
    counts = Counter(entry.result["run_by"] for entry in view.field.entries if entry.model)
    return [(str(RunBy(key).label), count) for key, count in counts.most_common()]


def _filters(view: LeaderboardView) -> PageData:
    return {
        "q": view.q,
        "sort": view.sort,
        "run_by": [(key, str(label), key in view.run_by) for key, label in RunBy.choices],
        "overlap": [(key, str(label), key in view.overlap) for key, label in Overlap.choices],
        "columns": [
            (column["key"], column_name(column), column["key"] in view.column)
            for column in view.board["columns"]
            if not column["withdrawn"]
        ],
        "narrowed": bool(view.narrows_rows or view.column),
    }


@download("leaderboard-csv", f"{BOARD}standings.csv", kind="leaderboard", slow=True)
def csv_download(request: PageRequest) -> HttpResponse:
    content = write_csv(*exports.sheet(request.edition, _view(request), request.origin))
    return HttpResponse(content, "text/csv; charset=utf-8", headers=_attachment(request, "csv"))


@download("leaderboard-xlsx", f"{BOARD}standings.xlsx", kind="leaderboard", slow=True)
def xlsx_download(request: PageRequest) -> HttpResponse:
    content = write_xlsx(*exports.sheet(request.edition, _view(request), request.origin))
    return HttpResponse(content, XLSX, headers=_attachment(request, "xlsx"))


@download("leaderboard-eee", f"{BOARD}every-eval-ever.json", kind="leaderboard", slow=True)
def every_eval_ever_download(request: PageRequest) -> StreamingHttpResponse:
    pieces = every_eval_ever.document(request.edition, _view(request), request.origin)
    return StreamingHttpResponse(pieces, "application/json", headers=_attachment(request, "json"))


def _view(request: PageRequest) -> LeaderboardView:
    return view_of(request.edition, request.record, request.query)


def _attachment(request: PageRequest, suffix: str) -> dict[str, Any]:
    name = f"{request.record.slug}.{suffix}"
    return {"Content-Disposition": content_disposition_header(True, name)}
