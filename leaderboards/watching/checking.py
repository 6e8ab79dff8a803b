"""One check of a source.

The file is fetched and planned with no lock. All that follows is one transaction, so a check that
is killed leaves the source due and its pending change set whole.
"""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.utils import timezone

from leaderboards.imports import unattended
from leaderboards.imports.planning import ImportPlan
from leaderboards.imports.report import ImportReport
from leaderboards.watching import layout
from leaderboards.watching.fetching import Fetched, fetch_file, import_options
from leaderboards.watching.models import WatchedSource
from publishing import pending
from publishing.confirmation import Unconfirmed
from publishing.errors import Refusal, Stale
from publishing.locking import writing
from publishing.models import ChangeSet
from website.outbound.errors import Busy, FetchError

Status = WatchedSource.Status

RETRY_AFTER_FAILURE = timedelta(hours=6)
MAX_CAUSES = 20
# With another of these, the fetch was of something else.
_SETTINGS = ("url", "sheet", "encoding", "enabled")


@dataclass
class Check:
    source: WatchedSource
    # Only one that this check made.
    change_set: ChangeSet | None = None
    report: ImportReport = field(default_factory=ImportReport)


@dataclass
class _Answer:
    """What the host said, and to which question."""

    asked: WatchedSource
    started: datetime
    fetched: Fetched | None = None
    failure: FetchError | None = None


def check(source: WatchedSource) -> Check:
    answer = _Answer(source, timezone.now())
    try:
        answer.fetched = fetch_file(source, source.condition)
    except FetchError as error:
        answer.failure = error
    for _attempt in range(unattended.MAX_PLANS):
        with suppress(Stale):
            return _act_on(answer)
    # Its records are being edited. It stays due.
    return Check(source)


def _act_on(answer: _Answer) -> Check:
    """Raises Stale, with nothing written, if the source or its records change meanwhile."""
    fetched, rows = answer.fetched, WatchedSource.objects.filter(pk=answer.asked.pk)
    if not (before := rows.first()) or not _still_holds(answer, before):
        return Check(before or answer.asked)
    basis, planned = _basis(before), None
    if fetched and fetched.sha256 != before.sha256:
        planned = _plan_or_refusal(before, fetched)
    with writing():
        source = rows.first()
        if not (source and _still_holds(answer, source) and _basis(source) == basis):
            raise Stale("The source changed while its file was read.")
        done = Check(source)
        source.checked_at, source.due_at = answer.started, answer.started + source.interval
        source.status, source.causes = Status.READ, []
        if answer.failure:
            note_failure(source, answer.failure)
        elif isinstance(planned, Refusal):
            note_refusal(source, planned)
        elif fetched and planned:
            _propose(done, fetched, planned)
        elif fetched:
            source.condition = fetched.condition
        source.save()
    return done


def _still_holds(answer: _Answer, source: WatchedSource) -> bool:
    if any(getattr(source, name) != getattr(answer.asked, name) for name in _SETTINGS):
        return False
    if source.checked_at and answer.started < source.checked_at <= timezone.now():
        return False
    # "Unchanged" is no answer if the file has meanwhile been forgotten, or another one read.
    return bool(answer.fetched or answer.failure) or source.sha256 == answer.asked.sha256


def note_failure(source: WatchedSource, failure: FetchError) -> None:
    source.status, source.causes = Status.UNREACHABLE, [failure.message]
    soon = failure.until if isinstance(failure, Busy) else timezone.now() + RETRY_AFTER_FAILURE
    source.due_at = min(source.due_at, soon)


def note_refusal(source: WatchedSource, refusal: Refusal) -> None:
    """The file is read again at each check, as an editor may have removed the obstacle."""
    source.forget_file()
    source.status = Status.REFUSED
    source.causes = [
        str(problem).replace("\0", "")[:1000] for problem in unattended.messages_of(refusal)
    ]
    if isinstance(refusal, layout.LayoutChanged):
        source.status = Status.LAYOUT
    elif isinstance(refusal, Unconfirmed):
        source.status = Status.HELD
        source.causes = [stake.text.partition(" Going on")[0] for stake in refusal.stakes]
    if (more := len(source.causes) - MAX_CAUSES) > 0:
        source.causes[MAX_CAUSES:] = [f"And {more:,} more."]


def _basis(source: WatchedSource) -> tuple[object, ...]:
    """What a plan takes from the source. The commit itself notices records that have moved."""
    reading = source.sha256, source.author_id, source.create, source.answers, source.layout
    return *reading, _own_change_set(source)


def _own_change_set(source: WatchedSource) -> ChangeSet | None:
    waiting = ChangeSet.objects.filter(state=ChangeSet.State.IN_REVIEW)
    return waiting.filter(pk=source.change_set_id).first() if source.change_set_id else None


def _plan_or_refusal(source: WatchedSource, fetched: Fetched) -> ImportPlan | Refusal:
    if not (author := source.author) or not author.has_perm(unattended.PERMISSION):
        return Refusal("Its author may no longer import results. Save the source to take it over.")
    own, why = _own_change_set(source), f"The source’s file changed again by {fetched.time}."
    try:
        planned = unattended.plan(
            actor=author,
            file=fetched.file,
            options=import_options(source, fetched),
            replacing={own: why} if own else {},
        )
        layout.require_same_columns(source.layout, planned.report)
        planned.require_importable()
    except Refusal as refusal:
        return refusal
    return planned


def _propose(done: Check, fetched: Fetched, planned: ImportPlan) -> None:
    source, figures = done.source, _digest_of_figures(planned)
    if not figures:
        for own, why in planned.batch.replacing.items():
            pending.replace(own.submitted_by, own, why)
    elif figures != source.offered:  # Else they are waiting, or somebody has turned them down.
        planned.batch.title = f"Fetched for {planned.report.board_name}"
        try:
            note = f"Fetched from {source.url} at {fetched.time}."
            done.change_set = unattended.submit(planned, note=note)
        except Stale:
            raise
        except Refusal as refusal:
            note_refusal(source, refusal)
            return
    done.report, source.offered = planned.report, figures
    source.notices = layout.notices(source.layout, source.notices, done.report)
    source.layout = layout.layout_of(done.report)
    source.sha256, source.condition = fetched.sha256, fetched.condition
    source.change_set = done.change_set or source.change_set


def _digest_of_figures(planned: ImportPlan) -> str:
    """Empty if no result would change."""
    figures = {
        item.slug: (item.data["scores"], item.data["reported_overall"])
        for item in planned.batch.items
        if item.ref.kind == "evaluation" and item.data
    }
    text = json.dumps(figures, sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest() if figures else ""
