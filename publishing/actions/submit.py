from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.contrib.auth.models import User

from publishing import change_notes, checks, comments, drafts, embargoes, following, pending
from publishing.actions import freezing
from publishing.actions.freezing import FrozenChangeSet
from publishing.confirmation import Stake, require_confirmed
from publishing.edition import Edition
from publishing.errors import Refusal, Stale
from publishing.kind import Ref, get_kind
from publishing.locking import writing
from publishing.models import ChangeSet
from publishing.record import Record, Withdrawal

State, Source = ChangeSet.State, ChangeSet.Source

_INCLUDED = "They are submitted along with yours."


@dataclass
class Proposal:
    """Checked records to be submitted, and the pending work that this would cancel."""

    actor: User
    changed: Sequence[Record]
    withdrawals: Mapping[Ref, Withdrawal]
    edition: Edition
    source: str
    # Change sets whose whole content goes into the new one.
    continued: Sequence[ChangeSet] = ()
    # Records that an open change set holds with this very content.
    repeated: Collection[Ref] = ()

    def __post_init__(self) -> None:
        self.followers = following.of(self.changed, self.edition, but=self.withdrawals)
        self.changed = [*self.changed, *self.followers]
        self.needed = drafts.unpublished_dependencies(self.changed, self.edition)
        self.carried = [record.ref for record in (*self.changed, *self.needed)]
        own = pending.owners({*(record.ref for record in self.changed), *self.withdrawals})
        self.earlier = [*self.continued, *own]
        lenders = [c for c in pending.owners({r.ref for r in self.needed}) if c not in own]
        for lender in lenders:
            if lender.is_open or (
                lender.state == State.SUPERSEDED and lender.source != Source.DRAFTS
            ):
                raise Refusal(
                    f"This refers to a record that is waiting in change set {lender.pk}. "
                    "Submit it once that one is published or discarded."
                )
        self.replaced = [
            c for c in own if c not in self.continued and (c.is_open or c.source != Source.DRAFTS)
        ]

    def stakes(self) -> list[Stake]:
        stakes = [
            pending.stake(change_set, self._consequence(change_set))
            for change_set in self.replaced
            if change_set.state != State.SENT_BACK and not self._repeats(change_set)
        ]
        stakes += [
            pending.stake(change_set, "It refers to what you withdraw, and could not be published.")
            for change_set in pending.relying_on(self.withdrawals, self.edition)
            if change_set not in (*self.replaced, *self.continued)
            and not pending.is_own_review(self.actor, change_set)
        ]
        needed = (record.ref for record in self.needed)
        return stakes + pending.colleagues_drafts(self.actor, needed, _INCLUDED)

    def submit(self, note: str, publish_at: datetime | None, title: str = "") -> FrozenChangeSet:
        """Call it under the lock, with the drafts written."""
        actor, edition = self.actor, self.edition
        records = [*self.changed, *self.needed, *freezing.withdrawn(self.withdrawals, edition)]
        if not records:
            raise Refusal("There is nothing to submit: the draft equals what is published.")
        refs = [record.ref for record in records]
        drafts.require_editor(actor, refs)
        freezing.require_sound(
            checks.field_problems(self.needed) or checks.cross_record_problems(records, edition)
        )
        following.require_unedited(self.followers)
        require_confirmed(self.stakes())
        publish_at = embargoes.end_of(self.carried, publish_at)
        for old in self.replaced:
            pending.replace(
                actor, old, f"{actor} replaced it with another change.", {*self.carried}
            )
        drafts.write(self.followers)
        submission = freezing.freeze(
            actor, records, edition, note, source=self.source, publish_at=publish_at, title=title
        )
        for old in self.continued:
            old.resubmitted_as = submission.change_set
            submission.change_set.authors.add(*old.authors.all())
            pending.end(old, State.CLOSED)
        if publish_at:
            embargoes.impose((record.ref for record in self.changed), publish_at)
        drafts.add_contributor(actor, self.carried)
        drafts.update_rows(refs, change_set=submission.change_set)
        comments.carry_over(submission.change_set, [*self.earlier, *pending.close_overtaken()])
        return submission

    def _repeats(self, change_set: ChangeSet) -> bool:
        kept = {*self.repeated, *(record.ref for record in self.needed)}
        is_own = pending.is_own_review(self.actor, change_set)
        is_drafted = change_set.source != Source.AMENDMENT
        return is_own and is_drafted and kept.issuperset(drafts.refs_in(change_set))

    def _consequence(self, change_set: ChangeSet) -> str:
        text = "Going on cancels all of it, and only what you submit now is published."
        held = set(pending.drafts_of(change_set)) if change_set.is_embargoed else set()
        return text + " Its embargo will cover your change." * bool(held.intersection(self.carried))


