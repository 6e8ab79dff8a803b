"""Each rater signs for themselves, and a rater who leaves takes nobody's work along."""

from datetime import timedelta

import pytest
from django.template.loader import render_to_string
from django.utils import timezone

from audits.description import describe_audit
from audits.models import Assignment, Audit
from audits.workspace.waiting import awaiting_rater, without_raters
from portal.redaction import actions as redactions
from publishing import actions
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.kind import ref_of
from tests.editorial import admin_url, edit, form_values, person, words


@pytest.fixture
def reconciled(commission, ada, bo):
    audit = commission(ada, bo)
    ada.declare(audit, name="Ada"), bo.declare(audit)
    ada.mark(audit, ["2", "1", "0", "0"], "_finish")
    bo.mark(audit, ["2", "2", "0", "0"], "_finish")
    ada.mark(audit, ["2", "1"], **{"evidence-1": "Told by Orla Quill"})
    return audit


def sign(audit, *raters):
    return [rater.mark(audit, button="_sign_off") for rater in raters][-1]


def issue(audit, user):
    actions.publish(actor=user.account, refs=[ref_of(audit)])
    return Edition.current().get(*ref_of(audit))


def correction_of(audit, user):
    user.client.post(admin_url(audit, "correct"))
    return Audit.objects.get(supersedes=audit)


def tasks(user):
    return [task for _audit, task in awaiting_rater(user.account)]


def redact(owner, text):
    request = redactions.request(actor=owner, text=text, reason=redactions.Reason.values[0])
    redactions.apply(actor=owner, redaction=request)


def test_one_rater_cannot_sign_for_two(reconciled, ada, bo, ed):
    assert "Ada has signed. Waiting for Bo" in words(sign(reconciled, ada, ada))
    assert (tasks(ada), tasks(bo)) == ([], ["Ada has signed: read it and sign"])
    with pytest.raises(Refusal, match="only its raters"):
        issue(reconciled, ed)
    assert "have signed off" in words(sign(reconciled, bo))
    assert [rater["name"] for rater in issue(reconciled, ed)["raters"]] == ["Ada", "Bo"]


@pytest.mark.parametrize("change", ["mark", "mark and back", "declaration", "auditor", "redaction"])
def test_a_change_voids_the_first_signature(reconciled, ada, bo, ed, owner, change):
    sign(reconciled, ada)
    if change.startswith("mark"):
        assert "voided what Ada had signed" in words(bo.mark(reconciled, ["0"]))
    if change == "mark and back":
        bo.mark(reconciled, ["2"])
    if change == "declaration":
        bo.declare(reconciled, interests="interests", statement="I review for a journal.")
    if change == "auditor":
        ed.send(admin_url(reconciled), {"auditor": "Stoats"})
    if change == "redaction":
        redact(owner, "Orla Quill")
    assert "What Ada signed has changed since" in words(sign(reconciled, bo))
    with pytest.raises(Refusal):
        issue(reconciled, ed)
    sign(reconciled, ada)
    assert issue(reconciled, ed)


def test_the_forms_say_that_a_redaction_voided_the_sign_off(reconciled, ada, bo, ed, owner):
    sign(reconciled, ada, bo)
    redact(owner, "Orla Quill")
    for page in (ed.sees(reconciled, "change"), ada.sees(reconciled)):
        assert "those signatures are void" in page
        assert "signed off" not in page.lower()
    sign(reconciled, ada)
    with pytest.raises(Refusal):
        issue(reconciled, ed)
    sign(reconciled, bo)
    assert "Quill" not in issue(reconciled, ed)["marks"][0]["evidence"]


def test_a_sign_off_from_before_each_rater_signed_stays_valid(reconciled, ada, bo, ed):
    sign(reconciled, ada, bo)
    Assignment.objects.update(signature="", has_signed=False)
    assert "have signed off" in words(sign(reconciled, ada))
    assert issue(reconciled, ed)


