import io
from decimal import Decimal

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from leaderboards import per_item
from leaderboards.models import Evaluation, StoredBootstrap
from leaderboards.ranking import v1
from publishing import locking
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.models import Blob
from tests.editorial import admin_url, form_values, put, words
from tests.leaderboards.fiction import SOURCE, board, enter, standings, withdraw
from tests.leaderboards.submissions import vendor

pytestmark = pytest.mark.usefixtures("ledger")


def answers(right):
    items = {str(i): Decimal(i < right) for i in range(100)}
    digest = Blob.store(per_item.encode({"a": items}))
    return [{"value": str(Decimal(right) / 100), "n": 100}, {"items_digest": digest}]


def ranges(client, query=""):
    return [(row["rank_range"], row["interval"]["basis"]) for row in standings(client, query)]


def test_the_bootstrap_is_computed_once_per_input_and_never_for_a_visitor(client, monkeypatch):
    enter(board(), {"Alder": answers(80), "Birch": answers(70), "Cedar": answers(69)})
    before = client.get("/api/v1/head/").json()["seq"]
    withdraw("evaluation", "main--alder--unknown", "Saw the test set.")
    assert StoredBootstrap.objects.count() == 2

    monkeypatch.delattr(v1, "bootstrap_board")
    put("leaderboard", slug="main", description="Nothing that the bootstrap reads.")
    assert [span for span, _basis in ranges(client, f"?at={before}")] == [[1, 1], [2, 2], [2, 3]]
    assert ranges(client) == [([1, 1], "bootstrap"), ([1, 2], "bootstrap")]
    assert "paired bootstrap" in client.get("/leaderboards/main/").text


def test_a_change_of_direction_is_resampled(client):
    enter(board(), {"Alder": answers(80), "Birch": answers(40)})
    board(columns=[{"key": "a", "lower_is_better": True}])
    assert [(r["model"], r["rank_range"]) for r in standings(client)] == [
        ("Birch", [1, 1]),
        ("Alder", [2, 2]),
    ]


def test_a_digest_without_its_blob_is_refused():
    with pytest.raises(Refusal, match="Import them again"):
        enter(board(), {"Alder": ["0.5", {"items_digest": "0" * 64}]})


def _by_import(client, run):
    rows = (
        f"{name},{i},{int(i < right)}"
        for name, right in [("Cedar", 9), ("Dune", 4)]
        for i in range(12)
    )
    run("\n".join(["model,item,a", *rows]))


def _by_withdrawal(client, run):
    url = admin_url(Evaluation.objects.get(label="Alder"), "withdraw")
    page = client.post(url, form_values(client.get(url)) | {"reason": "Wrong."}, follow=True)
    assert words(page).count("Published:") == 1


def _by_batch(client, run):
    board(columns=[{"key": "a", "lower_is_better": True}])


def _by_submission(client, run):
    rows = (f"Quillwort,{item},{int(item < 75)}" for item in range(100))
    submission = vendor.sent(Client(), "\n".join(["model,item,a", *rows]))
    vendor.decide(User.objects.get(username="owner"), submission, "accepted:publish")
    assert submission.state == "published"


@pytest.mark.parametrize("change", [_by_import, _by_withdrawal, _by_batch, _by_submission])
def test_no_bootstrap_runs_under_the_lock(client, owner, tmp_path, monkeypatch, change):
    enter(board(), {"Alder": answers(80), "Birch": answers(70)})
    client.force_login(owner)
    resample, was_held, seq = v1.bootstrap_board, [], Edition.current().seq

    def watched(*arguments):
        was_held.append(locking._is_held.get())
        return resample(*arguments)

    def run(text):
        (path := tmp_path / "items.csv").write_text(text)
        target = ("--benchmark", "fictionbench", "--board", "other", "--source", SOURCE)
        call_command("import_results", path, *target, "--create", "--publish", stdout=io.StringIO())

    monkeypatch.setattr(v1, "bootstrap_board", watched)
    change(client, run)
    assert was_held == [False]
    assert (Edition.current().seq, StoredBootstrap.objects.count()) == (seq + 1, 2)
