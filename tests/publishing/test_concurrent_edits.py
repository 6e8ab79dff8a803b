"""Two editors with one record open, and one editor who clicks twice."""

import pytest
from django.urls import reverse

from audits.conflicts.models import Check
from portal.redaction import actions as redactions
from publishing import actions
from publishing.batch import Batch
from publishing.kind import kind_of, ref_of
from publishing.models import ChangeSet
from publishing.snapshots import snapshot
from registry.models import Benchmark
from tests.audits.conflicts.records import board, entrant, organisation
from tests.editorial import admin_url, benchmark, edit, form_values, person, put, row_of, words
from tests.publishing.test_admin import Form, live, review_url

PAPER, FIXED, CODE = (f"https://example.org/{name}" for name in ("papre", "paper", "code"))


def fields(**values):
    return {name.replace("__", "-"): value for name, value in values.items()}


def save(form, button="_continue", **values):
    return form.press(button, **fields(**values))


def confirm(form, row, button="_continue", **values):
    row.refresh_from_db()
    return save(form, button, merge_with=row.edit_version, **values)


def choose(form, side):
    return {name: side for name in form.values if name.startswith("collision-")}


def draft(row):
    return snapshot(kind_of(row), [str(row.pk)])[str(row.pk)]


def notes(row):
    return [(release["key"], release["note"]) for release in draft(row)["releases"]]


@pytest.fixture
def row(ledger):
    releases = [{"key": key} for key in ("v1", "v1.1", "v2")]
    return row_of(benchmark(releases=releases, sources=[{"url": PAPER}], use_cases=["safety"]))


@pytest.fixture
def open_twice(editor):
    second = person("second", "Editors")
    return lambda row: (Form(editor, admin_url(row)), Form(second, admin_url(row)))


def test_a_corrected_source_and_an_added_one_are_both_kept(row, open_twice):
    a, b = open_twice(row)
    save(a, sources__0__url=FIXED)
    assert "Not saved" in words(save(b, sources__TOTAL_FORMS=2, sources__1__url=CODE))
    confirm(b, row)
    assert [source["url"] for source in draft(row)["sources"]] == [FIXED, CODE]


def test_a_delete_tick_survives_the_redraw_and_spares_their_note(row, open_twice):
    a, b = open_twice(row)
    save(a, releases__2__note="Theirs.")
    save(b, releases__1__DELETE="on")
    assert b.values["releases-1-DELETE"] == ["on"]
    confirm(b, row)
    assert notes(row) == [("v1", ""), ("v2", "Theirs.")]


def test_lists_merge_by_member(row, open_twice):
    one, two = organisation("one"), organisation("two")
    a, b = open_twice(row)
    save(a, use_cases=["safety", "documentation"], organisations=[one.id], aliases="Theirs")
    save(b, use_cases=[], organisations=[two.id], aliases="Mine")
    confirm(b, row)
    assert draft(row)["use_cases"] == ["documentation"]
    assert draft(row)["organisations"] == sorted([one.id, two.id])
    assert draft(row)["aliases"] == ["Theirs", "Mine"]


@pytest.mark.parametrize(("side", "kept"), [("mine", "Mine."), ("theirs", "Theirs.")])
def test_a_collision_is_shown_and_chosen(row, open_twice, side, kept):
    a, b = open_twice(row)
    save(a, summary="Theirs.", releases__0__note="Theirs.", sources__0__url=FIXED)
    page = words(save(b, summary="Mine.", releases__0__note="Mine.", sources__0__url=CODE))
    assert "Summary It was A fiction. Keep theirs Theirs. Keep mine Mine." in page
    assert "Release v1: note It was Empty Keep theirs Theirs." in page
    b.values |= choose(b, side)
    confirm(b, row)
    assert (draft(row)["summary"], notes(row)[0][1]) == (kept, kept)
    assert [s["url"] for s in draft(row)["sources"]] == [CODE if side == "mine" else FIXED]


@pytest.mark.parametrize("remover", [0, 1])
def test_a_row_that_one_removed_and_the_other_edited_is_a_collision(row, open_twice, remover):
    changes = [{"releases__1__note": "Edited."}] * 2
    changes[remover] = {"releases__1__DELETE": "on"}
    a, b = open_twice(row)
    save(a, **changes[0])
    assert "Removed" in words(save(b, **changes[1]))
    confirm(b, row)
    assert notes(row) == [("v1", ""), ("v1.1", "Edited."), ("v2", "")]


def test_a_third_save_needs_a_new_confirmation(row, open_twice):
    a, b = open_twice(row)
    save(a, summary="First.")
    save(b, summary="Mine.", releases__0__DELETE="on")
    row.refresh_from_db()
    seen = row.edit_version
    save(a, summary="Third.", releases__2__note="Third.")
    assert "Keep theirs Third." in words(save(b, merge_with=seen))
    assert "merge_with" not in b.values
    confirm(b, row)
    assert (draft(row)["summary"], notes(row)) == ("Mine.", [("v1.1", ""), ("v2", "Third.")])


