"""Telling an editor what happened."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from publishing.confirmation import Unconfirmed
from publishing.errors import Refusal
from publishing.models import ChangeSet
from publishing.pending import change_set_url

MAX_PROBLEMS_SHOWN = 20

_CAUSE = re.compile(r"\b[Cc]hange set (\d{1,18})\b|at (/admin/\w+/\w+/[0-9a-f-]{36}/change/)")


def actor_of(request: HttpRequest) -> User:
    assert isinstance(request.user, User), "the admin lets only signed-in staff through"
    return request.user


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    """Rolls back what was refused, and shows why."""
    try:
        with transaction.atomic():
            yield
    except Refusal as refusal:
        report(request, refusal)


def report(request: HttpRequest, refusal: Refusal) -> None:
    if isinstance(refusal, Unconfirmed):
        # It rolls back the rest of the request, and leads to the confirmation page.
        raise refusal
    messages.error(request, linked(refusal.message))
    for problem in refusal.problems[:MAX_PROBLEMS_SHOWN]:
        messages.error(request, linked(str(problem)))
    if (more := len(refusal.problems) - MAX_PROBLEMS_SHOWN) > 0:
        messages.error(request, f"There are {more:,} more faults.")


def linked(text: object) -> SafeString:
    """The text, with each change set or draft that it names as a link."""

    def link(match: re.Match[str]) -> str:
        if number := match[1]:
            url = reverse("admin:publishing_changeset_change", args=[number])
            return f'<a href="{url}">{match[0]}</a>'
        return f'on <a href="{match[2]}">its form</a>'

    return mark_safe(_CAUSE.sub(link, escape(text)))


def announce(request: HttpRequest, change_set: ChangeSet | None) -> None:
    if change_set is None:
        messages.info(request, "There was nothing to change.")
        return
    outcomes: dict[str, str] = {
        ChangeSet.State.PUBLISHED: "Published",
        ChangeSet.State.SCHEDULED: "Approved, to be published when its embargo ends",
    }
    outcome = outcomes.get(change_set.state, "Submitted for review")
    link = format_html('<a href="{}">{}</a>', change_set_url(change_set), change_set.title)
    messages.success(request, format_html("{}: {}.", outcome, link))
