"""The board that an import goes into: found or made, and checked against what the files say."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from leaderboards import scales
from leaderboards.imports import evidence
from leaderboards.imports.collecting import Collected, CollectedFigure, same_label
from leaderboards.imports.options import Options
from leaderboards.imports.outcome import check_outcome
from leaderboards.imports.protocol import check_protocol
from leaderboards.imports.report import ImportReport, some
from leaderboards.imports.scrutiny import Scrutiny
from leaderboards.imports.traits import Traits, find_traits, for_column, is_share_of_items
from leaderboards.ranking import Rule, check_rules
from leaderboards.readers import metrics
from leaderboards.snapshots import rules_of
from publishing.batch import Batch, Item
from publishing.errors import Problem, Refusal
from publishing.kind import get_kind
from publishing.record import Record
from publishing.values import Data
from registry.files import header_key
from registry.kinds import current_release
from registry.models import Benchmark


@dataclass
class Target:
    item: Item
    benchmark: Record
    # The board as it stands; for a new one, empty until `settle` has run.
    data: Data
    # The name that it had, if the import that made it was undone.
    undone_name: str = ""

    @property
    def id(self) -> str:
        return self.item.ref.id

    @property
    def columns(self) -> list[Data]:
        return self.data.get("columns", [])


def find_target(batch: Batch, options: Options) -> Target:
    item = batch.look_up("leaderboard", [options.board])[options.board]
    data = standing_data(item)
    is_undone = bool(batch.undone([item]))
    if not data and not options.create_board:
        raise Refusal(f"There is no leaderboard “{options.board}”. Check the slug, or create it.")
    slug = options.benchmark or Benchmark.objects.get(pk=data["benchmark"]).slug
    found = batch.look_up("benchmark", [slug])[slug]
    if not standing_data(found):
        raise Refusal(f"There is no benchmark “{slug}”.")
    if data and data["benchmark"] != found.ref.id:
        raise Refusal(f"The leaderboard “{options.board}” belongs to another benchmark.")
    if data.get("derivation"):
        raise Refusal("This leaderboard is derived from graded cases. Import those instead.")
    if is_undone:  # Made by mistake, so the corrected file makes it afresh.
        return Target(item, Record(*found.ref, standing_data(found)), {}, data["name"])
    if item.published and item.published.withdrawal and not options.reinstate:
        raise Refusal(f"The leaderboard “{options.board}” was withdrawn. Reinstate it to import.")
    return Target(item, Record(*found.ref, standing_data(found)), data)


def standing_data(item: Item) -> Data:
    """What is published, or failing that the draft, as an import never builds on a draft edit."""
    return item.published.data if item.published else item.draft or {}


def settle(
    batch: Batch, target: Target, collected: Collected, options: Options, report: ImportReport
) -> None:
    """Makes or changes the board, asks what is in doubt, and refuses other protocols."""
    by_key: dict[str, list[CollectedFigure]] = defaultdict(list)
    for figure in collected.figures:
        by_key[figure.key].append(figure)
    _take_out_average(by_key, collected, target, options, report)
    every = find_traits(by_key, target.columns, options)
    for traits in every:
        if traits.column:
            _compare_column(traits.column, traits.figures[0], options, report)
    values = {} if target.data else _new_board(target, collected.figures, options)
    values |= _chosen_rule(target, list(by_key), options, report)
    board = get_kind("leaderboard").blank() | target.data | values
    scrutiny = Scrutiny(every, Rule(board["rule"]), board["headline"], options, report)
    collected.overalls = scrutiny.reported(collected.overalls)
    scrutiny.ask_about_columns(collected.overalls)
    if (columns := _columns(target, every, options, report)) != target.columns:
        values["columns"] = columns
    rules = rules_of(board | {"columns": columns})
    scores = ({key: {"value": value} for key, value in row.scores.items()} for row in scrutiny.rows)
    scrutiny.ask_about_rule(scales.clash(rules, scores) if values else "")
    if not (report.questions or check_rules(rules)):
        check_outcome(every, collected.overalls, rules, options, report)
    report.traits = [traits.to_json() for traits in every]
    check_protocol(target.data | values, target.benchmark, by_key, options, report)
    if values and report.questions:  # Never written. It lets the rows be checked meanwhile.
        values["rule"] = Rule.NONE.value
    is_withdrawn = target.item.published and target.item.published.withdrawal
    if values or is_withdrawn:
        batch.change(target.item, values, reinstate=options.reinstate or bool(target.undone_name))
        target.data = target.item.data or {}


def _take_out_average(
    by_key: dict[str, list[CollectedFigure]],
    collected: Collected,
    target: Target,
    options: Options,
    report: ImportReport,
) -> None:
    """A column such as "Average WER" that is the mean of all the others is the source's overall."""
    chosen = [c["key"] for c in target.columns] + [
        *options.tasks,
        *options.directions,
        *options.counted,
    ]
    spared = set(map(header_key, [*chosen, options.headline, *options.mapping]))
    named = [
        key
        for key in by_key
        if (metrics.mentions_an_average(key) or metrics.may_summarise(key))
        and header_key(key) not in spared
    ]
    if len(named) != 1 or collected.overalls:
        return
    key, rows = named[0], evidence.rows_of({k: group[:1000] for k, group in by_key.items()})
    keys = [*(other for other in by_key if other != key), key]
    if len(keys) > 2 and evidence.averaged_by(key, keys, list(rows.values())) == keys[:-1]:
        collected.overalls = by_key.pop(key)
        collected.figures = [figure for figure in collected.figures if figure.key != key]
        report.caution(
            _("%(key)s is the mean of the other columns: the source's own overall.") % {"key": key}
        )


