import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F

from leaderboards.imports import uploads
from leaderboards.imports.models import ResultImport, UploadedFile
from leaderboards.programmes.flow import GradesFlow
from leaderboards.programmes.models import Programme
from publishing import actions, jobs, locking
from publishing.edition import Edition
from publishing.models import ChangeSet
from tests.editorial import admin_url, edit, form_values, row_of, words
from tests.leaderboards.programmes.files import table
from tests.leaderboards.programmes.programmes import ROWS, SOURCE, import_rows, standings


@pytest.fixture
def row(programme, client, editor):
    client.force_login(editor)
    return row_of(programme)


def upload(client, row, rows=ROWS):
    url = admin_url(row, "grades")
    values = {"file": SimpleUploadedFile("week.csv", table(*rows)), "track": "text", "create": "on"}
    return client.post(url, form_values(client.get(url)) | values | {"source_url": SOURCE}).url


def save(client, row, button, **changes):
    values = form_values(client.get(admin_url(row)))
    values |= {name.replace("__", "-"): value for name, value in changes.items()}
    return client.post(admin_url(row), values | {button: "1"}, follow=True)


def run_jobs():
    for job in jobs.due().filter(name=uploads.JOB):
        jobs.run(job.pk)


def test_an_upload_is_previewed_and_then_published(client, row):
    url = upload(client, row)
    assert "2 Bee 50.00 50.00" in words(client.get(url))
    assert Edition.current().all("leaderboard") == []
    assert "Published" in words(client.post(url, {"_publish": "1"}, follow=True))
    assert standings() == [("Ant", 1, 60), ("Bee", 2, 50)]
    assert not UploadedFile.objects.exists()


def test_a_large_file_is_left_to_a_job(client, row, monkeypatch):
    monkeypatch.setattr(GradesFlow, "max_bytes_at_once", 0)
    url = upload(client, row)
    assert client.get(url)["Refresh"]
    run_jobs()
    assert "<progress" in client.post(url, {"_publish": "1"}, follow=True).text
    run_jobs()
    uploads.work(uploads.job_key(ResultImport.objects.get()))
    assert standings()[0] == ("Ant", 1, 60)
    assert ResultImport.objects.get().change_set.state == ChangeSet.State.PUBLISHED


def test_a_bad_file_names_its_faults_and_the_form_keeps_what_was_typed(client, row):
    url = upload(client, row, ["Ant,c1,triage,heart,safety,85"])
    assert "line 2, column score" in words(client.get(url))
    assert form_values(client.get(admin_url(row, "grades")))["source_url"] == [SOURCE]


def test_a_preview_goes_stale_when_the_programme_changes(client, row, owner):
    url = upload(client, row)
    edit(owner, row, headline="Changed")
    assert "changed the programme" in words(client.post(url, {"_publish": "1"}, follow=True))
    # Without a fresh preview there is nothing to confirm.
    client.post(url, form_values(client.get(url)) | {"_publish": "1"})
    assert Edition.current().all("leaderboard") == []
    assert ResultImport.objects.get().refusal


def test_a_refused_file_can_be_checked_again_or_cancelled(client, row):
    def press(button):
        return client.post(url, form_values(client.get(url)) | {button: "1"}, follow=True)

    url = upload(client, row)
    Programme.objects.update(edit_version=F("edit_version") + 1)
    assert "changed the programme" in words(press("_publish"))
    assert "2 Bee 50.00 50.00" in words(press("_preview"))
    assert "Not imported" in words(press("_cancel"))
    assert not UploadedFile.objects.exists()


def test_only_editors_upload(client, row, auditor):
    url = upload(client, row)
    client.force_login(auditor)
    for address in (url, admin_url(row, "grades"), admin_url(row, "withdraw_model")):
        assert client.post(address, {"_publish": "1"}).status_code == 403


def test_a_new_threshold_is_reviewed_together_with_its_boards(client, row, reviewer, owner):
    import_rows()
    actions.set_policy(actor=owner, policy="two_person")
    assert "1 Bee 90.00" in words(save(client, row, "_submit", dimensions__1__threshold="1"))
    assert standings()[0] == ("Ant", 1, 60)
    change_set = ResultImport.objects.get().change_set
    actions.approve(actor=reviewer, change_set=change_set, seen_digest=change_set.digest)
    assert standings() == [("Bee", 1, 90), ("Ant", 2, 60)]


def test_a_rescoring_is_worked_out_after_the_form_has_let_the_lock_go(client, row, monkeypatch):
    import_rows()
    plan, was_held = GradesFlow.plan, []

    def watched(*arguments):
        was_held.append(locking._is_held.get())
        return plan(*arguments)

    monkeypatch.setattr(GradesFlow, "plan", watched)
    assert "Published" in words(save(client, row, "_publish", dimensions__1__threshold="1"))
    assert (was_held, standings()[0]) == ([False], ("Bee", 1, 90))


def test_a_total_that_disagrees_with_its_parts_is_not_published(client, row):
    sizes = {"scenarios__0__samples": 2, "scenarios__1__samples": 3, "groups__0__stated_samples": 6}
    assert "states 6 samples, but its parts come to 5" in words(
        save(client, row, "_publish", **sizes)
    )
    assert Edition.current().by_slug("programme", "fictionbench").number == 1


def test_a_model_is_withdrawn_from_every_board_at_once(client, row):
    import_rows()
    ant = Edition.current().by_slug("model", "ant").id
    client.post(admin_url(row, "withdraw_model"), {"model": ant, "reason": "Wrong version"})
    assert standings() == [("Bee", 1, 50)]
    assert Edition.current().referring("evaluation", ant) == []
