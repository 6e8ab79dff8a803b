import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from audits.conflicts.models import Check, Dismissal
from audits.conflicts.suggestions import open_suggestions
from publishing.edition import Edition
from tests.audits.conflicts.records import board, disclosure, entrant, on, organisation
from tests.editorial import admin_url, benchmark, form_values, put, words

SUGGESTIONS = "/admin/conflicts/disclosure/suggestions/"


def suggested():
    return {(s.party.slug, s.kind) for s in open_suggestions(Edition.current())}


def send(client, url, **values):
    return client.post(url, form_values(client.get(url)) | values, follow=True)


@pytest.fixture
def ranked_maker(ledger):
    maker = organisation("maker")
    bench = benchmark(organisations=[maker.id])
    entrant(board(bench), maker, "M1")
    return bench, maker


def test_suggestions_come_from_makers_funders_parents_and_graders(ledger):
    parent, funder, judge, idle, rival = map(organisation, ("parent", "funder", "j", "idle", "r"))
    maker = organisation("maker", parents=[{"parent": parent.id}])
    scores = board(benchmark(organisations=[maker.id, idle.id], funders=[funder.id]), grader="G-41")
    for owner, name in ((maker, "M"), (parent, "P"), (funder, "F"), (judge, "J1"), (rival, "G-4")):
        entrant(scores, owner, name)
    put("model", slug="g-41", name="G-41", maker=judge.id)
    assert suggested() == {
        ("maker", "maker_is_ranked"),
        ("funder", "funding"),
        ("parent", "ownership"),
        ("j", "grader_affiliation"),
    }
    assert Edition.current().all("disclosure") == []


def test_a_rejected_report_is_not_suggested_again(ranked_maker):
    disclosure(*ranked_maker, kind="maker_is_ranked", status="rejected", decision="Not so.")
    assert suggested() == set()


def test_a_suggestion_becomes_a_disclosure_only_with_evidence(client, editor, ranked_maker):
    client.force_login(editor)
    [(_suggestion, url)] = client.get(SUGGESTIONS).context["suggestions"]
    refused = send(client, url, _publish="1")
    assert "at least one piece of evidence" in words(refused)
    assert (Edition.current().all("disclosure"), suggested()) == ([], set())

    evidence = {"evidence-TOTAL_FORMS": "1", "evidence-0-url": "https://example.org/paper"}
    send(client, refused.request["PATH_INFO"], _publish="1", **evidence)
    [published] = Edition.current().all("disclosure")
    assert published.slug == "fictionbench-maker-maker-is-ranked"
    assert published.title == "Fictionbench, Maker: Maker has a ranked model"
    assert published["status"] == "reported"


def test_only_an_editor_dismisses_and_restores(client, editor, reviewer, auditor, ranked_maker):
    key = {"key": open_suggestions(Edition.current())[0].key}
    client.force_login(auditor)
    assert client.get(SUGGESTIONS).status_code == 403
    client.force_login(reviewer)
    assert client.post(SUGGESTIONS, key).status_code == 403
    client.force_login(editor)
    client.post(SUGGESTIONS, {"key": "no such suggestion"})
    client.post(SUGGESTIONS, key)
    assert (suggested(), Dismissal.objects.count()) == (set(), 1)
    client.post(f"{SUGGESTIONS}?dismissed=1", key)
    assert suggested() == {("maker", "maker_is_ranked")}


def test_suggestions_take_no_more_queries_with_more_data(client, editor, ranked_maker):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            client.get(SUGGESTIONS)
        return len(captured)

    client.force_login(editor)
    before = queries()
    for n in range(3):
        maker = organisation(f"maker-{n}")
        entrant(board(benchmark(f"b{n}", funders=[maker.id]), f"board-{n}"), maker, f"N{n}")
    assert queries() <= before
    assert len(suggested()) == 4


def test_a_new_check_covers_the_parties_and_a_typo_fix_refreshes_nothing(client, editor):
    with on("2026-02-01"):
        parent = organisation("parent")
        maker = organisation("maker", parents=[{"parent": parent.id}])
        bench = benchmark(organisations=[maker.id])
        client.force_login(editor)
        typed = {"checked_by": "A. Editor", "examined": "The papre.", "outcome": "none_verified"}
        add = reverse("admin:conflicts_check_add")
        send(client, add, benchmark=bench.id, checked_on="2026-02-01", _publish="1", **typed)
    with on("2026-09-01"):
        benchmark(funders=[organisation("newcomer").id])
        client.force_login(editor)
        send(client, admin_url(Check.objects.get()), examined="The paper.", _publish="1")
    [check] = Edition.current().all("check")
    assert (check.number, check["examined"], check["checked_on"]) == (2, "The paper.", "2026-02-01")
    assert set(check["covered"]) == {maker.id, parent.id}


def test_a_made_slug_avoids_the_former_slug_of_a_renamed_check(client, editor):
    client.force_login(editor)
    typed = {"checked_by": "A. Editor", "examined": "The paper.", "outcome": "none_verified"}
    typed |= {"benchmark": benchmark().id, "checked_on": "2026-02-01", "_publish": "1"}
    send(client, add := reverse("admin:conflicts_check_add"), **typed)
    send(client, admin_url(Check.objects.get()), slug="first", _publish="1")
    send(client, add, **typed)
    slugs = {check.slug for check in Edition.current().all("check")}
    assert slugs == {"first", "fictionbench-2026-02-01-2"}
