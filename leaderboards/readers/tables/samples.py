"""A column, as its header and a sample of its cells show it."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from leaderboards.readers.cells import (
    Figure,
    plain,
    read_figure,
)
from leaderboards.readers.results import ColumnUse, Role
from leaderboards.readers.tables.vocabulary import (
    VALUE_NAMES,
)
from registry.files import (
    Row,
    Table,
    header_key,
    is_missing,
)

_BOLD = re.compile(r"\*\*|<b>|<strong>|\\textbf")
SAMPLE_ROWS = 200


@dataclass(eq=False)
class TableColumn:
    index: int
    key: str
    header: str
    sample: list[str]
    role: Role = Role.IGNORE
    is_understood: bool = True
    is_doubtful: bool = False
    # For a score: the columns that hold its error, interval and count.
    companions: dict[Role, "TableColumn"] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return header_key(self.header)

    @property
    def label(self) -> str:
        return self.header or str(self.index + 1)

    @property
    def is_value(self) -> bool:
        """Whether the header says only that scores follow, and names no task or model."""
        return self.name in VALUE_NAMES

    def use(self, decimal_comma: bool) -> ColumnUse:
        examples = [plain(cell)[:40] for cell in self.sample[:3]]
        bold = _bold_end(self.sample, decimal_comma) if self.role is Role.SCORE else ""
        is_doubtful = self.is_doubtful and self.role is Role.IGNORE
        return ColumnUse(self.key, self.label, self.role, examples, is_doubtful, bold)


def columns_of(table: Table) -> list[TableColumn]:
    seen: Counter[str] = Counter()
    step = max(1, len(table.rows) // SAMPLE_ROWS)
    columns = []
    for index, header in enumerate(table.header):
        key = header_key(header) or "unnamed"
        seen[key] += 1
        sample = _sample(table.rows[::step], index) or _sample(table.rows, index)
        columns.append(TableColumn(index, key + f"#{seen[key]}" * (seen[key] > 1), header, sample))
    return columns


def _sample(rows: list[Row], index: int) -> list[str]:
    return [row.cells[index] for row in rows if not is_missing(row.cells[index])][:SAMPLE_ROWS]


def figures_of(cells: list[str], decimal_comma: bool) -> Iterator[tuple[str, Figure]]:
    for cell in cells:
        with suppress(ValueError):
            if figure := read_figure(cell, decimal_comma):
                yield cell, figure


def _bold_end(cells: list[str], decimal_comma: bool) -> str:
    if not any(map(_BOLD.search, cells)):
        return ""
    figures = list(figures_of(cells, decimal_comma))
    values = {figure.value for _cell, figure in figures}
    bold = {figure.value for cell, figure in figures if _BOLD.search(cell)}
    if len(values) < 3:
        return ""
    return "lowest" if bold == {min(values)} else "highest" if bold == {max(values)} else ""
