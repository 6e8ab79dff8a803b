"""Tokens and what they sent are private, and outside the ledger."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from leaderboards.imports.models import UnreadFile
from leaderboards.imports.unattended import PERMISSION
from leaderboards.models import RunBy


class ApiToken(models.Model):
    name = models.CharField("what it is for", max_length=100)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # The secret is 256 random bits, so a fast hash is enough.
    sha256 = models.CharField(max_length=64, unique=True, editable=False)
    boards = models.ManyToManyField(
        "leaderboards.Board",
        blank=True,
        related_name="+",
        verbose_name="only these leaderboards",
        help_text="Leave it empty for all.",
    )
    # Discarding a draft board empties `boards`, which must not widen the token.
    is_limited = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField("made", default=timezone.now, editable=False)
    expires_at = models.DateTimeField("expires")
    revoked_at = models.DateTimeField("revoked", null=True, editable=False)
    used_at = models.DateTimeField("last import", null=True, editable=False)

    class Meta:
        ordering = ["-pk"]
        default_permissions = ["add", "change", "view"]
        verbose_name = "API token"

    def __str__(self) -> str:
        return self.name

    @property
    def obstacle(self) -> str:
        """Why it does not work. Empty if it does."""
        if self.revoked_at:
            return "The token was revoked."
        if self.expires_at <= timezone.now():
            return f"The token expired on {self.expires_at:%Y-%m-%d}."
        if not (self.owner.is_staff and self.owner.has_perm(PERMISSION)):
            return "The token’s owner may no longer import results."
        return ""

    def covers(self, board_slug: str) -> bool:
        return not self.is_limited or self.boards.filter(slug=board_slug).exists()


class Delivery(models.Model):
    """One file that a token sent, and what became of it."""

    token = models.ForeignKey(ApiToken, models.CASCADE, related_name="deliveries")
    sent_at = models.DateTimeField(default=timezone.now)
    board = models.CharField(max_length=200)
    source = models.TextField()
    create = models.BooleanField(default=False)
    model = models.CharField(max_length=200, blank=True)
    run_by = models.CharField(max_length=12, choices=RunBy, blank=True)
    note = models.TextField(blank=True)
    dry_run = models.BooleanField(default=False)
    is_queued = models.BooleanField(default=False, db_index=True)
    # What the importer said, as the API gives it.
    messages = models.JSONField(default=dict)
    # The scores sent, by result's id and column.
    figures = models.JSONField(default=dict)
    change_set = models.ForeignKey(
        "publishing.ChangeSet", models.PROTECT, null=True, related_name="+"
    )
    # False if the same figures were already waiting in that change set.
    is_author = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        verbose_name = "import by token"
        verbose_name_plural = "imports by token"

    def __str__(self) -> str:
        return f"Import {self.pk} into {self.board}"


class QueuedFile(UnreadFile):
    """Deleted as soon as a worker has read it."""

    delivery = models.ForeignKey(Delivery, models.CASCADE, related_name="files")
