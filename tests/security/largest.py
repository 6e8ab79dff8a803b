"""Publishes the costliest files that the limits allow, each with its memory capped at 1 GB.

    python -m tests.security.largest [--share 0.1] [NAME...]

It needs Linux, and some minutes at full size.
"""

import argparse
import io
import json
import os
import resource
import shutil
import sys
import tempfile
import traceback
from pathlib import Path
from typing import NamedTuple

import django
from django.core.management import call_command
from django.db import connection

from tests.databases import copy_migrated_database
from tests.security.largest_files import FILES

MAX_MEGABYTES = 1000
TARGET = ["--benchmark", "fiction", "--source", "https://example.org/", "--create"]
OPTIONS = {
    "import_results": [*TARGET, "--board", "all", "--accept-doubts"],
    "import_grades": TARGET,
    "load": [],
}
# Pairs of shares, where a second file changes what a first one published.
TWICE = {
    "tables.zip": [(0.5, 0.5), (0.95, 0.05)],
    "intervals.csv": [(0.5, 0.5), (0.95, 0.05)],
    "items.csv": [(0.95, 0.95)],
    "grades.csv": [(1, 1)],
}
FIRST_OF_TWO = {"import_results": ["--multiply-by", "0.01"], "import_grades": ["--runner", "A lab"]}
PROGRAMME = {
    "slug": "fiction",
    "benchmark": "fiction",
    "headline": "Fictional cases",
    "tracks": [{"key": "text", "name": "Text", "top_score": 100}],
    "groups": [{"key": "all", "name": "All", "track": "text"}],
    "scenarios": [{"key": "triage", "name": "Triage", "group": "all"}],
    "dimensions": [
        {"key": f"d{n}", "name": f"D{n}", "track": "text", "weight": 1} for n in range(10)
    ],
}


class Cost(NamedTuple):
    is_done: bool
    megabytes: float
    seconds: float

    def __str__(self):
        outcome = "published" if self.is_done else "FAILED"
        return f"{outcome} in {self.megabytes:.0f} MB, {self.seconds:.0f} s"


def in_child(work, *arguments):
    """A process of its own, so that the peak is this work's alone."""
    sys.stdout.flush()
    if not (child := os.fork()):
        try:
            work(*arguments)
            connection.close()
        except BaseException:
            print(traceback.format_exc()[-1200:], file=sys.stderr, flush=True)
            os._exit(1)
        os._exit(0)
    _pid, status, usage = os.wait4(child, 0)
    return Cost(status == 0, usage.ru_maxrss * 1024 / 1e6, usage.ru_utime + usage.ru_stime)


def publish(command, path, *options):
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEGABYTES * 10**6,) * 2)
    output = io.StringIO()
    call_command(command, path, "--publish", *options, stdout=output, stderr=output)
    assert "Published as ledger entry" in output.getvalue(), output.getvalue()[-500:]


def prepare(folder):
    copy_migrated_database(folder / "data" / "benchledger.sqlite3")
    call_command("init", "--solo", "--empty", stdout=io.StringIO())
    benchmark = {"slug": "fiction", "name": "Fiction", "summary": "A fictional benchmark."}
    for kind, record in (("benchmark", benchmark), ("programme", PROGRAMME)):
        (path := folder / "record.json").write_text(json.dumps(record))
        publish("load", path, "--kind", kind)


def write(name, share, path):
    with path.open("wb") as file:
        for piece in FILES[name][1](share):
            file.write(piece.encode() if isinstance(piece, str) else piece)


def measure(name, shares, folder):
    command, path = FILES[name][0], folder / name
    shutil.rmtree(folder / "data")
    shutil.copytree(folder / "empty", folder / "data")
    for number, share in enumerate(shares, 1):
        assert in_child(write, name, share, path).is_done
        options = [*OPTIONS[command], *(FIRST_OF_TWO[command] if number < len(shares) else [])]
        cost = in_child(publish, command, path, *options)
        if not cost.is_done:
            break
    label = " then ".join(f"{share:g}" for share in shares)
    print(f"{name:14} x{label:16} {path.stat().st_size / 1e6:6.1f} MB: {cost}")
    path.unlink()
    return cost.is_done


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(FILES))
    parser.add_argument("--share", type=float, default=1, help="of each limit")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ.update(
            BENCHLEDGER_DATA=str(folder / "data"),
            DJANGO_SETTINGS_MODULE="tests.process_settings",
            DATABASE_URL="",
            REDIS_URL="",
            OPENBLAS_NUM_THREADS="1",
        )
        django.setup()
        assert in_child(prepare, folder).is_done
        shutil.copytree(folder / "data", folder / "empty")
        done = [
            measure(name, [share * options.share for share in shares], folder)
            for name in options.names or FILES
            for shares in [(1,), *TWICE.get(name, [])]
        ]
    sys.exit(not all(done))


if __name__ == "__main__":
    main()
