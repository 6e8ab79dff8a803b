from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.utils import timezone

from leaderboards.imports import result_flow
from leaderboards.imports.files import reduce_files
from leaderboards.models import Evaluation
from leaderboards.readers.sources import gather
from leaderboards.watching import checking, layout
from leaderboards.watching.fetching import fetch_file, import_options
from leaderboards.watching.models import WatchedSource
from publishing import jobs
from publishing.errors import Refusal
from publishing.locking import writing
from publishing.models import Head, PublicState
from website.outbound.client import QUEUE
from website.outbound.errors import FetchError

CHECK, OPEN = "check-source", "open-source"
REST = timedelta(minutes=15)

Status = WatchedSource.Status


def due() -> QuerySet[WatchedSource]:
    now = timezone.now()
    by_fast_clock = Q(checked_at__gt=now)
    # A publication may have answered its question, or cleared its way.
    maybe_freed = Q(
        status__in=(Status.LAYOUT, Status.REFUSED, Status.HELD),
        checked_at__lt=Head.objects.values("time")[:1],
        checked_at__lte=now - REST,
    )
    return WatchedSource.objects.filter(
        Q(due_at__lte=now) | by_fast_clock | maybe_freed, enabled=True
    )


@jobs.sweep
def queue_due_sources() -> None:
    if keys := [str(pk) for pk in due().values_list("pk", flat=True)]:
        jobs.enqueue(CHECK, *keys)


@jobs.sweep
def drop_notices_of_withdrawn_results() -> None:
    for pk, notices in WatchedSource.objects.exclude(notices={}).values_list("pk", "notices"):
        rows = Evaluation.objects.filter(
            board=WatchedSource.objects.filter(pk=pk).values("board")[:1],
            public_state=PublicState.WITHDRAWN,
        )
        slugs = rows.values_list("slug", flat=True)
        if settled := notices.keys() & {k + s for s in slugs for k in (layout.ROW, layout.SCORE)}:
            with writing():
                for source in WatchedSource.objects.filter(pk=pk):
                    source.notices = {k: v for k, v in source.notices.items() if k not in settled}
                    source.save(update_fields=["notices"])


@jobs.handler(CHECK, queue=QUEUE)
def check_source(key: str) -> None:
    if source := due().filter(pk=int(key)).first():
        checking.check(source)


@jobs.handler(OPEN, queue=QUEUE, urgent=True)
def open_in_importer(key: str) -> None:
    """Fetches the file for an editor, whose answers the board then remembers."""
    pk, user = key.split()
    rows = WatchedSource.objects.filter(pk=int(pk))
    source, actor = rows.first(), User.objects.filter(pk=int(user)).first()
    if not (source and actor):
        return
    try:
        fetched = fetch_file(source, {})
        assert fetched, "only a conditional request is answered as unchanged"
        files, options = reduce_files(gather([fetched.file])), import_options(source, fetched)
        rows.update(upload=result_flow.start(actor=actor, files=files, options=options))
    except Refusal as refusal:
        with writing():
            for source in rows.all():
                if isinstance(refusal, FetchError):
                    checking.note_failure(source, refusal)
                else:
                    checking.note_refusal(source, refusal)
                source.save()
