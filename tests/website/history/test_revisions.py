import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from publishing.batch import Batch
from publishing.edition import Edition
from tests.editorial import benchmark, put, words
from tests.website.history.story import board, day, model, on, redact, result, withdraw

HISTORY = "/history/benchmark/fictionbench/"


@pytest.fixture
def revised(ledger):
    with on(3, 1):
        benchmark(size=100, note="First entry.")
    with on(4, 1):
        benchmark(size=120, note="The paper says <b>120</b>.")
    with on(5, 1):
        return benchmark(summary="A better fiction.")


def test_a_history_lists_each_revision_with_its_note_and_review(revised, client):
    text = words(client.get(HISTORY))
    assert text.index("Revision 3") < text.index("Revision 2") < text.index("Revision 1")
    assert f"{day(4, 1)} 12:00:00 UTC" in text
    assert "The paper says <b>120</b>. Changed: Size." in text
    assert text.count("nobody else reviewed it") == 3


def test_a_history_as_of_a_date_ends_there(revised, client):
    assert "Revision 3" not in words(client.get(HISTORY, {"as_of": day(4, 2)}))
    assert client.get(f"{HISTORY}3/", {"at": 3}).status_code == 404


def test_a_correction_leads_to_the_old_value(revised, client):
    assert f'href="{HISTORY}2/"' in client.get("/changes/").text
    page = client.get(f"{HISTORY}2/").text
    assert "<del>100</del>" in page
    assert "<ins>120</ins>" in page
    assert "A fiction." not in page


@pytest.mark.parametrize("query", [{"from": 1, "to": 3}, {"from": 3, "to": 1}])
def test_any_two_revisions_can_be_compared(revised, client, query):
    text = words(client.get(f"{HISTORY}compare/", query))
    assert "Size 100 120" in text
    assert "A better fiction." in text


def test_a_difference_uses_the_names_of_its_own_time(ledger, client):
    funder = put("organisation", slug="fund", name="Heron Fund")
    benchmark(funders=[funder.id])
    put("organisation", slug="fund", name="Egret Fund")
    assert "Heron Fund" in words(client.get(f"{HISTORY}1/"))


def test_a_history_follows_a_new_slug_and_outlives_a_withdrawal(revised, owner, client):
    batch = Batch(actor=owner)
    batch.change(batch.look_up("benchmark", [revised.slug])[revised.slug], {"slug": "renamed"})
    batch.commit(publish=True)
    withdraw(Edition.current().get("benchmark", revised.id), "A duplicate.")
    response = client.get(HISTORY, follow=True)
    assert response.redirect_chain == [("/history/benchmark/renamed/", 301)]
    assert "Withdrawn because: A duplicate." in words(response)
    assert 'href="/benchmarks/fictionbench/?at=2"' in response.text


def test_a_redaction_leaves_a_mark_and_a_reason(ledger, client):
    benchmark(summary="Ask Quill Marrowby.", note="From Quill Marrowby.")
    entry = redact("Quill Marrowby")
    for path in (HISTORY, f"{HISTORY}1/", "/changes/?type=redaction", f"/changes/{entry.seq}/"):
        text = words(client.get(path))
        assert "Personal data" in text
        assert entry.time.date().isoformat() in text
        assert "Fictionbench" in text
        assert "Marrowby" not in text


def test_changes_are_listed_newest_first_and_filtered(revised, owner, client):
    withdraw(put("organisation", slug="fund", name="Heron Fund"))
    draft = Batch(actor=owner)
    draft.put("organisation", {"slug": "unreviewed", "name": "Unreviewed"})
    draft.commit()

    def headlines(**query):
        return [entry["headline"] for entry in client.get("/changes/", query).context["entries"]]

    assert headlines() == [
        "1 withdrawal",
        "1 publication",
        "1 correction",
        "1 correction",
        "1 publication",
        "The ledger was opened",
    ]
    assert headlines(type="correction") == ["1 correction"] * 2
    assert headlines(type="publication", kind="organisation") == ["1 publication"]
    assert headlines(at=2) == ["1 publication", "The ledger was opened"]


def test_a_result_is_listed_with_its_board(ledger, client):
    result(board(), model("Heron"), 71)
    assert "Heron Result · Fiction board" in words(client.get("/changes/"))


def test_a_large_entry_is_summarised_and_paged_at_no_cost_in_queries(owner, client):
    def queries():
        # An edition's first page also fills its cache, or takes over the last one's.
        client.get("/changes/1/")
        with CaptureQueriesContext(connection) as captured:
            client.get(f"/changes/{Edition.current().seq}/")
        return len(captured)

    benchmark()
    few = queries()
    batch = Batch(actor=owner)
    for number in range(101):
        batch.put("organisation", {"slug": f"org-{number:03}", "name": f"Org {number:03}"})
    batch.commit(publish=True)
    assert queries() == few
    text = words(client.get("/changes/"))
    assert ("101 publications" in text, "Org 004" in text, "Org 005" in text) == (True, True, False)
    assert "Org 100" in words(client.get("/changes/3/?page=2"))


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/history/nothing/fictionbench/", 404),
        ("/history/benchmark/nothing/", 404),
        (f"{HISTORY}0/", 404),
        (f"{HISTORY}?page=2", 404),
        (f"{HISTORY}?page=x", 400),
        (f"{HISTORY}compare/?from=0", 400),
        (f"{HISTORY}compare/?to=2", 400),
        (f"{HISTORY}since/?since=yesterday", 400),
        (f"{HISTORY}since/?since=2026-02-30", 400),
        (f"{HISTORY}since/?since=0001-01-01T00:00%2B08:00", 400),
        ("/changes/since/?since=3", 400),
        ("/changes/?type=edit", 400),
        ("/changes/?kind=thing", 400),
        (f"/changes/{10**30}/", 404),
    ],
)
def test_what_cannot_be_answered_is_refused(ledger, client, path, status):
    benchmark()
    assert client.get(path).status_code == status
