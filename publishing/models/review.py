from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone

from publishing.proof.formats import Change


class ChangeSet(models.Model):
    """Frozen revisions that are reviewed together and published together, or not at all."""

    class State(models.TextChoices):
        IN_REVIEW = "in_review"
        SCHEDULED = "scheduled", "Approved, under embargo"
        PUBLISHED = "published"
        SENT_BACK = "sent_back"
        SUPERSEDED = "superseded", "Superseded by a later edit"
        REPLACED = "replaced", "Cancelled by a colleague"
        CLOSED = "closed"

    class Source(models.TextChoices):
        """Typed drafts outlive a rejection. What the others wrote goes with it."""

        DRAFTS = "drafts"
        BATCH = "batch"
        SUBMISSION = "submission"
        # Built on what is published, and never written to the working rows.
        AMENDMENT = "amendment"

    OPEN_STATES = (State.IN_REVIEW, State.SCHEDULED)
    RETURNED_STATES = (State.SENT_BACK, State.SUPERSEDED)
    PENDING_STATES = (*OPEN_STATES, *RETURNED_STATES)

    state = models.CharField(max_length=12, choices=State, default=State.IN_REVIEW, db_index=True)
    source = models.CharField(max_length=12, choices=Source, default=Source.DRAFTS)
    # What it wrote has been taken out of the working rows again.
    cleared = models.BooleanField(default=False)
    title = models.CharField(max_length=200)
    note = models.TextField("public change note", blank=True)
    digest = models.CharField(max_length=64)
    size = models.PositiveIntegerField("records")
    authors = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")
    submitted_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    submitted_at = models.DateTimeField(default=timezone.now)
    publish_at = models.DateTimeField("embargoed until", null=True, blank=True)
    reviewed_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+"
    )
    reviewed_at = models.DateTimeField(null=True)
    review_note = models.TextField(blank=True)
    resubmitted_as = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    # Earlier rounds of the same work, whose discussion it continues.
    follows = models.ManyToManyField("self", symmetrical=False, related_name="followed_by")
    undoes = models.ForeignKey("self", models.SET_NULL, null=True, related_name="undoings")
    entry = models.OneToOneField(
        "publishing.LedgerEntry", models.PROTECT, null=True, related_name="change_set"
    )

    class Meta:
        default_permissions = ["view"]
        permissions = [("review_changeset", "Can approve or send back a change set")]

    def __str__(self) -> str:
        return f"Change set {self.pk}: {self.title}"

    @classmethod
    def visible_to(cls, user: User) -> "models.QuerySet[ChangeSet]":
        """Staff who may not see every change set, such as auditors, still see their own."""
        rows = ChangeSet.objects.order_by("-pk")
        return rows if user.has_perm("publishing.view_changeset") else rows.filter(authors=user)

    @property
    def is_open(self) -> bool:
        return self.state in self.OPEN_STATES

    @property
    def is_embargoed(self) -> bool:
        return bool(self.publish_at and self.publish_at > timezone.now())

    @property
    def latest_round(self) -> "ChangeSet":
        """Itself, or the one that it was last submitted again as."""
        change_set = self
        while change_set.resubmitted_as:
            change_set = change_set.resubmitted_as
        return change_set

    @property
    def undone_by(self) -> "ChangeSet | None":
        """The published change set that reversed this one, unless that was undone in turn."""
        undoings = (c for c in self.undoings.all() if c.state == self.State.PUBLISHED)
        return next((undoing for undoing in undoings if not undoing.undone_by), None)


class Comment(models.Model):
    """A private remark on a change set."""

    change_set = models.ForeignKey(ChangeSet, models.CASCADE, related_name="comments")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    written_at = models.DateTimeField(default=timezone.now)
    text = models.TextField()
    unread_by = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")

    class Meta:
        default_permissions = ()
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Comment by {self.author} on change set {self.change_set_id}"


class Revision(models.Model):
    """One record, frozen. Public only once its change set has a ledger entry."""

    class Op(models.TextChoices):
        PUBLISH = "publish"
        WITHDRAW = "withdraw"
        REDACT = "redact"

    change_set = models.ForeignKey(ChangeSet, models.PROTECT, related_name="revisions")
    position = models.PositiveIntegerField()
    kind = models.CharField(max_length=30)
    record = models.UUIDField(db_index=True)
    op = models.CharField(max_length=10, choices=Op)
    # The published revision that this one was made from; empty for a new record.
    # For a redaction's stand-in, the revision that it stands for.
    base_digest = models.CharField(max_length=64, blank=True)
    # A redaction empties both.
    salt = models.CharField(max_length=32)
    body = models.TextField()
    digest = models.CharField(max_length=64, unique=True)

    class Meta:
        ordering = ["change_set_id", "position"]

    def __str__(self) -> str:
        return f"{self.kind} {self.digest[:12]}"

    @property
    def change(self) -> Change:
        return Change(kind=self.kind, record=str(self.record), op=self.op, digest=self.digest)


class Embargo(models.Model):
    """A record's draft may not be public before `until`. It goes when that draft does."""

    record = models.UUIDField(primary_key=True)
    until = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.record} until {self.until:%Y-%m-%d}"


class Contribution(models.Model):
    """Who has contributed to a record's draft, and so may not approve it under `two_person`."""

    record = models.UUIDField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    # An import may replace its own earlier draft, but never text that somebody typed.
    typed = models.BooleanField(default=False)
    # The public change note that was typed beside the saved draft.
    change_note = models.TextField(blank=True, default="", db_default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["record", "user"], name="one_contribution")]

    def __str__(self) -> str:
        return f"{self.user} on {self.record}"