def submit(
    *,
    actor: User,
    refs: Iterable[Ref] = (),
    withdrawals: Mapping[Ref, Withdrawal] | None = None,
    note: str = "",
    publish_at: datetime | None = None,
) -> ChangeSet:
    """Freezes drafts for review, along with the never-published records that they need.

    A draft that is part of a change set takes the rest of that change set with it.
    """
    withdrawals = dict(withdrawals or {})
    wanted = [ref for ref in dict.fromkeys(refs) if ref not in withdrawals]
    with writing():
        drafts.require_editor(actor, [*wanted, *withdrawals])
        continued, others, stakes = [], [], []
        for old in pending.owners(wanted):
            own = pending.drafts_of(old)
            # Typed drafts that were sent back together may be corrected one by one.
            is_loose = (old.state, old.source) == (State.SENT_BACK, Source.DRAFTS) and old.size > 1
            if is_loose or set(own).isdisjoint(wanted):
                continue
            rest = [ref for ref in own if ref not in wanted and ref not in withdrawals]
            going = {r: w for r, w in _withdrawals_in(old).items() if r not in wanted}
            if rest or going or (old.is_open and not pending.is_own_review(actor, old)):
                stakes.append(pending.stake(old, "All of it is submitted again with your change."))
            continued.append(old)
            others += rest
            withdrawals = going | withdrawals
        # A single record is submitted from its form, which shows whose edits it holds.
        unseen = others + (wanted if len(wanted) > 1 else [])
        require_confirmed(stakes + pending.colleagues_drafts(actor, unseen, _INCLUDED))
        return _submit(actor, [*wanted, *others], withdrawals, note, publish_at, continued)


def withdraw(
    *, actor: User, ref: Ref, reason: str, replaced_by: str | None = None, note: str = ""
) -> ChangeSet:
    """Submits the withdrawal of a record. Its page becomes a notice, and its history stays."""
    with writing():
        edition, withdrawals = Edition.for_writing(), {ref: Withdrawal(reason, replaced_by)}
        if record := edition.get(*ref):
            others = get_kind(ref.kind).withdrawn_with(record, edition)
            withdrawals |= {other.ref: Withdrawal(reason) for other in others}
        return submit(actor=actor, withdrawals=withdrawals, note=note)


def resubmit(*, actor: User, change_set: ChangeSet) -> ChangeSet:
    """Submits a returned change set again: its drafts as they stand, or else as they were."""
    with writing():
        change_set.refresh_from_db()
        if obstacle := resubmission_obstacle(change_set):
            raise Refusal(obstacle)
        drafts.require_editor(actor, drafts.refs_in(change_set))
        refs = _write_again(change_set) if change_set.cleared else pending.drafts_of(change_set)
        authors = set(change_set.authors.values_list("username", flat=True))
        typists = drafts.typists(refs)
        unseen = (ref for ref in refs if set(typists.get(ref.id, ())) - authors)
        require_confirmed(pending.colleagues_drafts(actor, unseen, _INCLUDED))
        withdrawals = _withdrawals_in(change_set)
        # A batch only carries the typed drafts that it needs, and their notes are not about it.
        is_typed = change_set.source == Source.DRAFTS
        note = change_notes.joined(refs if is_typed else pending.written_by(change_set))
        return _submit(actor, refs, withdrawals, note, change_set.publish_at, [change_set])


def resubmission_obstacle(change_set: ChangeSet) -> str:
    if change_set.state not in ChangeSet.RETURNED_STATES:
        return "Only a change set that was sent back or superseded can be resubmitted."
    if change_set.cleared and change_set.source in (Source.SUBMISSION, Source.AMENDMENT):
        return "It came from the inbox. Decide on its submission again there."
    if pending.is_overtaken(change_set):
        return "Later work has overtaken this change set, so it cannot be submitted again."
    return ""


def _submit(
    actor: User,
    refs: list[Ref],
    withdrawals: Mapping[Ref, Withdrawal],
    note: str,
    publish_at: datetime | None,
    continued: Sequence[ChangeSet],
) -> ChangeSet:
    edition = Edition.for_writing()
    published = edition.resolve(refs)
    changed = [
        draft
        for draft in drafts.read_drafts(refs)
        if not (old := published.get(draft.ref)) or old.withdrawal or old.data != draft.data
    ]
    freezing.require_sound(checks.field_problems(changed))
    batch = next((old for old in continued if old.source != Source.DRAFTS), None)
    proposal = Proposal(
        actor, changed, withdrawals, edition, batch.source if batch else Source.DRAFTS, continued
    )
    note = note or next((old.note for old in continued), "")
    change_set = proposal.submit(note, publish_at, batch.title if batch else "").change_set
    if batch and batch.undoes_id:
        change_set.undoes_id = batch.undoes_id
        change_set.save(update_fields=["undoes"])
    return change_set


def _withdrawals_in(change_set: ChangeSet) -> dict[Ref, Withdrawal]:
    """Those that are still to be made."""
    wanted = {r.ref: r.withdrawal for r in pending.records_in(change_set) if r.withdrawal}
    published = Edition.for_writing().resolve(wanted)
    return {ref: wanted[ref] for ref, record in published.items() if not record.withdrawal}


def _write_again(change_set: ChangeSet) -> list[Ref]:
    """Puts a cleared batch back into the working rows."""
    records = {r.ref: r for r in pending.records_in(change_set) if not r.withdrawal}
    drafted = drafts.with_drafts(records)
    for draft in drafts.read_drafts(drafted):
        if draft.data != records[draft.ref].data:
            raise Stale(f"The {draft.describe()} was edited since. Import the file again instead.")
    drafts.require_free_slugs(records.values())
    needed = {ref for record in records.values() for ref in record.references()} - records.keys()
    if len(drafts.read_drafts(needed)) != len(needed):
        raise Stale("A draft that it refers to was discarded. Import the file again instead.")
    drafts.write(records.values())
    return list(records)
