"""What the public sends in. None of it is a record kind, so none of it is published directly."""

import uuid
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leaderboards.imports.models import StoredFile
from leaderboards.models import Overlap
from publishing.fields import WebAddressField
from registry.models.ai_models import label_of

CONTACT_KEPT = timedelta(days=180)


class Topic(models.TextChoices):
    RESULTS = "results", _("Results")
    SUGGESTION = "suggestion", _("Suggested benchmark")
    ERROR = "error", _("Reported error")
    CONFLICT = "conflict", _("Reported conflict of interest")


class State(models.TextChoices):
    RECEIVED = "received", _("Waiting for an editor")
    CHANGES_ASKED = "changes_asked", _("Changes requested")
    ACCEPTED = "accepted", _("Accepted, not yet public")
    PUBLISHED = "published", _("Published")
    RESOLVED = "resolved", _("Resolved")
    REFUSED = "refused", _("Refused")
    WITHDRAWN = "withdrawn", _("Withdrawn by the sender")


UNDECIDED = (State.RECEIVED, State.CHANGES_ASKED)


class Step(models.TextChoices):
    RECEIVED = "received", _("Received")
    RESUBMITTED = "resubmitted", _("Sent again with changes")
    MESSAGE = "message", _("Message from the sender")
    DISPUTED = "disputed", _("Disputed by the sender")
    WITHDRAWAL_ASKED = "withdrawal_asked", _("Withdrawal requested")
    WITHDRAWN = "withdrawn", _("Withdrawn by the sender")
    CHANGES_ASKED = "changes_asked", _("Changes requested")
    REFUSED = "refused", _("Refused")
    ACCEPTED = "accepted", _("Accepted by an editor")
    RETURNED = "returned", _("Back with the editors")
    PUBLISHED = "published", _("Published")
    ALTERED = "altered", _("Entered with other figures")
    RESOLVED = "resolved", _("Resolved")
    ANSWERED = "answered", _("Answer from the editors")
    NOTE_AGREED = "note_agreed", _("Public note agreed")
    WITHDRAWAL_AGREED = "withdrawal_agreed", _("Withdrawal agreed")


class SubmissionQuerySet(models.QuerySet["Submission"]):
    def awaiting_triage(self) -> "SubmissionQuerySet":
        """Submissions that are waiting for an editor, the longest wait first."""
        waiting = models.Q(state=State.RECEIVED) | models.Q(awaits_answer=True)
        return self.filter(waiting).order_by("updated_at")


def _line(label: Any, length: int = 200) -> Any:
    return models.CharField(label, max_length=length, blank=True)


def _day(label: Any) -> Any:
    return models.DateField(label, null=True, blank=True)


class Submission(models.Model):
    # The secret in the status link: 122 random bits.
    token = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    # Recognises a form that was sent twice.
    form_key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    topic = models.CharField(max_length=12, choices=Topic)
    state = models.CharField(max_length=16, choices=State, default=State.RECEIVED)
    awaits_answer = models.BooleanField(default=False)
    # Counts events, so that an editor never decides on something other than what they read.
    turn = models.PositiveIntegerField(default=0)
    received_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField("last activity", default=timezone.now, db_index=True)

    contact_name = _line(_("your name"))
    contact_email = models.EmailField(_("e-mail address"), blank=True)
    # For mail, which is written away from any request.
    language = models.CharField(max_length=10, choices=settings.LANGUAGES, default="en")
    origin = models.CharField(max_length=300, blank=True)

    subject = _line(_("name of the benchmark"))
    page = _line(_("page"), 500)
    message = models.TextField(_("message"), max_length=5000, blank=True)
    source_url = WebAddressField(_("source"), blank=True)

    board = models.ForeignKey(
        "leaderboards.Board", models.PROTECT, null=True, blank=True, related_name="+"
    )
    organisation = _line(_("organisation"))
    model_name = _line(_("model name"), 100)
    model_version = _line(_("model version"), 90)
    released_on = _day(_("release date"))
    access = _line(_("model access"))
    evaluated_on = _day(_("evaluation date"))
    run_settings = models.TextField(_("settings"), max_length=1000, blank=True)
    overlap = models.CharField(_("training overlap"), max_length=12, choices=Overlap, blank=True)
    ties = models.TextField(_("ties to the benchmark"), max_length=600, blank=True)
    variants_tried = models.PositiveIntegerField(_("variants tried"), null=True, blank=True)
    embargo_until = _day(_("embargo date"))

    change_set = models.ForeignKey(
        "publishing.ChangeSet", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # The result that accepting wrote, and the ledger's length at that time.
    result = models.UUIDField(null=True, blank=True)
    accepted_after = models.PositiveBigIntegerField(default=0)

    objects = SubmissionQuerySet.as_manager()

    class Meta:
        ordering = ["-updated_at"]
        default_permissions = ["view", "change"]

    def __str__(self) -> str:
        about = self.model_label or self.subject or self.page
        return f"{self.reference} {self.get_topic_display()}{f': {about}' if about else ''}"

    @property
    def reference(self) -> str:
        return f"S{self.pk}"

    @property
    def status_path(self) -> str:
        return reverse("submission-status", args=[self.token])

    @property
    def model_label(self) -> str:
        name, version = self.model_name, self.model_version
        return label_of(name, version)

    def stated(self, *names: str) -> list[tuple[str, Any]]:
        """The label and value of each of these fields that was filled in."""
        values = {name: getattr(self, name) for name in names}
        if values.get("overlap"):
            values["overlap"] = self.get_overlap_display()
        fields: dict[str, Any] = {field.name: field for field in self._meta.fields}
        return [(fields[name].verbose_name, str(value)) for name, value in values.items() if value]


DECLARED = (
    "subject",
    "page",
    "model_name",
    "model_version",
    "organisation",
    "released_on",
    "access",
    "evaluated_on",
    "run_settings",
    "source_url",
    "overlap",
    "ties",
    "variants_tried",
    "embargo_until",
    "message",
)


class SubmittedFile(StoredFile):
    """The figures of an upload. The upload itself is never kept."""

    submission = models.ForeignKey(Submission, models.CASCADE, related_name="files")


class Event(models.Model):
    """One line of the history that the sender and the editors both see."""

    submission = models.ForeignKey(Submission, models.CASCADE, related_name="events")
    step = models.CharField(max_length=20, choices=Step)
    text = models.TextField(blank=True)
    editor = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    at = models.DateTimeField(default=timezone.now)
    owes_mail = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.get_step_display()
