"""Signs in a column's figures that its role or direction was misread."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise
from statistics import median_high

from leaderboards.imports import evidence
from leaderboards.imports.evidence import EvidenceRow, agreement
from leaderboards.imports.traits import FRACTION, KnownFrom, Traits
from leaderboards.ranking import Rule
from leaderboards.readers import metrics
from leaderboards.scales import MEANS
from registry.files import header_key

# Kendall's tau beyond which two orders are taken to be opposed, or alike.
OPPOSED, ALIKE = -0.7, 0.5


def may_be_sort_mark(traits: Traits, every: Sequence[Traits]) -> bool:
    if traits.figures[0].origin.is_log:
        return False
    if traits.metric and traits.metric.lower_is_better is not None:
        return traits.metric.lower_is_better != traits.lower_is_better
    values = [figure.reading.value for figure in traits.sample]
    is_only_arrow = sum(t.direction_basis is KnownFrom.FILE for t in every) == 1
    is_falling = len(values) > 2 and values == sorted(values, reverse=True)
    is_fault = any(map(metrics.has_unclear_direction, traits.names))
    return traits.lower_is_better and is_only_arrow and is_falling and not is_fault


def lies_among_the_rest(traits: Traits, rows: Sequence[EvidenceRow]) -> bool:
    rests = (
        (row.scores[traits.key], [v for k, v in row.scores.items() if k != traits.key])
        for row in rows
        if traits.key in row.scores
    )
    return all(len(rest) > 1 and min(rest) <= own <= max(rest) for own, rest in rests if rest)


def why_not_a_score(traits: Traits, counted: Sequence[Traits], rule: Rule) -> str:
    """Why a column of an unknown name may be no score."""
    others = [other for other in counted if other is not traits]
    values = [figure.reading.value for figure in traits.sample]
    if any(map(metrics.may_describe_a_run, traits.names)):
        return "Its name suggests a fact of the model or the run."
    scales = Counter(other.scale for other in others if other.scale)
    usual = max(scales, key=scales.__getitem__, default="")
    is_odd = traits.scale and usual and scales[traits.scale] < scales[usual]
    # Of two columns under a mean, either may be the odd one. Other rules allow any scales.
    stands_out = rule in MEANS or scales[usual] > 1 or traits.high > 100
    if is_odd and stands_out and traits.scale_basis is KnownFrom.ASSUMED:
        return (
            f"It runs from {traits.low:f} to {traits.high:f}, and so is on another scale "
            f"than the rest ({usual})."
        )
    is_whole = not any(value % 1 for value in values) and traits.figures[0].reading.item is None
    have_decimals = (any(f.reading.value % 1 for f in other.sample) for other in others)
    if not (is_whole and len(values) > 1 and all(have_decimals)):
        return ""
    if set(values) == {0, 1}:
        return "It holds only 0 and 1, as a flag does."
    if traits.high > 4 * traits.low > 0 and all(o.high < 2 * o.low for o in others):
        return "It holds whole numbers that vary far more than the scores beside it."
    return ""


def why_out_of_place(traits: Traits, counted: Sequence[Traits], rows: Sequence[EvidenceRow]) -> str:
    """Why a column of an unknown name, though on the scale of the rest, may be no score."""
    if bounded := _bounded_by(traits, counted, rows):
        return (
            f"With the column beside it, it encloses {bounded} in every row, as an interval does."
        )
    others = [other for other in counted if other is not traits][:12]
    rows = [row for row in rows if all(t.key in row.scores for t in (traits, *others))][:30]
    if len(rows) < 3 or not others:
        return ""
    # A hard task has low or scattered scores too, but the better models do better at it.
    own = [float(row.scores[traits.key]) for row in rows]
    if max(agreement(own, _merits(other, rows)).tau for other in others) >= ALIKE:
        return ""
    if traits.middle * 8 < median_high(other.middle for other in others):
        return "It lies far below the other columns, and does not follow them."
    are_steady = len(others) > 1 and all(other.high < 2 * other.low for other in others)
    if are_steady and traits.high > 5 * traits.low > 0:
        return "It varies far more than the other columns, and does not follow them."
    return ""


def _bounded_by(traits: Traits, counted: Sequence[Traits], rows: Sequence[EvidenceRow]) -> str:
    at = counted.index(traits)
    for start in range(max(0, at - 2), min(at, len(counted) - 2)):
        score, low, high = counted[start : start + 3]
        keys = (low.key, score.key, high.key)
        triples = [[r.scores[key] for key in keys] for r in rows if r.scores.keys() >= set(keys)]
        is_possible = score.metric and not (low.metric or high.metric) and len(triples) > 1
        if is_possible and all(below < value < above for below, value, above in triples):
            return score.key
    return ""


def are_rival_summaries(counted: Sequence[Traits]) -> bool:
    """As a win rate and an average are, or the mean and the best of one metric."""
    keys = [traits.key for traits in counted]
    of_one_metric = len({traits.metric for traits in counted}) == 1 and counted[0].metric
    return len(keys) > 1 and (
        all(map(metrics.is_overall, keys))
        or bool(of_one_metric and all(map(metrics.may_summarise, keys)))
    )


def why_direction_is_open(traits: Traits) -> str:
    """Why a column's names leave its direction open. A task's name implies higher is better."""
    figure = traits.figures[0]
    if any(map(metrics.has_unclear_direction, traits.names)):
        return "Its name may mean a fault that is counted, or a task that is scored."
    if traits.metric or figure.origin.is_log or figure.reading.item is not None:
        return ""
    if any(map(metrics.measures_a_quantity, traits.names)):
        return "Its unit is that of a quantity, not of a score."
    return ""


def may_list_errors(counted: Sequence[Traits], rows: Sequence[EvidenceRow]) -> bool:
    """Tables often put the best first, and errors are small figures that differ many times over."""
    for traits in counted:
        values = [row.scores[traits.key] for row in rows if traits.key in row.scores]
        ceiling = Decimal("0.6") if traits.scale == FRACTION else 25
        is_named = traits.metric or any("score" in header_key(name) for name in traits.names)
        is_rising = len(values) > 2 and all(a < b for a, b in pairwise(values))
        is_small = 0 < 2 * traits.low <= traits.high < ceiling and any(v % 1 for v in values)
        if is_named or traits.figures[0].origin.is_log or not (is_rising and is_small):
            return False
    return all(traits.direction_basis is KnownFrom.ASSUMED for traits in counted)


def is_ranked_upwards(traits: Traits, rows: Sequence[EvidenceRow]) -> bool:
    rows = [row for row in rows if traits.key in row.ranks]
    found = agreement(
        [-row.ranks[traits.key] for row in rows], [float(r.scores[traits.key]) for r in rows]
    )
    return found.same > 0 and found.tau >= (1 if len(rows) < 4 else ALIKE)


def trend(traits: Traits, others: Sequence[Traits], rows: Sequence[EvidenceRow]) -> float:
    """How far a column orders the rows as the others do. 0 where chance could explain it."""
    rows = [r for r in rows if all(t.key in r.scores for t in (traits, *others))][:30]
    if not others or len(rows) < 3:
        return 0
    own = [float(row.scores[traits.key]) for row in rows]
    taus = [agreement(own, _merits(other, rows)).tau for other in others]
    is_apart = all(traits.high < other.low or traits.low > other.high for other in others)
    if len(rows) < (4 if len(others) > 1 else 5) and not (is_apart and _is_far(traits, others)):
        return 0
    return evidence.mean(taus)


def _merits(traits: Traits, rows: Sequence[EvidenceRow]) -> list[float]:
    sign = -1 if traits.lower_is_better else 1
    return [sign * float(row.scores[traits.key]) for row in rows]


def _is_far(traits: Traits, others: Sequence[Traits]) -> bool:
    return all(traits.middle * 2 < other.middle for other in others)
