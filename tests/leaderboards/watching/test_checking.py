import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.contrib.auth.models import User
from django.db import connection
from django.utils import timezone
from django.utils.http import http_date

from leaderboards.imports import unattended
from leaderboards.models import Evaluation
from leaderboards.readers import Source
from leaderboards.watching import actions as sources
from leaderboards.watching import checking
from leaderboards.watching.checking import check
from publishing import actions, drafts, jobs, locking, pending
from publishing.batch import Batch
from publishing.errors import NotAllowed
from publishing.models import Head
from registry.models import AIModel
from tests.editorial import words
from tests.leaderboards import fiction
from tests.leaderboards.imports.boards import results
from tests.leaderboards.watching.conftest import (
    FIRST,
    SECOND,
    THIRD,
    approve,
    command,
    in_review,
    on_desk,
)


def import_text(actor, text, options):
    planned = unattended.plan(actor=actor, file=Source("a.csv", text.encode()), options=options)
    return unattended.submit(planned, note="")


def import_by_hand(actor, text):
    options = unattended.options_for("main", fiction.SOURCE, create=False)
    return import_text(actor, text, options)


def test_changed_figures_wait_for_review_with_their_provenance(upstream, editor, reviewer, client):
    seq, untouched = Head.objects.get().seq, results("main")["Aster"]
    assert "Nothing new" in upstream.check()
    assert "Nothing new" in upstream.check()
    assert [request.status for request in upstream.remote.requests] == [200, 304]
    with time_machine.travel(moment := datetime(2040, 5, 6, 7, 8, 9, tzinfo=UTC), tick=False):
        printed = upstream.check(SECOND)
    (change_set,) = in_review()
    assert f"change set {change_set.pk} " in printed
    assert "Birch: 2 → 1" in printed
    assert Head.objects.get().seq == seq
    assert f"Last checked {moment:%Y-%m-%d %H:%M} UTC" in on_desk(editor, "Watched sources")
    client.force_login(reviewer)
    page = client.get(f"/admin/publishing/changeset/{change_set.pk}/change/")
    assert "Rank moves Model Rank before Rank after Birch 2 1 Aster 1 2" in words(page)

    approve(reviewer, change_set)
    birch = results("main")["Birch"]
    assert birch["file_sha256"] == hashlib.sha256(SECOND.encode()).hexdigest()
    assert (birch["fetched_at"], birch["source_url"]) == ("2040-05-06T07:08:09Z", upstream.url)
    assert birch["run_by"] == "authors"
    assert results("main")["Aster"].digest == untouched.digest
    assert fiction.standings(client)[0]["fetched_at"] == birch["fetched_at"]
    assert "change set" not in upstream.check(SECOND + "\n")

    options = unattended.options_for("main", upstream.url, create=False)
    approve(reviewer, import_text(editor, FIRST, options))
    assert results("main")["Birch"]["fetched_at"] == ""


def test_its_author_cannot_approve_it_under_two_people(upstream, two_person, owner):
    command("watch", upstream.url, "--board", "main", "--user", "owner")
    upstream.check(SECOND)
    with pytest.raises(NotAllowed):
        approve(owner, in_review()[0])


def test_a_newer_fetch_replaces_its_own_pending_one(upstream, editor):
    command("watch", upstream.url, "--board", "main", "--user", "editor", "--create")
    upstream.check(SECOND + "Cedar,10,10\n")
    (first,) = in_review()
    assert "change set" not in upstream.check(SECOND + "Cedar,10,10\n\n")
    upstream.check("<html><p>Under maintenance</p></html>")
    assert in_review() == [first]
    assert AIModel.objects.get(name="Cedar").change_set == first
    upstream.check(THIRD)
    (second,) = in_review()
    assert (second.size, list(second.follows.all())) == (1, [first])
    assert not AIModel.objects.filter(name="Cedar")
    upstream.check(FIRST)
    assert not in_review()
    assert not on_desk(editor) + on_desk(editor, "Sent back to me")


@pytest.mark.parametrize("who", ["editor", "owner"])
def test_it_replaces_nobody_elses(upstream, who, editor, owner):
    theirs = import_by_hand(User.objects.get(username=who), SECOND)
    upstream.check(SECOND.replace("85", "86"))
    assert in_review() == [theirs]
    assert f"in the way: Change set {theirs.pk} by {who}" in on_desk(editor)
    approve(owner, theirs)
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        jobs.run_sweeps()
        assert jobs.run_next(jobs.FETCH_QUEUE)
    assert in_review() == [upstream.source.change_set]
    assert not on_desk(editor)


