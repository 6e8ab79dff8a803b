"""What a page read from its edition. A build compares these with what a publication changed."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self


class By(StrEnum):
    ID = auto()
    OUTLINE = auto()
    OUTLINES = auto()
    SLUG = auto()
    KIND = auto()
    REFERENCE = auto()
    FACETS = auto()
    RELATED = auto()
    FIRST_DAY = auto()
    LAST_DAY = auto()
    SEQ = auto()


class Read(NamedTuple):
    by: By
    kind: str = ""
    # A record's id, its slug for `By.SLUG`, or a day. `By.RELATED` without one means any record.
    key: str = ""


LEDGER = Read(By.SEQ)


class Unnoted(set[Read]):
    """Stays empty. Copying an index's thousands of reads would be a tenth of a request's work."""

    def add(self, read: Read) -> None:
        pass

    def update(self, *reads: Iterable[Read]) -> None:
        pass

    def __ior__(self, reads: Any) -> Self:  # type: ignore[misc, override]
        return self
