"""What one column seems to hold, before the others are considered."""

import re
from collections.abc import Collection

from leaderboards.readers import metrics
from leaderboards.readers.cells import (
    read_figures,
)
from leaderboards.readers.results import Role
from leaderboards.readers.tables.samples import TableColumn, figures_of
from leaderboards.readers.tables.vocabulary import (
    ROLE_OF,
    split_suffix,
)
from registry.files.values import NotANumber

_NOT_A_SCORE = re.compile(
    r"(?P<qualifier>.*_)?(rank|ranking|year|tokens?|cost|price|latency|runtime|count|id|std|sd|stddev|date)"
    r"(_(s|ms|usd|range|best|worst|k|m))?|(?P<of_time>.*_)?time(_(s|ms|sec|seconds|min|minutes|h|hours))?"
    r"|no|pos|position|place|index|idx|unnamed_\d+|correct|completed|errors|invalid_actions"
    r"|limit_reached|votes|context(_length|_window)?|temperature|seed|epochs?|released"
    r"|variants_tried|(num|number_of)_.*|delta|diff|排名|名次|序号|编号|年份|耗时|价格|费用|发布时间|备注"
)
_FAILED_FIGURE = re.compile(
    r"[+-]?(nan|inf|infinity)|#[A-Z/0]+[!?]|(about|[~≈<>])\s*[\d.,]+%?", re.I
)


def guess_role(column: TableColumn, decimal_comma: bool, tasks: Collection[str]) -> Role:
    name = column.name
    holds_figures = _holds_figures(column, decimal_comma)
    if name in tasks and holds_figures:
        return Role.SCORE
    if column.header == "±":
        return Role.STDERR if re.search(r"\d", "".join(column.sample)) else Role.IGNORE
    if not name and _counts_rows(column):
        return Role.IGNORE
    if name == "source" and column.sample and all(c.startswith("http") for c in column.sample):
        return Role.SOURCE
    if name == "release" and any(re.match(r"20\d\d([-./]\d|$)", cell) for cell in column.sample):
        return Role.RELEASED  # When the model came out, not which release of the benchmark.
    role = ROLE_OF.get(name) or _companion_role(name)
    if role is Role.INTERVAL and _holds_scores_with_intervals(column, decimal_comma):
        return Role.OVERALL if metrics.is_overall(split_suffix(name)[0]) else Role.SCORE
    if role and _fits(role, column, holds_figures):
        return role
    is_fact, hint = metrics.describes_a_run(column.header), _NOT_A_SCORE.fullmatch(name)
    if not name or is_fact or hint or column.header.startswith(("#", "group: ")):
        # "Cell count" may be a task after all, so the user is told.
        column.is_understood = not holds_figures
        is_vague = not name or bool(hint and (hint["qualifier"] or hint["of_time"]))
        is_spread = bool({"std", "sd", "stddev", "rank"} & set(name.split("_")))
        is_open = metrics.may_name_a_task(name) or (is_vague and not (is_fact or is_spread))
        column.is_doubtful = holds_figures and is_open
        return Role.IGNORE
    if metrics.is_overall(name) and holds_figures:
        return Role.OVERALL
    if holds_figures or column.is_value or metrics.is_metric(name):
        return Role.SCORE
    column.is_understood = False
    return Role.IGNORE


def _counts_rows(column: TableColumn) -> bool:
    return bool(column.sample) and all(cell.isdecimal() for cell in column.sample)


def _fits(role: Role, column: TableColumn, holds_figures: bool) -> bool:
    """A task may be called "Organization", "Link" or "Position"."""
    if role in (Role.MAKER, Role.MODEL_URL):
        return not holds_figures
    return role is not Role.RANK or not any(re.search(r"\d[.,]\d", c) for c in column.sample)


def _holds_scores_with_intervals(column: TableColumn, decimal_comma: bool) -> bool:
    """As under "AUROC (95% CI)", where a cell has the score as well as its interval."""
    figures = (figure for _cell, figure in figures_of(column.sample, decimal_comma))
    return any(figure.low is not None or figure.stderr is not None for figure in figures)


def _companion_role(name: str) -> Role | None:
    """As in "MedQA stderr". BioASQ-Y/N shows why a bare "n" needs a column of that base name."""
    base, role = split_suffix(name)
    return role if base and role is not Role.N else None


def _holds_figures(column: TableColumn, decimal_comma: bool) -> bool:
    """A few bad cells must not hide a column: they are reported instead."""
    figures = 0
    for cell in column.sample:
        try:
            parts = read_figures(cell, decimal_comma)
            figures += len(parts) == 1 or "/" in column.header or bool(re.search("[.,]", cell))
        except ValueError as error:
            figures += bool(_FAILED_FIGURE.fullmatch(cell)) or not isinstance(error, NotANumber)
    return figures > 0 and figures * 3 >= len(column.sample)
