"""The public register of disclosures, filtered through its address."""

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from audits.conflicts import rules
from audits.conflicts.pages.disclosures import summary
from audits.conflicts.pages.statement import check_summary
from audits.conflicts.selectors import parties_of
from audits.conflicts.vocabularies import MEANINGS, Interest, Status
from audits.subjects import listed_records
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.record import Record
from publishing.text import fold
from website.paging import paginate
from website.routing import PageData, PageRequest, add_to_menu
from website.wording import generated, link

PAGE_SIZE = 40
LATEST_CHECKS = 10

add_to_menu("disclosures/", gettext_lazy("Conflicts"), position=40)


class Filters(forms.Form):
    q = forms.CharField(required=False, max_length=200)
    kind = forms.ChoiceField(required=False, choices=Interest.choices)
    status = forms.ChoiceField(required=False, choices=Status.choices)


def register(request: PageRequest) -> PageData:
    edition, filters = request.edition, Filters(request.query)
    if not filters.is_valid():
        raise Refusal(" ".join(f"{name}: {errors[0]}" for name, errors in filters.errors.items()))
    chosen = filters.cleaned_data
    everything = listed_records(edition, edition.all("disclosure"))
    matching = [d for d in everything if _matches(edition, d, chosen)]
    shown, pages = paginate(request, matching, PAGE_SIZE)
    checks = listed_records(edition, edition.all("check"))
    checks.sort(key=lambda check: rules.recency(check.data), reverse=True)
    return {
        "title": generated(_("Conflicts of interest")),
        "chosen": chosen,
        "is_filtered": any(chosen.values()),
        "count": len(matching),
        "disclosures": [summary(edition, disclosure) for disclosure in shown],
        "pages": pages,
        "kinds": [
            {"key": key, "label": str(label), "meaning": str(MEANINGS[key])}
            for key, label in Interest.choices
        ],
        "statuses": [{"key": key, "label": str(label)} for key, label in Status.choices],
        "checks": [_check_row(edition, check) for check in checks[:LATEST_CHECKS]],
        "reply_days": rules.REPLY_DAYS,
    }


def _check_row(edition: Edition, check: Record) -> PageData:
    benchmark = edition.require("benchmark", check["benchmark"])
    stale = rules.staleness(check.data, parties_of(edition, benchmark), edition.day)
    return check_summary(check) | {"benchmark": link(benchmark), "is_stale": bool(stale)}


def _matches(edition: Edition, disclosure: Record, chosen: dict[str, str]) -> bool:
    if any(chosen[name] not in ("", disclosure[name]) for name in ("kind", "status")):
        return False
    if not chosen["q"]:
        return True
    named = edition.resolve(disclosure.references()).values()
    names = [name for r in named for name in (r["name"], r["name_zh"], *r["aliases"])]
    text = fold(" ".join([disclosure["statement"], disclosure["statement_zh"], *names]))
    return all(word in text for word in fold(chosen["q"]).split())
