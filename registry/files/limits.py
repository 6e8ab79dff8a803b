"""How much input is read. Anything beyond a limit is refused before the costly work starts.

They aim to keep an import within 1 GB of memory, which `tests.security.largest` measures.
"""

from django.utils.translation import gettext as _

from publishing.errors import Problem, Refusal

MB = 1_000_000

MAX_FILE_BYTES = 50 * MB
MAX_UNPACKED_BYTES = 200 * MB
MAX_ARCHIVE_MEMBERS = 100_000
MAX_ROWS = 500_000
MAX_COLUMNS = 5_000
MAX_CELLS = 3_000_000
MAX_WORKBOOK_CELLS = 1_500_000
MAX_CELL_CHARACTERS = 131_072
MAX_TABLES = 500
MAX_NESTING = 64
MAX_YAML_VALUES = 300_000
MAX_JSON_VALUES = 2_000_000
MAX_HTML_TAGS = 1_000_000
MAX_LATEX_CHARACTERS = 300_000
MAX_MARKUP_CELLS = 250_000

# Of one import, whatever its files.
MAX_TABLE_BYTES = 50 * MB
MAX_RUN_CHARACTERS = 5_000_000
MAX_SCORES = 550_000
MAX_LOG_SCORES = 200_000
MAX_RUNS = 100_000
MAX_RESULTS = 25_000
MAX_ITEM_RESULTS = 500

MAX_RECORDS = 20_000
MAX_RECORD_PARTS = 100_000
MAX_RECORD_CHARACTERS = 10_000_000

MAX_STREAM_BYTES = 200 * MB
MAX_STREAM_ROWS = 4_000_000

MAX_PROBLEMS = 1_000


def exceeded(what: str, limit: int, place: str = "") -> Refusal:
    cause = _("the limit is %(limit)s %(what)s") % {"limit": f"{limit:,}", "what": what}
    return Refusal(_("The file is too large to read."), [Problem(place, cause)])


def check_size(size: int, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        raise exceeded(_("MB for one file"), limit // MB)


def check_scores(count: int, with_intervals: int = 0) -> None:
    if count > MAX_SCORES:
        raise exceeded(_("scores in one import"), MAX_SCORES)
    if count + with_intervals > MAX_SCORES:
        what = _("scores in one import, where one with an interval or error counts twice")
        raise exceeded(what, MAX_SCORES)


def check_log_scores(count: int) -> None:
    if count > MAX_LOG_SCORES:
        raise exceeded(_("figures in the logs of one import"), MAX_LOG_SCORES)


def refuse(message: str, problems: list[Problem]) -> Refusal:
    """A refusal that lists the problems, up to a limit."""
    listed = problems[:MAX_PROBLEMS]
    if len(problems) > MAX_PROBLEMS:
        more = f"{len(problems) - MAX_PROBLEMS:,}"
        listed.append(Problem("", _("and %(number)s more") % {"number": more}))
    return Refusal(message, listed)
