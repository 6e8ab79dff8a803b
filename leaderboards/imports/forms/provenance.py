"""The fields that say where results come from, which both forms have."""

from typing import Any

from django import forms
from django.core.validators import URLValidator

from leaderboards.models import Overlap, RunBy
from publishing.values import to_plain

PROVENANCE = ("source_url", "run_by", "runner", "overlap", "evaluated_on", "reported_on", "harness")
_FROM_FILE = [("", "As the file says, otherwise not stated")]


def _day(label: str) -> forms.DateField:
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    return forms.DateField(label=label, required=False, widget=widget, input_formats=["%Y-%m-%d"])


def line_field(label: str, help_text: str = "") -> forms.CharField:
    return forms.CharField(label=label, required=False, max_length=200, help_text=help_text)


class ProvenanceForm(forms.Form):
    source_url = forms.URLField(
        label="Source",
        help_text="The address where these results were published. Every row cites it.",
        max_length=1000,
        assume_scheme="https",
        validators=[URLValidator(["http", "https"])],
    )
    run_by = forms.ChoiceField(
        label="Who ran it", required=False, choices=_FROM_FILE + RunBy.choices
    )
    runner = line_field("Name of who ran it")
    overlap = forms.ChoiceField(
        label="Training overlap", required=False, choices=_FROM_FILE + Overlap.choices
    )
    evaluated_on = _day("Date of the run")
    reported_on = _day("Date of publication")
    harness = line_field("Harness")

    def provenance(self) -> dict[str, Any]:
        return {name: to_plain(value) for name in PROVENANCE if (value := self.cleaned_data[name])}

    def named(self, *names: str) -> list[forms.BoundField]:
        return [self[name] for name in names]

    def provenance_fields(self) -> list[forms.BoundField]:
        return self.named(*PROVENANCE)
