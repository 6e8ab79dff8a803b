from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from publishing import checks, drafts, embargoes, jobs, ledger, pending
from publishing.actions.amend import carry_into_drafts, follow_update, overtaken_by
from publishing.actions.freezing import FrozenChangeSet
from publishing.actions.submit import submit
from publishing.confirmation import require_confirmed
from publishing.edition import Edition
from publishing.errors import NotAllowed, Refusal, Stale
from publishing.kind import Ref, get_kind
from publishing.locking import repeatable, require_work_done, writing
from publishing.models import ChangeSet, Head, Policy, PublicState, Revision
from publishing.projection import project
from publishing.proof.formats import changes_root, revision_digest
from publishing.record import Record, read_body
from publishing.roles import COMMAND_LINE

SHIPPED = "shipped"

# Sent under the lock with `change_set`, before an approval and again, with `at_release`, when its
# embargo ends. A receiver stops the publication by raising a Refusal.
approving = Signal()


@repeatable
def approve(*, actor: User, change_set: ChangeSet, seen_digest: str) -> ChangeSet:
    """Publishes exactly what the reviewer saw, or schedules it if it is under embargo."""
    submission = _contents(change_set)
    with _prepared(submission.records) as head:
        change_set.refresh_from_db()
        if change_set.state != ChangeSet.State.IN_REVIEW:
            raise Stale(
                f"This change set is no longer in review: {change_set.get_state_display()}."
            )
        if seen_digest != change_set.digest:
            raise Stale("This is not the change that you reviewed. Read it again.")
        review = require_approver(actor, change_set, head.policy)
        submission = _current(submission)
        _require_publishable(submission)
        _accept(submission, actor, review)
    return change_set


def publish_submission(*, actor: User, submission: FrozenChangeSet) -> None:
    """Approves what the actor has just submitted, without releasing the lock in between.

    Submitting made every check against this very edition, so none is repeated.
    """
    with _prepared(submission.records) as head:
        review = require_approver(actor, submission.change_set, head.policy)
        _accept(submission, actor, review)


@repeatable
def publish(*, actor: User, refs: Iterable[Ref], note: str = "") -> ChangeSet:
    """Submits and approves in one step, which only the solo policy allows."""
    with writing():
        return publish_alone(actor=actor, change_set=submit(actor=actor, refs=refs, note=note))


def publish_alone(*, actor: User, change_set: ChangeSet) -> ChangeSet:
    """Approves the actor's own submission."""
    return approve(actor=actor, change_set=change_set, seen_digest=change_set.digest)


def publish_shipped(*, actor: User, change_set: ChangeSet) -> None:
    """Publishes without a review, labelled as such: the first catalogue, or new samples."""
    submission = _contents(change_set)
    revisions, records = submission.revisions, submission.records
    with _prepared(records):
        samples = all(r.is_sample for r in records) and not any(r.base_digest for r in revisions)
        if not samples and ChangeSet.objects.filter(state=ChangeSet.State.PUBLISHED).exists():
            raise Refusal("The shipped catalogue can only be an installation's first publication.")
        _require_publishable(submission)
        _enter(submission, actor, SHIPPED)


@jobs.sweep
def release_embargoed() -> None:
    """Publishes what was approved for now, after the same checks; what fails them goes back."""
    scheduled = ChangeSet.objects.filter(state=ChangeSet.State.SCHEDULED)
    for change_set in scheduled.filter(publish_at__lte=timezone.now()).order_by("publish_at", "pk"):
        _release(change_set)


@repeatable
def _release(change_set: ChangeSet) -> None:
    submission = _contents(change_set)
    with _prepared(submission.records) as head:
        # An amendment may have been carried into it since it was read.
        change_set.refresh_from_db()
        approver = change_set.reviewed_by
        if not approver or change_set.state != ChangeSet.State.SCHEDULED:
            return
        submission = _current(submission)
        if _hold_for_embargo(change_set, submission.records):
            return
        try:
            approving.send(sender=ChangeSet, change_set=change_set, at_release=True)
            review = require_approver(approver, change_set, head.policy)
            _require_publishable(submission)
        except Refusal as refusal:
            change_set.review_note = f"Not published when its embargo ended. {refusal}"
            pending.send_back(change_set)
        else:
            _enter(submission, approver, review)


def require_approver(actor: User, change_set: ChangeSet, policy: str) -> str:
    """How the publication will be labelled if this actor approves it."""
    authors = list(change_set.authors.all())
    if actor in authors and policy == Policy.TWO_PERSON:
        raise NotAllowed(
            "Under the two-person policy, nobody who edited, imported or submitted a change "
            "may approve it. Ask a colleague."
        )
    own = actor.is_active and actor == change_set.submitted_by
    if not (own or actor.has_perm("publishing.review_changeset")):
        raise NotAllowed("Only a reviewer may approve somebody else's change.")
    # Under solo, whoever ran a command may well be the one who now approves it.
    maybe_alone = actor in authors or any(a.username == COMMAND_LINE for a in authors)
    return Policy.SOLO.value if policy == Policy.SOLO and maybe_alone else Policy.TWO_PERSON.value


