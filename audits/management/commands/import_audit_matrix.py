from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from audits.importing import import_matrix
from publishing.batch import Batch
from publishing.management.base import ImportCommand
from registry.files import ReadOptions, read_file
from registry.management.files import add_file_arguments

_DETAILS = ("auditor", "citation", "source_url", "issued_on", "drafting_model")


class Command(ImportCommand):
    help = "Import a published benchmarks-by-criteria table of marks, as cited audits."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="benchmarks by criteria, either way round")
        parser.add_argument(
            "--checklist", required=True, metavar="SLUG", help="the checklist followed"
        )
        parser.add_argument("--auditor", required=True, metavar="NAME", help="who made the audits")
        parser.add_argument("--citation", required=True, metavar="TEXT", help="name the edition")
        parser.add_argument(
            "--source", dest="source_url", metavar="URL", help="where they were published"
        )
        parser.add_argument(
            "--date", dest="issued_on", metavar="YYYY-MM-DD", help="when they were published"
        )
        parser.add_argument("--drafting-model", metavar="NAME", help="if a model drafted the marks")
        parser.add_argument(
            "--skip-unknown", action="store_true", help="leave out benchmarks that are not listed"
        )
        add_file_arguments(parser)
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        batch = Batch(actor=self.actor(options))
        for note in import_matrix(
            batch,
            read_file(options["file"]),
            checklist=options["checklist"],
            details={name: options[name] for name in _DETAILS},
            skip_unknown=options["skip_unknown"],
            options=ReadOptions.of(options),
        ):
            self.stderr.write(note)
        self.finish(batch, options)
