import time
import traceback
from dataclasses import replace
from itertools import count

import pytest
import time_machine
from django.db import connection

from tests.editorial_machine.machine import Tally, play_seed
from tests.editorial_machine.world import START, World
from website.routing import all_pages

QUICK_RUN, FULL_RUN = 40, 400
MAX_FAULTS = 10
MAX_SECONDS = 45 * 60


@pytest.fixture
def world(transactional_db, settings, monkeypatch, remote):
    """Committed, as PostgreSQL slows down in one transaction that lasts for a long run."""
    settings.LANGUAGES = settings.LANGUAGES[:1]
    # Slow, and never stale: two are built again after every publication, and one shows no record.
    for name in ("changes", "ledger", "api-docs"):
        monkeypatch.setitem(all_pages(), name, replace(all_pages()[name], stored=False))
    with time_machine.travel(START):
        return World.create(remote)


def test_the_first_episodes_find_no_fault(world):
    tally = Tally()
    for number in count(1):
        play_seed(world, number, tally)
        if tally.faults or tally.steps >= QUICK_RUN:
            break
    assert not tally.faults, "\n\n".join(report(*f, True) for f in tally.faults.items())


@pytest.mark.slow
def test_no_edit_is_lost_no_embargo_slips_and_every_status_is_true(world, request, capsys):
    asked = request.config.getoption("--editorial-steps")
    first, steps = request.config.getoption("--editorial-seed"), asked or FULL_RUN
    tally, started = Tally() if asked else Tally(enough=steps), time.monotonic()
    for number in count(first):
        play_seed(world, number, tally)
        tally.favours_idle = not asked
        # A change to the product changes the episodes, so a rare verb gets a little longer.
        is_enough = tally.is_complete or tally.steps >= (asked or 2 * steps)
        is_late = time.monotonic() - started > MAX_SECONDS
        if is_enough or is_late or len(tally.faults) >= (MAX_FAULTS if asked else 1):
            break
    if asked:
        speed = tally.steps / (time.monotonic() - started)
        with capsys.disabled():
            print(f"\n{tally.table()}\n{tally.steps:,} steps on {connection.vendor}", end="")
            print(f", seeds {first} to {number}, {speed:.1f} a second, {len(tally.faults)} faults")
    if tally.faults:
        pytest.fail("\n\n".join(report(*f, asked) for f in tally.faults.items()), pytrace=False)
    assert asked or not tally.idle_verbs, tally.table()


def report(number, fault, asked):
    story, error = fault
    cause = "".join(traceback.format_exception(error, limit=-4, chain=False))
    again = f"Repeat it with --slow --editorial-seed {number} --editorial-steps 1"
    if not asked and number > 1:
        again = f"Met by the short run, as it reached --editorial-seed {number}"
    return "\n".join([again, *(f"{n:3} {line}" for n, line in enumerate(story)), cause])
