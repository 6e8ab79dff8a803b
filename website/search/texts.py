"""Many short texts, searched for a piece in one pass."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

# One value for each text, in their order.
Mask = NDArray[np.bool_]

MAX_REMEMBERED_SCANS = 512
# No UTF-8 text holds this byte, so no match spans two texts.
_BETWEEN = b"\xff"


class Texts:
    def __init__(self, texts: Iterable[str]) -> None:
        encoded = [text.encode() for text in texts]
        self._all = _BETWEEN.join(encoded)
        self._ends = list(accumulate(len(text) + len(_BETWEEN) for text in encoded))
        self.holding = lru_cache(MAX_REMEMBERED_SCANS)(self._holding)

    def __contains__(self, wanted: str) -> bool:
        return wanted.encode() in self._all

    def positions(self, wanted: str) -> list[int]:
        """Of the texts that hold it."""
        return np.flatnonzero(self.holding(wanted)).tolist()

    def _holding(self, wanted: str) -> Mask:
        piece, mask, start = wanted.encode(), np.zeros(len(self._ends), bool), 0
        while self._ends and (at := self._all.find(piece, start)) >= 0:
            mask[position := bisect_right(self._ends, at)] = True
            start = self._ends[position]
        return mask
