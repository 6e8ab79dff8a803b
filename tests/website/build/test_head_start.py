"""A new process takes up what the last build worked out about each leaderboard."""

from unittest.mock import patch

import pytest
from django.conf import settings
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from leaderboards import tallies
from publishing import carrying
from publishing.cache import SizedCache
from publishing.edition import Edition
from publishing.models import Head
from publishing.roles import command_line_actor
from tests.leaderboards import fiction
from tests.portal.redaction.helpers import SECRET, redact
from website.build import head_start
from website.build.builder import catch_up


@pytest.fixture
def board(ledger, monkeypatch):
    monkeypatch.setattr(head_start, "MIN_NEW_VALUES", 1)
    made = fiction.board()
    fiction.enter(made, {"Alder": [2], "Birch": [1]}, note=f"Run by {SECRET}.")
    catch_up()
    return made


def in_a_new_process(monkeypatch, board):
    """The number of models in the board's tally, and whether it had to be computed."""
    monkeypatch.setattr(carrying, "_kept", SizedCache(carrying.MAX_READS_KEPT))
    head_start.load.__wrapped__()
    edition = Edition.for_writing()
    with patch.object(tallies, "_tally", wraps=tallies._tally) as compute:
        ((_board, tally),) = tallies.tallies_of(
            edition, edition.get("benchmark", board["benchmark"])
        )
    return len(tally.models), compute.called


def files():
    return list((settings.DATA_DIR / "head-start").iterdir())


def test_it_is_used_until_the_board_changes(board, monkeypatch):
    assert in_a_new_process(monkeypatch, board) == (2, False)
    fiction.enter(board, {"Cedar": [3]})
    assert in_a_new_process(monkeypatch, board) == (3, True)


def test_a_damaged_file_costs_only_time(board, monkeypatch):
    (file,) = files()
    file.write_bytes(file.read_bytes()[:-40])
    assert in_a_new_process(monkeypatch, board) == (2, True)


def test_a_redaction_removes_it_and_outdates_any_copy(board, monkeypatch):
    (file,) = files()
    content = file.read_bytes()
    redact(command_line_actor())
    assert files() == []
    file.write_bytes(content)
    monkeypatch.setattr(carrying, "_is_untouched", lambda *arguments: True)
    assert in_a_new_process(monkeypatch, board) == (2, True)


def test_a_restored_database_does_not_use_what_came_of_the_damaged_one(board, monkeypatch):
    # A restore brings the same ledger back, in tables that are made anew.
    MigrationRecorder.Migration.objects.update(applied=timezone.now())
    assert in_a_new_process(monkeypatch, board) == (2, True)


def test_a_data_folder_that_cannot_be_written_stops_no_redaction(board, settings, tmp_path):
    settings.DATA_DIR = tmp_path / "not a folder"
    settings.DATA_DIR.touch()
    seq = Head.objects.get().seq
    redact(command_line_actor())
    assert Head.objects.get().seq == seq + 1