def is_solo() -> bool:
    return Head.objects.get().policy == Policy.SOLO


def _contents(change_set: ChangeSet) -> FrozenChangeSet:
    revisions = list(change_set.revisions.all())
    records = [read_body(revision.body, digest=revision.digest) for revision in revisions]
    return FrozenChangeSet(change_set, revisions, records)


def _current(submission: FrozenChangeSet) -> FrozenChangeSet:
    """The contents that were read before the lock, unless an amendment has moved them since."""
    stored = list(submission.change_set.revisions.values_list("digest", "base_digest"))
    is_same = stored == [(r.digest, r.base_digest) for r in submission.revisions]
    return submission if is_same else _contents(submission.change_set)


@contextmanager
def _prepared(records: Sequence[Record]) -> Iterator[Head]:
    """Takes the lock once costly figures are stored. They are redone only if the head moved."""
    prepared_at = _prepare(records)
    with writing() as head:
        if head.seq != prepared_at:
            _prepare(records)
        yield head


def _prepare(records: Sequence[Record]) -> int:
    after = Edition.for_writing().with_drafts(records)
    for kind, group in checks.grouped(records).items():
        get_kind(kind).prepare(group, after)
    require_work_done()
    return after.seq


def _require_publishable(submission: FrozenChangeSet) -> None:
    change_set, revisions, records = submission
    intact = all(revision_digest(r.salt, r.body) == r.digest for r in revisions)
    if not intact or changes_root([r.change for r in revisions]) != change_set.digest:
        raise Refusal("The stored change set no longer matches its digest. Submit it again.")
    edition = Edition.for_writing()
    published = edition.resolve(record.ref for record in records)
    for revision, record in zip(revisions, records, strict=True):
        base = published.get(record.ref)
        if (base.digest if base else "") != revision.base_digest:
            raise Stale(f"The {record.describe()} was published again after this was submitted.")
    if problems := checks.cross_record_problems(records, edition):
        raise Refusal("This can no longer be published as it is.", problems)


def _accept(submission: FrozenChangeSet, approver: User, review: str) -> None:
    change_set, records = submission.change_set, submission.records
    approving.send(sender=ChangeSet, change_set=change_set, at_release=False)
    change_set.reviewed_by, change_set.reviewed_at = approver, timezone.now()
    is_held = _hold_for_embargo(change_set, records)
    # Asked now, as nobody is there to ask when an embargo ends.
    consequence = "Publishing replaces what it was to amend, and so cancels it"
    consequence += " if it is still in review when the embargo ends." if is_held else "."
    lapsing = (each.amendment for each in overtaken_by(submission) if each.data is None)
    require_confirmed(pending.stake(amendment, consequence) for amendment in lapsing)
    if not is_held:
        _enter(submission, approver, review)


def _hold_for_embargo(change_set: ChangeSet, records: Sequence[Record]) -> bool:
    """Schedules the change set if it, or any draft in it, is under an embargo."""
    if change_set.source != ChangeSet.Source.AMENDMENT:
        carried = (record.ref for record in records if not record.withdrawal)
        change_set.publish_at = embargoes.end_of(carried, change_set.publish_at)
    if change_set.is_embargoed:
        change_set.state = ChangeSet.State.SCHEDULED
        change_set.save()
    return change_set.is_embargoed


def _enter(submission: FrozenChangeSet, approver: User, review: str) -> None:
    change_set, revisions, records = submission
    is_amendment = change_set.source == ChangeSet.Source.AMENDMENT
    overtaken = overtaken_by(submission)
    if is_amendment:
        carry_into_drafts(revisions, records)
    change_set.entry = ledger.append(
        action="publish",
        review=review,
        approver=approver,
        authors=change_set.authors.all(),
        changes=[revision.change for revision in revisions],
    )
    project(change_set.entry, revisions, records)

    def refs(op: str) -> list[Ref]:
        return [Ref(r.kind, str(r.record)) for r in revisions if r.op == op]

    if not is_amendment:
        drafts.settle(
            refs(Revision.Op.PUBLISH), public_state=PublicState.PUBLISHED, change_set=None
        )
    # A form opened before the withdrawal must not bring the record back unnoticed.
    drafts.update_rows(
        refs(Revision.Op.WITHDRAW),
        public_state=PublicState.WITHDRAWN,
        edit_version=F("edit_version") + 1,
    )
    pending.end(change_set, ChangeSet.State.PUBLISHED)
    for each in overtaken:
        follow_update(each, change_set)
    pending.close_overtaken()
