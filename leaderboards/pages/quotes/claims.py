"""The claims that an address holds: `model`, `benchmark` and `score`, repeated in step."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboards.pages.quotes.figures import Quoted
from leaderboards.pages.quotes.naming import (
    benchmark_meant,
    heir_of,
    models_meant,
    surviving_models,
)
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.record import Record
from registry.titles import benchmark_titles
from website.routing import PageData
from website.wording import title_of

MAX_CLAIMS = 12


@dataclass(frozen=True)
class Claim:
    """What was quoted, and the records that its names mean."""

    model_name: str
    benchmark_name: str
    score: Quoted
    models: list[Record]
    benchmark: Record | None

    def carried_to(self, edition: Edition) -> "Claim":
        """The same claim in a later edition, whatever its records are called by then."""
        named = models_meant(edition, self.model_name)
        benchmark = self.benchmark and edition.require(*self.benchmark.ref)
        return replace(
            self,
            models=surviving_models(edition, [*self.models, *named]),
            benchmark=heir_of(edition, benchmark)
            or benchmark
            or benchmark_meant(edition, self.benchmark_name),
        )


class ClaimForm(forms.Form):
    model = forms.CharField(
        max_length=200, error_messages={"required": gettext_lazy("Name the model.")}
    )
    benchmark = forms.CharField(
        max_length=200, error_messages={"required": gettext_lazy("Name the benchmark.")}
    )
    score = forms.CharField(error_messages={"required": gettext_lazy("Give the quoted score.")})

    def clean_score(self) -> Quoted:
        if quoted := Quoted.read(self.cleaned_data["score"]):
            return quoted
        raise forms.ValidationError(_("Write the score as one number, such as 91.2 or 0.912."))


class Claims:
    def __init__(self, query: QueryDict, edition: Edition) -> None:
        names = list(ClaimForm.base_fields)
        rows = zip_longest(*map(query.getlist, names), fillvalue="")
        filled = list(dict.fromkeys(row for row in rows if "".join(row).strip()))
        if len(filled) > MAX_CLAIMS:
            raise Refusal(_("Enter at most %(most)s claims.") % {"most": MAX_CLAIMS})
        self._edition = edition
        self._forms = [ClaimForm(dict(zip(names, row, strict=True))) for row in filled]
        self.valid = [self._claim(**form.cleaned_data) for form in self._forms if form.is_valid()]
        # A link that names only a benchmark or a model opens the form, and is no mistake.
        self._is_start = len(filled) == 1 and "score" not in query
        self.errors = [
            _("Claim %(number)s: %(problem)s") % {"number": number, "problem": problem}
            for number, form in enumerate([] if self._is_start else self._forms, 1)
            for problems in form.errors.values()
            for problem in problems
        ]

    def _claim(self, model: str, benchmark: str, score: Quoted) -> Claim:
        meant = models_meant(self._edition, model), benchmark_meant(self._edition, benchmark)
        return Claim(model, benchmark, score, *meant)

    @property
    def parameters(self) -> list[tuple[str, Any]]:
        """For an address that holds the same claims."""
        return [
            pair
            for claim in self.valid
            for pair in (
                ("model", claim.model_name),
                ("benchmark", claim.benchmark.slug if claim.benchmark else claim.benchmark_name),
                ("score", str(claim.score)),
            )
        ]

    def form(self, blank_rows: int) -> PageData:
        """For `leaderboards/quotes/_fields.html`."""
        rows = [
            {**form.data, "invalid": [] if self._is_start else list(form.errors)}
            for form in self._forms
        ]
        for row in rows:
            if benchmark := self._edition.by_slug("benchmark", row["benchmark"]):
                name = title_of(benchmark)["text"]
                if benchmark_meant(self._edition, name) == benchmark:
                    row["benchmark"] = name
        return {
            "rows": rows + [{}] * min(blank_rows, MAX_CLAIMS - len(rows)),
            "errors": self.errors,
            "benchmarks": [title.text for title in benchmark_titles(self._edition)],
        }
