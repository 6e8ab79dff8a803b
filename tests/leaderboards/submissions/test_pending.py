"""Submissions that meet other pending work, and what their senders are told."""

from datetime import timedelta

import pytest
from django.utils import timezone

from leaderboards.models import Evaluation
from leaderboards.submissions.models import Submission
from publishing import actions, jobs
from publishing.batch import Batch
from publishing.confirmation import Unconfirmed
from publishing.edition import Edition
from publishing.errors import Stale
from publishing.models import ChangeSet, Contribution, Embargo
from publishing.pending import change_set_url
from registry.models import AIModel
from tests.editorial import admin_url, confirm, confirmed, edit, form_values, put, words
from tests.leaderboards.fiction import standings
from tests.leaderboards.submissions.test_triage import later
from tests.leaderboards.submissions.vendor import decide, desk_of, sent

pytestmark = pytest.mark.usefixtures("board")


@pytest.fixture
def desk(editor):
    return desk_of(editor)


@pytest.fixture
def enter(client, editor):
    def send_and_accept(score, step="accepted:publish", *, embargo=False, **details):
        if embargo:
            details["embargo_until"] = timezone.now().date() + timedelta(days=60)
        submission = sent(client, f"model,a\nQuillwort,{score}\n", **details)
        decide(editor, submission, step)
        return submission

    return send_and_accept


def scores(client):
    return [row["overall"] for row in standings(client) if row["model"] != "Bramble"]


def scores_after_the_embargo(client):
    with later(61):
        jobs.run_sweeps()
        return scores(client)


def told(client, submission):
    context = client.get(submission.status_path).context
    return f"{context['heading']}. {context['explanation']}".strip()


def save(desk, row, button, **changes):
    values = form_values(desk.get(admin_url(row))) | changes | {button: "1"}
    return desk.post(admin_url(row), values, follow=True)


def press(desk, change_set, button, **values):
    url = change_set_url(change_set)
    return desk.post(url, form_values(desk.get(url)) | values | {button: "1"}, follow=True)


def result_row(submission):
    return Evaluation.objects.get(pk=submission.result)


@pytest.mark.parametrize("name", ["Kite-13B", "Kite-3", "Kite 1.3"])
def test_two_versions_are_two_rows_whatever_the_name_holds(client, enter, name):
    first = enter(61.1, model_name=name, model_version="1")
    second = enter(70.7, model_name=name, model_version="3")
    assert scores(client) == [70.7, 61.1]
    assert "version 1," in words(client.get(first.status_path))
    assert "version 3," in words(client.get(second.status_path))
    enter(71, model_name=name, model_version="3")
    assert scores(client) == [71, 61.1]


def test_an_embargo_outlives_the_change_set_that_named_it(client, desk, enter):
    enter(70)
    update = enter(99.11, embargo=True)
    confirm(desk, save(desk, result_row(update), "_continue", harness="Example 2"))
    assert "revising" in told(client, update)
    press(desk, update.change_set, "_discard")
    assert "when its embargo ends" in words(save(desk, result_row(update), "_publish"))
    assert scores(client) == [70]
    assert "It is approved" in told(client, update)
    assert scores_after_the_embargo(client) == [99.11]
    assert told(client, update) == "Published."
    assert not Embargo.objects.exists()


def test_a_note_leaves_an_update_in_review(client, editor, reviewer, enter):
    old, new = enter(88.8), enter(99.11, "accepted")
    decide(editor, old, "note_agreed", text="The grader erred.")
    assert "The grader erred." in Edition.current().get("evaluation", str(old.result))["note"]
    assert (scores(client), "awaits a final review" in told(client, new)) == ([88.8], True)
    press(desk_of(reviewer), new.change_set, "_approve")
    assert (scores(client), told(client, new)) == ([99.11], "Published.")
    assert told(client, old).startswith("Published, then replaced")
    assert "replaced the sender" in words(decide(editor, old, "withdrawal_agreed", text="Wrong."))
    assert scores(client) == [99.11]


@pytest.mark.parametrize(("step", "meanwhile"), [("note_agreed", [70]), ("withdrawal_agreed", [])])
def test_an_amendment_neither_waits_for_nor_leaks_an_update(client, editor, enter, step, meanwhile):
    old, new = enter(70), enter(99.11, embargo=True)
    decide(editor, old, step, text="The grader erred.")
    page = client.get(client.get(old.status_path).context["published"]["url"])
    assert "The grader erred." in page.text and "99.11" not in page.text
    assert scores(client) == meanwhile
    assert "It is approved" in told(client, new)
    assert scores_after_the_embargo(client) == [99.11]
    assert told(client, new) == "Published."
    assert told(client, old).startswith("Published, then")


def test_a_note_does_not_publish_an_update_with_the_same_figures(client, editor, enter):
    old, new = enter(70), enter(70, "accepted", overlap="undisclosed")
    decide(editor, old, "note_agreed", text="Noted.")
    assert "awaits a final review" in told(client, new)


