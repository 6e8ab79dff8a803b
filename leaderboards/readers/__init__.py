"""Scores from the files that evaluation tools and people write."""

from leaderboards.readers.detect import read_results
from leaderboards.readers.results import ColumnUse, FileKind, Reading, Results, Role, Run, Source
from leaderboards.readers.sources import load_sources

__all__ = [
    "ColumnUse",
    "FileKind",
    "Reading",
    "Results",
    "Role",
    "Run",
    "Source",
    "load_sources",
    "read_results",
]
