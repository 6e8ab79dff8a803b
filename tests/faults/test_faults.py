"""Faults on a running site. Each comes once; `--fault-rounds N` repeats them in a seeded order."""

import random
import shutil
import subprocess

import pytest

from tests.faults import faults
from tests.faults.people import People
from tests.faults.records import AUDIT
from tests.faults.stacks import Cluster, SingleMachine
from tests.processes import fetch
from tests.servers import postgres_cluster, postgres_programs

pytestmark = pytest.mark.slow


def withstand(stack, kinds, request):
    chance = random.Random(request.config.getoption("--fault-seed"))
    rounds = request.config.getoption("--fault-rounds")
    plan = kinds * rounds
    # People who barely rest take both cores, which the short run shares with other tests.
    longest_rest = 1.5 if rounds == 1 else 0.5
    chance.shuffle(plan)
    stack.wait_to_catch_up()
    people, kept = People(stack), stack.folder / "checkpoint"
    kept.write_bytes(fetch(f"{people.sites[0]}/ledger/checkpoint"))
    for number, fault in enumerate(plan, 1):
        print(f"Fault {number} of {len(plan)}: {fault.__name__}", flush=True)
        with people.busy(chance, longest_rest):
            fault(stack, people, random.Random(chance.random()))
        # With the editors gone, no new publication wakes the workers.
        stack.wait_to_catch_up()
        people.check_promises()
    stack.installation.run("verify", "--against", kept)
    report = stack.folder / "report.pdf"
    report.write_bytes(fetch(f"{people.sites[0]}/audits/{AUDIT}/report.pdf"))
    stack.installation.run("verify", "--report", report)
    print(dict(people.counts))
    assert people.counts["approvals"] and people.counts["reads"]


def test_a_cluster_keeps_its_promises(tmp_path, request):
    if not (postgres_programs() and shutil.which("redis-server")):
        pytest.skip("PostgreSQL or Redis is not installed")
    with postgres_cluster() as postgres, Cluster(tmp_path, postgres) as stack:
        withstand(stack, faults.ON_POSTGRES, request)


def test_sqlite_keeps_its_promises_when_killed(tmp_path, request):
    with SingleMachine(tmp_path, tmp_path) as stack:
        withstand(stack, faults.ON_SQLITE, request)


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=96m", "tmpfs", disk]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("Mounting a small disk needs root on Linux")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def test_sqlite_keeps_its_promises_on_a_full_disk(tmp_path, small_disk, request):
    with SingleMachine(tmp_path, small_disk) as stack:
        withstand(stack, [faults.fill_the_disk], request)
