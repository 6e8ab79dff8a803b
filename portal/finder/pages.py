"""The list of benchmarks, and what a search finds beyond them."""

from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from audits.findings import selectors as findings
from portal.finder.choices import choices
from portal.finder.export import benchmark_csv
from portal.finder.facets import FACETS, value_label
from portal.finder.filters import BenchmarkFilters
from portal.finder.index import BenchmarkIndex, Chosen
from portal.finder.names import names_like, search_of
from portal.finder.table import headings, rows
from publishing.edition import Edition
from website.paging import paginate
from website.routing import PageData, PageRequest, add_to_menu, download, page
from website.wording import generated, link

PER_PAGE = 100
# So few rows show their guidance unasked.
MAX_UNFOLDED = 5
MAX_OTHER_MATCHES = 12

add_to_menu("benchmarks/", gettext_lazy("Benchmarks"), position=10)
download("benchmarks-csv", "benchmarks.csv", slow=True)(benchmark_csv)


@page("benchmarks", "benchmarks/", "portal/finder/list.html")
def benchmark_list(request: PageRequest) -> PageData:
    edition, filters = request.edition, BenchmarkFilters.read(request.query, request.edition)
    valid, index = filters.is_valid(), BenchmarkIndex.of(request.edition)
    found = filters.find(edition)
    # A filter that we cannot apply must not look like one that matched everything.
    records = found.records if valid else []
    shown, pages = paginate(request, records, PER_PAGE) if valid else ([], {})
    samples = sum(record.is_sample for record in records)
    shown_ids = [record.id for record in shown]
    ticked = list(dict.fromkeys(request.query.getlist("b")))[:PER_PAGE]
    picks = filter(None, (edition.by_slug("benchmark", slug) for slug in ticked))
    return {
        "title": _("Benchmarks"),
        "http_status": 200 if valid else 400,
        "errors": filters.messages,
        "q": filters.words,
        "query": _changed(request.query, page=[], b=[]),
        "sort": request.query.get("sort", "") if valid else "",
        "order": filters.order,
        "headings": headings(filters.order),
        "is_short": len(records) <= MAX_UNFOLDED,
        "ticked": ticked,
        "ticked_elsewhere": [link(r) | {"slug": r.slug} for r in picks if r.id not in shown_ids],
        "facets": choices(edition, found, filters.chosen),
        "applied": _applied(edition, request.query, filters.chosen),
        "count": len(records) - samples,
        "sample_count": samples,
        "rows": rows(edition, index, shown_ids, filters.chosen),
        "model_compiled": sum(record["provenance"] == "model_compiled" for record in shown),
        "pages": pages,
        **(_beyond_benchmarks(edition, filters.words) if filters.words else {}),
    }


def _beyond_benchmarks(edition: Edition, words: str) -> PageData:
    among = {"finding": edition.memo("listed findings", _listed_findings, wording=False)}
    groups = [
        {
            "label": label,
            "links": [link(r) for r in edition.many(kind, found[:MAX_OTHER_MATCHES]).values()],
            "count": len(found),
        }
        for kind, label in (
            ("article", _("Articles")),
            ("page", pgettext("search results", "Pages")),
            ("finding", _("Known flaws")),
            ("model", _("Models")),
            ("organisation", _("Organisations")),
        )
        if (found := search_of(edition, kind).matches(words, among.get(kind)))
    ]
    search = BenchmarkIndex.of(edition).search
    if groups or search.ranked(words):
        return {"others": groups}
    shorter = [
        generated(query) | {"url": f"{reverse('benchmarks')}?{urlencode({'q': query})}"}
        for query in search.shorter_queries(words)
    ]
    return {"suggestions": names_like(edition, words), "shorter": shorter}


def _listed_findings(edition: Edition) -> set[str]:
    return {finding.id for finding in findings.listed(edition)}


def _changed(query: QueryDict, **values: list[str]) -> str:
    changed = query.copy()
    for name, value in values.items():
        changed.setlist(name, value)
    return changed.urlencode()


def _applied(edition: Edition, query: QueryDict, chosen: Chosen) -> list[PageData]:
    return [
        {
            "label": f"{FACETS[name].label}: {value_label(edition, name, value)}",
            "without": _changed(query, page=[], **{name: [v for v in values if v != value]}),
        }
        for name, values in chosen.items()
        for value in values
    ]
