"""What holds of any record that is about one benchmark."""

from collections.abc import Iterator

from publishing.edition import Edition
from publishing.errors import Problem
from publishing.record import Record


def sample_problems(record: Record, edition: Edition) -> Iterator[Problem]:
    if record.is_sample and not edition.require("benchmark", record["benchmark"]).is_sample:
        yield Problem(record.describe(), "a fictional sample cannot be about a real benchmark")


def listed_records(edition: Edition, records: list[Record]) -> list[Record]:
    """Those of benchmarks that are not withdrawn, without samples."""
    benchmarks = edition.many("benchmark", (record["benchmark"] for record in records))
    shown = {pk for pk, b in benchmarks.items() if not (b.withdrawal or b.is_sample)}
    return [record for record in records if record["benchmark"] in shown]