def test_a_collision_typed_on_the_conflict_screen_is_shown_first(row, open_twice):
    a, b = open_twice(row)
    save(a, summary="Theirs.")
    save(b, audience="Mine.")
    assert "Keep theirs Theirs." in words(confirm(b, row, summary="Late."))
    assert draft(row)["summary"] == "Theirs."


def test_a_fault_in_the_form_keeps_the_merge(row, open_twice):
    a, b = open_twice(row)
    save(a, releases__0__DELETE="on")
    assert "valid date" in words(save(b, releases__2__released_on="soon"))
    confirm(b, row, releases__2__released_on="", releases__2__note="Mine.")
    assert notes(row) == [("v1.1", ""), ("v2", "Mine.")]


def test_scores_merge_by_column(ledger, open_twice):
    scores = board(benchmark())
    put("leaderboard", slug=scores.slug, columns=[{"key": "score"}, {"key": "f1"}])
    entrant(scores, organisation("vendor"), "Ant")
    row = row_of(
        put("evaluation", slug="a-board-ant", scores={"score": {"value": "5", "raw": "5%"}})
    )
    b = open_twice(row)[1]
    put("evaluation", slug="a-board-ant", scores={"score": {"value": "6", "raw": "6%"}})
    b.press("_continue", **{f"scores-value-{b'f1'.hex()}": "7"})
    assert not choose(b, "mine")
    confirm(b, row)
    assert draft(row)["scores"] == {"score": {"value": "6", "raw": "6%"}, "f1": {"value": "7"}}


class TestGoneMeanwhile:
    def test_a_merged_duplicate_is_not_brought_back(self, row, open_twice):
        kept, (a, b) = benchmark("kept"), open_twice(row)
        url = admin_url(row, "merge")
        preview = a.client.post(url, {"kept": kept.id, "_preview": "1"})
        assert "Not carried over from Fictionbench: use cases, sources." in words(preview)
        a.client.post(url, form_values(preview) | {"_publish": "1"})
        page = save(b, "_publish", audience="Typed.")
        assert "was merged into another while you were editing" in words(page)
        assert admin_url(row_of(kept)) in page.text
        confirm(b, row, "_publish")
        assert live().withdrawal
        assert b.values["audience"] == ["Typed."]

    def test_a_withdrawn_record_comes_back_only_from_a_fresh_form(self, row, open_twice, editor):
        b = open_twice(row)[1]
        Form(editor, admin_url(row, "withdraw")).press("_withdraw", reason="Retracted.")
        assert "The reason given: Retracted." in words(confirm(b, row, "_publish"))
        assert live().withdrawal
        Form(editor, admin_url(row)).press("_publish")
        assert not live().withdrawal

    def test_a_discarded_draft_stays_discarded(self, row, open_twice, editor):
        save(Form(editor, admin_url(row)), summary="Draft.", releases__0__DELETE="on")
        b = open_twice(row)[1]
        Form(editor, admin_url(row, "discard")).press("_discard")
        assert "was discarded" in words(save(b, audience="Mine."))
        confirm(b, row)
        assert draft(row) == live().data | {"audience": "Mine."}

    def test_a_deleted_draft_hands_back_what_was_typed(self, open_twice, editor):
        save(Form(editor, reverse("admin:registry_benchmark_add")), name="N", slug="n", summary="N")
        row = Benchmark.objects.get()
        b = open_twice(row)[1]
        Form(editor, admin_url(row, "discard")).press("_discard")
        page = words(save(b, audience="A long paragraph."))
        assert "was discarded while you were editing" in page
        assert "Audience A long paragraph." in page
        assert not Benchmark.objects.exists()


