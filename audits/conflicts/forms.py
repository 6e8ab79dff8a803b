"""Forms that fill in the slugs, titles and parties of checks and disclosures."""

from typing import Any, ClassVar

from django import forms

from audits.conflicts.selectors import PARTY_FIELDS, ownership_above
from audits.conflicts.vocabularies import Interest
from audits.slugs import free_slug, slug_from
from publishing.edition import Edition
from publishing.kind import kind_of
from registry.models import Organisation


class SelfNamingForm(forms.ModelForm):
    # The fields that make the slug and the title, after the benchmark.
    named_after: ClassVar[tuple[str, ...]]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance._state.adding:
            self.fields["slug"].required = False
            self.fields["slug"].help_text = "Leave it empty to have one made."

    def title(self, values: dict[str, Any]) -> str:
        raise NotImplementedError

    def clean(self) -> Any:
        super().clean()
        values, fields = self.cleaned_data, ("benchmark", *self.named_after)
        if self.errors:
            return values
        if not values["slug"]:
            parts = (getattr(values[name], "slug", values[name]) for name in fields)
            values["slug"] = free_slug(kind_of(self.instance).name, slug_from(*parts))
        if set(fields).intersection(self.changed_data) or not self.instance.name:
            self.instance.name = self.title(values)[:300]
        return values


class DisclosureForm(SelfNamingForm):
    named_after = ("party", "kind")

    def title(self, values: dict[str, Any]) -> str:
        return f"{values['benchmark']}, {values['party']}: {Interest(values['kind']).label}"


class CheckForm(SelfNamingForm):
    named_after = ("checked_on",)

    cover_all = forms.BooleanField(
        label="It covered every maker and funder, and their parents",
        required=False,
        initial=True,
        help_text="Adds them to the list below.",
    )

    def title(self, values: dict[str, Any]) -> str:
        return f"{values['benchmark']}, {values['checked_on'].isoformat()}"

    def clean(self) -> Any:
        values = super().clean()
        if not self.errors and self.instance._state.adding and values["cover_all"]:
            values["covered"] = {*values["covered"], *self._parties(values)}
        return values

    def _parties(self, values: dict[str, Any]) -> list[Organisation]:
        edition, row = Edition.for_writing(), values["benchmark"]
        # A colleague's draft may name a party that the checker never saw.
        if published := edition.get("benchmark", str(row.pk)):
            named = [pk for field in PARTY_FIELDS for pk in published[field]]
        else:
            named = [str(party.pk) for f in PARTY_FIELDS for party in getattr(row, f).all()]
        parties = ownership_above(edition, named).with_parents(named, values["checked_on"])
        return list(Organisation.objects.filter(pk__in=parties))
