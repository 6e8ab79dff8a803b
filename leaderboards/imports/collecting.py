"""Reads the files of an import into one list of chosen figures, accounting for all the others."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from decimal import Decimal
from itertools import chain, groupby
from operator import attrgetter
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from leaderboards.imports.files import ResultFile, problems_of, within
from leaderboards.imports.options import Options
from leaderboards.imports.report import ImportReport, some
from leaderboards.imports.selection import Selection, select, series_of
from leaderboards.readers import FileKind, Reading, Results, Role, Run
from publishing.errors import Problem, Refusal
from publishing.text import fold
from publishing.values import Data
from registry.files import header_key, limits
from registry.files.text import column_of


@dataclass(slots=True)
class FigureOrigin:
    # Empty where the import has one file only, to keep messages short.
    name: str
    sha256: str
    is_log: bool


@dataclass(slots=True)
class CollectedFigure:
    """A reading assigned to a column. An empty `key` marks the source's own overall figure."""

    key: str
    reading: Reading
    origin: FigureOrigin
    # The value as written, where the import rescaled it.
    raw: str = ""

    @property
    def place(self) -> str:
        return within(self.origin.name, self.reading.place)

    def rescale(self, factor: Decimal) -> None:
        reading = self.reading
        self.raw = self.raw or f"{reading.value:f}{'%' * reading.is_percent}"
        reading.is_percent = False
        for name in ("value", "stderr", "half_width", "low", "high"):
            if (number := getattr(reading, name)) is not None:
                setattr(reading, name, (number * factor).normalize())


@dataclass
class Collected:
    figures: list[CollectedFigure] = field(default_factory=list)
    overalls: list[CollectedFigure] = field(default_factory=list)
    unscored: dict[Run, tuple[FigureOrigin, int]] = field(default_factory=dict)
    # What counts towards the limits.
    scores: int = 0
    results: int = 0
    # What to remember for the board's next import.
    mapping: dict[str, str] = field(default_factory=dict)


def collect(
    files: Sequence[ResultFile],
    columns: Sequence[Data],
    options: Options,
    report: ImportReport,
    on_file: Callable[[int], None],
) -> Collected:
    mapping = options.recalled_mapping | options.mapping
    roles = {key: Role(role) for key, role in mapping.items()}
    tasks = [*options.tasks, *(column["key"] for column in columns)]
    report.known_columns = [column["key"] for column in columns]
    collected, selections = Collected(mapping=mapping), []
    unusable: list[Problem] = []
    scores = intervals = characters = 0
    for number, file in enumerate(files):
        on_file(number)
        origin = FigureOrigin(file.name if len(files) > 1 else "", file.sha256, file.is_log)
        try:
            results = file.read(roles, tasks)
        except Refusal as refusal:
            report.problems += problems_of(refusal, origin.name)
            continue
        scores += len(results.readings) + len(results.problems)
        intervals += sum(
            any(part is not None for part in (r.stderr, r.half_width, r.low, r.high))
            for r in results.readings
        )
        limits.check_scores(scores, intervals)
        characters += _characters(results)
        if characters > limits.MAX_RUN_CHARACTERS:
            what = _("characters of models' names, notes and other details in one import")
            raise limits.exceeded(what, limits.MAX_RUN_CHARACTERS)
        selection = select(results, columns, options, report)
        selections.append(selection)
        _describe(file, results, origin, report)
        if results.readings and not selection.keys and not results.columns:
            unusable += [Problem(origin.name, note) for note in results.notes]
        _take(results, selection, origin, collected, options, report)
    collected.scores, collected.results = scores + intervals, _count_results(collected)
    if unusable and not collected.figures:
        # A log's notes hold the cause, such as a failed jury.
        report.refuse("", _("none of the scores in the files is for this board"))
        report.problems += unusable
    found = {task for selection in selections for task in selection.found_tasks}
    available = [name for selection in selections for name in selection.available]
    for task in options.tasks:
        if task not in found and available:
            report.refuse(
                "tasks",
                _("there is no “%(task)s”; there are %(available)s")
                % {"task": task, "available": some(available, 30)},
            )
    if available and (
        absent := options.placing.keys()
        - options.recalled_placing.keys()
        - {header_key(n) for s in selections for n in s.names}
    ):
        report.refuse(
            "columns",
            _("the files have no scores named %(absent)s") % {"absent": some(sorted(absent))},
        )
    ignored = {key for key, role in mapping.items() if role == Role.IGNORE} - options.mapping.keys()
    if headers := [use["header"] for use in report.table_columns if use["key"] in ignored]:
        report.caution(f"Left out, as in an earlier import: {some(headers)}.")
    present = {column["key"] for column in report.table_columns}
    if present and (unknown := sorted(options.mapping.keys() - present)):
        report.refuse(
            "columns", _("no table has a column named %(absent)s") % {"absent": some(unknown)}
        )
    if options.model and len({figure.reading.run.model for figure in collected.figures}) > 1:
        report.caution(
            _("“%(model)s” is used only for figures whose file names no model.")
            % {"model": options.model}
        )
    return collected


