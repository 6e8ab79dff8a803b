"""A submission's state changes. Each is recorded, and the sender is told of the editors'."""

from decimal import Decimal
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone

from leaderboards.models import Evaluation
from leaderboards.submissions.models import UNDECIDED, Event, State, Step, Submission
from publishing import drafts, jobs, pending
from publishing.actions.approve import approving
from publishing.confirmation import Stake, require_confirmed
from publishing.edition import Edition
from publishing.errors import Refusal, Stale
from publishing.kind import Ref
from publishing.models import ChangeSet, Revision
from publishing.record import Record, read_body
from publishing.redactions import readable
from publishing.values import Data

MAIL_JOB = "submission-mail"
PAUSE_JOB = "submission-pause"
_MAILED_WITHOUT_EDITOR = (Step.RECEIVED, Step.PUBLISHED, Step.RETURNED)


@transaction.atomic
def record(
    submission: Submission, step: Step, text: str = "", editor: User | None = None, **changes: Any
) -> None:
    """Refuses if anything else has happened since `submission` was read."""
    unmoved = Submission.objects.filter(pk=submission.pk, turn=submission.turn)
    if not unmoved.update(turn=submission.turn + 1, updated_at=timezone.now(), **changes):
        raise Stale("This submission has just changed. Read it again.")
    submission.refresh_from_db()
    if submission.state not in (*UNDECIDED, State.ACCEPTED):
        submission.files.all().delete()
    is_news = bool(editor) or step in _MAILED_WITHOUT_EDITOR
    owes_mail = bool(is_news and settings.SENDS_EMAIL and submission.contact_email)
    event = Event.objects.create(
        submission=submission, step=step, text=text, editor=editor, owes_mail=owes_mail
    )
    if owes_mail:
        jobs.enqueue(MAIL_JOB, str(event.pk))


def accepted_figures(submission: Submission) -> dict[str, Decimal] | None:
    """The sender's figures, as accepting them froze them."""
    if not submission.result:
        return None
    frozen = Revision.objects.filter(change_set=submission.change_set_id, record=submission.result)
    return next((figures_of(read_body(r.body).data) for r in readable(frozen)), None)


def figures_of(data: Data) -> dict[str, Decimal]:
    return {key: Decimal(score["value"]) for key, score in data["scores"].items()}


def published_revision(submission: Submission) -> Record | None:
    """The revision with which the sender's own figures became public."""
    if not submission.result:
        return None
    figures = accepted_figures(submission)
    revisions = Edition.for_writing().history(str(submission.result))
    theirs = [
        revision
        for revision in revisions
        if revision.seq > submission.accepted_after
        and not revision.withdrawal
        and figures_of(revision.data) == figures
    ]
    # A note on an earlier result with the same figures publishes nothing of this one.
    notes = ChangeSet.objects.filter(source=ChangeSet.Source.AMENDMENT)
    noted = notes.filter(entry__in=[r.seq for r in theirs]).values_list("entry", flat=True)
    return next((revision for revision in theirs if revision.seq not in noted), None)


def last_revision(submission: Submission) -> Record | None:
    """The newest with the sender's figures: the result now, unless others have replaced them."""
    if not (first := published_revision(submission)):
        return None
    revisions = Edition.for_writing().history(first.id)
    return [r for r in revisions if figures_of(r.data) == figures_of(first.data)][-1]


def current_change_set(submission: Submission) -> ChangeSet | None:
    """An accepted result may be edited and submitted again, in another change set."""
    if not submission.change_set_id:
        return None
    change_set = ChangeSet.objects.get(pk=submission.change_set_id).latest_round
    if (
        change_set.state in (ChangeSet.State.CLOSED, *ChangeSet.RETURNED_STATES)
        and submission.result
    ):
        holders = drafts.open_change_sets([Ref("evaluation", str(submission.result))])
        if holders and _is_drafted(submission):
            return ChangeSet.objects.get(pk=min(holders))
    return change_set


def follow(submission: Submission) -> None:
    """Brings an accepted submission into line with what the ledger and the drafts hold."""
    if submission.state not in (State.ACCEPTED, State.PUBLISHED):
        return
    # Read first: a publication in between must not look like a discarded draft.
    is_pending = submission.state == State.ACCEPTED and _is_pending(submission)
    change_set = current_change_set(submission)
    try:
        if published_revision(submission):
            if submission.state != State.PUBLISHED:
                record(submission, Step.PUBLISHED, state=State.PUBLISHED)
        elif change_set and change_set.entry_id:
            record(submission, Step.ALTERED, state=State.RESOLVED)
        elif not is_pending:
            record(submission, Step.RETURNED, state=State.RECEIVED, result=None)
    except Stale:
        submission.refresh_from_db()


def _is_pending(submission: Submission) -> bool:
    if not (change_set := current_change_set(submission)):
        return False
    is_alive = change_set.is_open or change_set.state in ChangeSet.RETURNED_STATES
    ref = Ref("evaluation", str(submission.result))
    return (is_alive and ref in pending.drafts_of(change_set)) or _is_drafted(submission)


def _is_drafted(submission: Submission) -> bool:
    row = Evaluation.objects.filter(pk=str(submission.result), has_draft=True).first()
    return bool(row and figures_of({"scores": row.scores}) == accepted_figures(submission))


def asks_to_withdraw(submission: Submission) -> bool:
    """Whether the sender has asked for that since it was last accepted or sent again."""
    steps = (Step.ACCEPTED, Step.RESUBMITTED, Step.WITHDRAWAL_ASKED)
    last = submission.events.filter(step__in=steps).last()
    return bool(last and last.step == Step.WITHDRAWAL_ASKED)


def asked_since_review(submission: Submission, change_set: ChangeSet) -> bool:
    """Whether the sender asks to withdraw, and no approval has overruled that."""
    asked = submission.events.filter(step=Step.WITHDRAWAL_ASKED)
    if change_set.reviewed_at:
        asked = asked.filter(at__gt=change_set.reviewed_at)
    return asks_to_withdraw(submission) and asked.exists()


@receiver(approving)
def check_withdrawal_requests(change_set: ChangeSet, at_release: bool, **_signal: Any) -> None:
    """Requires confirmation to publish a result whose sender has asked to withdraw it."""
    if change_set.source == ChangeSet.Source.AMENDMENT:
        return
    results = change_set.revisions.filter(op=Revision.Op.PUBLISH).values("record")
    for submission in Submission.objects.filter(state=State.ACCEPTED, result__in=results):
        if not (asks_to_withdraw(submission) and _is_pending(submission)):
            continue
        text = f"The sender of {submission} has asked to withdraw it."
        if submission.awaits_answer and not at_release:
            raise Refusal(f"{text} An editor must answer that first, in the inbox.")
        if at_release:
            if asked_since_review(submission, change_set):
                raise Refusal(text)
        else:
            confirm_overruling(submission)


def confirm_overruling(submission: Submission) -> None:
    text = f"The sender of {submission} has asked to withdraw it. Going ahead overrules them."
    url = reverse("admin:submissions_submission_change", args=[submission.pk])
    require_confirmed([Stake(submission.reference, text, url)])
