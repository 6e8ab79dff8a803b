"""Reads a table row by row: which model and task each is about, or that it is decoration."""

import re
from decimal import Decimal
from functools import cache
from operator import itemgetter

from django.utils.translation import gettext as _

from leaderboards.readers import metrics
from leaderboards.readers.cells import (
    holds_a_figure,
    model_name,
    plain,
    usual_spellings,
)
from leaderboards.readers.results import FileKind, Reading, Results, Role
from leaderboards.readers.tables.runs import Runs, mark_namesakes
from leaderboards.readers.tables.samples import TableColumn
from leaderboards.readers.tables.scores import Heading, ScoreReader
from leaderboards.readers.tables.sheet import Sheet
from leaderboards.readers.tables.vocabulary import (
    FIGURES,
    NAMING,
)
from publishing.errors import Problem, Refusal
from registry.files import (
    Row,
    Table,
    limits,
)
from registry.files.text import at_line

_TELL_ROWS_APART = (
    Role.METHOD,
    Role.SIZE,
    Role.VERSION,
    Role.TASK,
    Role.METRIC,
    Role.ITEM,
    Role.SHOTS,
)
_LONG_FORM = {Role.MODEL, Role.TASK, Role.SCORE}
_BARE_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,40})?")


class RowReader:
    def __init__(self, table: Table, columns: list[TableColumn], name: str, harness: str) -> None:
        self.sheet = sheet = Sheet(table, columns)
        self.table, self.roles, self.results = table, sheet.roles, sheet.results
        self.runs = Runs(sheet, harness)
        self.scores = ScoreReader(sheet, self.runs, name)
        self.headings = [Heading.of(column) for column in columns if column.role in FIGURES]
        self.models = usual_spellings(sheet.column_of(Role.MODEL), model_name)
        self.tasks = usual_spellings(sheet.column_of(Role.TASK), plain)
        self.above: dict[Role, str] = {}

    def read(self) -> Results:
        if not self.roles.keys() & NAMING:
            cause = _('no column names the models or the tasks; head one "model" or "task"')
            problem = Problem(at_line(self.table.header_line), cause)
            raise Refusal(_("This is not a table of results."), [problem])
        if not self.table.rows:
            raise Refusal(_("The table has a header and no rows."))
        is_long = self.roles.keys() - {Role.IGNORE} == _LONG_FORM and len(self.headings) == 1
        if is_long and not self.table.decimal_comma:
            self.read_long_form()
        else:
            for row in self.table.rows:
                self.read_row(row)
                limits.check_scores(len(self.results.readings) + len(self.results.problems))
        _drop_column_sums(self.results, self.table.rows[-1].line)
        if Role.MODEL not in self.roles and self.roles.keys() >= {Role.TASK, Role.METRIC}:
            self.keep_main_metrics()
        if Role.SIZE in self.roles:
            mark_namesakes(self.results)
        return self.results

    def keep_main_metrics(self) -> None:
        """A harness prints several metrics of each task, for one model."""
        readings = [reading for reading in self.results.readings if reading.run.model is None]
        if len({(r.task, r.metric) for r in readings}) > len({r.task for r in readings}):
            metrics.keep_main_metric(readings)
            others = dict.fromkeys(r.metric or "" for r in readings if r.kind is FileKind.DETAIL)
            self.results.notes.append(
                _("Further metrics, not counted: %(names)s.") % {"names": ", ".join(others)}
            )

    def read_long_form(self) -> None:
        """Has a fast path for the usual row: a bare number for a model and a task seen before."""
        wanted = itemgetter(
            *(self.sheet.indexes[role] for role in (Role.MODEL, Role.TASK, Role.SCORE))
        )
        number = cache(lambda cell: Decimal(cell) if _BARE_NUMBER.fullmatch(cell) else None)
        runs, earlier = self.runs.seen, self.scores.earlier
        last: Reading | None = None
        for row in self.table.rows:
            model, task, cell = wanted(row.cells)
            run, like = runs.get((self.models[model],)), earlier.get(self.tasks[task])
            if run and like and (value := number(cell)) is not None:
                last = Reading(run, like.task, like.metric, value, like.where, row.line, like.kind)
                last.lower_is_better, last.is_percent = like.lower_is_better, "%" in like.where
                self.results.readings.append(last)
                continue
            if last:
                self.above[Role.MODEL], self.above[Role.TASK] = last.run.model or "", last.task
                last = None
            self.read_row(row)

    def read_row(self, row: Row) -> None:
        model = self.models[self.sheet.cell(row, Role.MODEL)]
        task = self.tasks[self.sheet.cell(row, Role.TASK)]
        if not (model or task) and (label := self.average_label(row)):
            model, task = (label, "") if Role.MODEL in self.roles else ("", label)
        if self.is_decoration(row, model, task):
            return
        if Role.MODEL in self.roles and not (model := self.name(row, Role.MODEL, model)):
            return
        if Role.TASK in self.roles and not (task := self.name(row, Role.TASK, task)):
            return
        before = len(self.results.readings) + len(self.results.problems)
        for heading in self.headings:
            self.scores.read_cell(row, heading, model, task)
        if model and before == len(self.results.readings) + len(self.results.problems):
            self.results.unscored.setdefault(self.runs.of(row, model), row.line)

    def average_label(self, row: Row) -> str:
        """A closing row may say "Average" in another column than the one for names."""
        return next(
            (cell for cell in map(self.sheet.plain, row.cells) if metrics.is_overall(cell)), ""
        )

    def is_decoration(self, row: Row, model: str, task: str) -> bool:
        """Section titles, rows of units, and totals over all the models."""
        if (
            "" in row.cells
            and row.filled == 1
            and not any(row.cells[h.column.index] for h in self.headings)
        ):
            if len(row.cells) > 2 and (model or task):
                self.results.notes.append(
                    _("Line %(line)s, %(name)s, is read as a heading.")
                    % {"line": row.line, "name": model or task}
                )
            return len(row.cells) > 2 or not model
        if Role.MODEL in self.roles and metrics.is_overall(model or self.sheet.plain(row.cells[0])):
            self.results.notes.append(_sum_note(row.line))
            return True
        cells = (row.cells[heading.column.index] for heading in self.headings)
        texts = {cell for cell in cells if re.search(r"\d", cell)}
        is_spread_title = self.table.has_spans and len(texts) == 1 and not holds_a_figure(*texts)
        return not (model or task) and (is_spread_title or not texts)

    def name(self, row: Row, role: Role, name: str) -> str:
        """A blank name means "as above" only where another column tells the rows apart."""
        if not name and any(self.sheet.cell(row, part) for part in _TELL_ROWS_APART):
            name = self.above.get(role, "")
        if not name:
            cause = _("the model has no name") if role is Role.MODEL else _("the task has no name")
            self.sheet.report(row, self.roles[role], cause)
        self.above[role] = name
        return name


def _drop_column_sums(results: Results, last_line: int) -> None:
    """A spreadsheet's last row may add up each column. Unlike an average, that is no score."""
    last = [r for r in results.readings if r.line == last_line and metrics.is_overall(r.task)]
    above = results.readings[: len(results.readings) - len(last)]
    sums = (sum(r.value for r in above if r.where == total.where) == total.value for total in last)
    if last and len(above) > len(last) and all(sums):
        results.readings = above
        results.notes.append(_sum_note(last_line))


def _sum_note(line: int) -> str:
    return _("Line %(line)s sums up the other rows and was not read.") % {"line": line}
