import io
import json
import os
import re
import shutil
import subprocess
from datetime import timedelta
from pathlib import Path

import pytest
import time_machine
from django.contrib.auth.models import Group, User
from django.core.management import CommandError, call_command
from django.utils import timezone

from leaderboards.models import Board, Evaluation
from leaderboards.tokens import importing
from leaderboards.tokens.actions import create_token
from leaderboards.tokens.models import ApiToken, Delivery, QueuedFile
from portal.archive.tables import read_rows
from publishing import actions, jobs, locking
from publishing.confirmation import confirming
from publishing.edition import Edition
from publishing.errors import NotAllowed
from publishing.models import ChangeSet
from publishing.undo import plan_undo
from tests.editorial import admin_url, edit, person
from tests.leaderboards import fiction
from tests.leaderboards.tokens.pipeline import client_of, send, status

TABLE = "model,a\nAster,80\nBirch,60\n"


@pytest.fixture
def secret(editor):
    fiction.board()
    return create_token(owner=editor, name="Nightly")[1]


def change_set_of(reply):
    return ChangeSet.objects.get(pk=reply.json()["change_set"])


def approve(actor, change_set):
    actions.approve(actor=actor, change_set=change_set, seen_digest=change_set.digest)


def state(secret, reply):
    now = status(secret, reply.json()["status_url"])
    return now["state"], now["results_public"]


def causes(reply):
    assert reply.status_code == 400, reply.text
    return " ".join(f"{each['place']}: {each['cause']}" for each in reply.json()["problems"])


def test_it_never_publishes_and_its_status_follows_what_is_public(secret, owner):
    seq, reply = Edition.current().seq, send(secret, TABLE, publish="true")
    assert (reply.status_code, reply["Location"]) == (201, reply.json()["status_url"])
    assert reply.json()["warnings"][-1] == "The field “publish” was ignored."
    assert reply.json()["rank_moves"][0] == {"name": "Aster", "before": None, "after": 1}
    assert (Edition.current().seq, state(secret, reply)) == (seq, ("in_review", 0))
    again = send(secret, TABLE)
    assert change_set_of(again) == change_set_of(reply)
    approve(owner, change_set_of(reply))
    assert state(secret, reply) == state(secret, again) == ("published", 2)
    assert state(secret, send(secret, TABLE)) == ("unchanged", 2)

    correction = send(secret, "model,a\nAster,81\n")
    approve(owner, change_set_of(correction))
    assert state(secret, reply) == ("altered", 1)
    undoing = plan_undo(actor=owner, change_set=change_set_of(correction), reason="A mistake.")
    undoing.commit(publish=True)
    assert state(secret, correction) == ("undone", 0)


def test_figures_that_were_changed_in_review_are_not_called_published(secret, editor, owner):
    reply = send(secret, TABLE)
    actions.send_back(actor=owner, change_set=change_set_of(reply), note="Which split?")
    now = status(secret, reply.json()["status_url"])
    assert (now["state"], now["review_note"]) == ("sent_back", "Which split?")
    again = actions.resubmit(actor=editor, change_set=change_set_of(reply))
    assert state(secret, reply) == ("in_review", 0)
    row = Evaluation.objects.get(label="Aster")
    with confirming([str(again.pk)]):
        edit(editor, row, scores={"a": {"value": "79"}})
    approve(owner, actions.resubmit(actor=editor, change_set=again))
    assert state(secret, reply) == ("altered", 1)


def test_its_owner_cannot_approve_under_two_people(secret, editor, reviewer, two_person):
    editor.groups.add(Group.objects.get(name="Reviewers"))
    change_set = change_set_of(send(secret, TABLE))
    with pytest.raises(NotAllowed):
        approve(User.objects.get(pk=editor.pk), change_set)
    approve(reviewer, change_set)


