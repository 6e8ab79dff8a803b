"""How alike benchmarks are, by their facets."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from registry.vocabularies import UNKNOWN

Facets = Mapping[str, Sequence[str]]

WEIGHTS = {"use_case": 4, "language": 2, "modality": 2, "data_origin": 1, "task_format": 1}
# Two benchmarks that are both unknown or mixed in some respect have nothing in common in it.
_UNINFORMATIVE = {UNKNOWN, "mixed"}


def _known(facets: Facets, name: str) -> list[str]:
    return [value for value in facets[name] if value not in _UNINFORMATIVE]


def in_common(one: Facets, other: Facets) -> dict[str, list[str]]:
    return {
        name: [value for value in _known(one, name) if value in other[name]] for name in WEIGHTS
    }


class LikenessIndex:
    """Scores one benchmark against all in a few array operations, so a full build stays linear."""

    def __init__(self, facets: Mapping[str, Facets]) -> None:
        self._ids = sorted(facets, key=lambda pk: facets[pk]["slug"][0])
        self._holders: dict[tuple[str, str], list[int]] = {}
        self._sizes = {name: np.zeros(len(facets), dtype=np.int64) for name in WEIGHTS}
        for row, pk in enumerate(self._ids):
            for name in WEIGHTS:
                for value in _known(facets[pk], name):
                    self._holders.setdefault((name, value), []).append(row)
                    self._sizes[name][row] += 1
        # Few sets of values differ.
        self._scores = lru_cache(1024)(self._score)

    def most_alike(self, own: Facets, count: int) -> list[str]:
        """By weighted Jaccard similarity, in whole numbers so that ties break consistently."""
        score = np.sum([self._scores(name, *_known(own, name)) for name in WEIGHTS], axis=0)
        order = np.arange(len(score)) - score * len(score)
        best = np.argpartition(order, count)[:count] if count < len(order) else range(len(order))
        return [self._ids[row] for row in sorted(best, key=order.__getitem__)]

    def _score(self, name: str, *values: str) -> NDArray[np.int16]:
        common = np.zeros(len(self._ids), dtype=np.int64)
        for value in values:
            common[self._holders.get((name, value), [])] += 1
        either = np.maximum(self._sizes[name] + len(values) - common, 1)
        return (1000 * WEIGHTS[name] * common // either).astype(np.int16)
