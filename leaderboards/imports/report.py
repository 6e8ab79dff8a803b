"""What an import would do, as plain data for the admin and the command line."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from leaderboards.imports.questions import Question
from publishing.errors import Problem

SCORE_OUTCOMES = ("new", "changed", "unchanged", "duplicate", "refused", "left out")
ROW_OUTCOMES = (
    "new",
    "changed",
    "unchanged",
    "already in review",
    "absent",
    "refused",
    "withdrawn",
)
MAX_LISTED = 1_000
MAX_QUESTIONS = 50


@dataclass
class RowChange:
    name: str
    outcome: str
    details: list[str] = field(default_factory=list)


@dataclass
class RankMove:
    name: str
    before: int | None
    after: int | None


@dataclass
class UnknownModel:
    name: str
    # Models that it may be, as (slug, name).
    suggestions: list[tuple[str, str]]
    is_created: bool
    # The model that it was said to be.
    same_as: str = ""


@dataclass
class ImportReport:
    board_name: str = ""
    is_new_board: bool = False
    # Each file's name and format, and how the columns of its tables were read.
    files: list[tuple[str, str]] = field(default_factory=list)
    table_columns: list[dict[str, Any]] = field(default_factory=list)
    board_columns: list[str] = field(default_factory=list)
    # The role, direction and scale of each of those, and how they are known.
    traits: list[dict[str, Any]] = field(default_factory=list)
    # The board's columns, and the one that each header of the tables went to.
    known_columns: list[str] = field(default_factory=list)
    placed: dict[str, str] = field(default_factory=dict)
    # Every figure of the files is counted once, under one of SCORE_OUTCOMES.
    scores: Counter[str] = field(default_factory=Counter)
    rows: list[RowChange] = field(default_factory=list)
    # By a result's slug: the columns that the files fill; its name, and the scores that they lack.
    given: dict[str, list[str]] = field(default_factory=dict)
    lacking: dict[str, tuple[str, list[str]]] = field(default_factory=dict)
    # Scores in a table for which the board has no column.
    homeless: list[str] = field(default_factory=list)
    moves: list[RankMove] = field(default_factory=list)
    unknown_models: list[UnknownModel] = field(default_factory=list)
    lacks_model: bool = False
    # A problem or a question stops the import, a doubt stops it unless accepted, and a caution
    # only informs.
    questions: list[Question] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    doubts: list[Problem] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)
    jumps: int = 0

    def refuse(self, place: str, cause: str, scores: int = 0) -> None:
        self.problems.append(Problem(place, cause))
        self.scores["refused"] += scores

    def ask(self, question: Question) -> None:
        if question not in self.questions:
            self.questions.append(question)

    def caution(self, text: str) -> None:
        if text not in self.cautions[-50:]:
            self.cautions.append(text)

    def score_counts(self) -> list[tuple[str, int]]:
        return [(name, self.scores[name]) for name in SCORE_OUTCOMES if self.scores[name]]

    def row_counts(self) -> list[tuple[str, int]]:
        counts = Counter(row.outcome for row in self.rows)
        return [(name, counts[name]) for name in ROW_OUTCOMES if counts[name]]

    def to_json(self) -> dict[str, Any]:
        """For a page: long lists are cut, and their full lengths kept."""
        undecided_first = sorted(
            self.unknown_models, key=lambda m: (m.is_created, not m.suggestions)
        )
        return {
            "board_name": self.board_name,
            "is_new_board": self.is_new_board,
            "files": self.files,
            "table_columns": self.table_columns,
            "board_columns": self.board_columns,
            "traits": self.traits,
            "known_columns": self.known_columns,
            "placed": self.placed,
            "questions": [asdict(question) for question in self.questions[:MAX_QUESTIONS]],
            "score_counts": self.score_counts(),
            "rows": [
                {"outcome": name, **_cut([row for row in self.rows if row.outcome == name])}
                for name, _count in self.row_counts()
            ],
            "moves": _cut(self.moves),
            "unknown_models": _cut(undecided_first),
            "problems": _cut(self.problems),
            "doubts": _cut(self.doubts),
            "cautions": {"count": len(self.cautions), "listed": self.cautions[:MAX_LISTED]},
        }


def some(names: list[str], limit: int = 8) -> str:
    hidden = len(names) - limit
    more = _(" and %(most)s more") % {"most": f"{hidden:,}"} if hidden > 0 else ""
    return ", ".join(names[:limit]) + more


def _cut(items: list[Any]) -> dict[str, Any]:
    return {"count": len(items), "listed": [asdict(item) for item in items[:MAX_LISTED]]}