def test_a_newer_file_replaces_only_its_own_change_set_and_loses_nothing(secret, editor, owner):
    first, corrected = send(secret, TABLE), TABLE.replace("80", "82")
    other = create_token(owner=editor, name="Other")[1]
    for dry_run in (True, False):
        assert "once it is published" in causes(send(other, corrected, dry_run=dry_run))
        assert "once it is published" in causes(send(secret, "model,a\nAster,82", dry_run=dry_run))
    assert send(secret, corrected, dry_run=True).json()["state"] == "dry_run"
    assert causes(send(secret, corrected + "Aster,1\n"))
    assert state(secret, first) == ("in_review", 0)
    second = send(secret, corrected, source="https://example.org/run/2")
    assert (state(secret, first), state(secret, second)) == (("cancelled", 0), ("in_review", 0))
    third = send(secret, corrected, source="https://example.org/run/3")
    approve(owner, change_set_of(third))
    assert state(secret, third) == ("published", 2)
    mistake = send(secret, TABLE)
    assert state(secret, send(secret, corrected)) == ("unchanged", 2)
    assert state(secret, mistake)[0] == "cancelled"


def test_a_replacement_is_planned_without_the_editorial_lock(secret, owner, monkeypatch):
    first, plan, held = send(secret, TABLE), importing.plan_import, []

    def overtaken(**arguments):
        held.append(locking._is_held.get())
        planned = plan(**arguments)
        if len(held) == 4:
            approve(owner, change_set_of(second))
        return planned

    monkeypatch.setattr(importing, "plan_import", overtaken)
    second = send(secret, TABLE.replace("80", "82"))
    assert state(secret, first) == ("cancelled", 0)
    third = send(secret, TABLE.replace("80", "83"))
    assert (state(secret, second), state(secret, third)) == (("published", 2), ("in_review", 1))
    assert held == [False] * 5


def test_a_dry_run_or_a_refusal_writes_nothing(secret):
    before = ChangeSet.objects.count()
    dry = send(secret, TABLE, dry_run="1")
    assert (dry.status_code, dry.json()["rows"]) == (200, {"new": 2})
    for reply, cause in [
        (send(secret, "model,a\nAster,80\nBirch,1.2.3\n"), "line 3"),
        (send(secret, TABLE, create=""), "Aster"),
        (send(secret, TABLE, board="other"), "no leaderboard"),
        (send(secret, TABLE, source="javascript:alert(1)"), "source: Enter a valid URL"),
        (send(secret, TABLE, note="\0"), "note: Null"),
        (send(secret, b"PK\x03\x04\xff", "a.zip"), "a.zip"),
        (send(secret, "模型,a\n紫菀,80\n".encode("gb18030")), "encoding"),
        (send(secret, ""), "empty"),
        (send(secret, TABLE, board=["main", "main"]), "once"),
        (send(secret, TABLE, query="?dry_run=1"), "form field"),
        (send(secret, TABLE, **{"dry-run": "1"}), "named dry_run"),
        (client_of(secret).post("/api/v1/imports/"), "board: This field is required"),
    ]:
        assert cause in causes(reply)
    assert (ChangeSet.objects.count(), Delivery.objects.count()) == (before, 0)
    assert not Evaluation.objects.exists()


def test_a_large_file_is_left_to_a_worker_and_keeps_its_turn(secret, monkeypatch):
    monkeypatch.setattr(importing, "MAX_BYTES_AT_ONCE", len(TABLE))
    replies = [send(secret, TABLE + row) for row in ("Aster,1\n", "\n")]
    replies += [send(secret, TABLE.replace("80", "82")), send(secret, TABLE, dry_run=True)]
    assert {(r.status_code, r.json()["state"]) for r in replies} == {(202, "queued")}
    for _twice in range(2):
        importing.import_queued(Delivery.objects.latest("pk").pk)
    states = [state(secret, reply)[0] for reply in replies]
    assert states == ["refused", "cancelled", "in_review", "dry_run"]
    late = send(secret, TABLE + "\n")
    ApiToken.objects.update(revoked_at=timezone.now())
    for job in jobs.due().filter(name=importing.JOB):
        jobs.run(job.pk)
    ApiToken.objects.update(revoked_at=None)
    assert "revoked" in str(status(secret, late.json()["status_url"])["problems"])
    forgotten = send(secret, TABLE + "\n")
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        jobs.run_sweeps()
    assert state(secret, forgotten) == ("refused", 0)
    assert not QueuedFile.objects.exists()


