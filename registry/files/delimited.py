"""CSV and its relatives, and columns lined up with spaces."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import TextIO

from django.utils.translation import gettext as _

from publishing.errors import Problem, Refusal
from registry.files import limits
from registry.files.grid import FORMULA_START, Grid, Row
from registry.files.text import at_line

SAMPLE_CHARACTERS = 200_000
_SEPARATORS = "\t;|,，"  # In order of preference: a comma may also be a decimal mark.
_HINT = re.compile(r'\A"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
_RULE = re.compile(r"[-=_+:─━\s]+")
_GAP = re.compile(r"\s{2,}|\t")
_WORD = re.compile(r"\S+")
_FIGURE = re.compile(r"[-+−]?\d[\d.,]*[%*†‡]*(?:[±(][\d.,]+%?\)?)?|[-–—/]|n/a", re.IGNORECASE)


def read_delimited(text: str) -> Grid:
    text, separator = find_separator(text)
    if not separator and (aligned := _read_aligned(text)):
        return aligned
    separator = separator or ","
    if '"' not in text and "'" not in text:
        # Without quotation marks each line is a row, and there is nothing to check or undo.
        with suppress(csv.Error):
            records = enumerate(csv.reader(lines_of(text), delimiter=separator), 1)
            rows = [Row(n, cells) for n, raw in records if any(cells := list(map(str.strip, raw)))]
            return Grid(rows, separator=separator)
    return Grid(list(split_rows(list(lines_of(text)), separator)), separator=separator)


def find_separator(text: str) -> tuple[str, str]:
    """The text without Excel's `sep=` line, and its separator if it has one."""
    if (hint := _HINT.match(text)) and hint[1] in _SEPARATORS:
        return text[hint.end() :], hint[1]
    lines = [
        line
        for line in text[:SAMPLE_CHARACTERS].splitlines(keepends=True)
        if line.strip() and not line.startswith("# ")
    ][:200]
    scores = {separator: _regularity(lines, separator) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    aligned = sum(bool(_GAP.search(line.strip())) for line in lines)
    if best != "\t" and aligned > max(len(lines) * 0.8, sum(best in line for line in lines)):
        return text, ""
    return text, best if scores[best] else ""


def lines_of(text: str) -> TextIO:
    """Each with its line end. StringIO would take four bytes for every character."""
    content = text.encode() + b"\n" * (not text.endswith("\n"))
    return io.TextIOWrapper(io.BytesIO(content), encoding="utf-8", newline="\n")


def split_rows(
    lines: list[str], separator: str, first_line: int = 1, more: Iterable[str] = ()
) -> Iterator[Row]:
    """The rows that are not blank, trimmed and with formula escaping undone.

    If the last row goes on in `more`, the rest of it is moved to `lines`.
    """

    def source() -> Iterator[str]:
        for line in more:
            lines.append(line)
            yield line

    reader = csv.reader(chain(lines, source()), delimiter=separator, skipinitialspace=True)
    start, count = 0, len(lines)
    try:
        for cells in reader if lines else ():
            end = reader.line_num
            is_long = end > start + 1 or (cells and cells[-1].endswith("\n"))
            if is_long:
                _check_quotes(lines[start:end], separator)
            cells = list(map(str.strip, cells))
            if is_long or "'" in lines[start]:
                cells = list(map(_unescape, cells))
            if any(cells):
                yield Row(first_line + start, cells)
            if (start := end) >= count:
                break
    except csv.Error as error:
        place, limit = at_line(first_line + start), limits.MAX_CELL_CHARACTERS
        if "field limit" in str(error) and reader.line_num == start + 1:
            raise limits.exceeded(_("characters in a cell"), limit, place) from None
        cause = _("a quotation mark opens a cell and is not closed at the cell’s end")
        if "field limit" in str(error):
            cause += _(", or the cell is over %(limit)s characters long") % {"limit": f"{limit:,}"}
        raise Refusal(_("The table cannot be read."), [Problem(place, cause)]) from None


def _check_quotes(lines: list[str], separator: str) -> None:
    """Stray quotes are forgiven within a line, but across lines they would swallow rows."""
    list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))


def _unescape(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA_START.match(cell) else cell


def _regularity(lines: list[str], separator: str) -> float:
    widths: Counter[int] = Counter()
    try:
        widths.update(map(len, csv.reader(lines, delimiter=separator, skipinitialspace=True)))
    except csv.Error:
        return 0
    rows = widths.total()
    del widths[1]
    return (widths.total() + max(widths.values())) / rows if widths else 0


def _read_aligned(text: str) -> Grid | None:
    """Text pasted from a terminal or a PDF."""
    if next(islice(_WORD.finditer(text), limits.MAX_CELLS, None), None):
        raise limits.exceeded(_("cells"), limits.MAX_CELLS)
    lines = [
        (number, line.strip())
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip() and not _RULE.fullmatch(line)
    ]
    for split in (_GAP.split, _split_figures):
        rows = [Row(number, split(line)) for number, line in lines]
        if sum(len(row.cells) > 1 for row in rows) >= max(1, len(rows) / 2):
            if split is _split_figures:
                _split_header(rows)
            return Grid(rows, needs_full_rows=True)
    return None


def _split_figures(line: str) -> list[str]:
    """Single spaces part the figures at the end of a line; what comes before is one name."""
    words = line.replace(" ± ", "±").split()
    start = len(words)
    while start > 1 and _FIGURE.fullmatch(words[start - 1]):
        start -= 1
    return [" ".join(words[:start]), *words[start:]]


def _split_header(rows: list[Row]) -> None:
    """The header's width also says how many figures belong to a name, as in "Claude 3"."""
    first = next(index for index, row in enumerate(rows) if len(row.cells) > 1)
    if first == 0:
        return
    header = rows[first - 1]
    header.cells = header.cells[0].split()
    figures = len(header.cells) - 1
    if figures and any(len(row.cells) == figures + 1 for row in rows[first:]):
        for row in rows[first:]:
            if len(row.cells) == figures + 2:
                row.cells[:2] = [" ".join(row.cells[:2])]
