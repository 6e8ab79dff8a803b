"""A cell's figures as readings, each with its task, metric and spread."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache, partial
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from leaderboards.readers import metrics
from leaderboards.readers.cells import (
    Figure,
    model_name,
    plain,
    read_figures,
    read_interval,
    total_of,
    usual_spellings,
)
from leaderboards.readers.results import FileKind, Reading, Role
from leaderboards.readers.tables.runs import Runs
from leaderboards.readers.tables.samples import TableColumn
from leaderboards.readers.tables.sheet import Sheet
from registry.files import (
    Row,
    Table,
    header_key,
    parse_count,
)

_DIRECTION = re.compile(
    r"[\s,;]*(?P<open>[(\[（])?"
    r"(?:(?P<lower>[↓⬇▼]|(?:the )?(?:lower|smaller|less)(?: is| the| =)? better|越[低小]越好)"
    r"|[↑⬆▲]|(?:the )?(?:higher|larger|more)(?: is| the| =)? better|越[高大]越好)\ufe0f?"
    r"(?(open)[)\]）]?)",
    re.IGNORECASE,
)
_MEDALS = {"🥇": "1", "🥈": "2", "🥉": "3"}
_MARKS = {"true": "1", "false": "0", "correct": "1", "incorrect": "0"}


@dataclass
class Heading:
    """What a score column's header says about every figure below it."""

    column: TableColumn
    text: str
    task: str
    metric: str | None
    lower_is_better: bool | None
    is_value: bool
    names_a_model: bool

    @classmethod
    def of(cls, column: TableColumn) -> "Heading":
        text, lower = _directed(column.header)
        text = text or f"column {column.label}"
        task, dash, metric = text.rpartition(" - ")
        is_generic = column.is_value or metrics.is_metric(text)
        if not dash:
            task, metric = text, header_key(text) if is_generic else ""
        return cls(column, text, task, metric or None, lower, column.is_value, not is_generic)


