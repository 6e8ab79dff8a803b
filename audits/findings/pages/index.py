"""Every known flaw, filtered through the page's address."""

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from audits.findings.pages.items import item
from audits.findings.selectors import listed
from audits.findings.vocabularies import MEANINGS, Flaw, Status
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.record import Record
from website.paging import paginate
from website.routing import PageData, PageRequest, add_to_menu, page
from website.search.index import Searchable
from website.wording import generated, title_of

PAGE_SIZE = 30

add_to_menu("findings/", gettext_lazy("Flaws"), position=35)


class Filters(forms.Form):
    q = forms.CharField(required=False, max_length=200)
    benchmark = forms.SlugField(required=False, max_length=200)
    kind = forms.ChoiceField(required=False, choices=Flaw.choices)
    status = forms.ChoiceField(required=False, choices=Status.choices)


@page("findings", "findings/", "audits/findings/index.html")
def index(request: PageRequest) -> PageData:
    edition, filters = request.edition, Filters(request.query)
    if not filters.is_valid():
        raise Refusal(" ".join(f"{name}: {errors[0]}" for name, errors in filters.errors.items()))
    chosen, everything = filters.cleaned_data, listed(edition)
    benchmarks = edition.many("benchmark", {finding["benchmark"] for finding in everything})
    if slug := chosen["benchmark"]:
        one = edition.by_any_slug("benchmark", slug)
        everything = [finding for finding in everything if one and finding["benchmark"] == one.id]
        if one:
            chosen["benchmark"], benchmarks = one.slug, benchmarks | {one.id: one}
    matching = _matching(edition, everything, chosen)
    shown, pages = paginate(request, matching, PAGE_SIZE)
    return {
        "title": generated(_("Known flaws")),
        "chosen": chosen,
        "is_filtered": any(chosen.values()),
        "count": len(matching),
        "findings": [item(edition, finding) for finding in shown],
        "pages": pages,
        "benchmarks": sorted(
            ({"key": b.slug, "label": title_of(b)["text"]} for b in benchmarks.values()),
            key=lambda option: (option["label"].casefold(), option["key"]),
        ),
        "kinds": _terms(Flaw),
        "statuses": _terms(Status),
    }


def _matching(edition: Edition, findings: list[Record], chosen: dict[str, str]) -> list[Record]:
    found = [f for f in findings if all(chosen[n] in ("", f[n]) for n in ("kind", "status"))]
    if not chosen["q"]:
        return found
    hits = set(Searchable.of(edition, "finding").matches(chosen["q"]))
    named = set(Searchable.of(edition, "benchmark").namesakes(chosen["q"]))
    return [finding for finding in found if finding.id in hits or finding["benchmark"] in named]


def _terms(vocabulary: type[Flaw] | type[Status]) -> list[PageData]:
    return [
        {"key": key, "label": str(label), "meaning": str(MEANINGS[key])}
        for key, label in vocabulary.choices
    ]
