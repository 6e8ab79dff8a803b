"""What a sender can do. Holding the status link is the only credential."""

from collections.abc import Sequence
from typing import Any

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from leaderboards.imports.files import ResultFile
from leaderboards.submissions.history import PAUSE_JOB, record
from leaderboards.submissions.models import UNDECIDED, State, Step, Submission, SubmittedFile
from publishing import jobs
from publishing.errors import Refusal

MAX_EVENTS = 200


def receive(
    submission: Submission, files: Sequence[ResultFile] = (), summary: str = ""
) -> Submission:
    """A form that arrives twice gives the first submission again."""
    try:
        with transaction.atomic():
            submission.save()
            _store(submission, files)
            record(submission, Step.RECEIVED, summary)
    except IntegrityError:
        return Submission.objects.get(form_key=submission.form_key)
    return submission


@transaction.atomic
def resubmit(
    submission: Submission, values: dict[str, Any], files: Sequence[ResultFile], summary: str
) -> None:
    """The history keeps the earlier scores, so a poor result cannot be quietly replaced."""
    if submission.state not in UNDECIDED:
        raise Refusal(_("The editors have decided on this submission, so it cannot be changed."))
    _require_room(submission)
    record(submission, Step.RESUBMITTED, summary, state=State.RECEIVED, **values)
    submission.files.all().delete()
    _store(submission, files)


def write(submission: Submission, step: Step, text: str) -> None:
    """A message, dispute or withdrawal. Once accepted, asking to withdraw pauses the result."""
    _require_room(submission)
    if step == Step.WITHDRAWAL_ASKED and submission.state in UNDECIDED:
        record(submission, Step.WITHDRAWN, text, state=State.WITHDRAWN, awaits_answer=False)
    elif step == Step.WITHDRAWAL_ASKED and submission.state == State.ACCEPTED:
        with transaction.atomic():
            record(submission, step, text, awaits_answer=True)
            jobs.enqueue(PAUSE_JOB, f"{submission.pk} {submission.turn}")
    else:
        record(submission, step, text, awaits_answer=True)


def _require_room(submission: Submission) -> None:
    if submission.turn >= MAX_EVENTS:
        raise Refusal(_("This submission's history is full. Send a new one."))


def _store(submission: Submission, files: Sequence[ResultFile]) -> None:
    SubmittedFile.objects.bulk_create(SubmittedFile.of(f, submission=submission) for f in files)
