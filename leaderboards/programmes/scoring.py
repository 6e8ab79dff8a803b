"""From grades to case scores: raters' means, weights, the veto and coverage. No database here.

Nothing here ranks. Each `CaseScores` is the per-case input of one ordinary leaderboard.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from leaderboards.programmes.grades import Floats, Grades

METHOD = 1
# Means are rounded here so that binary noise neither breaks a tie nor trips a threshold.
PLACES = 9

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class ScoringRules:
    """How a track is scored. `weights` names every dimension; `thresholds`, those that veto."""

    weights: Mapping[str, float]
    thresholds: Mapping[str, float] = field(default_factory=dict)
    scenario_sizes: Mapping[str, int | None] = field(default_factory=dict)
    size: int | None = None


@dataclass(frozen=True, eq=False)
class CaseScores:
    """One board's cases. `scores` is models by cases, NaN where a model lacks the case.

    `absent` counts cases that the programme lists and no model has been graded on.
    """

    facet: str
    key: str
    cases: tuple[str, ...]
    scores: Floats
    vetoed: Floats
    absent: int

    @property
    def expected(self) -> int:
        return len(self.cases) + self.absent

    @property
    def covered(self) -> NDArray[np.int64]:
        return np.count_nonzero(~np.isnan(self.scores), axis=1)

    def means(self) -> Floats:
        """Each model's score; NaN unless it has every case."""
        return self._mean(self.scores)

    def veto_rates(self) -> Floats:
        """The percentage of each model's cases that were vetoed; NaN unless it has every case."""
        return self._mean(self.vetoed * 100)

    def _mean(self, values: Floats) -> Floats:
        return np.where(self.covered == self.expected, values.mean(axis=1).round(PLACES), np.nan)


def sheets(grades: Grades, rules: ScoringRules) -> Iterator[CaseScores]:
    """The overall sheet, then one for each scenario, dimension and specialty that has cases."""
    dimensions = list(rules.weights)
    marks = _raters_means(grades, dimensions)
    required = _required(marks, rules)
    scores, vetoed = _case_scores(marks, required, rules)
    cases = np.array(grades.case.names, dtype=object)
    scenario, specialty = np.array([grades.placing[case] for case in cases], dtype=object).T
    absent_from = _absent_by_scenario(scenario, rules)
    absent = max(sum(absent_from.values()), (rules.size or 0) - len(cases))

    def sheet(facet: str, key: str, chosen: Mask, values: Floats, lacking: int) -> CaseScores:
        names = tuple(cases[chosen])
        return CaseScores(facet, key, names, values[:, chosen], vetoed[:, chosen], lacking)

    yield sheet("overall", "", np.ones(len(cases), dtype=bool), scores, absent)
    for key in sorted(set(scenario)):
        yield sheet("scenario", key, scenario == key, scores, absent_from.get(key, 0))
    # A case that nobody was graded on might belong to any dimension or specialty.
    for index, key in enumerate(dimensions):
        if key in grades.dimension.names:
            yield sheet("dimension", key, required[:, index], marks[:, :, index], absent)
    for key in sorted(set(specialty) - {""}):
        yield sheet("specialty", key, specialty == key, scores, absent)


def _raters_means(grades: Grades, dimensions: list[str]) -> Floats:
    """Models by cases by `dimensions`, NaN where nobody graded."""
    answers, size = grades.answers(), int(np.prod(grades.shape))
    means = np.bincount(answers, grades.score, size).astype(np.float64, copy=False)
    with np.errstate(invalid="ignore"):
        means /= np.bincount(answers, minlength=size)
    marks = np.full((*grades.shape[:2], len(dimensions)), np.nan)
    positions = [dimensions.index(name) for name in grades.dimension.names]
    marks[:, :, positions] = means.reshape(grades.shape).round(PLACES)
    return marks


def _required(marks: Floats, rules: ScoringRules) -> Mask:
    """Cases by dimensions: what a model needs before the case counts as graded.

    A dimension applies to a case if any model was graded on it there. One that can veto applies
    everywhere, as does one that carries weight and was never graded: leaving it out of a file
    must not lift a score.
    """
    graded = ~np.isnan(marks).all(axis=0)
    vetoes = np.array([key in rules.thresholds for key in rules.weights])
    weighted = np.array(list(rules.weights.values())) > 0
    return graded | vetoes | (weighted & ~graded.any(axis=0))


def _case_scores(marks: Floats, required: Mask, rules: ScoringRules) -> tuple[Floats, Floats]:
    """Each case's weighted score after the veto, and 1 or 0 for whether it was vetoed."""
    weights = required * np.array(list(rules.weights.values()))
    thresholds = np.array([rules.thresholds.get(key, -np.inf) for key in rules.weights])
    counts = (weights > 0) | (required & np.isfinite(thresholds))
    incomplete = (np.isnan(marks) & counts).any(axis=2) | (weights.sum(axis=1) == 0)
    vetoed = (marks < thresholds).any(axis=2)
    with np.errstate(invalid="ignore"):
        scores = np.einsum("mcd,cd->mc", np.nan_to_num(marks), weights) / weights.sum(axis=1)
    scores = np.where(vetoed, 0.0, scores).round(PLACES)
    return np.where(incomplete, np.nan, scores), np.where(incomplete, np.nan, vetoed)


def _absent_by_scenario(scenario: NDArray, rules: ScoringRules) -> dict[str, int]:
    """A listed scenario of unknown size has at least one case."""
    return {
        key: max(0, (1 if size is None else size) - int(np.count_nonzero(scenario == key)))
        for key, size in rules.scenario_sizes.items()
    }
