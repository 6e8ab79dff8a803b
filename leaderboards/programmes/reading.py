"""Read a table of graded cases into arrays. Each distinct cell is cleaned once, not once a row."""

import hashlib
import re
import unicodedata
from array import array
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from rapidfuzz import process

from leaderboards.programmes import consistency
from leaderboards.programmes.grades import Codes, Floats, Grades, Labels
from publishing.errors import Problem, Refusal
from registry.files import (
    NO_OPTIONS,
    ReadOptions,
    RowChunk,
    header_key,
    is_missing,
    limits,
    parse_number,
    stream_table,
)
from registry.files.values import quote

HEADERS = {
    "model": ("model", "model name", "模型", "模型名称"),
    "case": ("case", "case id", "病例", "病例编号"),
    "scenario": ("scenario", "场景"),
    "specialty": ("specialty", "speciality", "专科", "科室"),
    "dimension": ("dimension", "维度"),
    "score": ("score", "得分", "分数", "评分"),
    "rater": ("rater", "rater id", "评分者", "评分员"),
}
MAX_NAME_CHARACTERS = 200
MAX_DISTINCT_NAMES = 100_000

_COLUMN_OF = {header_key(name): column for column, names in HEADERS.items() for name in names}
_LABELS = [column for column in HEADERS if column != "score"]
_NOT_PLAIN_NUMBER = re.compile(r"[^0-9.]")


@dataclass(frozen=True)
class Vocabulary:
    """What a track's files may say. Each mapping goes from a part's key to its other names."""

    scenarios: Mapping[str, Sequence[str]]
    specialties: Mapping[str, Sequence[str]]
    dimensions: Mapping[str, Sequence[str]]
    top_score: float


@dataclass
class GradeFile:
    grades: Grades
    notes: list[str] = field(default_factory=list)


def read_grades(
    content: bytes, vocabulary: Vocabulary, name: str = "", options: ReadOptions = NO_OPTIONS
) -> GradeFile:
    stream = stream_table(content, name, expect=list(_COLUMN_OF), options=options)
    places = _find_columns(stream.header, vocabulary)
    reader = _Reader(places, vocabulary, stream.decimal_comma)
    for batch in stream.batches:
        reader.add(batch)
    lines, labels, score = reader.finish()
    placing, problems = consistency.place_cases(
        lines, labels["case"], labels.pop("scenario"), labels.pop("specialty")
    )
    grades = Grades(
        labels["model"], labels["case"], labels["dimension"], labels["rater"], score, placing
    )
    problems += consistency.contradictions(lines, grades)
    if problems:
        raise limits.refuse("The file contradicts itself. Nothing was imported.", problems)
    blank = np.isnan(score)
    if blank.all():
        raise Refusal(f"{name or 'The file'} holds no grades.")
    kept = (grades.select(~blank) if blank.any() else grades).ordered()
    consistency.check_size(kept)
    consistency.check_raters(kept)
    unread = [text for n, text in enumerate(stream.header) if text and n not in places.values()]
    return GradeFile(
        kept, stream.notes + _notes(int(blank.sum()), int((~blank).sum()) - len(kept), unread)
    )


def _notes(blank: int, repeated: int, unread: list[str]) -> list[str]:
    notes = [
        (blank, f"Rows with no score, which count as not graded: {blank:,}."),
        (repeated, f"Rows that repeat another exactly, counted once: {repeated:,}."),
        (unread, f"Columns that were not read: {', '.join(unread)}."),
    ]
    return [note for applies, note in notes if applies]


def _find_columns(header: list[str], vocabulary: Vocabulary) -> dict[str, int]:
    named = [_COLUMN_OF.get(header_key(text)) for text in header]
    optional = {"rater"} if vocabulary.specialties else {"rater", "specialty"}
    problems = [
        Problem(f"column {column}", "is missing" if column not in named else "appears twice")
        for column in HEADERS
        if named.count(column) > 1 or (column not in named and column not in optional)
    ]
    if problems:
        raise Refusal(
            "Graded cases need the columns model, case, scenario, specialty, dimension and score, "
            "and may have rater.",
            problems,
        )
    return {column: place for place, column in enumerate(named) if column}


class _Coder(dict[str, int]):
    """Numbers each distinct cell on first sight. A bad one gets a negative number for its cause."""

    def __init__(self, column: str, clean: Callable[[str], str]) -> None:
        self.column, self.clean = column, clean
        self.names: list[str] = []
        self.causes: list[str] = []

    def __missing__(self, cell: str) -> int:
        if len(self) >= MAX_DISTINCT_NAMES:
            raise limits.exceeded("different values", MAX_DISTINCT_NAMES, f"column {self.column}")
        try:
            self.names.append(self.clean(cell))
            self[cell] = len(self.names) - 1
        except ValueError as error:
            self.causes.append(str(error))
            self[cell] = -len(self.causes)
        return self[cell]


