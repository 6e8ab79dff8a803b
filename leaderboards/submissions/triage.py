"""What an editor can do with a submission. Every reason given here is shown to the sender."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User

from leaderboards.imports.planning import ImportPlan
from leaderboards.submissions import history
from leaderboards.submissions.acceptance import Choices, embargo_end, plan_acceptance, result_of
from leaderboards.submissions.history import current_change_set, follow, record
from leaderboards.submissions.models import UNDECIDED, State, Step, Submission, Topic
from publishing import actions, drafts, pending
from publishing.confirmation import require_confirmed
from publishing.edition import Edition
from publishing.errors import NotAllowed, Refusal, Stale
from publishing.kind import Ref
from publishing.locking import repeatable, writing
from publishing.models import ChangeSet
from publishing.record import Withdrawal

_UNPUBLISHED = (*UNDECIDED, State.ACCEPTED)
_MAY_LAPSE = (
    "If your withdrawal is still in review when that is published, it is cancelled, "
    "as the figures that it withdraws are then gone."
)
_REPLIES = {
    Step.CHANGES_ASKED: State.CHANGES_ASKED,
    Step.REFUSED: State.REFUSED,
    Step.RESOLVED: State.RESOLVED,
    Step.WITHDRAWN: State.WITHDRAWN,
}


def open_steps(submission: Submission) -> list[Step]:
    is_results, steps = submission.topic == Topic.RESULTS, []
    if submission.state in UNDECIDED:
        steps.append(Step.ACCEPTED if is_results else Step.RESOLVED)
    if submission.state in _UNPUBLISHED:
        steps += [Step.CHANGES_ASKED, Step.REFUSED]
    if submission.state in _UNPUBLISHED and history.asks_to_withdraw(submission):
        steps.append(Step.WITHDRAWN)
    if submission.state == State.PUBLISHED:
        steps += [Step.NOTE_AGREED, Step.WITHDRAWAL_AGREED]
    return [*steps, Step.ANSWERED]


def accept(
    *,
    actor: User,
    submission: Submission,
    choices: Choices,
    fingerprint: str | None = None,
    publish: bool = False,
) -> ChangeSet:
    """The sender's embargo goes with the change set, and no choice here can lift it."""
    plan = plan_acceptance(actor=actor, submission=submission, choices=choices)
    plan.batch.source = ChangeSet.Source.SUBMISSION
    plan.batch.title = f"{submission.model_label} on {submission.board}"
    return _apply(actor, submission, plan, fingerprint, publish=publish)


@repeatable
def _apply(
    actor: User, submission: Submission, plan: ImportPlan, fingerprint: str | None, *, publish: bool
) -> ChangeSet:
    with _deciding(actor, submission, Step.ACCEPTED):
        if history.asks_to_withdraw(submission):
            history.confirm_overruling(submission)
        change_set = plan.apply(
            note=f"Self-reported result, submitted by {submission.organisation}.",
            publish=publish,
            publish_at=embargo_end(submission),
            fingerprint=fingerprint,
        )
        if not (change_set and (result := result_of(plan))):
            raise Refusal("This would change nothing on the board. Refuse it, and say so.")
        record(
            submission,
            Step.ACCEPTED,
            editor=actor,
            state=State.ACCEPTED,
            awaits_answer=False,
            change_set=change_set,
            result=result.ref.id,
            accepted_after=plan.batch.base.seq,
        )
        follow(submission)
    return change_set


def reply(*, actor: User, submission: Submission, step: Step, text: str) -> None:
    """Asks for changes, refuses, resolves or just answers. A decision undoes an acceptance."""
    with _deciding(actor, submission, step):
        changes: dict[str, object] = {"awaits_answer": False}
        if step != Step.ANSWERED:
            if submission.state == State.ACCEPTED:
                _drop_drafts(actor, submission)
            changes |= {"state": _REPLIES[step], "result": None, "change_set": None}
        record(submission, step, _reason(text), actor, **changes)


@repeatable
def amend(
    *, actor: User, submission: Submission, step: Step, text: str, publish: bool = False
) -> ChangeSet:
    """Withdraws the published result, or adds a note to it. Either way the text becomes public."""
    text = _reason(text)
    with _deciding(actor, submission, step):
        theirs = history.last_revision(submission)
        now = Edition.for_writing().require("evaluation", str(submission.result))
        if not theirs or theirs.digest != now.digest:
            raise Refusal(
                "Other figures have since replaced the sender's, and this would change those. "
                f"To do that, open the result at {drafts.form_url(now.ref)}"
            )
        if now.withdrawal:
            raise Refusal("The result is already withdrawn.")
        if step == Step.NOTE_AGREED:
            values = {"note": f"{now['note']}\n{text}".strip()}
            change_set = actions.amend(actor=actor, ref=now.ref, values=values, note=text)
        elif history.figures_of(drafts.read_drafts([now.ref])[0].data) != history.figures_of(
            now.data
        ):
            # New figures are on their way, and do not depend on the ones that go.
            withdrawal = Withdrawal(text)
            if not publish:
                updates = pending.touching([now.ref], [ChangeSet.State.SCHEDULED])
                require_confirmed(pending.stake(update, _MAY_LAPSE) for update in updates)
            change_set = actions.amend(actor=actor, ref=now.ref, withdrawal=withdrawal, note=text)
        else:
            change_set = actions.withdraw(actor=actor, ref=now.ref, reason=text, note=text)
        if publish:
            actions.publish_alone(actor=actor, change_set=change_set)
        record(submission, step, text, actor, awaits_answer=False)
    return change_set


@contextmanager
def _deciding(actor: User, submission: Submission, step: Step) -> Iterator[None]:
    if not actor.has_perm("submissions.change_submission"):
        raise NotAllowed(f"{actor} may not decide on submissions.")
    with writing():
        follow(submission)
        if step not in open_steps(submission):
            raise Stale(f"That is no longer possible: {submission.get_state_display()}.")
        yield


def _drop_drafts(actor: User, submission: Submission) -> None:
    ref, change_set = Ref("evaluation", str(submission.result)), current_change_set(submission)
    if (
        change_set
        and ref in pending.drafts_of(change_set)
        and change_set.state != ChangeSet.State.CLOSED
    ):
        if change_set.pk != submission.change_set_id:
            require_confirmed([pending.stake(change_set, "This decision discards all of it.")])
        actions.discard_change_set(actor=actor, change_set=change_set, edited_too=True)
    if drafts.with_drafts([ref]):
        actions.discard(actor=actor, refs=[ref])


def _reason(text: str) -> str:
    if not text.strip():
        raise Refusal("Write to the sender: a decision needs its reason.")
    return text.strip()