def test_rejected_figures_are_not_offered_again_until_they_change(upstream, editor, reviewer):
    upstream.check(SECOND)
    actions.send_back(actor=reviewer, change_set=in_review()[0], note="A typo upstream.")
    for text in (SECOND, SECOND + "\n"):
        assert "turned down" in upstream.check(text)
        assert not in_review()
    sources.check_soon(actor=editor, pk=upstream.source.pk, afresh=True)
    upstream.check()
    actions.discard_change_set(actor=editor, change_set=in_review()[0])
    assert "turned down" in upstream.check()
    assert "change set" in upstream.check(THIRD)


def test_one_that_a_person_submitted_again_is_theirs(upstream, editor, reviewer):
    upstream.check(SECOND)
    actions.send_back(actor=reviewer, change_set=(first := in_review()[0]), note="Sure?")
    again = actions.resubmit(actor=editor, change_set=first)
    upstream.check(SECOND.replace("85", "86"))
    assert in_review() == [again]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("model,a,z\nAster,80,70\nBirch,61,50\n", "layout changed: the file has no scores for b"),
        ("model,a,b\nAster,0.8,0.7\nBirch,0.6,0.5\n", "0.8 looks like a fraction"),
        (SECOND + "Cedar,10,10\n", "no model is named “Cedar”"),
        ("\0\1\2", "Cannot be imported"),
    ],
)
def test_a_file_that_needs_a_person_goes_to_the_desk(upstream, editor, text, cause):
    upstream.check()
    assert "Nothing was written" in upstream.check(text)
    assert cause in on_desk(editor)
    assert not in_review()
    upstream.check(FIRST)
    assert not on_desk(editor)


def test_a_renamed_column_is_not_added_beside_its_old_self(upstream, editor):
    command("watch", upstream.url, "--board", "main", "--user", "editor", "--create")
    upstream.check(SECOND.replace(",b", ",z"))
    assert "no scores for b" in on_desk(editor)
    assert not in_review()


def test_what_vanishes_is_reported_and_stays_published(upstream, board, editor):
    upstream.check()
    fiction.enter(board, {"Vendor": [1, 2]}, run_by="self", source_url="https://vendor.example/")
    upstream.check("model,a,b,c\nAster,81,70,5\n")
    upstream.check("model,a,b,c\nAster,82,71,5\n")
    assert "Birch is absent" in on_desk(editor)
    assert "column c is left out" in on_desk(editor)
    assert "Vendor" not in on_desk(editor)
    assert [change_set.size for change_set in in_review()] == [1]
    assert "Birch" in in_review()[0].import_effect.report["absent"]
    fiction.withdraw("evaluation", results("main")["Birch"].slug, "Its source dropped it.")
    jobs.run_sweeps()
    assert "Birch" not in on_desk(editor)
    sources.acknowledge(actor=editor, pk=upstream.source.pk, seen=sources.stamp(upstream.source))
    upstream.check("model,a,b,c\nAster,83,71,5\n")
    assert not on_desk(editor)


def test_an_emptied_cell_is_reported(upstream, editor):
    upstream.check()
    upstream.check(FIRST.replace("50", ""))
    assert "Birch has no score for b in the file" in on_desk(editor)
    assert not in_review()


def test_a_dead_address_goes_to_the_desk_and_leaves_when_it_is_back(upstream, editor):
    upstream.check()
    upstream.remote.serve("/results.csv", status=404)
    assert "404 Not Found" in upstream.check()
    assert "Cannot be fetched: The address answered 404 Not Found" in on_desk(editor)
    upstream.check(FIRST)
    assert not on_desk(editor)


def test_a_source_whose_author_has_left_proposes_nothing(upstream, owner):
    User.objects.filter(username="editor").update(is_active=False)
    upstream.check(SECOND)
    assert "Save the source to take it over" in on_desk(owner)
    sources.change(actor=owner, pk=upstream.source.pk)
    upstream.check()
    assert list(in_review()[0].authors.all()) == [owner]


def test_it_reads_with_the_boards_remembered_answers(upstream, editor, owner):
    options = unattended.options_for("main", fiction.SOURCE, create=False)
    options.placing = {"second": "b"}
    approve(owner, import_text(editor, THIRD.replace(",b", ",second"), options))
    assert "b: 50 → 85" in upstream.check(SECOND.replace(",b", ",second"))


