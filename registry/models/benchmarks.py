from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from publishing.fields import TextListField, WebAddressField
from publishing.models import WorkingRow
from registry import vocabularies as terms
from registry.models.references import Reference
from registry.terms.fields import TermsField


def _prose(label: Any, help_text: str = "") -> "models.TextField[str, str]":
    return models.TextField(label, max_length=2000, blank=True, help_text=help_text)


def _line(label: Any, help_text: str = "", **options: Any) -> "models.CharField[str, str]":
    return models.CharField(label, max_length=300, blank=True, help_text=help_text, **options)


def _term(label: Any, vocabulary: terms.Vocabulary) -> "models.CharField[str, str]":
    return models.CharField(label, max_length=40, blank=True, choices=list(vocabulary.items()))


class Benchmark(WorkingRow):
    """An empty field means unknown, and is printed so."""

    name = models.CharField(_("name"), max_length=200)
    aliases = TextListField(_("other names"), help_text="One to a line. Search finds them.")
    summary = models.TextField(
        _("summary"), max_length=2000, help_text="What it measures, in one or two sentences."
    )
    status = _term(_("status"), terms.STATUSES)
    successor = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("successor"),
        help_text="What replaces a retired benchmark.",
    )

    audience = _prose(_("who should care"))
    use_when = _prose(_("use it when"))
    avoid_for = _prose(_("do not use it for"))

    use_cases = TermsField(_("use cases"))
    clinical_tasks = TermsField(_("clinical tasks"))
    specialties = TermsField(_("specialties"))
    languages = TextListField(_("languages"), help_text="Codes such as en or zh, one to a line.")
    modality = TextListField(_("modality"), options=list(terms.MODALITIES.items()))
    task_format = _term(_("task format"), terms.TASK_FORMATS)
    data_origin = _term(_("data origin"), terms.DATA_ORIGINS)
    clinician_involvement = _prose(_("clinician involvement"))
    size = models.PositiveBigIntegerField(_("size"), null=True, blank=True)
    size_unit = _line(_("unit of size"), "What the size counts, such as “test questions”.")
    score_scale = _line(_("score scale"))
    grader_method = _term(_("grader method"), terms.GRADER_METHODS)
    judge = _line(_("grading model"), "The default one, where a model grades the answers.")
    judge_maker = models.ForeignKey(
        "registry.Organisation",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("maker of the grading model"),
    )
    licence = _line(_("licence"), "That of the data.")
    code_licence = _line(_("licence of the code"))
    access = _term(_("access"), terms.ACCESS)
    public_since = models.DateField(
        _("test set public since"),
        null=True,
        blank=True,
        help_text="With its answers. A later model may have been trained on it.",
    )

    first_released = models.PositiveSmallIntegerField(
        _("first released"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1950), MaxValueValidator(2200)],
        help_text="The year.",
    )
    citation_short = _line(_("citation"), "Such as “Liu et al., 2024”.")
    paper_title = _line(_("paper title"))
    arxiv_id = _line(
        _("arXiv id"),
        validators=[
            RegexValidator(
                r"^(\d{4}\.\d{4,5}|[a-z.A-Z-]+/\d{7})(v\d+)?\Z", "Enter an id such as 2405.00716."
            )
        ],
    )
    doi = _line(
        _("DOI"), validators=[RegexValidator(r"^10\.\d+/\S+\Z", "Enter a DOI that begins with 10.")]
    )
    homepage = WebAddressField(_("home page"), blank=True)
    repository = WebAddressField(_("repository"), blank=True)

    organisations = models.ManyToManyField(
        "registry.Organisation", blank=True, related_name="+", verbose_name=_("makers")
    )
    funders = models.ManyToManyField(
        "registry.Organisation", blank=True, related_name="+", verbose_name=_("funders")
    )
    variant_of = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("variant of"),
        help_text="The benchmark of which this is a subset or another form.",
    )
    derived_from = models.ManyToManyField(
        "self", symmetrical=False, blank=True, related_name="+", verbose_name=_("reuses data from")
    )
    compare_with = models.ManyToManyField(
        "self",
        symmetrical=False,
        blank=True,
        related_name="+",
        verbose_name=_("pinned neighbours"),
        help_text="Up to six for “Compare with”. Free places go to the most similar benchmarks.",
    )

    name_zh = _line(_("name in Chinese"))
    summary_zh = _prose(_("summary in Chinese"))
    audience_zh = _prose(_("who should care, in Chinese"))
    use_when_zh = _prose(_("use it when, in Chinese"))
    avoid_for_zh = _prose(_("do not use it for, in Chinese"))
    clinician_involvement_zh = _prose(_("clinician involvement in Chinese"))
    size_unit_zh = _line(_("unit of size in Chinese"))
    score_scale_zh = _line(_("score scale in Chinese"))
    # Which long texts are Markdown: see website/prose.py.
    formatted = TextListField(_("fields in Markdown"), editable=False)
    translation = _term(_("translation"), terms.TRANSLATIONS)
    provenance = models.CharField(
        _("provenance"),
        max_length=40,
        choices=list(terms.PROVENANCES.items()),
        default="editor",
        help_text="Leave it at model-compiled until every fact is checked against its source.",
    )

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name


class Release(models.Model):
    """Listed oldest first. Boards and audits name a release by its key."""

    benchmark = models.ForeignKey(Benchmark, models.CASCADE, related_name="releases")
    key = models.CharField(_("version"), max_length=60)
    released_on = models.DateField(_("release date"), null=True, blank=True)
    note = _line(_("note"))

    class Meta:
        verbose_name = _("release")

    def __str__(self) -> str:
        return self.key


CITABLE_FIELDS = [
    (field.name, field.verbose_name)
    for field in (*Benchmark._meta.fields, *Benchmark._meta.many_to_many)
    if not (field.name.endswith("_zh") or hasattr(WorkingRow, field.name))
    and field.name not in ("translation", "provenance", "compare_with", "formatted")
] + [("releases", _("releases"))]


class Source(Reference):
    benchmark = models.ForeignKey(Benchmark, models.CASCADE, related_name="sources")
    supports = TextListField(_("supports"), options=CITABLE_FIELDS)

    class Meta:
        verbose_name = _("source")
