from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from publishing.batch import Batch
from publishing.kind import all_kinds
from publishing.management.base import ImportCommand
from registry.files import ReadOptions, read_file, read_records
from registry.loading import load_entries
from registry.management.files import add_file_arguments


class Command(ImportCommand):
    help = "Create or update records by slug, from a table, JSON, JSONL or YAML."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the records, each with its slug")
        parser.add_argument(
            "--kind",
            default="benchmark",
            choices=[k.name for k in all_kinds()],
            help="default: %(default)s",
        )
        add_file_arguments(parser)
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        batch = Batch(actor=self.actor(options))
        path = options["file"]
        entries = read_records(read_file(path), path.name, options=ReadOptions.of(options))
        if ignored := load_entries(batch, options["kind"], entries):
            self.stderr.write(f"Ignored, as there is no such field: {', '.join(ignored)}")
        self.finish(batch, options)