class _Reader:
    def __init__(self, places: dict[str, int], vocabulary: Vocabulary, decimal_comma: bool) -> None:
        self.places, self.top, self.decimal_comma = places, vocabulary.top_score, decimal_comma
        cleaners = {
            "model": _name,
            "case": _name,
            "scenario": _one_of(vocabulary.scenarios, "scenario"),
            "specialty": _or_blank(_one_of(vocabulary.specialties, "specialty")),
            "dimension": _one_of(vocabulary.dimensions, "dimension"),
            "rater": _or_blank(_pseudonym),
        }
        self.coders = {column: _Coder(column, cleaners[column]) for column in _LABELS}
        # These grow in place. Small pieces, joined later, would leave as much again unusable.
        self.codes = {column: array("i") for column in _LABELS}
        self.scores, self.lines = array("d"), array("i")
        self.problems: list[tuple[int, str, str]] = []

    def add(self, batch: RowChunk) -> None:
        size = len(batch.lines)
        self.lines.extend(batch.lines)
        for column, coder in self.coders.items():
            cells = batch.columns[self.places[column]] if column in self.places else [""] * size
            codes = np.fromiter(map(coder.__getitem__, cells), np.int32, size)
            self.codes[column].frombytes(codes.tobytes())
            for row in np.flatnonzero(codes < 0):
                self.problems.append((batch.lines[row], column, coder.causes[-codes[row] - 1]))
        scores = self._scores(batch.columns[self.places["score"]], batch.lines)
        self.scores.frombytes(scores.tobytes())
        if len(self.problems) >= limits.MAX_PROBLEMS:
            raise self._refusal(f"Reading stopped at line {batch.lines[-1]:,}. ")

    def finish(self) -> tuple[Codes, dict[str, Labels], Floats]:
        if self.problems:
            raise self._refusal()
        labels = {
            column: Labels(tuple(coder.names), np.asarray(self.codes.pop(column))).tidied()
            for column, coder in self.coders.items()
        }
        return np.asarray(self.lines), labels, np.asarray(self.scores)

    def _scores(self, cells: list[str], lines: Sequence[int]) -> Floats:
        scores = None if self.decimal_comma else _plain_numbers(cells)
        if scores is None:
            scores = np.full(len(cells), np.nan)
            for row, cell in enumerate(cells):
                try:
                    if not is_missing(cell):
                        scores[row] = parse_number(cell, decimal_comma=self.decimal_comma)
                except ValueError as error:
                    self.problems.append((lines[row], "score", str(error)))
        for outlier in np.flatnonzero((scores < 0) | (scores > self.top)).tolist():
            cause = f"{quote(cells[outlier])} is outside the track's scale of 0 to {self.top:g}"
            self.problems.append((lines[outlier], "score", cause))
        return scores

    def _refusal(self, preface: str = "") -> Refusal:
        problems = [
            Problem(f"line {line}, column {column}", cause)
            for line, column, cause in sorted(self.problems)
        ]
        return limits.refuse(f"Some rows cannot be read. {preface}Nothing was imported.", problems)


def _plain_numbers(cells: list[str]) -> Floats | None:
    if _NOT_PLAIN_NUMBER.search("".join(cells)):
        return None
    try:
        return np.fromiter(map(float, cells), np.float64, len(cells))
    except ValueError:
        return None


def _name(cell: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", cell).split())
    if not name:
        raise ValueError("is empty")
    if len(name) > MAX_NAME_CHARACTERS:
        raise ValueError(f"is over {MAX_NAME_CHARACTERS} characters long")
    return name


def _pseudonym(cell: str) -> str:
    """Raters only need to be distinguished, so their names are not kept."""
    return hashlib.sha256(_name(cell).casefold().encode()).hexdigest()[:16]


def _or_blank(clean: Callable[[str], str]) -> Callable[[str], str]:
    return lambda cell: "" if is_missing(cell) else clean(cell)


def spelling(name: str) -> str:
    """What is left of a part's name when case, width and word separators are ignored."""
    return re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFKC", name).casefold()).strip()


def _one_of(parts: Mapping[str, Sequence[str]], what: str) -> Callable[[str], str]:
    keys = {spelling(name): key for key, names in parts.items() for name in (key, *names) if name}

    def clean(cell: str) -> str:
        if key := keys.get(spelling(_name(cell))):
            return key
        near = process.extractOne(spelling(cell), list(keys), score_cutoff=80)
        hint = f'did you mean "{keys[near[0]]}"?' if near else "add it to the programme first"
        raise ValueError(f"{quote(cell)} is not a {what} of this track; {hint}")

    return clean
