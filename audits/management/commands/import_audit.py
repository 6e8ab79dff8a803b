from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from audits.importing import import_audit
from audits.sheets.materials import read_material
from publishing.batch import Batch
from publishing.errors import Refusal
from publishing.management.base import ImportCommand
from registry.files import ReadOptions, parse_date, read_file
from registry.management.files import add_file_arguments

_DETAILS = (
    "auditor",
    "release",
    "summary",
    "scope",
    "recommendations",
    "drafting_model",
    "unreviewed",
    "supersedes",
    "correction",
)


class Command(ImportCommand):
    help = "Import a scored audit from a table of criterion, score and optional evidence."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a row for each criterion")
        parser.add_argument(
            "--benchmark", required=True, metavar="SLUG", help="the benchmark examined"
        )
        parser.add_argument(
            "--checklist", required=True, metavar="SLUG", help="the checklist followed"
        )
        parser.add_argument("--slug", required=True, help="the audit's own slug")
        parser.add_argument("--auditor", required=True, metavar="NAME", help="who made the audit")
        parser.add_argument("--date", required=True, help="the date of the audit, YYYY-MM-DD")
        parser.add_argument("--release", help="the release examined (default: the current one)")
        parser.add_argument("--summary", metavar="TEXT", help="the findings in brief")
        parser.add_argument("--scope", metavar="TEXT", help="what the audit set out to examine")
        parser.add_argument(
            "--limited-scope", action="store_true", help="criteria with no mark are out of scope"
        )
        parser.add_argument(
            "--material",
            action="append",
            default=[],
            metavar="TEXT",
            help="one thing examined, as 'NAME URL commit HASH'; repeat it for more",
        )
        parser.add_argument("--recommendations", metavar="TEXT", help="for the audit as a whole")
        parser.add_argument("--drafting-model", metavar="NAME", help="if a model drafted the marks")
        parser.add_argument(
            "--unreviewed", action="store_true", help="no person reviewed the model's draft"
        )
        parser.add_argument("--supersedes", metavar="SLUG", help="the audit that this replaces")
        parser.add_argument("--correction", metavar="TEXT", help="why it replaces that audit")
        add_file_arguments(parser)
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        batch = Batch(actor=self.actor(options))
        try:
            issued_on = parse_date(options["date"])
        except ValueError as error:
            raise Refusal(f"--date: {error}") from None
        for note in import_audit(
            batch,
            read_file(options["file"]),
            benchmark=options["benchmark"],
            checklist=options["checklist"],
            slug=options["slug"],
            details={
                "issued_on": issued_on,
                "materials": list(map(read_material, options["material"])),
                **{name: options[name] for name in _DETAILS},
            },
            limited=options["limited_scope"],
            options=ReadOptions.of(options),
        ):
            self.stderr.write(note)
        self.finish(batch, options)
