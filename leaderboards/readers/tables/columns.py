"""Settles what each column of a results table holds, in the light of the others."""

import re
from collections.abc import Collection, Mapping

from leaderboards.readers import metrics
from leaderboards.readers.cells import (
    plain,
)
from leaderboards.readers.results import Role
from leaderboards.readers.tables.headers import join_header
from leaderboards.readers.tables.roles import guess_role
from leaderboards.readers.tables.samples import SAMPLE_ROWS, TableColumn, columns_of, figures_of
from leaderboards.readers.tables.spreads import settle_spreads
from leaderboards.readers.tables.vocabulary import (
    DESCRIBES_A_SCORE,
    FALLBACK_NAMES,
    FIGURES,
    names_rows,
    split_suffix,
)
from registry.files import (
    Table,
    header_key,
)

_KNOWN_MODEL = re.compile(
    r"gpt|claude|gemini|gemma|llama|qwen|mistral|mixtral|deepseek|glm|bert|palm|baichuan|internlm"
    r"|\d(\.\d)?b\b|\bmodel\b",
    re.IGNORECASE,
)


def find_columns(
    table: Table, mapping: Mapping[str, Role], tasks: Collection[str]
) -> list[TableColumn]:
    """`mapping` overrides what is detected. `tasks` holds the keys of names known to be tasks."""
    join_header(table)
    settle_spreads(table)
    columns = columns_of(table)
    for column in columns:
        column.role = mapping.get(column.key) or guess_role(column, table.decimal_comma, tasks)
    free = [column for column in columns if column.key not in mapping]
    _settle_own_export(free)
    _settle_names(columns, free, tasks)
    _settle_task_facts(columns, free)
    _settle_rank(columns, free, table, tasks)
    _settle_figures(columns, free)
    _attach_companions(columns)
    return columns


def _settle_own_export(free: list[TableColumn]) -> None:
    """In a board's download, `benchmark_name` describes the board and is no task."""
    by_name = {column.name: column for column in free}
    if {"benchmark_name", "ranking_method"} <= by_name.keys():
        by_name["benchmark_name"].role = Role.IGNORE


def lacks_header(columns: list[TableColumn]) -> bool:
    """Whether the first row has a name and a score where headers should be."""
    naming = [column for column in columns if column.role in (Role.MODEL, Role.TASK)]
    is_named = any(column.header and not names_rows(column.header) for column in naming)
    scores = [plain(column.header) for column in columns if column.role is Role.SCORE]
    return (
        is_named
        and any("." in header for header in scores)
        and all(re.fullmatch(r"-?\d+(\.\d+)?%?", header) for header in scores)
    )


def has_role(columns: list[TableColumn], role: Role) -> bool:
    return any(column.role is role for column in columns)


def _settle_names(
    columns: list[TableColumn], free: list[TableColumn], tasks: Collection[str]
) -> None:
    """Find the column that names each row, and whether the rows are models or tasks."""
    for role in (Role.MODEL, Role.TASK):
        for extra in [column for column in columns if column.role is role][1:]:
            if extra in free:
                extra.role = Role.IGNORE
    first = next((column for column in free if column.role is Role.MODEL), None)
    if not has_role(columns, Role.MODEL):
        unnamed = [c for c in free if not (c.is_understood and c.name) and _holds_names(c)]
        named = [c for c in free if c.role is Role.METHOD or c.name in FALLBACK_NAMES]
        if not named and (has_role(columns, Role.TASK) or has_role(columns, Role.METRIC)):
            if unnamed and not has_role(columns, Role.TASK) and _heads_models(columns):
                unnamed[0].role, unnamed[0].is_understood = Role.TASK, True
            return
        named = named or ([] if unnamed else [c for c in free if c.role is Role.MAKER])
        unnamed.sort(key=lambda column: -len(set(column.sample)))
        first = next(iter(named + unnamed), None)
    if first:
        is_transposed = not has_role(columns, Role.TASK) and _lists_tasks(first, columns, tasks)
        first.role, first.is_understood = Role.TASK if is_transposed else Role.MODEL, True


def _heads_models(columns: list[TableColumn]) -> bool:
    return not any(column.is_value for column in columns)


def _holds_names(column: TableColumn) -> bool:
    return any(re.search(r"[^\W\d_]", cell) for cell in column.sample)


