"""Figures that are possible but unlikely: sudden jumps, and fractions mixed with percentages."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import islice
from statistics import median_low

from django.utils.translation import gettext as _

from leaderboards.imports.collecting import CollectedFigure
from leaderboards.imports.report import ImportReport
from publishing.errors import Problem
from publishing.values import Data

# No score on a scale of 0 to 1 or 1 to 5 passes this, and few percentages stay below it.
_CLEARLY_PERCENT = 5
_JUMP = Decimal("0.2")
# Of each kind. A wrong scale gives one for every score, which would take more memory than they do.
MAX_WARNINGS = 500


def check_scales(
    arriving: Iterable[CollectedFigure],
    standing: Iterable[Data],
    columns: Sequence[Data],
    report: ImportReport,
) -> None:
    """Compares new and changed figures with the scores on the board, or failing that each other."""
    by_key: dict[str, list[CollectedFigure]] = defaultdict(list)
    for figure in arriving:
        by_key[figure.key].append(figure)
    old: dict[str, list[Decimal]] = defaultdict(list)
    for scores in standing:
        for key in scores.keys() & by_key.keys():
            old[key].append(Decimal(scores[key]["value"]))
    doubts = (
        doubt
        for column in columns
        if (figures := by_key.get(column["key"]))
        for doubt in list(_against_board(figures, old[column["key"]], column))
        or _among_themselves(figures)
    )
    report.doubts += islice(doubts, MAX_WARNINGS)
    if more := sum(1 for _doubt in doubts):
        report.doubts.append(Problem("", _("and %(number)s more") % {"number": f"{more:,}"}))


def check_jump(
    name: str, figure: CollectedFigure, before: Decimal, column: Data, report: ImportReport
) -> None:
    after = figure.reading.value
    if column["scale_min"] is not None and column["scale_max"] is not None:
        span = Decimal(column["scale_max"]) - Decimal(column["scale_min"])
    else:
        span = max(abs(before), abs(after))
    if abs(after - before) <= span * _JUMP:
        return
    report.jumps += 1
    if report.jumps == MAX_WARNINGS + 1:
        report.caution(_("Further suspicious jumps are not listed."))
    elif report.jumps <= MAX_WARNINGS:
        report.caution(
            _("Suspicious jump: %(name)s, %(key)s, from %(before)s to %(after)s.")
            % {"name": name, "key": figure.key, "before": f"{before:f}", "after": f"{after:f}"}
        )


def _against_board(
    figures: list[CollectedFigure], old: list[Decimal], column: Data
) -> Iterable[Problem]:
    if not old:
        return
    holds_fractions = max(old) <= 1 and any(old) and column["scale_max"] is None
    holds_percentages = min(old) > _CLEARLY_PERCENT and max(old) <= 100
    for figure in figures:
        value = figure.reading.value
        if holds_fractions and value > _CLEARLY_PERCENT:
            cause = _(
                "%(value)s looks like a percentage, and the board's scale seems to be 0 to 1"
            ) % {"value": f"{value:f}"}
            yield Problem(figure.place, cause)
        elif holds_percentages and 0 < value <= 1 and not figure.reading.is_percent:
            cause = _(
                "%(value)s looks like a fraction, and the board's scale seems to be 0 to 100"
            ) % {"value": f"{value:f}"}
            yield Problem(figure.place, cause)


def _among_themselves(figures: list[CollectedFigure]) -> Iterable[Problem]:
    small = [f for f in figures if 0 < f.reading.value < 1 and not f.reading.is_percent]
    if not small:
        return
    large = [f for f in figures if f.reading.value > 1]
    # A column of real percentages that reaches below 1 has values just above 1 as well.
    if large and min(f.reading.value for f in large) > _CLEARLY_PERCENT:
        few, many = sorted((large, small), key=len)
        usual = median_low(figure.reading.value for figure in many)
        for figure in few:
            value = figure.reading.value
            cause = _(
                "%(value)s may be on another scale, as the other scores are near %(usual)s"
            ) % {"value": f"{value:f}", "usual": f"{usual:f}"}
            yield Problem(figure.place, cause)
