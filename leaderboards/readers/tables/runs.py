"""What a row says about its run, besides the scores."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.db import models
from django.utils.translation import gettext as _

from leaderboards.readers.cells import (
    model_name,
    plain,
)
from leaderboards.readers.results import Results, Role, Run
from leaderboards.readers.tables.sheet import Sheet
from registry.cells import read_value
from registry.files import (
    Row,
    is_missing,
    limits,
    parse_date,
)

_RUN_FACTS = {
    Role.VERSION: "version",
    Role.SIZE: "size",
    Role.RELEASE: "release",
    Role.GRADER: "grader",
    Role.SOURCE: "source_url",
    Role.RUN_BY: "run_by",
    Role.RUNNER: "runner",
    Role.NOTE: "note",
    Role.PARTIAL: "partial",
    Role.OVERLAP: "overlap",
    Role.HARNESS: "harness",
    Role.MAKER: "maker",
}
_DATES = {Role.DATE: "evaluated_on", Role.REPORTED: "reported_on"}
_OTHER_FACTS = (Role.METHOD, *_DATES, Role.BY_COMMIT, Role.RELEASED, Role.MODEL_URL)
_ADDRESS = re.compile(r"https?://[^\s()<>\"']+")
_PERIOD = re.compile(r"(19|20)\d\d([-./年]\d\d?月?|年)?|[A-Za-z]{3,9}\.? (19|20)\d\d")


class Runs:
    def __init__(self, sheet: Sheet, harness: str) -> None:
        self.sheet, self.harness = sheet, harness
        self.facts = [sheet.roles[r] for r in (*_RUN_FACTS, *_OTHER_FACTS) if r in sheet.roles]
        self.links = _links(sheet.column_of(Role.MODEL))
        # By the model and the cells of `facts`.
        self.seen: dict[tuple[str | None, ...], Run] = {}

    def of(self, row: Row, model: str | None) -> Run:
        key = (model, *[row.cells[column.index] for column in self.facts])
        if key not in self.seen:
            if len(self.seen) >= limits.MAX_RUNS:
                what = _("runs in a table, each a model with its own date, harness or note")
                raise limits.exceeded(what, limits.MAX_RUNS)
            self.seen[key] = self._read(row, model)
        return self.seen[key]

    def _read(self, row: Row, model: str | None) -> Run:
        facts: dict[str, Any] = {"harness": self.harness}
        facts["model_url"] = self.links.get(model or "", "")
        for column in self.facts:
            if column.role is Role.MODEL_URL:
                facts["model_url"] = _address(row.cells[column.index]) or facts["model_url"]
            elif is_missing(cell := self.sheet.plain(row.cells[column.index])):
                continue
            elif column.role is Role.METHOD:
                model = f"{model} + {cell}" if model else cell
            elif column.role is Role.RELEASED:
                with suppress(ValueError):  # No reason to refuse the scores.
                    facts["released_on"] = None if _PERIOD.fullmatch(cell) else parse_date(cell)
            elif column.role in _DATES and _PERIOD.fullmatch(cell):
                facts["period"] = cell
            elif column.role in _DATES:
                facts[_DATES[column.role]] = self.sheet.parse(row, column, parse_date, cell)
            elif column.role is Role.BY_COMMIT:
                facts["dated_by_commit"] = bool(self.sheet.parse(row, column, _is_yes, cell))
            else:
                facts[_RUN_FACTS[column.role]] = cell
        return Run(model, **facts)


def mark_namesakes(results: Results) -> None:
    runs = {reading.run for reading in results.readings} | set(results.unscored)
    sizes = defaultdict(set)
    for run in runs:
        sizes[run.model, run.version].add(run.size)
    marked = {r: replace(r, has_namesake=len(sizes[r.model, r.version]) > 1) for r in runs}
    for reading in results.readings:
        reading.run = marked[reading.run]
    results.unscored = {marked[run]: line for run, line in results.unscored.items()}


def _address(cell: str) -> str:
    found = _ADDRESS.search(cell)
    return found[0] if found else ""


def _links(names: list[str]) -> dict[str, str]:
    """Where the names of models lead. An image beside a name is no link to the model."""
    linked = (cell for cell in dict.fromkeys(names) if "http" in cell)
    return {model_name(c): _address(re.sub(r"!\[.*?\)|<img[^>]*>", "", c)) for c in linked}


def _is_yes(cell: str) -> bool:
    return read_value(models.BooleanField(), plain(cell))
