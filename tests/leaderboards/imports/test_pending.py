"""Imports that are rejected, overlap or are undone."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.urls import reverse

from leaderboards.models import Evaluation
from publishing import actions
from publishing.models import ChangeSet
from publishing.pending import change_set_url
from tests.editorial import admin_url, confirm, edit, form_values, person, row_of, words
from tests.leaderboards.imports.boards import NEW, board_of, results, standings
from tests.leaderboards.programmes import programmes
from tests.leaderboards.programmes.files import graded


@pytest.fixture
def week(run, editor, client):
    """Imports scores for review, over a published first week, and returns the change set."""
    run("model,A\nAster,70\nBirch,60\n", *NEW)
    person("colleague", "Editors")
    client.force_login(editor)

    def send(*options, user="editor", **scores):
        rows = "".join(f"{name},{score}\n" for name, score in scores.items())
        run(f"model,A\n{rows}", "--create", "--accept-doubts", "--user", user, *options)
        return ChangeSet.objects.latest("pk")

    return send


def scores():
    return {name: overall for name, _rank, overall in standings()}


def approve(reviewer, change_set):
    actions.approve(actor=reviewer, change_set=change_set, seen_digest=change_set.digest)


def press(client, change_set, button, note="Wrong file."):
    return client.post(change_set_url(change_set), {button: "1", "note": note}, follow=True)


def test_a_typo_that_was_sent_back_blocks_nobody_and_cannot_return(week, reviewer, client):
    typo = week(Aster=7, Birch=61, Cedar=50)
    assert board_of().title in typo.title
    actions.send_back(actor=reviewer, change_set=typo, note="7?")
    assert not Evaluation.objects.filter(has_draft=True).exists()
    assert typo.title in words(client.get("/admin/"))
    approve(reviewer, week(Aster=70, Birch=61, Cedar=50))
    assert typo.title not in words(client.get("/admin/"))
    assert "_resubmit" not in press(client, typo, "_resubmit").text
    approve(reviewer, week(user="colleague", Aster=72))
    assert scores() == {"Aster": 72, "Birch": 61, "Cedar": 50}


def test_an_import_that_was_only_queried_can_be_submitted_again(week, reviewer, client):
    queried = week(Aster=71, Cedar=50)
    actions.send_back(actor=reviewer, change_set=queried, note="Is this the test split?")
    for _click in range(2):
        assert "Submitted for review" in words(press(client, queried, "_resubmit"))
    approve(reviewer, ChangeSet.objects.get(state="in_review"))
    assert scores() == {"Aster": 71, "Birch": 60, "Cedar": 50}


def test_graded_cases_that_were_sent_back_do_not_block_their_correction(reviewer):
    programmes.publish_programme()
    programmes.import_rows()
    typo = programmes.import_rows(graded("Ant", "c1", 1, 2), publish=False)
    actions.send_back(actor=reviewer, change_set=typo, note="1?")
    programmes.import_rows(graded("Ant", "c1", 5, 2))
    assert programmes.standings()[0] == ("Ant", 1, 67.5)


@pytest.mark.parametrize("user", ["editor", "colleague"])
def test_a_command_cancels_a_waiting_import_only_when_told_which(week, reviewer, client, user):
    waiting = week(Aster=71, Birch=61)
    for wrong in ((), ("--replace-pending", "999")):
        with pytest.raises(CommandError, match=f"by editor(.|\n)*--replace-pending {waiting.pk}"):
            week(*wrong, user=user, Aster=72)
    assert ChangeSet.objects.get(state="in_review") == waiting
    approve(reviewer, week("--replace-pending", str(waiting.pk), user=user, Aster=72))
    assert scores() == {"Aster": 72, "Birch": 60}
    assert not Evaluation.objects.filter(has_draft=True).exists()
    assert ("colleague replaced it" in words(client.get("/admin/"))) == (user == "colleague")


def test_an_upload_asks_first_even_about_work_that_came_after_its_preview(week, client):
    file = SimpleUploadedFile("week.csv", b"model,A\nAster,72\n")
    values = {"files": file, "source_url": "https://a.example/1", "board": board_of().id}
    page = client.post(reverse("admin:imports_resultimport_add"), values, follow=True)
    waiting = week(user="colleague", Aster=71, Birch=61)
    for _attempt in range(3):
        if "at-stake" not in page.text:
            values = form_values(page) | {"_publish": "1", "note": "Mine"}
            page = client.post(page.request["PATH_INFO"], values, follow=True)
    assert change_set_url(waiting) in page.text
    assert ChangeSet.objects.get(state="in_review") == waiting
    confirm(client, page)
    assert (scores()["Aster"], results()["Aster"].note) == (72, "Mine")


def test_a_typed_draft_that_blocks_an_import_is_named(week, editor):
    row = edit(editor, row_of(results()["Aster"]), harness="Mine")
    with pytest.raises(CommandError, match=f"edits by editor.*{admin_url(row)}"):
        week(user="colleague", Aster=71)


def test_two_people_need_the_author(run, week, two_person):
    with pytest.raises(CommandError, match="--user"):
        run("model,A\nAster,71\n")
    assert "Dry run" in run("model,A\nAster,71\n", "--dry-run")


def test_weeks_are_undone_in_turn(week, client):
    first, second = week("--publish", Aster=71, Cedar=50), week("--publish", Aster=72, Cedar=51)
    assert change_set_url(second) in press(client, first, "_undo").text
    for change_set in (second, second, first):
        assert "Published: Undo" in words(press(client, change_set, "_undo"))
        page = client.get(change_set_url(change_set))
        assert "Undone by" in words(page) and "_undo" not in page.text
    assert scores() == {"Aster": 70, "Birch": 60}
    press(client, first.undone_by, "_undo")
    assert (scores()["Cedar"], first.undone_by) == (50, None)
