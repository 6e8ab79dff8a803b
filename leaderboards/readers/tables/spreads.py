"""Headers such as "AUROC (95% CI)", which say what follows the score in each cell."""

import re
from decimal import Decimal

from django.utils.translation import gettext as _

from leaderboards.readers.cells import figure_text
from registry.files import Table, parse_number

_STATED = re.compile(
    r"""[\s,]*(?:[(\[（]\s*(?:(?P<unit>%)\s*[,;]\s*)?(?:(?:mean|median)\s*)?±?|±|(?<=\s)(?=\d))\s*
    (?: (?:(?P<level>\d\d)\s*%\s*)?(?P<interval>CIs?|confidence\ intervals?|置信区间)(?:\s*95\s*%?)?
      | (?P<error>s\.?e\.?m?|stderr|standard\ error|标准误)
      | s\.?d|std|stdev|stddev|std\.?\ dev|standard\ deviation|IQR|range|标准差
    )\.?\s*(?:[)\]）]|(?!\w))""",
    re.IGNORECASE | re.VERBOSE,
)
_CELL = re.compile(r"([-−]?\d[\d.,]*\s*%?)\s*([(\[±].*)")
_ONE_NUMBER = re.compile(r"[(\[±\s]+(\d+(?:[.,]\d+)?)[%)\]\s]*")


def settle_spreads(table: Table) -> None:
    """Takes the statement out of the header, and makes the cells say the same by themselves."""
    for column, header in enumerate(table.header):
        if not (stated := _STATED.search(header)):
            continue
        name = header[: stated.start()] + " (%)" * bool(stated["unit"]) + header[stated.end() :]
        found = [(row, _CELL.fullmatch(figure_text(row.cells[column]))) for row in table.rows]
        cells = [(row, match) for row, match in found if match]
        if not (name.strip() and cells):
            continue
        table.header[column] = name.strip()
        is_kept = stated["error"] or (stated["interval"] and stated["level"] in (None, "95"))
        if not is_kept:
            note = _(
                "Under %(column)s, only the scores were read: what follows them is neither a "
                "standard error nor a 95%% interval."
            )
            table.notes.append(note % {"column": header})
        for row, match in cells:
            score, number = match[1], _ONE_NUMBER.fullmatch(match[2])
            bold = "**" * bool(re.search(r"\*\*|<b>", row.cells[column]))
            if not is_kept:
                row.cells[column] = f"{bold}{score.strip()}{bold}"
            elif number and stated["error"]:
                row.cells[column] = f"{bold}{score}±{number[1]}{bold}"
            elif number and (bounds := _bounds(score, number[1], table.decimal_comma)):
                row.cells[column] = f"{bold}{score} [{bounds}]{bold}"


def _bounds(score: str, half_width: str, decimal_comma: bool) -> str:
    try:
        value: Decimal = parse_number(score.rstrip("% "), decimal_comma=decimal_comma)
        margin = parse_number(half_width, decimal_comma=decimal_comma)
    except ValueError:  # The cell stays as it is, to be reported.
        return ""
    return f"{value - margin:f}; {value + margin:f}".replace(".", "," if decimal_comma else ".")
