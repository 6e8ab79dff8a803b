"""The private discussion of a change set. No revision, ledger entry or edition holds any of it."""

from collections.abc import Iterable

from django.contrib.auth.models import User
from django.db.models import QuerySet

from publishing.errors import NotAllowed, Refusal
from publishing.locking import writing
from publishing.models import ChangeSet, Comment

MAX_CHARACTERS = 5000


def add(*, actor: User, change_set: ChangeSet, text: str, last_seen: int = 0) -> Comment:
    """The same words sent again are one comment, unless the first was among those seen."""
    text = text.replace("\0", "").replace("\r\n", "\n").strip()
    if not ChangeSet.visible_to(actor).filter(pk=change_set.pk).exists():
        raise NotAllowed("Only those who may see a change set may comment on it.")
    if not text:
        raise Refusal("Write the comment first.")
    if len(text) > MAX_CHARACTERS:
        raise Refusal(f"A comment takes {MAX_CHARACTERS:,} characters; this has {len(text):,}.")
    with writing():
        if repeat := change_set.comments.filter(author=actor, text=text, pk__gt=last_seen).first():
            return repeat
        comment = change_set.comments.create(author=actor, text=text)
        comment.unread_by.set(_involved(change_set) - {actor.pk})
        return comment


def read(user: User, change_set: ChangeSet) -> list[Comment]:
    """The discussion, oldest first, which then leaves this person's desk."""
    visible = ChangeSet.visible_to(user).filter(pk__in=_rounds(change_set))
    comments = list(Comment.objects.filter(change_set__in=visible).select_related("author"))
    notices = Comment.unread_by.through.objects.filter(user=user, comment__in=comments)
    # Deleting nothing would still wait for SQLite's write lock.
    if notices.exists():
        notices.delete()
    return comments


def unread(user: User) -> QuerySet[Comment]:
    return Comment.objects.filter(unread_by=user, change_set__in=ChangeSet.visible_to(user))


def carry_over(change_set: ChangeSet, earlier: Iterable[ChangeSet]) -> None:
    """Continues the discussions of those that it submits again, whole or in part."""
    records = change_set.revisions.values("record")
    for old in earlier:
        # A corrected file makes its new records afresh, so it may share none.
        both_files = old.source == change_set.source == ChangeSet.Source.BATCH
        if both_files or old.revisions.filter(record__in=records).exists():
            change_set.follows.add(old)


def _rounds(change_set: ChangeSet) -> set[int]:
    """The change set, those that led to it and those that came of it."""
    found = {change_set.pk}
    for relation in ("follows", "followed_by"):
        step = {change_set.pk}
        while step:
            linked = ChangeSet.objects.filter(**{f"{relation}__in": step})
            step = set(linked.values_list("pk", flat=True)) - found
            found |= step
    return found


def _involved(change_set: ChangeSet) -> set[int]:
    rounds = ChangeSet.objects.filter(pk__in=_rounds(change_set))
    roles = ("authors", "submitted_by", "reviewed_by", "comments__author")
    return {pk for role in roles for pk in rounds.values_list(role, flat=True) if pk}