def test_an_update_that_would_outdate_a_waiting_withdrawal_asks(
    client, editor, owner, reviewer, enter
):
    old = enter(70)
    actions.set_policy(actor=owner, policy="two_person")
    new, desk = enter(99.11, "accepted"), desk_of(reviewer)
    decide(editor, old, "withdrawal_agreed", text="Wrong split.")
    confirm(desk, press(desk, new.change_set, "_approve"))
    assert scores(client) == [99.11]
    assert ChangeSet.objects.latest("pk").state == "replaced"


def test_withdrawing_on_the_form_asks_before_it_cancels_an_update(client, desk, enter):
    enter(70)
    new = enter(99.11, embargo=True)
    url = admin_url(result_row(new), "withdraw")
    asked = desk.post(url, form_values(desk.get(url)) | {"reason": "Wrong split."})
    assert change_set_url(new.change_set) in asked.text
    confirm(desk, asked)
    assert (scores(client), scores_after_the_embargo(client)) == ([], [])
    assert told(client, new).startswith("Waiting for an editor")


@pytest.mark.parametrize("saved_first", [False, True])
def test_a_new_model_and_its_result_stay_together(client, desk, enter, saved_first):
    maker = put("organisation", slug="lab", name="Lab")
    submission, model = enter(95, embargo=True), AIModel.objects.get(name="Quillwort")
    if saved_first:
        confirm(desk, save(desk, model, "_continue", maker=maker.id))
    confirm(desk, save(desk, model, "_publish", maker=maker.id))
    assert Edition.current().get("model", str(model.pk)) is None
    assert scores_after_the_embargo(client) == [95]
    assert Edition.current().get("model", str(model.pk))["maker"] == maker.id
    assert told(client, submission) == "Published."


def test_asking_to_withdraw_pauses_a_scheduled_result(client, desk, editor, enter):
    submission = enter(95, embargo=True)
    client.post(submission.status_path, {"step": "withdrawal_asked", "text": "A bug."})
    assert "paused" in told(client, submission)
    jobs.run_next("default")
    assert scores_after_the_embargo(client) == []
    assert "paused" in told(client, submission)
    assert "must answer that first" in words(press(desk, submission.change_set, "_approve"))
    decide(editor, submission, "answered", text="Which bug?")
    assert "overrules" in words(press(desk, submission.change_set, "_approve"))
    decide(editor, submission, "withdrawn", text="Agreed.")
    assert (submission.state, scores_after_the_embargo(client)) == ("withdrawn", [])
    assert not AIModel.objects.filter(name="Quillwort").exists()


def test_a_request_to_withdraw_holds_although_no_worker_paused_the_result(client, editor, enter):
    submission = enter(95, embargo=True)
    client.post(submission.status_path, {"step": "withdrawal_asked", "text": "A bug."})
    decide(editor, submission, "answered", text="Which bug?")
    assert scores_after_the_embargo(client) == []


def test_a_request_to_withdraw_outlives_a_send_back(client, editor, reviewer, enter):
    submission = enter(95, "accepted")
    client.post(submission.status_path, {"step": "withdrawal_asked", "text": "A bug."})
    press(desk_of(reviewer), submission.change_set, "_send_back", note="Name the maker.")
    assert "overrules" in words(decide(editor, submission, "accepted:publish"))
    assert scores(client) == []
    decide(editor, submission, "withdrawn", text="Agreed.")
    assert submission.state == "withdrawn"


def test_lifting_an_embargo_is_confirmed_recorded_and_approved_again(client, desk, enter):
    change_set = enter(95, embargo=True).change_set
    page = confirm(desk, press(desk, change_set, "_lift_embargo"))
    assert "editor lifted the embargo" in words(page)
    assert scores(client) == []
    press(desk, change_set, "_approve")
    assert scores(client) == [95]


def test_a_submission_that_is_sent_back_leaves_nothing(client, editor, reviewer, enter):
    submission = enter(95, "accepted", embargo=True)
    first = submission.change_set
    press(desk_of(reviewer), first, "_send_back", note="Name the maker.")
    assert told(client, submission).startswith("Waiting for an editor")
    assert (Evaluation.objects.count(), AIModel.objects.count()) == (1, 1)
    assert not (Contribution.objects.exists() or Embargo.objects.exists())
    assert "_resubmit" not in desk_of(editor).get(change_set_url(first)).text
    decide(editor, submission, "accepted:publish")
    assert (scores(client), scores_after_the_embargo(client)) == ([], [95])
    assert ChangeSet.objects.get(pk=first.pk).state == "closed"


def test_refusing_drops_a_draft_that_was_edited_after_acceptance(desk, editor, enter):
    submission = enter(95, embargo=True)
    confirmed(edit, editor, result_row(submission), harness="Example 2")
    press(desk, submission.change_set, "_discard")
    decide(editor, submission, "refused", text="No source.")
    assert (Evaluation.objects.count(), AIModel.objects.count()) == (1, 1)
    assert not Embargo.objects.exists()


