"""Atom feeds, with an item for each ledger entry."""

from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta
from html import escape
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import reverse
from django.utils.feedgenerator import Atom1Feed
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from audits.conflicts.pages.statement import why_out_of_date
from audits.conflicts.rules import valid_until
from audits.conflicts.selectors import position_of
from leaderboards.selectors import is_breakdown
from portal.choosing.picking import named
from portal.pages.feed_results import news_of
from portal.pages.feed_scope import concerning, moves_in
from publishing.edition import Edition
from publishing.models import Head, Published
from publishing.record import Record
from publishing.rows import as_read, read_rows
from website.identity.kinds import site_of
from website.routing import PageRequest, download
from website.wording import REVIEWS, is_chinese, listed, title_of, url_of, xml_text

ITEMS = 30
TITLES_PER_ITEM = 3
MOVES_PER_BOARD = 5


@download("feed", "feed.atom")
def site_feed(request: PageRequest) -> HttpResponse:
    """Everything, or with `b=` what concerns those benchmarks."""
    if benchmarks := named(request):
        name, rows = listed(title_of(b)["text"] for b in benchmarks), concerning(benchmarks)
    else:
        name, rows = site_of(request.edition)["name"], Published.objects.all()
    return _feed(request, name, reverse("changes"), rows, benchmarks)


@download(
    "benchmark-feed", "benchmarks/<slug:slug>/feed.atom", kind="benchmark", shows_withdrawn=True
)
def benchmark_feed(request: PageRequest) -> HttpResponse:
    own = [request.record]
    return _feed(
        request, title_of(request.record)["text"], url_of(request.record), concerning(own), own
    )


def _feed(
    request: PageRequest, name: str, path: str, rows: QuerySet[Published], about: list[Record]
) -> HttpResponse:
    # Ids come from the ledger, so they outlive a change of address or slug.
    ledger = f"urn:benchledger:{Head.objects.get().origin.replace('/', ':')}"
    if is_chinese():
        ledger += f":{get_language()}"
    feed = Atom1Feed(
        title=xml_text(_("%(name)s: changes") % {"name": name}),
        link=request.origin + path,
        description="",
        language=get_language(),
        author_name=xml_text(site_of(request.edition)["name"]),
        feed_url=f"{request.origin}{request.path}?{request.query.urlencode()}".rstrip("?"),
        feed_guid=f"{ledger}:{':'.join(sorted(r.id for r in about)) or 'all'}",
    )
    numbers = rows.filter(from_seq__lte=request.edition.seq).values_list("from_seq", flat=True)
    items = [
        _entry(request, rows, seq, about)
        for seq in numbers.order_by("-from_seq").distinct()[:ITEMS]
    ]
    for lapse in (item for benchmark in about for item in _lapse(request, benchmark)):
        items.insert(sum(item["updateddate"] >= lapse["updateddate"] for item in items), lapse)
    for item in items[:ITEMS]:
        feed.add_item(
            title=xml_text(item["title"]),
            link=request.origin + item["path"],
            # Readers treat a summary as HTML, so it is escaped once for them and once for XML.
            description=escape(xml_text(item["summary"])),
            unique_id=f"{ledger}:{item['id']}",
            updateddate=item["updateddate"],
        )
    return HttpResponse(feed.writeString("utf-8"), feed.content_type)


def _entry(
    request: PageRequest, rows: QuerySet[Published], seq: int, about: list[Record]
) -> dict[str, Any]:
    own = rows.filter(from_seq=seq).order_by("pk")
    boards = news_of(request.edition, rows, seq, TITLES_PER_ITEM + 1)
    # An import also brings its board and models, which its results already name.
    others = own.exclude(kind__in=("evaluation", "leaderboard", "model")) if boards else own
    records = as_read(read_rows(others[: TITLES_PER_ITEM + 1]), seq)
    titles = [
        title_of(r)["text"] + (f" ({_('withdrawn')})" if r.withdrawal else "") for r in records
    ]
    titles = [board.title for board in boards] + titles
    titles[TITLES_PER_ITEM:] = ["…"] * (len(titles) > TITLES_PER_ITEM)
    first = (records or as_read(read_rows(own[:1]), seq))[0]
    said = [sentence for board in boards[:TITLES_PER_ITEM] for sentence in board.sentences]
    said += _moves(request.edition, seq, about)
    return {
        "id": f"entry:{seq}",
        "title": listed(titles),
        "path": reverse("change", args=[seq]),
        "summary": " ".join(filter(None, [first.note, *said, str(REVIEWS[first.review])])),
        "updateddate": first.published_at,
    }


def _moves(edition: Edition, seq: int, benchmarks: list[Record]) -> Iterator[str]:
    """Boards and models go by the names that they have in `edition`."""
    boards = [
        b
        for each in benchmarks
        for b in edition.referring("leaderboard", each.id, through="benchmark")
    ]
    rebuilds = Head.objects.get().rebuilds if boards else 0
    for board in (board for board in boards if not is_breakdown(board)):
        moves = moves_in(seq, board.id, rebuilds)
        for move in moves[:MOVES_PER_BOARD]:
            result = edition.require("evaluation", move.result)
            model = edition.get("model", result["model"]) or result
            names = {"model": model.title, "board": title_of(board)["text"]}
            text = _("%(model)s moved from rank %(before)s to %(after)s on %(board)s.")
            yield text % (move._asdict() | names)
        if more := len(moves[MOVES_PER_BOARD:]):
            text = ngettext("%(count)s more rank moved.", "%(count)s more ranks moved.", more)
            yield text % {"count": more}


def _lapse(request: PageRequest, benchmark: Record) -> Iterator[dict[str, Any]]:
    """A check goes out of date with nothing published."""
    position = position_of(request.edition, benchmark)
    if position.check and position.stale.expired and not benchmark.withdrawal:
        day = valid_until(position.check.data) + timedelta(days=1)
        said = next(why_out_of_date(request.edition, position))
        lapsed = datetime.combine(day, time.min, UTC)
        if lapsed < (position.check.published_at or lapsed):
            return
        yield {
            "id": f"lapse:{position.check.id}:{day}",
            "title": f"{title_of(benchmark)['text']}: {said}",
            "path": url_of(benchmark),
            "summary": said,
            "updateddate": lapsed,
        }