def _characters(results: Results) -> int:
    runs = {run for run, _readings in groupby(results.readings, attrgetter("run"))}
    texts = map(attrgetter(*(each.name for each in fields(Run))), runs | results.unscored.keys())
    return sum(len(text) for text in chain.from_iterable(texts) if isinstance(text, str))


def _count_results(collected: Collected) -> int:
    """A row costs far more than a score, and most of all where its items are resampled."""
    runs, with_items = set(collected.unscored), set()
    for run, figures in groupby(collected.figures, attrgetter("reading.run")):
        runs.add(run)
        if next(figures).reading.item is not None:
            with_items.add((run.model, run.variant))
    if (count := len({(run.model, run.variant, run.run_by) for run in runs})) > limits.MAX_RESULTS:
        raise limits.exceeded(_("results in one import"), limits.MAX_RESULTS)
    if len(with_items) > limits.MAX_ITEM_RESULTS:
        raise limits.exceeded(_("models with a score for each item"), limits.MAX_ITEM_RESULTS)
    return count


def _describe(
    file: ResultFile, results: Results, origin: FigureOrigin, report: ImportReport
) -> None:
    report.files.append((PurePosixPath(file.name).name, results.format))
    shown = {column["key"] for column in report.table_columns}
    report.table_columns += [asdict(use) for use in results.columns if use.key not in shown]
    for note in results.notes:
        report.caution(f"{origin.name}: {note}" if origin.name else note)
    if not results.readings and not results.problems:
        report.refuse(origin.name, _("the file holds no usable score"))


def _take(
    results: Results,
    selection: Selection,
    origin: FigureOrigin,
    collected: Collected,
    options: Options,
    report: ImportReport,
) -> None:
    used, unused = set(), set()
    factor = Decimal(options.multiply_by)
    is_filtered = options.release or options.split or options.grader or options.shots is not None
    for reading in results.readings:
        key = selection.keys.get(series_of(reading), "")
        is_overall = reading.kind is FileKind.OVERALL and selection.is_whole
        if not (key or is_overall) or (is_filtered and _is_other_protocol(reading, options)):
            report.scores["left out"] += 1
            if not key and reading.kind is FileKind.SCORE:
                unused.add(reading.where)
            continue
        if reading.where not in used:
            used.add(reading.where)
            report.placed[reading.where] = key
        if reading.run.model is None and options.model:
            reading.run = replace(reading.run, model=options.model)
        figure = CollectedFigure(key, reading, origin)
        if factor != 1:
            figure.rescale(factor)
        (collected.figures if key else collected.overalls).append(figure)
    if not selection.is_whole and any(r.kind is FileKind.OVERALL for r in results.readings):
        report.caution(_("The source's own overall is left out, as some of its scores are."))
    if not is_filtered:
        collected.unscored |= {run: (origin, line) for run, line in results.unscored.items()}
    unchosen = unused - used if options.tasks else set()
    collected.mapping |= {use.key: Role.IGNORE for use in results.columns if use.header in unchosen}
    for problem in results.problems:
        if column_of(problem.place) not in unchosen:
            report.refuse(within(origin.name, problem.place), problem.cause, scores=1)


def _is_other_protocol(reading: Reading, options: Options) -> bool:
    pairs = (
        (options.release, reading.run.release),
        (options.split, reading.split),
        (options.grader, reading.run.grader),
    )
    is_other_shots = None not in (options.shots, reading.shots) and options.shots != reading.shots
    return is_other_shots or any(a and b and not same_label(a, b) for a, b in pairs)


def same_label(first: str, second: str) -> bool:
    """Release v1.0 is release 1.0."""
    return fold(first).removeprefix("v") == fold(second).removeprefix("v")
