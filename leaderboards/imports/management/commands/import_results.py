import re
import shlex
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from leaderboards.imports.files import reduce_files
from leaderboards.imports.options import NEW_MODEL, Options
from leaderboards.imports.planning import ImportPlan, plan_import
from leaderboards.imports.summary import summary_lines
from leaderboards.models import Overlap, RunBy
from leaderboards.ranking import Rule
from leaderboards.readers import Role, load_sources
from publishing import progress
from publishing.errors import Refusal
from publishing.management.base import ImportCommand
from registry.files import ReadOptions, header_key, parse_date, parse_number
from registry.management.files import add_file_arguments

PROVENANCE = ("run_by", "runner", "overlap", "evaluated_on", "reported_on", "harness")
AS_GIVEN = (
    "board",
    "benchmark",
    "lower_is_better",
    "model",
    "scale",
    "multiply_by",
    "rule",
    "headline",
    "release",
    "split",
    "grader",
    "shots",
    "accept_doubts",
    "reinstate",
)
RULES = [rule.value for rule in Rule if rule is not Rule.HEADLINE]


class Command(ImportCommand):
    help = "Import scores into a leaderboard, from tables or the logs of evaluation tools."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("files", metavar="FILE", type=Path, nargs="+", help="files, folders or zip archives")
        add("--benchmark", metavar="SLUG", required=True, help="the benchmark measured")
        add("--board", metavar="SLUG", required=True, help="the leaderboard to import into")
        add("--source", metavar="URL", required=True, type=_address, help="cited on every row")
        add("--create", action="store_true", help="make the missing models, board and columns")
        add("--tasks", metavar="A,B", default="", help="import only these tasks or columns")
        add("--lower-is-better", action="store_true", help="of the columns that it makes")
        add_file_arguments(parser)
        super().add_arguments(parser)

        add = parser.add_argument_group("reading the files").add_argument
        add("--model", default="", help="the model of files that name none")
        many: dict[str, Any] = {"action": "append", "default": []}
        add(
            "--match",
            metavar="NAME=SLUG",
            type=_pair,
            help="NAME means this model; + for a new one",
            **many,
        )
        add("--column", metavar="HEADER=ROLE", type=_role, help="say what a column holds", **many)
        add(
            "--map",
            metavar="HEADER=COLUMN",
            type=_pair,
            help="the board's column for a header; + for a new one, - for none",
            **many,
        )
        add("--multiply-by", choices=["100", "0.01"], default="1", help="convert the scale")
        for name in ("release", "split", "grader"):
            add(f"--{name}", default="", help=f"import only this {name}")
        add("--shots", type=int, help="import only this number of shots")
        add("--accept-doubts", action="store_true", help="import what looks like a mix-up")
        add("--reinstate", action="store_true", help="bring back withdrawn results")

        add = parser.add_argument_group("how the board ranks").add_argument
        add("--rule", choices=RULES, default="", help="the overall rule")
        add("--headline", metavar="COLUMN", default="", help="rank by this column alone")
        add(
            "--direction",
            metavar="COLUMN=higher|lower",
            type=_direction,
            help="which is better",
            **many,
        )
        add("--no-count", metavar="COLUMN", help="show a column without counting it", **many)
        add("--overrule", choices=["rank", "average"], help="differ from the file's own", **many)

        add = parser.add_argument_group("a new board").add_argument
        add("--name", default="", help="its name")
        add(
            "--scale",
            metavar=("MIN", "MAX"),
            nargs=2,
            type=_number,
            default=[],
            help="the range of its scores",
        )

        add = parser.add_argument_group("provenance").add_argument
        add("--run-by", choices=RunBy.values, help="which kind of party ran the models")
        add("--runner", metavar="NAME", help="who ran the models")
        add("--overlap", choices=Overlap.values, help="training overlap with the test set")
        add("--evaluated-on", metavar="DATE", type=_day, help="when the models were run")
        add("--reported-on", metavar="DATE", type=_day, help="when the source reported them")
        add("--harness", help="the tool that ran the models")

    def handle(self, *args: Any, **options: Any) -> None:
        actor = self.actor(options)
        files = reduce_files(load_sources(options["files"], ReadOptions.of(options)))
        with progress.task("Reading and matching", 100) as reached:
            plan = plan_import(
                actor=actor,
                files=files,
                options=_options(options),
                progress=lambda stage, percent: reached(percent),
            )
        for line in summary_lines(plan.report):
            self.stdout.write(line)
        try:
            plan.require_importable()
        except Refusal as refusal:
            raise Refusal(refusal.message + _remedies(plan), refusal.problems) from None
        self.finish(plan.batch, options)


def _options(given: dict[str, Any]) -> Options:
    provenance = {name: given[name] for name in PROVENANCE if given[name]}
    return Options(
        **{name: given[name] for name in AS_GIVEN},
        create_board=given["create"],
        create_models=given["create"],
        add_columns=given["create"],
        board_name=given["name"],
        tasks=[
            task.strip() for task in given["tasks"].replace("，", ",").split(",") if task.strip()
        ],
        mapping=dict(given["column"]),
        placing={header_key(header): key for header, key in given["map"]},
        directions=dict(given["direction"]),
        counted=dict.fromkeys(given["no_count"], False),
        overruled=dict.fromkeys(given["overrule"], True),
        ask_if_respelled=True,
        matches=dict(given["match"]),
        provenance={"source_url": given["source"], **provenance},
    )


def _remedies(plan: ImportPlan) -> str:
    report, remedies = plan.report, []
    if report.questions:
        remedies.append(" Answer each question below by adding one of its options.")
    if undecided := [m for m in report.unknown_models if not (m.is_created or m.same_as)]:
        model = next((model for model in undecided if model.suggestions), undecided[0])
        same, new = (
            shlex.quote(f"{model.name}={slug}")
            for slug in (model.suggestions[0][0] if model.suggestions else "SLUG", NEW_MODEL)
        )
        remedies.append(f" Settle a name with --match {same}, or --match {new} for a new model.")
        if not plan.options.create_models:
            remedies.append(" --create makes all the new models.")
    if report.lacks_model:
        remedies.append(" Name the model with --model.")
    if report.doubts:
        remedies.append(" Convert a scale with --multiply-by, or insist with --accept-doubts.")
    return "".join(remedies)


def _pair(text: str) -> tuple[str, str]:
    name, _, value = text.rpartition("=")
    if not value.strip() or "=" not in text:
        raise ArgumentTypeError(f"{text!r} needs an = with a value after it")
    return name.strip(), value.strip()


def _role(text: str) -> tuple[str, str]:
    header, role = _pair(text)
    if role not in list(Role):
        raise ArgumentTypeError(f"{role!r} is not one of: {', '.join(Role)}")
    if re.fullmatch(r"\w+#\d+", header):  # The second or later column under one header.
        return header.casefold(), role
    return header_key(header) or "unnamed", role


def _direction(text: str) -> tuple[str, str]:
    column, way = _pair(text)
    if way not in ("higher", "lower"):
        raise ArgumentTypeError(f"{way!r} is neither higher nor lower")
    return column, way


def _address(text: str) -> str:
    try:
        URLValidator(["http", "https"])(text)
    except ValidationError:
        raise ArgumentTypeError(f"{text!r} is not a full http or https address") from None
    return text


def _day(text: str) -> str:
    try:
        return parse_date(text).isoformat()
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _number(text: str) -> str:
    try:
        return f"{parse_number(text):f}"
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