def _lists_tasks(column: TableColumn, columns: list[TableColumn], tasks: Collection[str]) -> bool:
    headers = [other.header for other in columns if other.role is Role.SCORE]
    if any(header_key(header) in tasks for header in headers):
        return False
    if any(header_key(plain(cell)) in tasks for cell in column.sample):
        return True
    models_above = sum(bool(_KNOWN_MODEL.search(header)) for header in headers)
    return (
        models_above * 2 >= len(headers) > 1
        and not any(metrics.is_metric(header) for header in headers)
        and not any(_KNOWN_MODEL.search(cell) for cell in column.sample)
    )


def _settle_task_facts(columns: list[TableColumn], free: list[TableColumn]) -> None:
    """Beside tasks and metrics, with no models named, a version is the task's."""
    if has_role(columns, Role.TASK) and not has_role(columns, Role.MODEL):
        for column in free:
            if column.name == "version":
                column.role = Role.IGNORE


def _settle_rank(
    columns: list[TableColumn], free: list[TableColumn], table: Table, tasks: Collection[str]
) -> None:
    """Under any name, a column that counts the rows of a table sorted by a score is their rank."""
    model = next((column for column in columns if column.role is Role.MODEL), None)
    if not model or has_role(columns, Role.RANK) or has_role(columns, Role.TASK):
        return
    scores = [column for column in columns if column.role in FIGURES]
    for column in free:
        # A few numbered rows may be in order by chance, and a few marks may be 1, 2 and 3.
        if column.header == "#":
            min_rows = 5
        elif column.role is Role.SCORE and not (column.name in tasks or metrics.known(column.name)):
            min_rows = 3 if column.index < model.index else 4
        else:
            continue
        cells = [plain(row.cells[column.index]) for row in table.rows[:SAMPLE_ROWS]]
        if len(cells) >= min_rows and _are_places(cells):
            others = (other for other in scores if other is not column)
            if any(_is_sorted(other, table.decimal_comma) for other in others):
                column.role, column.is_understood = Role.RANK, True
                return


def _are_places(cells: list[str]) -> bool:
    """1, 2, 3 and so on, where a tie repeats the place above."""
    pairs = enumerate(zip(["1", *cells], cells, strict=False), 1)
    is_counting = all(cell in (str(place), above) for place, (above, cell) in pairs)
    return is_counting and len(set(cells)) * 2 > len(cells)


def _is_sorted(column: TableColumn, decimal_comma: bool) -> bool:
    values = [figure.value for _cell, figure in figures_of(column.sample, decimal_comma)]
    return len(set(values)) > 2 and sorted(values) in (values, values[::-1])


def _settle_figures(columns: list[TableColumn], free: list[TableColumn]) -> None:
    names = {column.name for column in columns}
    for column in free:
        base, role = split_suffix(column.name)
        if "reported_overall" in names and "overall" in (column.name, base):
            column.role = Role.IGNORE  # In our own export, this is the figure that we compute.
        is_total_of_items = column.name == "total" and "correct" in names
        if is_total_of_items or (role is Role.N and base in names - {""}):
            column.role = Role.N
    scores = [column for column in columns if column.role is Role.SCORE]
    if has_role(columns, Role.TASK) or has_role(columns, Role.ITEM):
        if any(column.is_value for column in scores):  # A long table has one column of scores.
            for column in free:
                if column.role in FIGURES and not column.is_value:
                    column.role, column.is_understood = Role.IGNORE, False
    elif len(scores) > 1:
        for column in free:
            if column.role is Role.SCORE and column.is_value:
                column.role = Role.OVERALL
    if not scores:
        for column in free:
            is_mark = column.name == "correct" and has_role(columns, Role.ITEM)
            if (column.role is Role.OVERALL and column.sample) or is_mark:
                column.role = Role.SCORE


def _attach_companions(columns: list[TableColumn]) -> None:
    figures = [column for column in columns if column.role in FIGURES]
    counts = sum(column.role is Role.N for column in columns)
    for column in (column for column in columns if column.role in DESCRIBES_A_SCORE):
        base, _ = split_suffix(column.name)
        owners = [other for other in figures if base and other.name == base]
        if not owners and base:
            owners = [other for other in figures if other.name.startswith(base + "_")][:1]
        if not owners and len(figures) == 1:
            owners = figures
        elif not owners and (column.role is not Role.N or counts > 1):
            owners = [other for other in figures if other.index < column.index][-1:]
        for owner in owners:
            owner.companions.setdefault(column.role, column)
        if not owners:  # One count beside several tasks does not say which it belongs to.
            column.role, column.is_understood = Role.IGNORE, False