def test_altered_figures_are_not_called_published(client, editor, enter):
    submission = enter(95, "accepted")
    confirmed(edit, editor, result_row(submission), scores={"a": {"value": "59"}})
    again = actions.resubmit(actor=editor, change_set=submission.change_set)
    actions.publish_alone(actor=editor, change_set=again)
    assert scores(client) == [59]
    assert told(client, submission).startswith("Entered with other figures")
    assert "Published" not in words(client.get(submission.status_path))


def test_a_stored_status_that_the_ledger_contradicts_is_put_right(client, editor, enter):
    enter(70)
    submission = enter(99.11, "accepted")
    actions.discard_change_set(actor=editor, change_set=submission.change_set)
    Submission.objects.filter(pk=submission.pk).update(state="published")
    assert told(client, submission).startswith("Waiting for an editor")


def test_an_answer_shows_in_the_status(client, editor):
    submission = sent(client)
    decide(editor, submission, "answered", text="We will look next week.")
    assert told(client, submission) == "Answered by the editors. We will look next week."


def test_an_agreed_note_outlives_an_update_that_rewrites_the_note(client, editor, enter):
    old, new = enter(70), enter(99.11, embargo=True, run_settings="Five-shot")
    decide(editor, old, "note_agreed", text="The grader erred.")
    assert "Five-shot" not in Edition.current().get("evaluation", str(old.result))["note"]
    assert scores_after_the_embargo(client) == [99.11]
    note = Edition.current().get("evaluation", str(new.result))["note"]
    assert "Five-shot" in note and note.endswith("\nThe grader erred.")
    assert result_row(new).note == note


class TestAnAmendmentThatAnUpdateOvertakes:
    @pytest.fixture
    def old(self, enter, owner):
        submission = enter(70)
        actions.set_policy(actor=owner, policy="two_person")
        return submission

    @pytest.mark.parametrize("embargo", [True, False])
    def test_a_note_stays_in_review(self, client, editor, reviewer, enter, old, embargo):
        new, desk = (
            enter(99.11, "accepted", embargo=embargo, run_settings="Five-shot"),
            desk_of(reviewer),
        )
        decide(editor, old, "note_agreed", text="The grader erred.")
        note = ChangeSet.objects.latest("pk")
        press(desk, new.change_set, "_approve")
        with later(61):
            jobs.run_sweeps()
            assert scores(client) == [99.11]
            assert "erred" not in Edition.current().get("evaluation", str(old.result))["note"]
            with pytest.raises(Stale, match="Read it again"):
                actions.approve(actor=reviewer, change_set=note, seen_digest=note.digest)
            assert f"Change set {new.change_set_id} has since" in words(
                desk_of(reviewer).get(change_set_url(note))
            )
            actions.approve(actor=reviewer, change_set=note, seen_digest=note.digest)
            text = Edition.current().get("evaluation", str(old.result))["note"]
            assert "Five-shot" in text and text.endswith("\nThe grader erred.")
            assert (scores(client), told(client, new)) == ([99.11], "Published.")
            assert (result_row(new).note, result_row(new).has_draft) == (text, False)

    def test_a_withdrawal_lapses_only_once_the_updates_approver_knows(
        self, client, editor, reviewer, enter, old
    ):
        new, desk = enter(99.11, "accepted", embargo=True), desk_of(reviewer)
        decide(editor, old, "withdrawal_agreed", text="Wrong split.")
        confirm(desk, press(desk, new.change_set, "_approve"))
        assert ChangeSet.objects.latest("pk").state == "in_review"
        assert scores_after_the_embargo(client) == [99.11]
        assert ChangeSet.objects.latest("pk").state == "replaced"

    def test_a_withdrawal_asks_if_an_approved_update_could_end_it(
        self, editor, reviewer, desk, enter, old
    ):
        new = enter(99.11, "accepted", embargo=True)
        press(desk_of(reviewer), new.change_set, "_approve")
        asked = decide(editor, old, "withdrawal_agreed", text="Wrong split.")
        assert ChangeSet.objects.latest("pk") == new.change_set
        confirm(desk, asked)
        assert ChangeSet.objects.latest("pk").source == "amendment"

    def test_its_text_is_not_offered_as_the_updates_change_note(self, editor, desk, enter, old):
        new = enter(99.11, "accepted")
        decide(editor, old, "note_agreed", text="The grader erred.")
        form = form_values(desk.get(admin_url(result_row(new))))
        assert form["change_note"] == [new.change_set.note]

    def test_a_file_that_repeats_the_update_asks_before_it_cancels_the_note(self, editor, old):
        def load(*slugs):
            batch = Batch(actor=editor)
            for slug in slugs:
                batch.put("evaluation", {"slug": slug, "harness": "Second"})
            return batch.commit()

        own = result_row(old).slug
        load(own)
        decide(editor, old, "note_agreed", text="The grader erred.")
        with pytest.raises(Unconfirmed):
            load(own, Evaluation.objects.exclude(slug=own).get().slug)
