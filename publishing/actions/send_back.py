from django.contrib.auth.models import User
from django.utils import timezone

from publishing import pending
from publishing.errors import NotAllowed, Refusal, Stale
from publishing.locking import writing
from publishing.models import ChangeSet


def send_back(*, actor: User, change_set: ChangeSet, note: str) -> None:
    """Returns a change set to its authors. Typed drafts stay, and what a batch wrote goes."""
    if not (actor.has_perm("publishing.review_changeset") or actor == change_set.submitted_by):
        raise NotAllowed("Only a reviewer may send back somebody else's change.")
    if not note.strip():
        raise Refusal("Say what should change: the note is all that the editor gets.")
    with writing():
        change_set.refresh_from_db()
        if change_set.state not in ChangeSet.OPEN_STATES:
            raise Stale(
                f"This change set is no longer in review: {change_set.get_state_display()}."
            )
        change_set.reviewed_by, change_set.reviewed_at = actor, timezone.now()
        change_set.review_note = note.replace("\0", "").strip()
        pending.send_back(change_set)
