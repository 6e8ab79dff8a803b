from django.utils.translation import gettext as _

from audits.conflicts.ownership import Relation
from audits.conflicts.pages.disclosures import period, summary
from audits.conflicts.pages.marks import mark
from audits.conflicts.selectors import group_of, ties_of
from audits.subjects import listed_records
from publishing.edition import Edition
from publishing.record import Record
from publishing.values import Data
from website.routing import PageData, PageRequest, page
from website.wording import generated, link, links, text, title_of, untranslated


@page("organisations", "organisations/", "portal/organisations/index.html")
def organisations_page(request: PageRequest) -> PageData:
    real = (record for record in request.edition.all("organisation") if not record.is_sample)
    return {"title": generated(_("Organisations")), "organisations": links(real)}


@page(
    "organisation",
    "organisations/<slug:slug>/",
    "portal/organisations/detail.html",
    kind="organisation",
)
def organisation_page(request: PageRequest) -> PageData:
    edition, organisation = request.edition, request.record

    def referring(kind: str) -> list[Record]:
        found = edition.referring(kind, organisation.id)
        return [record for record in found if organisation.is_sample or not record.is_sample]

    benchmarks, disclosures = referring("benchmark"), referring("disclosure")
    if not organisation.is_sample:
        disclosures = listed_records(edition, disclosures)
    return {
        "title": title_of(organisation),
        "description": text(organisation, "description"),
        "aliases": [untranslated(alias) for alias in organisation["aliases"]],
        "homepage": organisation["homepage"],
        "parents": [
            _holding(edition.require("organisation", row["parent"]), row)
            for row in organisation["parents"]
        ],
        "subsidiaries": [
            _holding(child, row)
            for child in referring("organisation")
            for row in child["parents"]
            if row["parent"] == organisation.id
        ],
        "made": links(b for b in benchmarks if organisation.id in b["organisations"]),
        "funded": links(b for b in benchmarks if organisation.id in b["funders"]),
        "models": links(model for model in referring("model") if not model["merged_into"]),
        "disclosures": [summary(edition, disclosure) for disclosure in disclosures],
        "group_ties": _group_ties(edition, organisation),
    }


def _holding(other: Record, row: Data) -> PageData:
    return {"link": link(other), "period": period(row), "source_url": row["source_url"]}


def _group_ties(edition: Edition, organisation: Record) -> list[PageData]:
    """The ties that reach it through a parent, a subsidiary or a sibling."""
    ids: set[str] = set()
    for relative in group_of(edition, organisation.id) - {organisation.id}:
        ids.update(d["benchmark"] for d in edition.referring("disclosure", relative))
        ids.update(benchmark.id for benchmark in edition.referring("benchmark", relative))
    benchmarks = sorted(edition.many("benchmark", ids).values(), key=lambda b: b.slug)
    return [
        {"benchmark": link(benchmark), **mark(edition, benchmark, organisation.id, tie)}
        for benchmark in benchmarks
        if not benchmark.withdrawal and (organisation.is_sample or not benchmark.is_sample)
        for tie in ties_of(edition, benchmark, organisation.id, either_side=False)
        if tie.kinship.relation != Relation.SAME
    ]
