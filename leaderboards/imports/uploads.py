"""The steps of any upload in the admin: upload, preview as often as needed, then import."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Sum
from django.db.models.functions import Length

from leaderboards.imports.flow import flow_of
from leaderboards.imports.models import ResultImport, UploadedFile
from publishing import jobs
from publishing.confirmation import Stake, Unconfirmed, confirming, require_confirmed
from publishing.errors import NotAllowed, Problem, Refusal, Stale
from publishing.locking import after_the_lock, repeatable, writing

JOB = "import-results"

State = ResultImport.State
_MOVED_ON = "This import moved on after that page was opened. Here is how it stands now."


def start(upload: ResultImport, files: Sequence[UploadedFile]) -> ResultImport:
    """Saves a new upload with its files, and starts its first step."""
    if not flow_of(upload).allows(upload.uploaded_by):
        raise NotAllowed(f"{upload.uploaded_by} may not import {upload.kind}.")
    with transaction.atomic():
        upload.save()
        for file in files:
            file.upload = upload
        UploadedFile.objects.bulk_create(files)
    _dispatch(upload)
    return upload


def preview_again(
    *, actor: User, upload: ResultImport, turn: int, options: dict[str, Any], note: str
) -> None:
    _advance(actor, upload, turn, state=State.PREVIEWING, options=options, note=note)
    _dispatch(upload)


def confirm(
    *,
    actor: User,
    upload: ResultImport,
    turn: int,
    options: dict[str, Any],
    note: str,
    publish: bool,
) -> None:
    require_confirmed(_stakes(upload))
    values = {"options": options, "note": note, "publish": publish}
    _advance(actor, upload, turn, state=State.IMPORTING, **values)
    _dispatch(upload)


def cancel(*, actor: User, upload: ResultImport, turn: int) -> None:
    with writing():  # An import that is being written finishes first, and then this is stale.
        _advance(actor, upload, turn, state=State.CLOSED, report={})
        upload.files.all().delete()


def require_turn(upload: ResultImport, turn: int) -> None:
    if turn != upload.turn:
        raise Stale(_MOVED_ON)


def job_key(upload: ResultImport) -> str:
    return f"{upload.pk}:{upload.turn}"


def work(key: str) -> None:
    """Does what the upload is waiting for. Harmless if it runs twice or late."""
    pk, turn = key.split(":")
    pending = ResultImport.objects.filter(pk=pk, turn=turn, state__in=ResultImport.BUSY_STATES)
    if not (upload := pending.select_related("uploaded_by").first()):
        return

    def progress(stage: str, percent: int) -> None:
        pending.update(stage=stage, percent=percent * 2 // 3 if is_import else percent)

    @repeatable
    def write() -> None:
        with writing(), confirming([stake.key for stake in _stakes(upload)]):
            if pending.exists():
                pending.update(state=State.IMPORTED, change_set=plan.write(), **seen)
                upload.files.all().delete()

    is_import = upload.state == State.IMPORTING
    seen: dict[str, Any] = {"fingerprint": ""}
    obstacles: list[Problem] = []
    try:
        plan = flow_of(upload).plan(upload, progress)
        seen, obstacles = {"report": plan.report, "fingerprint": plan.fingerprint}, plan.obstacles
        if not is_import:
            seen["report"] = plan.report | {"stakes": [] if obstacles else plan.stakes()}
            pending.update(state=State.PREVIEWED, **seen)
            return
        progress("Writing the change set", 100)
        plan.prepare()
        write()
    except Unconfirmed as refusal:
        seen["report"] = plan.report | {"stakes": [*_stakes(upload), *refusal.stakes]}
        pending.update(state=State.PREVIEWED, refusal=str(refusal), **seen)
    except Refusal as refusal:
        is_listed = bool(obstacles) and refusal.problems[:1] == obstacles[:1]
        pending.update(
            # Without a file there is nothing to preview again.
            state=State.PREVIEWED if upload.files.exists() else State.CLOSED,
            refusal=refusal.message if is_listed else str(refusal),
            **seen,
        )


def _stakes(upload: ResultImport) -> list[Stake]:
    """The pending work that this import would cancel, as of the preview."""
    return [Stake(*stake) for stake in upload.report.get("stakes", ())]


def _advance(actor: User, upload: ResultImport, turn: int, **values: Any) -> None:
    # One person decides, so that the review knows every author of the import.
    if actor != upload.uploaded_by:
        raise NotAllowed(f"Only {upload.uploaded_by} can go on with this import.")
    states = [
        State.PREVIEWED,
        *(ResultImport.BUSY_STATES if values["state"] == State.CLOSED else ()),
    ]
    current = ResultImport.objects.filter(pk=upload.pk, turn=turn, state__in=states)
    if not current.update(turn=turn + 1, stage="", percent=0, refusal="", **values):
        raise Stale(_MOVED_ON)
    upload.refresh_from_db()


def _dispatch(upload: ResultImport) -> None:
    """If this process dies before the work is done, the sweep hands it to a worker."""
    size = upload.files.aggregate(size=Sum(Length("content")))["size"] or 0
    flow = flow_of(upload)
    if size + flow.stored_bytes(upload) <= flow.max_bytes_at_once:
        after_the_lock(partial(work, job_key(upload)))
    else:
        jobs.enqueue(JOB, job_key(upload))
