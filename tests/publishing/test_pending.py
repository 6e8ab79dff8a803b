"""Nobody's pending work is cancelled, carried off or dropped unseen."""

from datetime import timedelta

import pytest
from django.utils import timezone

from publishing import actions, jobs
from publishing.confirmation import Unconfirmed, confirming
from publishing.edition import Edition
from publishing.kind import ref_of
from publishing.models import ChangeSet, Embargo
from publishing.pending import change_set_url
from registry.models import Organisation
from tests.editorial import (
    admin_url,
    benchmark,
    confirm,
    confirmed,
    edit,
    form_values,
    person,
    put,
    row_of,
    words,
)


@pytest.fixture
def colleague(ledger):
    return person("colleague", "Editors")


@pytest.fixture
def row(ledger):
    return row_of(benchmark())


@pytest.fixture
def theirs(row, colleague):
    return actions.submit(actor=colleague, refs=[ref_of(edit(colleague, row, summary="Theirs."))])


def live():
    return Edition.current().by_slug("benchmark", "fictionbench")


def save(client, row, button, **changes):
    values = form_values(client.get(admin_url(row))) | changes | {button: "1"}
    return client.post(admin_url(row), values, follow=True)


@pytest.mark.parametrize(
    "verb",
    [
        lambda actor, row: edit(actor, row, name="Mine"),
        lambda actor, row: actions.submit(actor=actor, refs=[ref_of(row)]),
        lambda actor, row: actions.withdraw(actor=actor, ref=ref_of(row), reason="Gone."),
        lambda actor, row: actions.discard(actor=actor, refs=[ref_of(row)]),
        lambda actor, row: actions.revert(actor=actor, row=row, version=row.edit_version, number=1),
    ],
    ids=["edit", "submit", "withdraw", "discard", "revert"],
)
def test_every_verb_asks_before_it_ends_a_colleagues_review(verb, theirs, row, editor, reviewer):
    with pytest.raises(Unconfirmed, match="colleague"):
        verb(editor, row)
    actions.approve(actor=reviewer, change_set=theirs, seen_digest=theirs.digest)
    assert (live()["summary"], live()["name"]) == ("Theirs.", "Fictionbench")


def test_the_confirmation_page_keeps_what_was_typed(theirs, row, editor, client):
    client.force_login(editor)
    typed = 'Two\r\nlines, "quoted" & <b>'
    asked = save(client, row, "_publish", summary=typed, change_note="Why")
    assert change_set_url(theirs) in asked.text
    assert row_of(live()).summary == "Theirs."
    confirm(client, asked)
    assert (live()["summary"].split(), live().note) == (typed.split(), "Why")


def test_a_confirmation_covers_only_what_was_shown(theirs, row, editor, colleague):
    actions.submit(actor=colleague, refs=[ref_of(edit(colleague, row, summary="Newer."))])
    with confirming([str(theirs.pk)]), pytest.raises(Unconfirmed):
        edit(editor, row, name="Mine")


def test_a_colleagues_new_record_goes_along_only_when_shown(row, editor, colleague):
    maker = edit(colleague, Organisation(slug="lab", name="Half-typed"))
    with actions.editing(actor=editor, row=row, version=row.edit_version):
        row.organisations.add(maker)
    assert confirmed(actions.publish, actor=editor, refs=[ref_of(row)]).size == 2


def test_resubmitting_asks_about_a_colleagues_later_edit(theirs, row, editor, colleague, reviewer):
    actions.send_back(actor=reviewer, change_set=theirs, note="Cite it.")
    edit(editor, row, name="Half-typed")
    confirmed(actions.resubmit, actor=colleague, change_set=theirs)


def test_withdrawing_what_a_pending_change_needs_asks(row, editor, colleague):
    maker = put("organisation", slug="lab", name="Lab")
    with actions.editing(actor=colleague, row=row, version=row.edit_version):
        row.organisations.add(maker.id)
    actions.submit(actor=colleague, refs=[ref_of(row)])
    confirmed(actions.withdraw, actor=editor, ref=maker.ref, reason="A duplicate.")


def test_submitting_from_the_form_clears_the_desk(theirs, row, colleague, reviewer, client):
    actions.send_back(actor=reviewer, change_set=theirs, note="Cite it.")
    client.force_login(colleague)
    assert "Cite it." in words(client.get("/admin/"))
    save(client, row, "_submit", summary="Cited.")
    assert "Cite it." not in words(client.get("/admin/"))


@pytest.mark.parametrize("dismissed", [False, True])
def test_a_rejected_withdrawal_leaves_no_banner(row, editor, reviewer, client, dismissed):
    withdrawal = actions.withdraw(actor=editor, ref=ref_of(row), reason="Gone.")
    actions.send_back(actor=reviewer, change_set=withdrawal, note="It is not gone.")
    client.force_login(editor)
    if dismissed:
        client.post(change_set_url(withdrawal), {"_discard": "1"})
    else:
        save(client, row, "_publish", summary="Still here.")
    for url in ("/admin/", admin_url(row)):
        assert "It is not gone." not in words(client.get(url))
    assert not live().withdrawal


def test_an_amendment_is_carried_into_pending_work(theirs, row, editor, reviewer):
    amendment = actions.amend(actor=editor, ref=ref_of(row), values={"name": "Amended"})
    actions.publish_alone(actor=editor, change_set=amendment)
    assert (live()["name"], live()["summary"]) == ("Amended", "A fiction.")
    theirs.refresh_from_db()
    actions.approve(actor=reviewer, change_set=theirs, seen_digest=theirs.digest)
    assert (live()["name"], live()["summary"], row_of(live()).name) == (
        "Amended",
        "Theirs.",
        "Amended",
    )


def test_an_embargo_is_checked_at_approval_and_at_release(theirs, row, reviewer):
    Embargo.objects.create(record=row.pk, until=timezone.now() + timedelta(days=2))
    actions.approve(actor=reviewer, change_set=theirs, seen_digest=theirs.digest)
    ChangeSet.objects.filter(pk=theirs.pk).update(publish_at=timezone.now())
    jobs.run_sweeps()
    theirs.refresh_from_db()
    assert (theirs.state, theirs.is_embargoed, live().number) == ("scheduled", True, 1)


@pytest.mark.parametrize("opened_first", [False, True])
def test_a_colleagues_typing_is_shown_and_makes_an_author(
    row, editor, colleague, client, opened_first
):
    client.force_login(editor)
    page = client.get(admin_url(row))
    edit(colleague, row, summary="Theirs.")
    if opened_first:
        page = client.post(admin_url(row), form_values(page) | {"name": "Mine", "_submit": "1"})
        assert not ChangeSet.objects.filter(state="in_review").exists()
    else:
        page = client.get(admin_url(row))
    assert "Submitting includes unpublished edits by colleague" in words(page)
    save(client, row, "_submit")
    assert set(ChangeSet.objects.get(state="in_review").authors.all()) == {editor, colleague}