def test_a_recusal_leaves_the_shared_sheet_to_the_other_rater(reconciled, ada, bo, ed):
    sign(reconciled, ada, bo), issue(reconciled, ed)
    correction = correction_of(reconciled, bo)
    bo.declare(correction)
    bo.mark(correction, ["2", "1", "2"], correction="c3 was misread.", **{"note-3": "Appendix B"})
    ada.declare(correction, interests="tied", statement="I now advise the maker.")
    assert "you gave other marks for c2 (2), c3 (0)" in words(bo.mark(correction))
    sign(correction, bo)
    issued = issue(correction, ed)
    assert [row["mark"] for row in issued["marks"]] == ["2", "1", "2", "0"]
    assert (issued["marks"][2]["note"], issued["correction"]) == ("Appendix B", "c3 was misread.")


def test_replacing_a_rater_keeps_the_shared_sheet_too(reconciled, ada, bo, ed):
    bo.mark(reconciled, ["2", ""], summary="Mostly sound.")
    ada.account.is_active = False
    ada.account.save()
    rows = {"assignments-TOTAL_FORMS": 3, "assignments-2-rater": person("cy", "Auditors").pk}
    ed.send(admin_url(reconciled), rows | {"assignments-0-DELETE": "on"})
    sheet = form_values(bo.client.get(admin_url(reconciled, "workspace")))
    assert (sheet["evidence-1"], sheet["mark-2"]) == (["Told by Orla Quill"], ["2"])
    assert reconciled.sheets.get().texts["summary"] == "Mostly sound."


def test_a_correction_inherits_no_invitation_and_invents_no_disagreement(reconciled, ada, bo, ed):
    sign(reconciled, ada, bo)
    invited = timezone.now().date() - timedelta(days=9)
    edit(ed.account, Audit.objects.get(), reply_invited_on=invited)
    issue(reconciled, ed)
    correction = correction_of(reconciled, ada)
    assert correction.reply_invited_on is None
    ada.declare(correction), bo.declare(correction)
    ada.mark(correction, ["2", "1", "2"], correction="c3 was misread.")
    sign(correction, ada, bo)
    correction.refresh_from_db()
    with pytest.raises(Refusal, match="was to the audit that it corrects"):
        issue(edit(ed.account, correction, reply_invited_on=invited), ed)
    issued = issue(edit(ed.account, correction, reply_invited_on=None), ed)

    assert "Both raters first gave" in words(ed.client.get(f"/audits/{issued.slug}/"))
    shown = describe_audit(issued.data, Edition.current().all("checklist")[0].data, "en")
    printed = [
        render_to_string("audits/reports/parts/mark.html", {"audit": shown, "criterion": criterion})
        for stage in shown["stages"]
        for criterion in stage["criteria"]
    ]
    assert ["first differed" in text for text in printed] == [False, True, False, False]
    assert "Both raters first gave" in printed[2]


def test_no_date_may_be_in_the_future(signed, ed):
    tomorrow, after = (timezone.now().date() + timedelta(days=n) for n in (1, 2))
    signed.replies.create(author="Makers", received_on=after, text="No.")
    with pytest.raises(Refusal, match=r"(?s)invitation.*future.*reply from Makers.*future"):
        issue(edit(ed.account, signed, reply_invited_on=after), ed)
    # That may be today where the editor is.
    signed.replies.update(received_on=tomorrow)
    issue(edit(ed.account, signed, reply_invited_on=tomorrow), ed)
    assert Edition.current().by_slug("audit", signed.slug)["reply_invited_on"] == str(tomorrow)


def test_an_audit_waits_for_its_rater_and_then_for_an_editor(commission, ada, bo, ed):
    audit = commission(ada)
    assert (tasks(ada), tasks(bo), list(without_raters())) == (["Declare your interests"], [], [])
    assert "Declare your interests" in ada.client.get("/admin/").text
    ada.declare(audit, interests="tied", statement="I made it.")
    assert "Audits without a rater" in ed.client.get("/admin/").text
    assert (tasks(ada), list(without_raters())) == ([], [audit])
