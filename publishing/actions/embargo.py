from django.contrib.auth.models import User
from django.utils import timezone

from publishing import drafts, embargoes, pending
from publishing.confirmation import require_confirmed
from publishing.errors import Stale
from publishing.locking import writing
from publishing.models import ChangeSet


def lift_embargo(*, actor: User, change_set: ChangeSet) -> None:
    """The one way to end an embargo early. The change set then needs approving afresh."""
    with writing():
        change_set.refresh_from_db()
        if not (change_set.is_open and change_set.is_embargoed):
            raise Stale("This change set is not waiting under an embargo.")
        refs = drafts.refs_in(change_set)
        drafts.require_editor(actor, refs)
        stake = pending.stake(change_set, "Without its embargo it is public as soon as approved.")
        require_confirmed([stake._replace(key=f"embargo-{change_set.pk}")])
        embargoes.remove(refs)
        why = (
            f"On {timezone.now():%Y-%m-%d}, {actor} lifted the embargo that was to end on "
            f"{change_set.publish_at:%Y-%m-%d}."
        )
        change_set.publish_at = None
        change_set.authors.add(actor)
        reopen(change_set, why)


def reopen(change_set: ChangeSet, why: str) -> None:
    """Takes back any approval of an open change set. Call it under the lock."""
    change_set.state = ChangeSet.State.IN_REVIEW
    change_set.reviewed_by = change_set.reviewed_at = None
    change_set.review_note = f"{change_set.review_note}\n{why}".strip()
    change_set.save()
