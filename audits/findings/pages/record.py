from audits.findings.pages.items import item
from audits.findings.vocabularies import MEANINGS
from registry.references import reference_links
from website.routing import PageData, PageRequest, page
from website.wording import text


@page("finding", "findings/<slug:slug>/", "audits/findings/detail.html", kind="finding")
def finding_page(request: PageRequest) -> PageData:
    finding = request.record
    return {
        "title": text(finding, "name"),
        "item": item(request.edition, finding),
        "kind_meaning": str(MEANINGS[finding["kind"]]),
        "status_meaning": str(MEANINGS[finding["status"]]),
        "status_note": text(finding, "status_note"),
        "sources": reference_links(finding["sources"]),
        "notified_on": finding["notified_on"],
        "reply": text(finding, "reply"),
        "replied_on": finding["replied_on"],
        "reply_url": finding["reply_url"],
    }
