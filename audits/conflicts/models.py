from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from audits.conflicts.rules import CHECK_VALID_DAYS, REPLY_DAYS
from audits.conflicts.vocabularies import Basis, Interest, Origin, Outcome, Status
from audits.models.fields import optional_day, optional_text
from publishing.models import WorkingRow
from registry.models.references import Reference
from registry.vocabularies import PROVENANCES


class AboutBenchmark(WorkingRow):
    name = models.CharField(
        _("title"), max_length=300, blank=True, help_text="Names the record in lists of changes."
    )
    benchmark = models.ForeignKey(
        "registry.Benchmark", models.PROTECT, related_name="+", verbose_name=_("benchmark")
    )
    provenance = models.CharField(
        _("provenance"), max_length=40, choices=list(PROVENANCES.items()), default="editor"
    )

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name or self.slug


class Check(AboutBenchmark):
    """One occasion on which somebody looked for conflicts. Looking again is a new check."""

    checked_on = models.DateField(
        _("date of the check"), help_text="Once published it cannot move later: add a new check."
    )
    basis = models.CharField(_("basis"), max_length=20, choices=Basis, default=Basis.OWN)
    checked_by = models.CharField(
        _("checked by"), max_length=300, blank=True, help_text="May be unknown for a cited check."
    )
    examined = optional_text(_("what was examined"), "Such as the paper’s funding statement.")
    examined_zh = optional_text(_("what was examined, in Chinese"))
    covered = models.ManyToManyField(
        "registry.Organisation",
        blank=True,
        related_name="+",
        verbose_name=_("organisations covered"),
        help_text="The check is out of date while a maker, a funder or a parent of one is missing.",
    )
    outcome = models.CharField(
        _("finding"),
        max_length=20,
        choices=Outcome,
        help_text="Record each relationship that you found as a disclosure.",
    )
    note = optional_text(_("note"))
    note_zh = optional_text(_("note in Chinese"))
    valid_days = models.PositiveSmallIntegerField(
        _("days until out of date"),
        default=CHECK_VALID_DAYS,
        validators=[MinValueValidator(1), MaxValueValidator(3 * CHECK_VALID_DAYS)],
    )

    class Meta:
        ordering = ["-checked_on", "slug"]
        verbose_name = _("conflict check")
        verbose_name_plural = _("conflict checks")


class Disclosure(AboutBenchmark):
    """One relationship between an organisation and a benchmark."""

    party = models.ForeignKey(
        "registry.Organisation",
        models.PROTECT,
        related_name="+",
        verbose_name=_("named party"),
        help_text="The organisation that has the interest. Its models’ rows are marked.",
    )
    counterparty = models.ForeignKey(
        "registry.Organisation",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("other party"),
        help_text="The organisation on the benchmark’s side, if there is one.",
    )
    kind = models.CharField(_("kind"), max_length=40, choices=Interest)
    statement = models.TextField(
        _("statement"),
        max_length=2000,
        help_text="State the relationship that the evidence shows. Allege no wrongdoing.",
    )
    started_on = optional_day(_("from"))
    ended_on = optional_day(_("until"))
    origin = models.CharField(_("origin"), max_length=20, choices=Origin, blank=True)
    made_public_on = optional_day(_("first made public"))
    mitigation = optional_text(
        _("mitigation"), "What limits its effect, such as a held-out test set."
    )

    notified_on = optional_day(
        _("party notified"), f"Starts the reply period of {REPLY_DAYS} days."
    )
    reply = optional_text(_("the party’s reply"), "In its own words.")
    replied_on = optional_day(_("date of the reply"))

    status = models.CharField(_("status"), max_length=20, choices=Status, default=Status.REPORTED)
    verified_on = optional_day(_("verified on"))
    verified_by = models.CharField(_("verified by"), max_length=300, blank=True)
    decision = optional_text(_("reason for the status"), "Required for a rejection.")

    statement_zh = optional_text(_("statement in Chinese"))
    mitigation_zh = optional_text(_("mitigation in Chinese"))
    decision_zh = optional_text(_("reason for the status, in Chinese"))

    class Meta:
        ordering = ["name", "slug"]
        verbose_name = _("disclosure")
        verbose_name_plural = _("disclosures")


class CheckSource(Reference):
    conflict_check = models.ForeignKey(Check, models.CASCADE, related_name="sources")

    class Meta:
        verbose_name = _("source")


class Evidence(Reference):
    disclosure = models.ForeignKey(Disclosure, models.CASCADE, related_name="evidence")

    class Meta:
        verbose_name = verbose_name_plural = _("evidence")


class Dismissal(models.Model):
    """A suggestion that an editor set aside. Never published."""

    key = models.CharField(max_length=120, unique=True)
    dismissed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    dismissed_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key
