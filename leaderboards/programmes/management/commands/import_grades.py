from argparse import ArgumentParser
from dataclasses import fields
from pathlib import Path
from typing import Any

from leaderboards.models import Overlap, RunBy
from leaderboards.programmes.importing import GradeOptions, plan_import
from leaderboards.programmes.report import report_of
from publishing.batch import Batch
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.management.base import ImportCommand
from registry.files import limits, parse_date, read_file
from registry.management.files import add_file_arguments


class Command(ImportCommand):
    help = "Import graded cases, and derive a track's boards from them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path, help="model, case, scenario, specialty, dimension, score[, rater]")
        add("--benchmark", required=True, metavar="SLUG", help="the programme's benchmark")
        add("--source", required=True, dest="source_url", metavar="URL", help="cited on every row")
        add("--track", default="", help="needed if several tracks have dimensions")
        add("--release", default="", help="the benchmark's release (default: its latest)")
        add("--create", action="store_true", help="create the models that are unknown")
        add("--replace", action="store_true", help="drop these models' earlier grades")
        add(
            "--run-by",
            choices=RunBy.values,
            default=RunBy.UNKNOWN.value,
            help="which kind of party ran the models",
        )
        add("--runner", default="", help="who ran the models")
        add("--date", dest="evaluated_on", metavar="DATE", help="when the models were run")
        add(
            "--overlap",
            choices=Overlap.values,
            default=Overlap.UNDISCLOSED.value,
            help="training overlap with the test set",
        )
        add_file_arguments(parser)
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        batch = Batch(actor=self.actor(options))
        slug, upload = _programme_of(batch.base, options["benchmark"]), _upload(options)
        content = read_file(options["file"], limit=limits.MAX_STREAM_BYTES)
        self.stderr.write(f"Reading and scoring {upload.file_name}...", style_func=str)
        plan = plan_import(batch, slug, content, upload)
        self._print(report_of(plan))
        if not options["dry_run"]:
            self.stderr.write("Resampling the cases for intervals...", style_func=str)
            plan.prepare()
        self.finish(batch, options)

    def _print(self, report: dict[str, Any]) -> None:
        for note in report["notes"]:
            self.stdout.write(note)
        if report["new_models"]:
            self.stdout.write(f"New models: {', '.join(report['new_models'])}.")
        for board in report["boards"]:
            self.stdout.write(board["name"])
            for row in board["rows"]:
                veto = f" (veto rate {row['veto_rate']}%)" if row["veto_rate"] else ""
                self.stdout.write(f"{row['rank'] or '-':>4}  {row['model']}: {row['score']}{veto}")


def _programme_of(edition: Edition, slug: str) -> str:
    benchmark = edition.by_slug("benchmark", slug)
    if not benchmark:
        raise Refusal(f"No published benchmark has the slug {slug!r}.")
    if not (programmes := edition.referring("programme", benchmark.id)):
        raise Refusal(f"{benchmark.title} has no published programme. Add one in the admin.")
    return programmes[0].slug


def _upload(options: dict[str, Any]) -> GradeOptions:
    values = options | {"file_name": options["file"].name}
    if options["evaluated_on"]:
        try:
            values["evaluated_on"] = parse_date(options["evaluated_on"]).isoformat()
        except ValueError as error:
            raise Refusal(f"--date: {error}.") from None
    return GradeOptions(**{field.name: values[field.name] for field in fields(GradeOptions)})
