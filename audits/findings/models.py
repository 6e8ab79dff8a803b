from django.db import models
from django.utils.translation import gettext_lazy as _

from audits.findings.vocabularies import Flaw, Status
from audits.models.fields import optional_day, optional_text
from publishing.fields import TextListField, WebAddressField
from publishing.models import WorkingRow
from registry.models.references import Reference
from registry.vocabularies import PROVENANCES


class Finding(WorkingRow):
    """One flaw of one benchmark."""

    benchmark = models.ForeignKey(
        "registry.Benchmark", models.PROTECT, related_name="+", verbose_name=_("benchmark")
    )
    name = models.CharField(
        _("title"), max_length=200, help_text="Name the benchmark: feeds show the title alone."
    )
    kind = models.CharField(_("kind"), max_length=20, choices=Flaw)
    summary = models.TextField(
        _("summary"),
        max_length=2000,
        help_text="What was found, in how many items of how many, and by what method.",
    )
    reported_by = models.CharField(
        _("reported by"), max_length=300, help_text="Such as “Liu et al.”."
    )
    reported_on = optional_day(_("date of the report"))
    releases = TextListField(
        _("releases affected"),
        help_text="Versions as the benchmark lists them, one to a line. Empty means not stated.",
    )

    status = models.CharField(_("status"), max_length=20, choices=Status, default=Status.REPORTED)
    fixed_in = models.CharField(_("fixed in release"), max_length=60, blank=True)
    status_note = optional_text(
        _("reason for the status"), "Required for a rejection, and for a fix without a release."
    )

    notified_on = optional_day(_("authors notified"))
    reply = optional_text(_("the authors’ reply"), "Use quotation marks for their own words.")
    replied_on = optional_day(_("date of the reply"))
    reply_url = WebAddressField(_("address of the reply"), blank=True)

    name_zh = models.CharField(_("title in Chinese"), max_length=200, blank=True)
    summary_zh = optional_text(_("summary in Chinese"))
    status_note_zh = optional_text(_("reason for the status, in Chinese"))
    reply_zh = optional_text(_("the authors’ reply in Chinese"))
    provenance = models.CharField(
        _("provenance"),
        max_length=40,
        choices=list(PROVENANCES.items()),
        default="editor",
        help_text="Leave it at model-compiled until a person has checked it against its sources.",
    )

    class Meta:
        ordering = ["name", "slug"]
        verbose_name = _("known flaw")
        verbose_name_plural = _("known flaws")

    def __str__(self) -> str:
        return self.name


class FindingSource(Reference):
    finding = models.ForeignKey(Finding, models.CASCADE, related_name="sources")

    class Meta:
        verbose_name = _("source")
