"""A file that a token sent: read at once if it is small, and otherwise by a worker."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django.db import transaction

from leaderboards.imports import unattended
from leaderboards.imports.files import ResultFile, reduce_files
from leaderboards.imports.planning import ImportPlan, plan_import
from leaderboards.imports.report import MAX_LISTED, ImportReport
from leaderboards.imports.summary import summary_lines
from leaderboards.imports.target import standing_data
from leaderboards.readers.results import Source
from leaderboards.readers.sources import gather
from leaderboards.tokens.models import ApiToken, Delivery, QueuedFile
from publishing import jobs, pending
from publishing.confirmation import Unconfirmed, require_confirmed
from publishing.errors import NotAllowed, Problem, Refusal, Stale
from publishing.locking import writing
from publishing.models import ChangeSet

JOB = "import-by-token"
MAX_BYTES_AT_ONCE = 100_000


def receive(delivery: Delivery, file: Source) -> None:
    """Saves the delivery, unless it is refused or is a dry run that needs no worker."""
    try:
        files = reduce_files(gather([file]))
    except Refusal as refusal:
        if not refusal.problems:
            refusal = Refusal("Nothing was written.", [Problem(file.name, refusal.message)])
        delivery.messages = _messages(ImportReport(), refusal)
        return
    # A small file does not overtake a large one, whose older figures would then replace it.
    is_behind = delivery.token.deliveries.filter(is_queued=True, board=delivery.board).exists()
    if not is_behind and sum(len(each.content) for each in files) <= MAX_BYTES_AT_ONCE:
        _import(delivery, files)
        return
    with transaction.atomic():
        delivery.is_queued = True
        _save(delivery)
        for each in files:
            QueuedFile.of(each, delivery=delivery).save()
        jobs.enqueue(JOB, str(delivery.pk))


def import_queued(last: int) -> None:
    """With any that the same token sent earlier, in order."""
    queued = Delivery.objects.filter(is_queued=True, token__deliveries=last, pk__lte=last)
    for pk in list(queued.order_by("pk").values_list("pk", flat=True)):
        if delivery := queued.filter(pk=pk).first():
            _import(delivery, [file.as_result_file() for file in delivery.files.all()])


def finish(delivery: Delivery) -> None:
    """Of two workers with the same delivery, the first one's outcome stands."""
    with writing():
        if _is_open(delivery):
            delivery.is_queued = False
            _save(delivery)
            delivery.files.all().delete()


def _is_open(delivery: Delivery) -> bool:
    return not delivery.pk or Delivery.objects.filter(pk=delivery.pk, is_queued=True).exists()


def _save(delivery: Delivery) -> None:
    delivery.save()
    ApiToken.objects.filter(pk=delivery.token_id).update(used_at=delivery.sent_at)


def _import(delivery: Delivery, files: Sequence[ResultFile]) -> None:
    """Plans without the lock, and again if an edit overtakes the plan."""
    report = ImportReport()
    for plans_left in reversed(range(unattended.MAX_PLANS)):
        try:
            first = _plan(delivery, files)
            report = first.report
            first.require_importable()
            outdated = _outdated(delivery, first)
            if not delivery.dry_run:
                planned = _plan(delivery, files, outdated) if outdated else first
                _submit(delivery, planned, first)
                return
            own = {str(change_set.pk) for change_set in outdated}
            require_confirmed(stake for stake in first.batch.stakes() if stake.key not in own)
            delivery.figures, delivery.messages = _figures(first), _messages(report)
        except Refusal as refusal:
            if isinstance(refusal, Stale) and plans_left:
                continue
            delivery.messages = _messages(report, refusal)
        break
    if delivery.pk:
        finish(delivery)


def _plan(
    delivery: Delivery, files: Sequence[ResultFile], outdated: Sequence[ChangeSet] = ()
) -> ImportPlan:
    if obstacle := delivery.token.obstacle:
        raise NotAllowed(obstacle)
    options = unattended.options_for(delivery.board, delivery.source, create=delivery.create)
    # Each run has another address, which alone is nothing to review.
    options.model, options.only_changed_figures = delivery.model, True
    if delivery.run_by:
        options.provenance["run_by"] = delivery.run_by
    replacing = dict.fromkeys(outdated, "Its pipeline sent newer figures.")
    owner = delivery.token.owner
    return plan_import(actor=owner, files=files, options=options, replacing=replacing)


def _figures(planned: ImportPlan) -> dict[str, Any]:
    """The scores that the file gives, by result's id and column."""
    given, figures = planned.report.given, {}
    for slug, item in planned.batch.look_up("evaluation", given).items():
        # An import leaves a withdrawn result out.
        if item.data or (item.published and not item.published.withdrawal):
            scores = (item.data or standing_data(item)).get("scores", {})
            figures[item.ref.id] = {
                key: scores[key]["value"] for key in given[slug] if key in scores
            }
    return figures


def _submit(delivery: Delivery, planned: ImportPlan, first: ImportPlan) -> None:
    """`first` is the plan beside the token's pending change sets, which says which are outdated."""
    with writing():
        if not _is_open(delivery):
            return
        if set(_outdated(delivery, first)) != set(planned.batch.replacing):
            raise Stale("The token’s pending change sets changed meanwhile. Send the file again.")
        planned.batch.title = f"Sent by token for {planned.report.board_name}"
        change_set = unattended.submit(planned, note=delivery.note)
        waiting = [item.ref for item in planned.batch.items if item.outcome == "waiting"]
        delivery.change_set = change_set or next(iter(pending.owners(waiting)), None)
        delivery.is_author, delivery.figures = bool(change_set), _figures(planned)
        delivery.messages = _messages(planned.report)
        finish(delivery)


def _outdated(delivery: Delivery, planned: ImportPlan) -> list[ChangeSet]:
    """The token's own change sets in review whose every score this file gives anew."""
    earlier = delivery.token.deliveries.filter(
        board=delivery.board,
        change_set__state=ChangeSet.State.IN_REVIEW,
        is_author=True,
    )
    new, found = _figures(planned), []
    is_news = any(item.outcome in ("new", "changed") for item in planned.batch.items)
    for old in earlier.select_related("change_set"):
        is_covered = all(
            pk in new and row.keys() <= new[pk].keys() for pk, row in old.figures.items()
        )
        if old.change_set and is_covered and (is_news or not _repeats(old.figures, new)):
            found.append(old.change_set)
    return found


def _repeats(old: dict[str, Any], new: dict[str, Any]) -> bool:
    return all(row.items() <= new[pk].items() for pk, row in old.items())


def _messages(report: ImportReport, refusal: Refusal | None = None) -> dict[str, object]:
    problems = unattended.messages_of(refusal) if refusal else []
    if isinstance(refusal, Unconfirmed):
        remedy = "Send the file again once it is published or discarded."
        problems = [
            Problem("", f"{stake.text.partition(' Going on')[0]} {remedy}")
            for stake in refusal.stakes
        ]
    return {
        "problems": [asdict(problem) for problem in problems],
        "warnings": report.cautions[:MAX_LISTED],
        "summary": list(summary_lines(report)),
        "rows": dict(report.row_counts()),
        "rank_moves": [asdict(move) for move in report.moves[:MAX_LISTED]],
    }
