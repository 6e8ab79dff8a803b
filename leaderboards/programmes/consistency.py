"""Checks across the rows of a file of graded cases."""

import numpy as np

from leaderboards.programmes.grades import Codes, Grades, Labels
from publishing.errors import Problem, Refusal
from registry.files import limits

MAX_MODELS = 200
MAX_ANSWERS = 5_000_000
MAX_RATERS_PER_ANSWER = 10


def place_cases(
    lines: Codes, case: Labels, scenario: Labels, specialty: Labels
) -> tuple[dict[str, tuple[str, str]], list[Problem]]:
    """Each case's scenario and specialty as first given, and the rows that say otherwise."""
    first = np.full(len(case.names), len(lines))
    np.minimum.at(first, case.codes, np.arange(len(lines)))
    problems = []
    for column, labels in (("scenario", scenario), ("specialty", specialty)):
        differing = np.flatnonzero(labels.codes != labels.codes[first][case.codes])
        for row in differing[: limits.MAX_PROBLEMS]:
            earlier = first[case.codes[row]]
            cause = (
                f'case {case.name_at(row)} is in "{labels.name_at(row)}" here and in '
                f'"{labels.name_at(earlier)}" on line {lines[earlier]}; a case has one {column}'
            )
            problems.append(Problem(f"line {lines[row]}, column {column}", cause))
    placing = {
        name: (scenario.name_at(row), specialty.name_at(row))
        for name, row in zip(case.names, first, strict=True)
    }
    return placing, problems


def contradictions(lines: Codes, grades: Grades) -> list[Problem]:
    """Rows where one rater gives the same answer a second, different score."""
    rows = np.flatnonzero(~np.isnan(grades.score))
    identities = grades.identities()[rows]
    order = np.argsort(identities, kind="stable")
    rows, identities = rows[order], identities[order]
    clashes = np.flatnonzero((np.diff(identities) == 0) & (np.diff(grades.score[rows]) != 0))
    return [
        Problem(
            f"line {lines[rows[clash + 1]]}, column score",
            f"line {lines[rows[clash]]} gives this model, case and dimension another score; "
            "if two raters graded it, name each in a rater column",
        )
        for clash in clashes[: limits.MAX_PROBLEMS]
    ]


def check_raters(grades: Grades) -> None:
    """A grade with no rater beside named ones may be a correction, not a further opinion."""
    if "" not in grades.rater.names:
        return
    # In ordered grades, an answer's unnamed grade comes first.
    shared = np.flatnonzero((np.diff(grades.answers()) == 0) & (grades.rater.codes[:-1] == 0))
    problems = [
        Problem(f"case {grades.case.name_at(row)}, {grades.dimension.name_at(row)}", "has both")
        for row in shared[: limits.MAX_PROBLEMS]
    ]
    if problems:
        raise Refusal(
            "An answer cannot have grades both with and without a rater. Name the raters "
            "throughout, or choose to replace earlier grades.",
            dict.fromkeys(problems),
        )


def check_size(grades: Grades) -> None:
    """Scoring holds every model by case by dimension, graded or not. `grades` must be ordered."""
    models, cases, dimensions = grades.shape
    if models > MAX_MODELS:
        raise limits.exceeded("models in one track", MAX_MODELS)
    if max(models * cases * dimensions, len(grades)) > MAX_ANSWERS:
        raise limits.exceeded("grades in one track (models x cases x dimensions)", MAX_ANSWERS)
    answers = grades.answers()
    if (answers[:-MAX_RATERS_PER_ANSWER] == answers[MAX_RATERS_PER_ANSWER:]).any():
        raise limits.exceeded("raters for one answer", MAX_RATERS_PER_ANSWER)
