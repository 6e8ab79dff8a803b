"""The private state of imports. What they publish is in boards, results and models."""

from dataclasses import replace
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from leaderboards.imports.files import ResultFile
from registry.files import ReadOptions


class ResultImport(models.Model):
    """An upload in the admin, from its first preview to its change set."""

    class Kind(models.TextChoices):
        RESULTS = "results"
        GRADES = "grades", "Graded cases"

    class State(models.TextChoices):
        PREVIEWING = "previewing", "Preparing the preview"
        PREVIEWED = "previewed", "Waiting for a decision"
        IMPORTING = "importing"
        IMPORTED = "imported"
        CLOSED = "closed", "Not imported"

    BUSY_STATES = (State.PREVIEWING, State.IMPORTING)

    kind = models.CharField(max_length=12, choices=Kind, default=Kind.RESULTS)
    title = models.CharField("files", max_length=200)
    uploaded_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    uploaded_at = models.DateTimeField(default=timezone.now)
    options = models.JSONField()
    state = models.CharField(max_length=12, choices=State, default=State.PREVIEWING)
    # Counts requests for a preview or an import, so that a late job or an old form is ignored.
    turn = models.PositiveIntegerField(default=0)
    stage = models.CharField(max_length=100, blank=True)
    percent = models.PositiveSmallIntegerField(default=0)
    report = models.JSONField(default=dict)
    fingerprint = models.CharField(max_length=64, blank=True)
    # Why the last preview or import was refused as a whole.
    refusal = models.TextField(blank=True)
    note = models.TextField("public change note", blank=True)
    publish = models.BooleanField(default=False)
    change_set = models.ForeignKey(
        "publishing.ChangeSet", models.SET_NULL, null=True, related_name="+"
    )

    class Meta:
        ordering = ["-pk"]
        default_permissions = ["add", "view"]
        verbose_name = "import"

    def __str__(self) -> str:
        return f"Import: {self.title}"

    @property
    def admin_url(self) -> str:
        return reverse("admin:imports_resultimport_change", args=[self.pk])


class StoredFile(models.Model):
    """A `ResultFile` that waits for a decision or a worker."""

    name = models.TextField()
    sha256 = models.CharField(max_length=64)
    is_log = models.BooleanField()
    content = models.BinaryField()

    class Meta:
        abstract = True
        ordering = ["pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

    @classmethod
    def of(cls, file: ResultFile, **values: object) -> Self:
        """Not saved yet."""
        return cls(
            name=file.name, sha256=file.sha256, is_log=file.is_log, content=file.content, **values
        )

    def as_result_file(self) -> ResultFile:
        return ResultFile(self.name, self.sha256, self.is_log, bytes(self.content))


class UnreadFile(StoredFile):
    """One that may be a table as it came, and so keeps how to read it."""

    encoding = models.CharField(max_length=40, blank=True, default="")
    sheet = models.CharField(max_length=200, blank=True, default="")

    class Meta(StoredFile.Meta):
        abstract = True

    @classmethod
    def of(cls, file: ResultFile, **values: object) -> Self:
        return super().of(file, encoding=file.options.encoding, sheet=file.options.sheet, **values)

    def as_result_file(self) -> ResultFile:
        return replace(super().as_result_file(), options=ReadOptions(self.encoding, self.sheet))


class UploadedFile(UnreadFile):
    """Deleted as soon as its import ends."""

    upload = models.ForeignKey(ResultImport, models.CASCADE, related_name="files")


class RememberedAnswers(models.Model):
    """What one import was told about a board's files. It holds once the change set is published."""

    board = models.UUIDField(db_index=True)
    # Empty if there was nothing to publish.
    change_set = models.ForeignKey(
        "publishing.ChangeSet", models.CASCADE, null=True, related_name="+"
    )
    answers = models.JSONField()

    class Meta:
        ordering = ["pk"]
        default_permissions = ()
        verbose_name_plural = "remembered answers"

    def __str__(self) -> str:
        return f"Answers for board {self.board}"


class ImportEffect(models.Model):
    """The rank moves and warnings of an unattended import, for its reviewer."""

    change_set = models.OneToOneField(
        "publishing.ChangeSet", models.CASCADE, related_name="import_effect"
    )
    report = models.JSONField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Effect of change set {self.change_set_id}"