@pytest.mark.parametrize("end", ["expired", "revoked", "inactive", "not staff", "no role"])
def test_a_dead_token_neither_sends_nor_reads(secret, editor, end):
    address, people = send(secret, TABLE).json()["status_url"], User.objects.filter(pk=editor.pk)
    {
        "expired": lambda: ApiToken.objects.update(expires_at=timezone.now()),
        "revoked": lambda: ApiToken.objects.update(revoked_at=timezone.now()),
        "inactive": lambda: people.update(is_active=False),
        "not staff": lambda: people.update(is_staff=False),
        "no role": editor.groups.clear,
    }[end]()
    assert send(secret, TABLE).status_code == client_of(secret).get(address).status_code == 401


def test_a_token_opens_nothing_else(secret, editor):
    address, draft = send(secret, TABLE).json()["status_url"], Board.objects.get()
    draft.pk, draft.slug = None, "draft"
    draft.save()
    _token, limited = create_token(owner=editor, name="Limited", boards=[draft])
    assert client_of(limited).get(address).status_code == 404
    assert client_of(secret).get(f"/api/v1/imports/{'9' * 30}/").status_code == 404
    assert send(limited, TABLE, dry_run=True).status_code == 403
    draft.delete()
    assert send(limited, TABLE).status_code == 403
    assert client_of(secret).get("/admin/").status_code == 302
    for wrong in ("", "a b", "é", ApiToken.objects.first().sha256):
        assert send(wrong, TABLE).status_code == 401


def test_the_command_prints_the_secret_last_and_stores_only_its_hash(secret, reviewer):
    call_command("create_token", "editor", "--board", "main", stdout=(output := io.StringIO()))
    printed = output.getvalue().splitlines()[-1]
    assert send(printed, TABLE).status_code == 201
    assert printed[4:] not in str(list(read_rows(ApiToken)))
    for arguments in (["nobody"], ["reviewer"], ["editor", "--board=x"], ["editor", "--days=0"]):
        with pytest.raises(CommandError):
            call_command("create_token", *arguments)


def test_an_editor_makes_and_revokes_their_own(secret, editor, client):
    client.force_login(person("colleague", "Editors"))
    assert client.get(admin_url(ApiToken.objects.get())).status_code == 302
    assert client.get("/admin/tokens/apitoken/add/").status_code == 200
    values = {"name": "Mine", "days": 7, "boards": [Board.objects.get().pk], "owner": editor.pk}
    page = client.post("/admin/tokens/apitoken/add/", values)
    made, token = re.search(r"blt_\w+", page.text)[0], ApiToken.objects.first()
    assert (token.owner.username, token.is_limited) == ("colleague", True)
    assert "no-store" in page["Cache-Control"]
    assert made not in client.get(admin_url(token)).text
    assert send(made, TABLE).status_code == 201
    client.post(admin_url(token), {"name": "Mine", "_revoke": "1"})
    assert send(made, TABLE).json() == {"detail": "The token was revoked."}


def test_it_is_in_the_schema(ledger, client):
    schema = client.get("/api/v1/schema/?format=json").json()
    assert schema["paths"]["/api/v1/imports/"]["post"]["security"] == [{"tokenAuth": []}]
    assert "POST /api/v1/imports/" in client.get("/api-docs/").text


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
@pytest.mark.django_db(transaction=True)
def test_the_example_in_the_manual(secret, live_server, tmp_path):
    manual = Path("docs/leaderboards.md").read_text()
    script = re.search(r"## Send results from a pipeline.*?```sh\n(.*?)```", manual, re.S)[1]
    values = {"REGISTRY": live_server.url, "TOKEN": secret, "BOARD": "main"}
    values |= {"RUN_URL": "https://example.org/run/1", "PATH": os.environ["PATH"]}
    for table, passes, said in [
        (TABLE + "Aster,1\n", False, "refused"),
        (TABLE, True, "in_review"),
    ]:
        (tmp_path / "results.csv").write_text(table)
        done = subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=values, capture_output=True)
        assert (done.returncode == 0) == passes, done.stderr
        assert json.loads((tmp_path / "reply.json").read_text())["state"] == said


@pytest.mark.parametrize(
    ("body", "cause"), [(b"", "No file was submitted"), (b"file=x", "Invalid boundary")]
)
def test_a_body_that_is_no_form_gets_the_usual_refusal(secret, body, cause):
    reply = client_of(secret).generic("POST", "/api/v1/imports/", body, "multipart/form-data")
    assert (reply.status_code, reply.json()["state"]) == (400, "refused")
    assert cause in reply.json()["problems"][0]["cause"]
