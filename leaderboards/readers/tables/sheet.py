"""A table whose columns have their roles, and the results that are being read from it."""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.utils.translation import gettext as _

from leaderboards.readers.cells import plain
from leaderboards.readers.results import Results, Role
from leaderboards.readers.tables.samples import TableColumn
from publishing.errors import Problem
from registry.files import Row, Table, is_missing
from registry.files.text import at_column


class Sheet:
    def __init__(self, table: Table, columns: list[TableColumn]) -> None:
        self.table = table
        self.roles = {column.role: column for column in reversed(columns)}
        self.indexes = {role: column.index for role, column in self.roles.items()}
        self.results = Results("per-item" if Role.ITEM in self.roles else "table")
        self.results.notes += table.notes
        self.results.columns = [column.use(table.decimal_comma) for column in columns]
        if unread := [column.label for column in columns if not column.is_understood]:
            self.results.notes.append(
                _("Columns not read as scores: %(names)s.") % {"names": ", ".join(unread)}
            )
        # Names repeat, and cleaning them is the slow part.
        self.plain = cache(plain)

    def column_of(self, role: Role) -> list[str]:
        index = self.indexes.get(role)
        return [""] if index is None else [row.cells[index] for row in self.table.rows]

    def cell(self, row: Row, role: Role) -> str:
        return row.cells[self.indexes[role]] if role in self.indexes else ""

    def parse(self, row: Row, column: TableColumn, parser: Callable[[str], Any], cell: str) -> Any:
        try:
            return parser(cell)
        except ValueError as error:
            if not is_missing(self.plain(cell)):
                self.report(row, column, str(error))
            return None

    def report(self, row: Row, column: TableColumn, cause: str) -> None:
        problem = Problem(at_column(row.line, column.label), cause)
        if problem not in self.results.problems[-5:]:
            self.results.problems.append(problem)
