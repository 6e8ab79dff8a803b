"""Graded cases as arrays, and their stored form. No database here."""

import json
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import zstandard
from numpy.typing import NDArray

from publishing.errors import Problem, Refusal

Codes = NDArray[np.int32]
Floats = NDArray[np.float64]

MAGIC = b"benchledger-grades"
VERSION = 1
_PREAMBLE = struct.Struct(f"<{len(MAGIC)}sH")
_AXES = ("model", "case", "dimension", "rater")


@dataclass(frozen=True, eq=False)
class Labels:
    """A column of text, held as its distinct names and one index into them per row."""

    names: tuple[str, ...]
    codes: Codes

    def __getitem__(self, rows: NDArray) -> "Labels":
        return Labels(self.names, self.codes[rows])

    def __add__(self, other: "Labels") -> "Labels":
        codes = np.concatenate([self.codes, other.codes + len(self.names)])
        return Labels(self.names + other.names, codes).tidied()

    def name_at(self, row: int) -> str:
        return self.names[self.codes[row]]

    def renamed(self, names: Mapping[str, str]) -> "Labels":
        return Labels(tuple(names[name] for name in self.names), self.codes).tidied()

    def tidied(self) -> "Labels":
        """The same column with its names sorted, each used and each listed once."""
        used = np.flatnonzero(np.bincount(self.codes, minlength=len(self.names)))
        names = sorted({self.names[code] for code in used})
        position = {name: index for index, name in enumerate(names)}
        recode = np.array([position.get(name, 0) for name in self.names], dtype=np.int32)
        return Labels(tuple(names), recode[self.codes])


@dataclass(frozen=True, eq=False)
class Grades:
    """One row per grade. `placing` gives each case its scenario and specialty ("" for none)."""

    model: Labels
    case: Labels
    dimension: Labels
    rater: Labels
    score: Floats
    placing: Mapping[str, tuple[str, str]]

    def __len__(self) -> int:
        return len(self.score)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grades) and self._body() == other._body()

    @property
    def shape(self) -> tuple[int, int, int]:
        return len(self.model.names), len(self.case.names), len(self.dimension.names)

    def answers(self) -> NDArray[np.int64]:
        """For each grade, the flat index of its (model, case, dimension)."""
        _, cases, dimensions = self.shape
        model_and_case = self.model.codes.astype(np.int64) * cases + self.case.codes
        return np.asarray(model_and_case * dimensions + self.dimension.codes, dtype=np.int64)

    def identities(self) -> NDArray[np.int64]:
        """Equal for two rows where one rater graded the same thing twice."""
        return self.answers() * len(self.rater.names) + self.rater.codes

    def select(self, rows: NDArray) -> "Grades":
        model, case, dimension, rater = (getattr(self, axis)[rows].tidied() for axis in _AXES)
        placing = {name: self.placing[name] for name in case.names}
        return Grades(model, case, dimension, rater, self.score[rows], placing)

    def ordered(self) -> "Grades":
        """Sorted, keeping the first of any repeats, so that a file's row order changes nothing."""
        return self.select(_first_of_each(self.identities()))

    def with_model_names(self, names: Mapping[str, str]) -> "Grades":
        return replace(self, model=self.model.renamed(names)).ordered()

    def without_models(self, names: Sequence[str]) -> "Grades":
        codes = [code for code, name in enumerate(self.model.names) if name in names]
        return self.select(~np.isin(self.model.codes, codes))

    def updated_with(self, newer: "Grades") -> "Grades":
        """Every grade of both; where both grade the same thing, the newer one."""
        moved = [
            Problem(f"case {case}", f"was {_where(self.placing[case])} and is now {_where(place)}")
            for case, place in newer.placing.items()
            if self.placing.get(case, place) != place
        ]
        if moved:
            raise Refusal(
                "The file places cases differently from earlier imports. To move them, import "
                "every model's grades in one file and choose to replace earlier grades.",
                moved[:50],
            )
        model, case, dimension, rater = (getattr(newer, a) + getattr(self, a) for a in _AXES)
        score = np.concatenate([newer.score, self.score])
        placing = {**self.placing, **newer.placing}
        return Grades(model, case, dimension, rater, score, placing).ordered()

    def to_bytes(self) -> bytes:
        return _PREAMBLE.pack(MAGIC, VERSION) + zstandard.compress(self._body())

    @classmethod
    def from_bytes(cls, data: bytes) -> "Grades":
        if data[: _PREAMBLE.size] != _PREAMBLE.pack(MAGIC, VERSION):
            raise Refusal("The stored grades are in a format that this release cannot read.")
        body = zstandard.decompress(data[_PREAMBLE.size :])
        start = body.index(b"\n") + 1
        header = json.loads(body[:start])
        rows = header["rows"]
        codes = np.frombuffer(body, "<i4", rows * len(_AXES), start).reshape(len(_AXES), rows)
        score = np.frombuffer(body, "<f8", rows, start + codes.nbytes)
        model, case, dimension, rater = (
            Labels(tuple(header[axis]), column) for axis, column in zip(_AXES, codes, strict=True)
        )
        placing = dict(zip(case.names, map(tuple, header["placing"]), strict=True))
        return cls(model, case, dimension, rater, score, placing)

    def _body(self) -> bytes:
        header = {
            "rows": len(self),
            "placing": [self.placing[name] for name in self.case.names],
            **{axis: getattr(self, axis).names for axis in _AXES},
        }
        columns = [np.ascontiguousarray(getattr(self, axis).codes, "<i4").data for axis in _AXES]
        line = json.dumps(header, sort_keys=True, separators=(",", ":")).encode()
        return b"".join([line, b"\n", *columns, np.ascontiguousarray(self.score, "<f8").data])


def _first_of_each(values: NDArray[np.int64]) -> NDArray[np.intp]:
    """What `np.unique` gives as indices, in half the memory, by sorting `values` in place."""
    order = values.argsort(kind="stable")
    values.sort()
    is_first = np.ones(len(values), dtype=bool)
    is_first[1:] = values[1:] != values[:-1]
    return order[is_first]


def _where(place: tuple[str, str]) -> str:
    scenario, specialty = place
    return f"in {scenario} ({specialty or 'no specialty'})"
