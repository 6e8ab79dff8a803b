from collections.abc import Iterable

from django.contrib.auth.models import User

from publishing import drafts, pending
from publishing.confirmation import require_confirmed
from publishing.edition import Edition
from publishing.errors import Stale
from publishing.kind import Ref
from publishing.locking import writing
from publishing.models import ChangeSet

_LOST = "Discarding loses them."


def discard(*, actor: User, refs: Iterable[Ref]) -> None:
    """Puts working rows back to what is published. Those never published are deleted."""
    refs = list(refs)
    with writing():
        drafts.require_editor(actor, refs)
        # A pending withdrawal holds the row, but not its draft.
        held = [c for c in pending.owners(refs) if set(pending.drafts_of(c)).intersection(refs)]
        stakes = [
            pending.stake(c, "Discarding cancels it, and none of it is published.")
            for c in held
            if c.source != ChangeSet.Source.DRAFTS
            or (c.is_open and not pending.is_own_review(actor, c))
        ]
        stakes += pending.colleagues_drafts(actor, refs, _LOST)
        for change_set in held:
            if change_set.is_open or change_set.source != ChangeSet.Source.DRAFTS:
                pending.replace(actor, change_set, f"{actor} discarded a draft that it held.")
        needed = drafts.unpublished_dependencies(drafts.read_drafts(refs), Edition.for_writing())
        drafts.drop(refs)
        _drop_leftovers([record.ref for record in needed])
        # Last, so that nobody confirms what would then be refused.
        require_confirmed(stakes)
        pending.close_overtaken()


def discard_change_set(*, actor: User, change_set: ChangeSet, edited_too: bool = False) -> None:
    """Drops an unpublished change set and its drafts. Those edited since stay, unless told."""
    with writing():
        change_set.refresh_from_db()
        if change_set.state in (ChangeSet.State.PUBLISHED, ChangeSet.State.CLOSED):
            raise Stale(f"This change set is already {change_set.get_state_display().lower()}.")
        drafts.require_editor(actor, drafts.refs_in(change_set))
        refs = pending.drafts_of(change_set)
        frozen = {record.ref: record.data for record in pending.records_in(change_set)}
        edited = {d.ref for d in drafts.read_drafts(refs) if d.data != frozen[d.ref]}
        if change_set.source != ChangeSet.Source.DRAFTS:
            # A batch only carried the typed drafts that it needed; they are not its own.
            typed = drafts.typists(refs)
            refs = [ref for ref in refs if ref in edited or ref.id not in typed]
        refs = [ref for ref in refs if edited_too or ref not in edited]
        stakes = pending.colleagues_drafts(actor, refs, _LOST)
        pending.end(change_set, ChangeSet.State.CLOSED)
        drafts.drop(refs, if_possible=change_set.source != ChangeSet.Source.DRAFTS)
        require_confirmed(stakes)
        pending.close_overtaken()


def _drop_leftovers(refs: list[Ref]) -> None:
    """What a rejected batch had to leave behind, because an edited draft referred to it."""
    typed = drafts.typists(refs)
    owned = {ref for change_set in pending.owners(refs) for ref in pending.drafts_of(change_set)}
    if left := [ref for ref in refs if ref.id not in typed and ref not in owned]:
        drafts.drop(left, if_possible=True)
