"""Results in a table: wide, long or transposed, or a score for each item."""

from collections.abc import Collection, Mapping

from django.utils.translation import gettext as _

from leaderboards.readers import opencompass, printed
from leaderboards.readers.cells import check_maths, holds_a_figure
from leaderboards.readers.results import Results, Role, Source
from leaderboards.readers.tables.columns import find_columns, lacks_header
from leaderboards.readers.tables.rows import RowReader
from leaderboards.readers.tables.vocabulary import FIGURES, HEADER_NAMES, NAMING
from publishing.errors import Problem, Refusal
from registry.files import Table, check_options, header_key
from registry.files.text import at_line


def read(table: Table, name: str, mapping: Mapping[str, Role], tasks: Collection[str]) -> Results:
    check_maths(row.cells for row in table.rows)
    if printed.matches(table):
        return printed.read(table)
    is_opencompass = opencompass.matches(table)
    if is_opencompass:
        mapping = {**opencompass.ROLES, **mapping}
    columns = find_columns(table, mapping, {header_key(task) for task in tasks})
    if lacks_header(columns):
        cause = _('this row holds scores; add a row of headers above it, such as "Model, Accuracy"')
        raise Refusal(_("The table has no header."), [Problem(at_line(table.header_line), cause)])
    reader = RowReader(table, columns, name, opencompass.HARNESS if is_opencompass else "")
    results = reader.read()
    if is_opencompass:
        opencompass.mark_averages(results, table)
    return results


def check_table_options(source: Source) -> None:
    """Asks at upload for the encoding or sheet that reading the table later would need."""
    check_options(source.content, expect=HEADER_NAMES, options=source.options, fits=holds_scores)


def holds_scores(table: Table) -> bool:
    """Whether a sheet could be the results. Ones and zeros beside names alone are flags."""
    check_maths(row.cells for row in table.rows)
    if printed.matches(table):
        return not printed.repeats_groups(table)
    columns = find_columns(table, {}, ())
    roles = {column.role for column in columns}
    cells = {cell for column in columns if column.role in FIGURES for cell in column.sample}
    has_marks = Role.ITEM in roles and cells
    return bool(roles & NAMING and (has_marks or any(map(holds_a_figure, cells - {"0", "1"}))))