def _chosen_rule(target: Target, keys: list[str], options: Options, report: ImportReport) -> Data:
    keys = [*keys, *(column["key"] for column in target.columns)]
    for name in filter(None, (options.headline, *options.directions, *options.counted)):
        if header_key(name) not in map(header_key, keys):
            report.refuse(name, f"there is no such column; there are {some(keys, 30)}")
    chosen = {"rule": options.rule} if options.rule else {}
    if headline := options.headline and for_column({key: key for key in keys}, options.headline):
        chosen = {"rule": Rule.HEADLINE.value, "headline": headline}
    changed = {name: value for name, value in chosen.items() if target.data.get(name) != value}
    if changed and target.data:
        report.caution("This changes the board's overall rule.")
    return changed


def _columns(
    target: Target, every: list[Traits], options: Options, report: ImportReport
) -> list[Data]:
    """The board's columns as editors' answers leave them, and then the new ones."""
    columns = []
    for old in target.columns:
        column = dict(old)
        if way := for_column(options.directions, old["key"]):
            column["lower_is_better"] = way == "lower"
        counted = for_column(options.counted, old["key"])
        if counted not in (None, bool(Decimal(old["weight"]))):
            column["weight"] = str(int(counted))
        if column != old:
            report.caution(f"This changes how {old['key']} counts on the board.")
        columns.append(column)
    start = max((column.get("position", 0) for column in columns), default=0) + 1
    added = [traits for traits in every if not traits.column]
    if added and target.data:
        names = some([traits.key for traits in added])
        report.caution(f"New columns: {names}. A row without a score there loses its rank.")
    return columns + [_column(traits, start + n) for n, traits in enumerate(added)]


def _new_board(target: Target, figures: list[CollectedFigure], options: Options) -> Data:
    def stated(labels: set[str]) -> str:
        return labels.pop() if len(labels) == 1 else ""

    release = options.release or stated({f.reading.run.release for f in figures} - {""})
    keys = [entry["key"] for entry in target.benchmark["releases"]]
    return {
        "slug": options.board,
        "name": options.board_name
        or target.undone_name
        or _name_from(options.board, target.benchmark),
        "benchmark": target.benchmark.id,
        "is_sample": target.benchmark.is_sample,
        "release": next((key for key in keys if same_label(key, release)), "")
        or current_release(target.benchmark),
        "split": options.split or stated({f.reading.split for f in figures}),
        "grader": options.grader or stated({f.reading.run.grader for f in figures} - {""}),
        "rule": "mean",
        "headline": "",
        "source_url": options.provenance.get("source_url", ""),
    }


def _name_from(slug: str, benchmark: Record) -> str:
    rest = f"{slug}-".removeprefix(f"{benchmark.slug}-").replace("-", " ").strip()
    return f"{benchmark.title}: {rest}"[:200] if rest else f"{benchmark.title} leaderboard"[:200]


def _column(traits: Traits, position: int) -> Data:
    metric = traits.figures[0].reading.metric or ""
    low, high = traits.bounds or (None, None)
    return {
        "position": position,
        "key": traits.key,
        "metric": "" if header_key(metric) in ("score", "value") else metric,
        "lower_is_better": traits.lower_is_better,
        "scale_min": low,
        "scale_max": high,
        "is_proportion": low == "0" and high in ("1", "100") and is_share_of_items(traits),
        "weight": str(int(traits.is_counted)),
        "group": "",
        "withdrawn": False,
    }


def _compare_column(
    column: Data, figure: CollectedFigure, options: Options, report: ImportReport
) -> None:
    reading, key = figure.reading, column["key"]
    if options.lower_is_better and not column["lower_is_better"]:
        report.refuse(f"column {key}", _("on this board higher is better; change the board first"))
    stated = {header_key(metric) for metric in (reading.metric or "", column["metric"])}
    if len(stated - {"", "score", "value"}) == 2 and not stated <= {"acc", "accuracy"}:
        text = _("%(key)s is %(metric)s on the board and %(other_metric)s in the file.")
        text %= {"key": key, "metric": column["metric"], "other_metric": reading.metric}
        if metrics.differ(column["metric"], reading.metric or ""):
            report.doubts.append(Problem(f"column {key}", text))
        else:
            report.caution(text)
