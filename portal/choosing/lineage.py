"""Which benchmarks reuse the data of which."""

from django.utils.translation import gettext as _

from publishing.record import Record
from website.routing import PageData, PageRequest, page
from website.wording import link, links


@page("lineage", "lineage/", "portal/choosing/lineage.html")
def lineage(request: PageRequest) -> PageData:
    reusers: dict[str, list[Record]] = {}
    for record in request.edition.all("benchmark"):
        for origin in [] if record.is_sample else record["derived_from"]:
            reusers.setdefault(origin, []).append(record)

    def descendants(origin: str) -> set[Record]:
        found: set[Record] = set()
        pending = [origin]
        while pending:
            new = set(reusers.get(pending.pop(), ())) - found
            found |= new
            pending += [record.id for record in new]
        return {record for record in found if record.id != origin}

    origins = request.edition.many("benchmark", reusers).values()
    return {
        "title": _("Which benchmarks reuse which"),
        "rows": [
            {
                "origin": link(origin),
                "direct": links(reusers[origin.id]),
                "indirect": links(descendants(origin.id).difference(reusers[origin.id])),
            }
            for origin in sorted(origins, key=lambda r: (-len(reusers[r.id]), r.slug))
        ],
    }
