"""One name for each column, from a header of any depth."""

import re
from collections import Counter

from leaderboards.readers import metrics
from leaderboards.readers.cells import holds_a_figure, plain
from leaderboards.readers.results import Role
from leaderboards.readers.tables.vocabulary import DESCRIBES_A_SCORE, ROLE_OF
from registry.files import Table, header_key, is_missing

_NAMING = (Role.MODEL, Role.METHOD, Role.TASK)
_SPREAD = re.compile(r"std|sd|stddev|se|sem|stderr|(95_)?ci")
_ESTIMATE = ("mean", "value", "estimate")
# A unit or a direction adds to the name above it, and names nothing itself.
_QUALIFIER = re.compile(r"[(\[].*[)\]]|[↑↓⬆⬇]\ufe0f?")
_SCORING = re.compile(r"[↑↓⬆⬇%]|better|越好", re.IGNORECASE)
_MAX_DEPTH = 10
_SAMPLE_ROWS = 50


def join_header(table: Table) -> None:
    """Leaves the table with one row of names."""
    levels = [list(map(plain, row)) for row in (*table.groups[-_MAX_DEPTH:], table.header)]
    own = len(levels) - 1
    while len(levels) - own < _MAX_DEPTH and _continues(table, levels[-1]):
        levels.append(list(map(plain, table.rows.pop(0).cells)))
    if len(levels) == own + 1 and not _needs_groups(levels):
        levels = [[name or above for above, name in zip(levels[own - 1], levels[own], strict=True)]]
    if not table.has_spans:
        _fill_rightwards(levels)
    paths = [_path(column) for column in zip(*levels, strict=True)]
    uses = Counter(header_key(path[-1]) for path in paths if path)
    lists_tasks = any(ROLE_OF.get(header_key(path[-1])) is Role.TASK for path in paths if path)
    table.header, table.groups = [], []
    for path, following in zip(paths, [*paths[1:], []], strict=True):
        key = header_key(path[-1]) if path else ""
        is_unique = uses[key] == 1
        if len(path) < 2 or (is_unique and _stands_alone(path, lists_tasks, table.has_spans)):
            table.header.append(path[-1] if path else "")
        elif key in _ESTIMATE and following[:-1] == path[:-1] and _is_spread(following[-1]):
            table.header.append(_name(path[:-1], True))
        else:
            table.header.append(_name(path, is_unique))


def _continues(table: Table, above: list[str]) -> bool:
    """Whether the first row is more of the header, and not a model or task."""
    if len(table.rows) < 2:
        return False
    row = list(map(plain, table.rows[0].cells))
    naming = [
        n for n, name in enumerate(table.header) if ROLE_OF.get(header_key(name)) in _NAMING
    ] or [0]
    is_unnamed = all(row[n] in ("", plain(table.header[n])) for n in naming)
    has_groups = "" in above[1:] or len(set(above)) < len(above)
    names = [
        cell
        for n, cell in enumerate(row)
        if n not in naming and cell != above[n] and not is_missing(cell) and _has_figures(table, n)
    ]
    if any(map(holds_a_figure, names)):
        # Such as Recall over 1, 5 and 10. Figures of a model would have its name beside them.
        return is_unnamed and has_groups and table.has_spans and len(names) > 1
    is_last = any(map(holds_a_figure, table.rows[1].cells))
    if len(set(row) - {""}) == 1 and (is_last or row[0]) and not any(map(_is_metric, names)):
        return bool(names) and all(map(_QUALIFIER.fullmatch, names))  # Or else a section's title.
    if not any(re.search(r"[^\W\d_]|[↑↓⬆⬇]", name) for name in names):
        return False
    return is_unnamed or all(map(_is_metric, names)) or (has_groups and len(set(names)) > 1)


def _has_figures(table: Table, column: int) -> bool:
    return any(holds_a_figure(row.cells[column]) for row in table.rows[1:_SAMPLE_ROWS])


def _needs_groups(levels: list[list[str]]) -> bool:
    """Above a header of different tasks, a row matters only if it says how they are scored."""
    *above, names = levels
    filled, groups = list(filter(None, names)), [name for level in above for name in level[1:]]
    return bool(above) and (
        len(set(filled)) < len(filled)
        or any(map(_is_metric, names[1:]))
        or any(metrics.known(name) or _SCORING.search(name) for name in groups)
    )


def _fill_rightwards(levels: list[list[str]]) -> None:
    """A blank heading is the one on its left, until a heading further up changes."""
    for depth, level in enumerate(levels[:-1]):
        for n in range(1, len(level)):
            is_same_group = all(upper[n] == upper[n - 1] for upper in levels[:depth])
            below = levels[depth + 1 :]
            are_headed = all(any(lower[m] for lower in below) for m in (n - 1, n))
            if not level[n] and is_same_group and are_headed:
                level[n] = level[n - 1]


def _path(column: tuple[str, ...]) -> list[str]:
    path: list[str] = []
    for name in dict.fromkeys(filter(None, column)):
        if path and _QUALIFIER.fullmatch(name):
            path[-1] += f" {name}"
        else:
            path.append(name)
    return path


def _stands_alone(path: list[str], lists_tasks: bool, has_spans: bool) -> bool:
    """Whether the last name means the same whatever is above it."""
    if role := ROLE_OF.get(header_key(path[-1])):
        return role not in DESCRIBES_A_SCORE
    if metrics.describes_a_run(path[-1]) or (metrics.is_overall(path[-1]) and not has_spans):
        return True
    return lists_tasks and not any(map(_is_metric, path))  # A model, under the name of its kind.


def _name(path: list[str], is_unique: bool) -> str:
    """As "Task - Metric", whichever is on top; or as "Group: Task"."""
    if len(path) > 1 and _is_spread(path[-1]):
        return f"{_name(path[:-1], True)} {path[-1]}"
    metric = next((name for name in reversed(path) if _is_metric(name)), "")
    metric = metric or ("" if is_unique else path[-1])
    task = ": ".join(name for name in path if name != metric)
    return " - ".join(filter(None, (task, metric)))


def _is_metric(name: str) -> bool:
    bare = re.sub(r"\(.*?\)|\[.*?\]|[↑↓%]", "", name)
    found = metrics.known(bare)
    return metrics.is_metric(bare) or bool(found and found.name == header_key(bare))


def _is_spread(name: str) -> bool:
    return bool(_SPREAD.fullmatch(header_key(name)))
