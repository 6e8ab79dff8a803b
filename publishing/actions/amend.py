"""A change to what is public that leaves the record's draft, and any review of it, in place."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db.models import F

from publishing import checks, drafts, pending
from publishing.actions import freezing
from publishing.actions.embargo import reopen
from publishing.confirmation import require_confirmed
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.kind import Ref
from publishing.locking import writing
from publishing.models import ChangeSet, Revision
from publishing.proof.formats import changes_root, revision_digest
from publishing.record import Record, Withdrawal, read_body, write_body
from publishing.values import Data


def amend(
    *,
    actor: User,
    ref: Ref,
    values: Data | None = None,
    withdrawal: Withdrawal | None = None,
    note: str = "",
) -> ChangeSet:
    """Submits new values for the published record, or its withdrawal. No embargo applies."""
    with writing():
        drafts.require_editor(actor, [ref])
        edition = Edition.for_writing()
        if not (old := edition.get(*ref)) or old.withdrawal:
            raise Refusal("Only a record that is published can be amended.")
        records = freezing.withdrawn({ref: withdrawal}, edition) if withdrawal else []
        records = records or [Record(*ref, old.data | (values or {}))]
        freezing.require_sound(
            checks.field_problems(records) or checks.cross_record_problems(records, edition)
        )
        rivals = [c for c in pending.owners([ref]) if c.is_open and ref not in pending.drafts_of(c)]
        require_confirmed(pending.stake(c, "This replaces it.") for c in rivals)
        for rival in rivals:
            pending.replace(actor, rival, f"{actor} replaced it with another change.")
        frozen = freezing.freeze(actor, records, edition, note, source=ChangeSet.Source.AMENDMENT)
        pending.close_overtaken()
        return frozen.change_set


def carry_into_drafts(revisions: Sequence[Revision], records: Sequence[Record]) -> None:
    """Before an amendment is published: pending work is built on it from now on."""
    for revision, record in zip(revisions, records, strict=True):
        old = Edition.for_writing().require(*record.ref).data
        (draft,) = drafts.read_drafts([record.ref])
        data = _carried(draft.data, old, record.data)
        drafts.overwrite([Record(*record.ref, data)])
        drafts.update_rows([record.ref], edit_version=F("edit_version") + 1)
        waiting = Revision.objects.filter(
            record=record.id,
            base_digest=revision.base_digest,
            change_set__state__in=ChangeSet.PENDING_STATES,
        )
        for other in waiting.exclude(pk=revision.pk):
            theirs = read_body(other.body)
            _rebase(other, revision.digest, _carried(theirs.data, old, record.data))


class Overtaken(NamedTuple):
    """An amendment in review, whose record another change set is about to publish anew."""

    amendment: ChangeSet
    # The digest of that new revision.
    base_digest: str
    # The new revision as amended, or None if the amendment would be left with nothing to do.
    data: Data | None


def overtaken_by(submission: freezing.FrozenChangeSet) -> list[Overtaken]:
    """Call it before the publication."""
    change_set, revisions, records = submission
    if change_set.source == ChangeSet.Source.AMENDMENT:
        return []
    waiting = ChangeSet.objects.filter(
        source=ChangeSet.Source.AMENDMENT, state__in=ChangeSet.OPEN_STATES
    )
    amendments = {ref: each for each in waiting for ref in drafts.refs_in(each)}
    found = []
    for revision, update in zip(revisions, records, strict=True):
        if amendment := amendments.get(update.ref):
            (amended,), old = (
                pending.records_in(amendment),
                Edition.for_writing().require(*update.ref),
            )
            data = _carried(update.data, old.data, amended.data)
            # A withdrawal was of the old content, and must not take down the new.
            lapses = update.withdrawal or amended.withdrawal or data == update.data
            found.append(Overtaken(amendment, revision.digest, None if lapses else data))
    return found


def follow_update(overtaken: Overtaken, update: ChangeSet) -> None:
    """Ends the same way as if the amendment had been approved first."""
    amendment, base_digest, data = overtaken
    if data is None:
        amendment.review_note = f"Change set {update.pk} replaced what this was to amend."
        pending.end(amendment, ChangeSet.State.REPLACED)
    else:
        reopen(amendment, f"Change set {update.pk} has since updated what this amends.")
        _rebase(amendment.revisions.get(), base_digest, data)


def _rebase(revision: Revision, base_digest: str, data: Data) -> None:
    """New content gives its change set a new digest, so a reviewer must read it again."""
    record, revision.base_digest = read_body(revision.body), base_digest
    if data != record.data:
        revision.salt, revision.body = secrets.token_hex(16), write_body(replace(record, data=data))
        revision.digest = revision_digest(revision.salt, revision.body)
    revision.save()
    changes = [r.change for r in revision.change_set.revisions.defer("body")]
    ChangeSet.objects.filter(pk=revision.change_set_id).update(digest=changes_root(changes))


def _carried(draft: Data, old: Data, new: Data) -> Data:
    """The draft, with the amendment in each field that the draft had left alone.

    A text that the draft rewrote still gains whatever the amendment added to its end.
    """
    carried = dict(draft)
    for name, value in draft.items():
        if value == old[name]:
            carried[name] = new[name]
        elif all(isinstance(text, str) for text in (value, old[name], new[name])):
            added = new[name].removeprefix(old[name]).strip()
            if new[name].startswith(old[name]) and added not in value:
                carried[name] = f"{value}\n{added}".strip()
    return carried