def test_a_date_is_used_only_once_its_second_is_over(upstream):
    asked = []
    with time_machine.travel(now := timezone.now(), tick=False):
        for age in (0, 5, 5):
            headers = {"Last-Modified": http_date(now.timestamp() - age)}
            upstream.remote.serve("/results.csv", FIRST, headers=headers)
            upstream.check()
            asked.append(upstream.remote.requests[-1].headers["If-Modified-Since"])
    assert asked == [None, None, headers["Last-Modified"]]


def test_workers_check_it_on_schedule_and_builds_do_not(upstream):
    def requests_after(**later):
        with time_machine.travel(timezone.now() + timedelta(**later)):
            jobs.run_sweeps()
            assert not jobs.run_next(*jobs.LOCAL_QUEUES)
            jobs.run_next(jobs.FETCH_QUEUE)
        return len(upstream.remote.requests)

    assert [requests_after(hours=hours) for hours in (0, 23, 25, 26)] == [1, 1, 2, 2]
    upstream.remote.serve("/results.csv", status=429, headers={"Retry-After": "7200"})
    assert [requests_after(hours=hours) for hours in (50, 51, 53)] == [3, 3, 4]


def test_a_slow_fetch_does_not_overtake_a_later_one(upstream, monkeypatch):
    fetch_file = checking.fetch_file

    def slowly(*arguments):
        fetched = fetch_file(*arguments)
        monkeypatch.undo()
        upstream.check(THIRD)
        return fetched

    upstream.offer(SECOND)
    monkeypatch.setattr(checking, "fetch_file", slowly)
    assert not check(upstream.source).change_set
    assert upstream.source.sha256 == hashlib.sha256(THIRD.encode()).hexdigest()


def test_a_file_is_planned_without_the_editorial_lock(upstream, monkeypatch):
    plan, held = checking.unattended.plan, []

    def noting(**arguments):
        held.append(locking._is_held.get())
        return plan(**arguments)

    monkeypatch.setattr(checking.unattended, "plan", noting)
    for text in (SECOND, SECOND + "\n", "<html><p>Under maintenance</p></html>", THIRD, FIRST):
        upstream.check(text)
    assert held == [False] * 5


def test_a_replacement_keeps_nothing_of_the_replaced_drafts(upstream, owner):
    command("watch", upstream.url, "--board", "main", "--user", "editor", "--create")
    upstream.check("model,maker,a,b,public note\nCedar-1,Larch,10,10,Provisional\nElm,Larch,5,5,\n")
    command("watch", upstream.url, "--board", "main", "--user", "owner", "--create")
    upstream.check("model,maker,a,b,public note\nCedar 1,Rowan,11,10,\n")
    (change_set,) = in_review()
    records = {record.kind: record for record in pending.records_in(change_set)}
    assert (change_set.size, list(change_set.authors.all())) == (3, [owner])
    assert (records["model"]["name"], records["organisation"]["name"]) == ("Cedar 1", "Rowan")
    assert (records["model"].slug, records["evaluation"]["note"]) == ("cedar-1", "")
    assert set(drafts.all_drafts()) == {record.ref for record in records.values()}
    approve(owner, change_set)
    assert results("main")["Cedar 1"]["scores"]["a"]["value"] == "11"


def test_a_correction_made_while_the_file_is_planned_is_kept(upstream, owner, monkeypatch):
    plan = checking.unattended.plan

    def overtaken(**arguments):
        assert not locking._is_held.get()
        planned = plan(**arguments)
        if results("main")["Birch"]["note"]:
            return planned
        batch = Batch(actor=owner)
        slug = Evaluation.objects.get(model__name="Birch").slug
        batch.put("evaluation", {"slug": slug, "note": "Corrected."})
        approve(owner, batch.commit())
        return planned

    monkeypatch.setattr(checking.unattended, "plan", overtaken)
    upstream.check(SECOND)
    (result,) = pending.records_in(in_review()[0])
    assert (result["note"], result["scores"]["a"]["value"]) == ("Corrected.", "90")


def test_two_checks_at_once_make_one_change_set(transactional_db, upstream):
    together, source = threading.Barrier(2, timeout=60), upstream.source
    upstream.remote.route("/results.csv", lambda r: (together.wait(), r.send(200, SECOND)))

    def run(_number):
        try:
            return check(source).change_set
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        made = list(filter(None, pool.map(run, range(2))))
    assert made == in_review()
    assert len(made) == 1
