from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User

from publishing import drafts, pending
from publishing.confirmation import require_confirmed
from publishing.edition import Edition
from publishing.errors import Refusal, Stale
from publishing.kind import kind_of, ref_of
from publishing.locking import writing
from publishing.models import ChangeSet, PublicState, WorkingRow
from publishing.snapshots import restore, snapshot

_BOOKKEEPING = ("edit_version", "has_draft", "public_state", "change_set_id")


@contextmanager
def editing(
    *, actor: User, row: WorkingRow, version: int, verbatim: bool = False
) -> Iterator[None]:
    """Save a working row and its children inside this. `version` is the one the actor saw.

    Pass `verbatim` to restore published data, whose derived fields are right as they are.
    """
    kind, ref = kind_of(row), ref_of(row)
    stored = kind.model._default_manager.filter(pk=row.pk)
    with writing():
        drafts.require_editor(actor, [ref])
        state = stored.values(*_BOOKKEEPING).first()
        if state["edit_version"] != version if state else not row._state.adding:
            raise Stale(f"Somebody changed this {kind.label} after you opened it.")
        for name, value in (state or {}).items():
            setattr(row, name, value)
        before = snapshot(kind, [ref.id]).get(ref.id)
        yield
        after = snapshot(kind, [ref.id])[ref.id]
        derived = {} if verbatim else kind.derived(after, before or {}, lambda kind, slug: None)
        stored.update(edit_version=version + 1, **derived)
        after |= derived
        if after != before:
            pending.interrupt(actor, [ref], "Your edit")
            published = Edition.for_writing().get(*ref)
            if published and published.data == after:
                drafts.settle([ref])
                pending.close_overtaken()
            else:
                stored.update(has_draft=True)
                drafts.add_contributor(actor, [ref], typed=True)
        row.refresh_from_db()


def revert(*, actor: User, row: WorkingRow, version: int, number: int) -> None:
    """Makes an earlier published revision the draft."""
    kind, ref = kind_of(row), ref_of(row)
    with editing(actor=actor, row=row, version=version, verbatim=True):
        revisions = {r.number: r for r in Edition.for_writing().history(ref.id)}
        if row.public_state == PublicState.UNPUBLISHED or number not in revisions:
            raise Refusal(f"This {kind.label} has no revision {number}.")
        # An import whose review was cancelled still owns its drafts, though nobody typed them.
        stakes = [
            pending.stake(change_set, "Reverting loses what it has for this record.")
            for change_set in pending.owners([ref])
            if change_set.source != ChangeSet.Source.DRAFTS and ref in pending.drafts_of(change_set)
            if not change_set.is_open
        ]
        require_confirmed(stakes + pending.colleagues_drafts(actor, [ref], "Reverting loses them."))
        drafts.require_free_slugs([revisions[number]])
        (draft,) = drafts.read_drafts([ref])
        restore(kind, {ref.id: kind.reverted(draft.data, revisions[number].data)})
