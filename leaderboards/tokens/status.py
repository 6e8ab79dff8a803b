"""What became of a delivery, judged by what is public now."""

from decimal import Decimal

from django.db import models

from leaderboards.selectors import field_of
from leaderboards.tokens.models import Delivery
from publishing.edition import Edition
from publishing.models import ChangeSet


class State(models.TextChoices):
    QUEUED = "queued", "A worker has yet to read the file."
    REFUSED = "refused", "Nothing was written."
    DRY_RUN = "dry_run", "The file can be imported. Nothing was written."
    UNCHANGED = "unchanged", "There was nothing to change."
    IN_REVIEW = "in_review", "The figures are waiting for review."
    SCHEDULED = "scheduled", "The figures are approved, and under embargo."
    SENT_BACK = "sent_back", "A reviewer sent the figures back."
    CANCELLED = "cancelled", "The change set was discarded, or replaced by later work."
    PUBLISHED = "published", "Every figure is public as it was sent."
    ALTERED = "altered", "Some figures were changed or withdrawn, in review or since."
    UNDONE = "undone", "The publication was undone."


_OF_CHANGE_SET: dict[str, State] = {
    ChangeSet.State.IN_REVIEW: State.IN_REVIEW,
    ChangeSet.State.SCHEDULED: State.SCHEDULED,
    ChangeSet.State.SENT_BACK: State.SENT_BACK,
}


def status_of(delivery: Delivery) -> dict[str, object]:
    change_set = delivery.change_set and delivery.change_set.latest_round
    public = _count_public(delivery)
    state = _state(delivery, change_set, is_whole=public == len(delivery.figures))
    return {
        "state": state.value,
        "detail": state.label,
        "board": delivery.board,
        "change_set": change_set and change_set.pk,
        "ledger_entry": change_set and change_set.entry_id,
        "review_note": change_set.review_note if change_set else "",
        "results_sent": len(delivery.figures),
        "results_public": public,
        "problems": [],
        "warnings": [],
        "summary": [],
        "rows": {},
        "rank_moves": [],
        **delivery.messages,
    }


def _state(delivery: Delivery, change_set: ChangeSet | None, *, is_whole: bool) -> State:
    if delivery.is_queued:
        return State.QUEUED
    if delivery.messages["problems"]:
        return State.REFUSED
    if delivery.dry_run:
        return State.DRY_RUN
    if not change_set:
        return State.UNCHANGED if is_whole else State.ALTERED
    if not change_set.entry_id:
        return _OF_CHANGE_SET.get(change_set.state, State.CANCELLED)
    if change_set.undone_by:
        return State.UNDONE
    return State.PUBLISHED if is_whole else State.ALTERED


def _count_public(delivery: Delivery) -> int:
    edition = Edition.current().untraced()
    if not (first := next(iter(edition.many("evaluation", delivery.figures).values()), None)):
        return 0
    board = edition.require("leaderboard", first["board"])
    entries = [] if board.withdrawal else field_of(edition, board).entries
    return sum(
        all(
            key in entry.row.scores and entry.row.scores[key].value == Decimal(value)
            for key, value in sent.items()
        )
        for entry in entries
        if (sent := delivery.figures.get(entry.result.id)) is not None
    )
