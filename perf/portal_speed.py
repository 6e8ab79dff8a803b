"""Reading and writing speed, beside Wagtail, wagtail-cache, nginx and Datasette.

    python perf/portal_speed.py [--serving] [--keep FOLDER]

Needs Linux, two idle cores, the development environment, wrk, nginx, PostgreSQL and Redis. All
servers listen on 127.0.0.1 and are stopped afterwards. docs/performance.md gives the method.
"""

import argparse
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from importlib.metadata import version
from pathlib import Path

from common import DJANGO, ROOT, peer_environment

sys.path.append(str(ROOT))

from side_by_side import reading, writing
from side_by_side.results import Results
from side_by_side.servers import Load
from side_by_side.sites import Site, Sites, postgres_in

from tests.servers import postgres_programs

# Wagtail renders our templates, whose filters need markdown-it.
PEERS = (DJANGO, "wagtail~=7.4.0", "wagtail-cache~=3.0", "markdown-it-py", "datasette~=0.65.0")


def main() -> None:
    options = _options()
    missing = [
        name for name in ("wrk", "nginx", "redis-server", "taskset") if not shutil.which(name)
    ]
    if missing := missing + ["PostgreSQL"] * (not postgres_programs()):
        sys.exit(f"Install these first: {', '.join(missing)}.")
    if len(os.sched_getaffinity(0)) < 2:
        sys.exit("The server and wrk need a core each.")
    results = Results()
    with ExitStack() as stack:
        folder = options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folder = folder.resolve()
        peers = peer_environment(folder / "peers", *PEERS, f"granian=={version('granian')}")
        size, database = options.benchmarks, stack.enter_context(postgres_in(folder)).database
        usual = Site(folder / f"sqlite-{size}", size)
        postgres = Site(folder / f"postgres-{size}", size, DATABASE_URL=database(f"site_{size}"))
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        load = Load(scratch, options.seconds, options.rounds)
        served = {reading.SQLITE: usual, reading.POSTGRES: postgres}
        if not options.serving:
            sites = Sites(usual, Site(folder / f"sqlite-{size * 10}", size * 10), postgres)
            time_wagtail = partial(reading.prepare_wagtail, sites.usual, peers, scratch)
            writing.measure(sites, time_wagtail, options.rounds, results)
            served[reading.TENFOLD] = sites.tenfold
        reading.measure(served, peers, load, results, with_wagtail=not options.serving)
    results.print()
    sys.exit(not results.are_all_met)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--benchmarks", type=int, default=300, help="the usual size")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 10))
    parser.add_argument("--seconds", type=int, default=2, choices=range(1, 31), metavar="1-30")
    parser.add_argument(
        "--serving", action="store_true", help="only reading, beside nginx and Datasette"
    )
    parser.add_argument("--keep", type=Path, help="a folder that keeps peers and data between runs")
    return parser.parse_args()


if __name__ == "__main__":
    main()
