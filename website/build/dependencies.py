"""The index from what was read to the stored pages that read it."""

import zlib
from collections import defaultdict
from collections.abc import Iterable

from publishing import bulk
from publishing.changes import are_more_than, direct_reads_affected
from publishing.reads import By, Read
from publishing.text import chunks
from website.build.models import Dependency

# A block's pages each have a bit of one signed 64-bit integer.
PAGES_PER_BLOCK = 62
# Following more would hold a visitor up for seconds.
MAX_REVISIONS_AHEAD = 10_000


def record(block: int, bits_by_read: dict[Read, int]) -> None:
    rows = (
        {"mark": _mark(read), "block": block, "bits": bits}
        for read, bits in bits_by_read.items()
        if read.by not in (By.FIRST_DAY, By.LAST_DAY)
    )
    bulk.insert(Dependency, rows)


def readers_of(reads: Iterable[Read]) -> dict[int, int]:
    """For each block, the bits of the pages that made any of these reads."""
    found: dict[int, int] = defaultdict(int)
    for marks in chunks({_mark(read) for read in reads}):
        for block, bits in Dependency.objects.filter(mark__in=marks).values_list("block", "bits"):
            found[block] |= bits
    return dict(found)


def outdated_by(built: int, head: int) -> dict[int, int] | None:
    """At least every page that the entries since a build change, or None if they are too many."""
    if are_more_than(MAX_REVISIONS_AHEAD, built, head):
        return None
    affected = direct_reads_affected(built, head)
    # Only a build has the time to find out whose neighbours have changed.
    related = {Read(By.RELATED, kind) for by, kind, _key in affected if by is By.FACETS}
    return readers_of(affected | related)


def _mark(read: Read) -> int:
    """Two reads that happen to share one only cost a needless recomputation."""
    return zlib.crc32(":".join(read).encode())
