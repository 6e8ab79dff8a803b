"""Telling reviewers by e-mail that a change set waits for them."""

from typing import Any

from django.conf import settings
from django.contrib.auth.models import Permission, User
from django.core.mail import send_mail
from django.db.models import Q, QuerySet
from django.dispatch import receiver
from django.template.loader import render_to_string

from publishing import jobs
from publishing.actions.freezing import submitted
from publishing.models import ChangeSet
from publishing.pending import change_set_url

TELL_REVIEWER = "tell-reviewer"


def reviewers_of(change_set: ChangeSet) -> QuerySet[User]:
    right = Permission.objects.filter(codename="review_changeset")
    may = Q(is_superuser=True) | Q(groups__permissions__in=right) | Q(user_permissions__in=right)
    people = User.objects.filter(may, is_active=True, is_staff=True).exclude(email="")
    return people.exclude(pk__in=change_set.authors.all()).distinct()


@receiver(submitted)
def queue_review_messages(change_set: ChangeSet, **_signal: Any) -> None:
    """One job each, so that an address that fails does not repeat the others' messages."""
    if settings.SENDS_EMAIL:
        keys = (f"{change_set.pk} {user.pk}" for user in reviewers_of(change_set))
        jobs.enqueue(TELL_REVIEWER, *keys)


@jobs.handler(TELL_REVIEWER, queue=jobs.MAIL_QUEUE)
def tell_reviewer(key: str) -> None:
    change_set_id, user_id = map(int, key.split())
    waiting = ChangeSet.objects.filter(pk=change_set_id, state=ChangeSet.State.IN_REVIEW).first()
    reviewer = waiting and reviewers_of(waiting).filter(pk=user_id).first()
    if not (settings.SENDS_EMAIL and waiting and reviewer):
        return
    # A message cannot be recalled or redacted, so it holds nothing of the draft.
    context = {"change_set": waiting, "url": settings.SITE_URL + change_set_url(waiting)}
    body = render_to_string("admin/desk/review_request.txt", context)
    send_mail(f"Change set {waiting.pk} awaits your review", body, None, [reviewer.email])