class TestChangeNote:
    def test_outlasts_a_preview_and_a_draft_save_but_not_the_publication(self, row, editor):
        save(Form(editor, admin_url(row)), "_preview", summary="New.", change_note="Clearer.")
        form = Form(editor, admin_url(row))
        save(form, audience="More.")
        save(form, "_publish")
        assert (live().note, form.values["change_note"]) == ("Clearer.", [""])

    def test_outlasts_a_send_back(self, row, editor, reviewer, two_person):
        save(Form(editor, admin_url(row)), "_submit", summary="New.", change_note="Clearer.")
        Form(reviewer, review_url()).press("_send_back", note="Cite it.")
        save(Form(editor, admin_url(row)), "_submit", summary="Cited.")
        assert ChangeSet.objects.latest("pk").note == "Clearer."

    def test_is_not_wiped_by_a_colleagues_older_form(self, row, open_twice):
        a, b = open_twice(row)
        save(a, summary="New.", change_note="Clearer.")
        save(b, audience="Mine.")
        confirm(b, row, "_publish")
        assert live().note == "Clearer."

    @pytest.mark.parametrize(("note", "may_approve"), [("My words.", False), ("Clearer.", True)])
    def test_whoever_writes_it_is_an_author(self, row, editor, two_person, note, may_approve):
        both = person("both", "Editors", "Reviewers")
        save(Form(editor, admin_url(row)), summary="New.", change_note="Clearer.")
        save(Form(both, admin_url(row)), change_note=note, private_notes="Never public.")
        save(Form(editor, admin_url(row)), "_submit")
        change_set = ChangeSet.objects.latest("pk")
        assert (change_set.note, both not in change_set.authors.all()) == (note, may_approve)

    def test_a_new_one_ends_the_review_of_the_old(self, row, editor, two_person):
        save(Form(editor, admin_url(row)), "_submit", summary="New.", change_note="Clearer.")
        colleague = Form(person("second", "Editors"), admin_url(row))
        assert 'id="at-stake"' in save(colleague, change_note="Mine.").text
        assert ChangeSet.objects.latest("pk").state == "in_review"
        page = save(Form(editor, admin_url(row)), change_note="Clearer still.")
        assert "Your edit cancelled the review" in words(page)
        actions.resubmit(actor=editor, change_set=ChangeSet.objects.latest("pk"))
        assert ChangeSet.objects.latest("pk").note == "Clearer still."

    def test_is_unchanged_by_losing_its_line_breaks_in_the_form(self, row, editor, two_person):
        actions.submit(
            actor=editor, refs=[ref_of(edit(editor, row, summary="New."))], note="A.\nB."
        )
        save(Form(editor, admin_url(row)), change_note="A.B.")
        assert ChangeSet.objects.latest("pk").state == "in_review"

    def test_outlasts_a_save_in_a_popup_which_has_no_field_for_it(self, row, editor):
        save(Form(editor, admin_url(row)), summary="New.", change_note="Clearer.")
        popup = Form(editor, f"{admin_url(row)}?_popup=1")
        assert "change_note" not in popup.values
        save(popup, "_save", audience="More.")
        assert Form(editor, admin_url(row)).values["change_note"] == ["Clearer."]

    def test_of_a_rejected_import_is_not_offered_for_a_later_draft(self, row, editor, reviewer):
        batch = Batch(actor=person("second", "Editors"))
        batch.put("benchmark", {"slug": row.slug, "summary": "Imported."})
        change_set = batch.commit(note="From the file.")
        actions.send_back(actor=reviewer, change_set=change_set, note="No.")
        save(Form(editor, admin_url(row)), audience="Mine.")
        assert Form(editor, admin_url(row)).values["change_note"] == [""]


class TestDoubleClick:
    def twice(self, form, button, **typed):
        """The browser drops the first answer."""
        values = form.values | typed | {button: "1"}
        form.client.post(form.url, values)
        form.client.cookies.pop("messages", None)
        return words(form.client.post(form.url, values, follow=True))

    @pytest.mark.parametrize(
        ("button", "said"), [("_submit", "Submitted for review:"), ("_publish", "Published:")]
    )
    def test_on_the_form(self, row, editor, button, said):
        before = ChangeSet.objects.count()
        page = self.twice(Form(editor, admin_url(row)), button, summary="New.")
        assert (page.count(said), "Not saved" in page) == (1, False)
        assert ChangeSet.objects.count() == before + 1

    def test_adds_one_record(self, row, editor):
        typed = {"benchmark": row.pk, "checked_on": "2026-01-01", "outcome": "found"}
        self.twice(Form(editor, reverse("admin:conflicts_check_add")), "_continue", **typed)
        assert Check.objects.count() == 1

    def test_on_withdraw(self, row, editor):
        page = self.twice(Form(editor, admin_url(row, "withdraw")), "_withdraw", reason="Gone.")
        assert ("Published:" in page, "Somebody changed" in page) == (True, False)

    def test_on_approve(self, row, editor, reviewer, two_person):
        save(Form(editor, admin_url(row)), "_submit", summary="New.")
        page = self.twice(Form(reviewer, review_url()), "_approve")
        assert ("Published:" in page, "no longer in review" in page) == (True, False)


def test_a_waiting_change_note_is_redacted(row, editor, owner):
    save(Form(editor, admin_url(row)), summary="New.", change_note="Told by Orla Quill.")
    asked = redactions.request(actor=owner, text="Orla Quill", reason=redactions.Reason.values[0])
    redactions.apply(actor=owner, redaction=asked)
    (note,) = Form(editor, admin_url(row)).values["change_note"]
    assert (note.startswith("Told by"), "Orla" in note) == (True, False)