class ScoreReader:
    def __init__(self, sheet: Sheet, runs: Runs, file_name: str) -> None:
        self.sheet, self.runs = sheet, runs
        self.file_task = PurePosixPath(file_name).stem.partition("_")[0] or "score"
        # The latest plain reading of each task.
        self.earlier: dict[str, Reading] = {}
        self.metrics, self.splits = (
            usual_spellings(sheet.column_of(role), plain) for role in (Role.METRIC, Role.SPLIT)
        )
        self.model_name = cache(model_name)
        self.figures = lru_cache(20_000)(lambda cell: read_figures(cell, sheet.table.decimal_comma))
        # Not a method, which would make a cycle and so keep the table in memory after reading.
        self.totals = cache(partial(_find_totals, sheet.table, self.figures))

    def read_cell(self, row: Row, heading: Heading, model: str, task: str) -> None:
        cell, item = row.cells[heading.column.index], None
        if Role.ITEM in self.sheet.roles:
            cell, item = _MARKS.get(cell.lower(), cell), self.sheet.cell(row, Role.ITEM)
            if not item:
                return self.sheet.report(
                    row, self.sheet.roles[Role.ITEM], _("the item has no name")
                )
        figures = self.sheet.parse(row, heading.column, self.figures, cell) or []
        totals = self.totals(heading.column) if len(figures) == 2 else set()
        if len(totals) > 1:
            cause = _(
                "a/b may be a count out of a total, or two scores; write a percentage, "
                'or name both scores in the header, as in "P/R"'
            )
            return self.sheet.report(row, heading.column, cause)
        if totals and total_of(figures) in totals:
            figures = figures[:1]
        for position, figure in enumerate(figures):
            if figure is None:
                continue
            reading = self._reading(row, heading, figure, model, task)
            reading.item = item
            if totals and len(figures) == 1:
                reading.scale_min, reading.scale_max = Decimal(0), min(totals)
            if len(figures) > 1:
                _name_part(reading, position, len(figures))
            elif heading.column.companions:
                self._add_companions(row, heading.column, reading)
            self.sheet.results.readings.append(reading)
            if len(figures) == 1:
                self.earlier[task] = reading
        return None

    def _reading(
        self, row: Row, heading: Heading, figure: Figure, model: str, task: str
    ) -> Reading:
        column = heading.column
        stated, lower_in_metric = _directed(self.metrics[self.sheet.cell(row, Role.METRIC)])
        task, lower_in_task = _directed(task)
        directions = (lower_in_metric, lower_in_task, heading.lower_is_better)
        metric = stated or None
        is_overall = column.role is Role.OVERALL or (bool(task) and metrics.is_overall(task))
        is_overall = is_overall or bool(heading.metric and metrics.is_overall(heading.task))
        if not model and heading.names_a_model:
            model, task = self.model_name(heading.text), task or metric or self.file_task
        elif task:
            metric = metric or heading.metric or heading.text
        elif heading.is_value and (metric or Role.ITEM in self.sheet.roles):
            task, metric = metric or self.file_task, metric or heading.metric
        else:
            task, metric = heading.task, metric or heading.metric
        shots = figure.shots
        if Role.SHOTS in self.sheet.roles:
            shots = self.sheet.parse(
                row, self.sheet.roles[Role.SHOTS], _shots, self.sheet.cell(row, Role.SHOTS)
            )
        return Reading(
            self.runs.of(row, model or None),
            task,
            metric,
            figure.value,
            where=column.label,
            line=row.line,
            kind=FileKind.OVERALL if is_overall else FileKind.SCORE,
            stderr=figure.stderr,
            low=figure.low,
            high=figure.high,
            lower_is_better=next((lower for lower in directions if lower is not None), None),
            is_percent=figure.is_percent or "%" in column.header,
            split=self.splits[self.sheet.cell(row, Role.SPLIT)],
            shots=shots,
            rank=_rank(self.sheet.cell(row, Role.RANK)),
        )

    def _add_companions(self, row: Row, column: TableColumn, reading: Reading) -> None:
        for role, companion in column.companions.items():
            cell = row.cells[companion.index]
            if role is Role.N:
                reading.n = self.sheet.parse(row, companion, _size, cell)
                continue
            interval = partial(
                read_interval, decimal_comma=self.sheet.table.decimal_comma, score=reading.value
            )
            numbers = self.sheet.parse(row, companion, interval, cell) or []
            if len(numbers) == 2 and role is Role.INTERVAL:
                reading.low, reading.high = numbers
            elif len(numbers) == 1 and (numbers[0] >= 0 or role in (Role.LOW, Role.HIGH)):
                setattr(reading, "half_width" if role is Role.INTERVAL else role.value, numbers[0])
            elif numbers:
                self.sheet.report(row, companion, _("this should be one number, zero or more"))


def _name_part(reading: Reading, position: int, count: int) -> None:
    """Name one of the figures of an a/b cell after a header such as "NER (P/R)"."""
    name = f"{reading.task} ({reading.metric})" if "/" in (reading.metric or "") else reading.task
    match = re.fullmatch(r"(?:(.*?)\s*\()?([^()]+/[^()]+)\)?", name)
    parts = match[2].split("/") if match else []
    if match and len(parts) == count:
        reading.metric = parts[position].strip()
        reading.task = match[1] or reading.metric
    else:
        reading.metric = f"figure {position + 1}"


@lru_cache(maxsize=4096)
def _directed(name: str) -> tuple[str, bool | None]:
    """A name without its arrow or remark, and whether that says lower is better."""
    if not (mark := _DIRECTION.search(name)):
        return name, None
    return _DIRECTION.sub("", name).strip(), bool(mark["lower"])


def _rank(cell: str) -> int | None:
    found = re.search(r"\d{1,9}|[🥇🥈🥉]", plain(cell)) if cell else None
    return int(_MEDALS.get(found[0], found[0])) if found else None


def _shots(cell: str) -> int:
    return parse_count(re.sub(r"[- ]?shots?$", "", plain(cell).lower()).replace("zero", "0"))


def _size(cell: str) -> int:
    """A count, or the total of "285 / 300"."""
    return parse_count(plain(cell).rpartition("/")[2].strip())


def _find_totals(
    table: Table, figures_in: Callable[[str], list[Figure | None]], column: TableColumn
) -> set[Decimal]:
    """What the column's scores are out of, if all its a/b cells can be read so."""
    totals = []
    for row in table.rows if "/" not in column.header else ():
        with suppress(ValueError):
            if len(figures := figures_in(row.cells[column.index])) > 1:
                totals.append(total_of(figures))
    return set(filter(None, totals)) if all(totals) else set()
