"""What people do with sources. Each holds the lock that a check ends under."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone

from leaderboards.imports.unattended import PERMISSION as MAY_IMPORT
from leaderboards.models import Board
from leaderboards.watching.models import WatchedSource
from publishing import jobs
from publishing.errors import NotAllowed, Refusal, Stale
from publishing.locking import writing
from publishing.models import PublicState

# Whoever sets one of these decides what is proposed, and so becomes the author.
_OF_READING = {"url", "create", "sheet", "encoding"}


def watch(*, actor: User, board: Board, url: str, **settings: Any) -> WatchedSource:
    """Adds a source, or switches on the one that has this address."""
    with writing():
        if known := WatchedSource.objects.filter(board=board, url=url).first():
            return change(actor=actor, pk=known.pk, take_over=True, enabled=True, **settings)
        _require(actor, "add")
        require_watchable(board)
        source = WatchedSource(board=board, url=url, author=actor, **settings)
        _require_valid(source)
        source.save()
        jobs.wake_workers()
        return source


def change(*, actor: User, pk: int, take_over: bool = False, **settings: Any) -> WatchedSource:
    with _changing(actor, pk) as source:
        changed = {name for name, value in settings.items() if getattr(source, name) != value}
        for name in changed:
            setattr(source, name, settings[name])
        is_starting = "enabled" in changed and source.enabled
        if is_starting and source.is_shipped and not actor.is_superuser:
            raise NotAllowed("Only an owner may switch on a source that came with the catalogue.")
        if source.enabled or "url" in changed:
            _require_valid(source)
        if "url" in changed:
            source.layout, source.notices, source.offered = {}, {}, ""
            source.checked_at, source.status, source.causes = None, source.Status.NEW, []
        is_orphan = source.enabled and not (source.author and source.author.has_perm(MAY_IMPORT))
        if take_over or is_starting or is_orphan or changed & _OF_READING:
            source.author, source.due_at = actor, timezone.now()
            source.forget_file()
        elif "schedule" in changed and source.checked_at:
            source.due_at = source.checked_at + source.interval
        return source


def check_soon(*, actor: User, pk: int, afresh: bool = False) -> None:
    """`afresh` also offers figures that were turned down."""
    with _changing(actor, pk) as source:
        if not source.enabled:
            raise Refusal(f"{source} is switched off.")
        source.due_at = timezone.now()
        if afresh and not (source.change_set and source.change_set.is_open):
            source.offered = ""
            source.forget_file()


def acknowledge(*, actor: User, pk: int, seen: str) -> None:
    """Takes what is missing from the file as meant. `seen` is the `stamp` of what was shown."""
    with _changing(actor, pk) as source:
        if seen != stamp(source):
            raise Stale("The source was read again meanwhile. Look at it once more.")
        source.notices = {}
        if source.status == source.Status.LAYOUT:
            source.layout |= {"columns": []}
            source.status, source.causes, source.due_at = source.Status.NEW, [], timezone.now()


def stamp(source: WatchedSource) -> str:
    return hashlib.sha256("\n".join(sorted(source.attention)).encode()).hexdigest()


def require_watchable(board: Board) -> None:
    if board.derivation:
        raise Refusal("This leaderboard is derived from graded cases, so no file can update it.")
    if board.public_state == PublicState.WITHDRAWN:
        raise Refusal("This leaderboard was withdrawn.")


@contextmanager
def _changing(actor: User, pk: int) -> Iterator[WatchedSource]:
    _require(actor, "change")
    with writing():
        if not (source := WatchedSource.objects.filter(pk=pk).first()):
            raise Stale("That source was deleted.")
        yield source
        source.save()
        jobs.wake_workers()


def _require(actor: User, verb: str) -> None:
    if not actor.has_perms([f"watching.{verb}_watchedsource", MAY_IMPORT]):
        raise NotAllowed(f"{actor} may not {verb} watched sources.")


def _require_valid(source: WatchedSource) -> None:
    try:
        source.clean_fields(exclude=[f.name for f in source._meta.fields if not f.editable])
    except ValidationError as error:
        raise Refusal(error.messages[0]) from None
