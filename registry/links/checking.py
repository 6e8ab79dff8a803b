"""Checking one link, and deciding when a run of failures means something."""

from datetime import datetime, timedelta

from django.utils import timezone

from registry.links import robots, verdicts
from registry.links.models import CitedLink, State
from website.outbound.client import fetch
from website.outbound.errors import Busy, FetchError

INTERVAL = timedelta(days=7)
RETRY = timedelta(days=1)
# Sites go down for a night without being dead.
GRACE = timedelta(days=2)
SECONDS = 15


def check(link: CitedLink) -> None:
    answered_at, earliest = link.answered_at, timezone.now()
    try:
        reply = fetch(
            link.url,
            headers={"Accept": "*/*"},
            body=False,
            seconds=SECONDS,
            vet=robots.require_allowed,
        )
        verdict, answered_at = verdicts.of_reply(link.url, reply), reply.time
    except FetchError as error:
        verdict = verdicts.of_error(error)
        earliest = error.until if isinstance(error, Busy) else earliest
    now, state, since = timezone.now(), verdict.state, None
    if state == State.FAILING:
        since = min(link.failing_since or now, now)
        if now - since >= GRACE and _were_online(since):
            state = verdict.in_the_end
        if state == State.FAILING and link.state in (State.DEAD, State.MOVED):
            # Silence does not take a link off the desk.
            CitedLink.objects.filter(pk=link.pk).update(
                checked_at=now, failing_since=since, due_at=max(earliest, now + RETRY)
            )
            return
    is_news = (state, verdict.moved_to) != (link.state, link.moved_to)
    CitedLink.objects.filter(pk=link.pk).update(
        state=state,
        detail=verdict.detail,
        moved_to=verdict.moved_to,
        checked_at=now,
        answered_at=answered_at,
        failing_since=since,
        due_at=max(earliest, now + (RETRY if state == State.FAILING else INTERVAL)),
        **({"is_set_aside": False} if is_news else {}),
    )


def _were_online(since: datetime) -> bool:
    """If no host at all has answered, the fault is this server's."""
    return CitedLink.objects.filter(answered_at__gte=since - RETRY).exists()
