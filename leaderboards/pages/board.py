"""What a board's page and its PDF both say around the table."""

from datetime import date

from django.utils.translation import gettext as _

from audits.conflicts.pages.marks import unmarkable
from leaderboards import scales
from leaderboards.models import RULE_NAMES
from leaderboards.pages import charts, phrases
from leaderboards.pages.protocol import protocol
from leaderboards.pages.saturation import in_words
from leaderboards.pages.standings import column_name, columns_by_key, labels, sole_key
from leaderboards.pages.view import LeaderboardView, Pair
from leaderboards.ranking import Rule, Rules, Unranked, round_for_display
from leaderboards.saturation import Saturation, measure
from leaderboards.selectors import newer_boards
from publishing.edition import Edition
from publishing.values import Data
from website.routing import PageData
from website.wording import link, links, text, title_of, untranslated, url_of

MAX_SET_ASIDE = 100


def describe(edition: Edition, view: LeaderboardView) -> PageData:
    board, standings = view.board, view.ranking.standings
    benchmark = edition.require("benchmark", board["benchmark"])
    models = [entry.model for entry, _standing in view.found if entry.model]
    points = [_point(pair, standings.digits) for pair in view.found if pair[1].overall is not None]
    return {
        "title": title_of(board),
        "description": text(board, "description"),
        "benchmark": link(benchmark),
        "labels": labels(board),
        "newer": links(newer_boards(edition, board)),
        "protocol": protocol(board),
        "rule": str(RULE_NAMES[board["rule"]]) if len(board["columns"]) > 1 else "",
        "age": phrases.age(edition, benchmark, view.field.entries),
        "cautions": _cautions(view) + unmarkable(edition, benchmark, models),
        "differing": sum(bool(standing.reported_differs) for _entry, standing in view.found),
        "dots": charts.dot_chart(points),
        "trend": charts.time_chart(points, lower_is_better=standings.lower_is_better),
        "method": _method(edition, view),
        "citation": untranslated(board["citation"]),
        "source_url": board["source_url"],
        "source_licence": untranslated(board["source_licence"]),
        "upstream": board["upstream"],
        "withdrawn_columns": [
            {"name": column_name(column), "reason": untranslated(column["withdrawn_reason"])}
            for column in board["columns"]
            if column["withdrawn"]
        ],
        "set_aside_count": len(view.field.set_aside),
        "set_aside": [
            {
                "result": {**(untranslated(entry.name) or {}), "url": url_of(entry.result)},
                "reason": untranslated(phrases.why_set_aside(entry)),
            }
            for entry in view.field.set_aside[:MAX_SET_ASIDE]
        ],
    }


def _cautions(view: LeaderboardView) -> list[str]:
    standings, cautions = view.ranking.standings, []
    if standings.partial:
        cautions.append(
            _("Partial view: scores and ranks use only the chosen columns, not the whole board.")
        )
    if view.narrows_rows:
        cautions.append(_("Filtered view: ranks are among the matching results only."))
    # Only a board from before such means were refused. A filter does not change a column's scale.
    scores = (entry.result["scores"] for entry in view.field.entries)
    if view.ranking.ranked and scales.clash(Rules(standings.counted, standings.rule), scores):
        cautions.append(
            _("The columns seem to be on different scales, and the widest dominates the mean.")
        )
    return cautions


def _method(edition: Edition, view: LeaderboardView) -> PageData:
    board, standings = view.board, view.ranking.standings
    columns, counted = columns_by_key(board), {column.key for column in standings.counted}
    sole = columns.get(sole_key(standings))
    rule, headline = (Rule.HEADLINE, column_name(sole)["text"]) if sole else (standings.rule, "")
    measured = measure(view.ranking)
    return {
        "formula": phrases.formula(board, rule, headline),
        "uncertainty": phrases.uncertainty(view.ranking),
        "saturation": in_words(measured) if isinstance(measured, Saturation) else "",
        "note": text(board, "method_note"),
        "version": board["method"],
        "has_groups": any(column.group for column in standings.columns),
        "columns": [
            _column(edition, columns[column.key], standings.rule, column.key in counted)
            for column in standings.columns
        ],
    }


def _column(edition: Edition, column: Data, rule: Rule, is_counted: bool) -> PageData:
    weight = column["weight"] if rule == Rule.WEIGHTED_MEAN else "1"
    measured = edition.get("benchmark", column["benchmark"])
    return {
        "name": column_name(column),
        "description": text(column, "description"),
        "benchmark": measured and link(measured),
        "group": text(column, "group"),
        "metric": untranslated(column["metric"]),
        "scale": phrases.scale(column),
        "direction": phrases.direction(column["lower_is_better"]),
        "weight": weight if is_counted else _("not counted"),
    }


def _point(pair: Pair, digits: int) -> charts.Point:
    entry, standing = pair
    assert standing.overall is not None
    interval = standing.interval
    return charts.Point(
        label=entry.name,
        shown=round_for_display(standing.overall, digits),
        value=float(standing.overall),
        low=float(interval.low) if interval else None,
        high=float(interval.high) if interval else None,
        day=date.fromisoformat(entry.day) if entry.day else None,
        baseline=standing.reason == Unranked.BASELINE,
    )
