from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from audits.conflicts.pages.statement import conflict_statement
from audits.display import describe_checklist, formula, guidance, localised, name_of
from audits.numbering import attachments_path, reports_of
from audits.pages.cards import card, cards, of_listed_benchmarks
from audits.pages.comparison import comparisons
from audits.pages.data import audit_data
from audits.standing import is_limited, pinned, standing_audits, superseded_by
from publishing.edition import Edition
from publishing.record import Record
from website.language import current_language
from website.routing import PageData, PageRequest, add_to_menu, page
from website.wording import link, text, title_of, url_of

add_to_menu("audits/", gettext_lazy("Audits"), position=30)


@page("audits", "audits/", "audits/index.html")
def index(request: PageRequest) -> PageData:
    edition = request.edition
    listed = of_listed_benchmarks(edition, edition.all("audit"))
    standing = [audit for audit in listed if not superseded_by(edition, audit)]
    real = [audit for audit in standing if not audit.is_sample]
    drafted = [audit for audit in real if audit["basis"] == "scored" and audit["unreviewed"]]
    scored = cards(edition, [a for a in real if a["basis"] == "scored" and not a["unreviewed"]])
    return {
        "title": _("Audits"),
        "scored": [each for each in scored if not each["is_limited"]],
        "limited": [each for each in scored if each["is_limited"]],
        "drafted": cards(edition, drafted),
        "several_checklists": len({audit["checklist"] for audit in drafted}) > 1,
        "cited": [card(edition, audit) for audit in real if audit["basis"] == "cited"],
        "samples": cards(edition, [audit for audit in standing if audit.is_sample]),
        "checklists": [
            {
                "link": link(checklist),
                "is_sample": checklist.is_sample,
                "criteria": len(checklist["criteria"]),
                "audits": sum(audit["checklist"] == checklist.id for audit in real),
            }
            for checklist in edition.all("checklist")
        ],
    }


@page("audit", "audits/<slug:slug>/", "audits/detail.html", kind="audit")
def audit(request: PageRequest) -> PageData:
    edition, record = request.edition, request.record
    if record.published_at:
        return audit_page(edition, record, attachments_path(record.slug))
    # An editor's preview. The public address of a file answers only once it is published.
    return audit_page(
        edition, record, reverse("admin:audits_audit_file", args=[record.id, "-"])[:-1]
    )


def audit_page(edition: Edition, record: Record, files_url: str) -> PageData:
    data = audit_data(edition, record, current_language())
    checklist = pinned(edition, record, "checklist")
    benchmark = edition.require("benchmark", record["benchmark"])
    latest = edition.require("checklist", checklist.id)
    silences = [
        row
        for row in data["findings"]
        if row["state"] == "not_found" and not (row["severity"] or row["recommendation"]["text"])
    ]
    return {
        "title": data["title"],
        "findings": [row for row in data["findings"] if row not in silences],
        "silences": silences,
        "audit": data,
        # The page has a notice in place of the label.
        "card": card(edition, record) | {"caveat": ""},
        "files_url": files_url,
        "benchmark": link(benchmark),
        "conflicts": conflict_statement(edition, benchmark)["answer"],
        "checklist_url": url_of(latest),
        # The edition in which to read the checklist, once it has moved on from this version.
        "checklist_edition": checklist.seq if latest["version"] != checklist["version"] else None,
        "framework_findings": [] if record["marks"] else _findings(checklist),
        "has_replies": bool(record["replies"]),
        "reports": reports_of(edition, record),
    }


@page("checklist", "checklists/<slug:slug>/", "audits/checklist.html", kind="checklist")
def checklist(request: PageRequest) -> PageData:
    edition, record = request.edition, request.record
    audits = of_listed_benchmarks(edition, standing_audits(edition, record))
    return {
        "title": title_of(record),
        "checklist": describe_checklist(record.data, current_language()),
        "summary": text(record, "summary"),
        "formula": formula(record.data) if record["criteria"] else "",
        "findings": _findings(record),
        "comparisons": comparisons(edition, audits),
        "limited": cards(edition, [audit for audit in audits if is_limited(audit)]),
        "unmarked": cards(edition, [audit for audit in audits if not audit["marks"]]),
        "stages": [_stage(record, stage) for stage in record["stages"]],
        "groups": [_group(record, group) for group in record["groups"]],
    }


def _findings(checklist: Record) -> list[PageData]:
    return [{"text": text(row, "text"), "url": row["source_url"]} for row in checklist["findings"]]


def _group(checklist: Record, group: PageData) -> PageData:
    members = [stage for stage in checklist["stages"] if stage["key"] in group["stages"]]
    names = [name_of(row, current_language()) for row in (group, *members)]
    return {"name": names[0], "stages": names[1:]}


def _stage(checklist: Record, stage: PageData) -> PageData:
    language = current_language()
    return {
        "name": name_of(stage, language),
        "description": text(stage, "description"),
        "criteria": [
            {
                "key": row["key"],
                "text": localised(row, "text", language),
                "options": [name_of(option, language) for option in row["options"]],
                "guidance": [
                    {"name": name_of(answer, language), "text": advice}
                    for answer in checklist["levels"] + row["options"]
                    if (advice := guidance(row, answer["key"], language))["text"]
                ],
            }
            for row in checklist["criteria"]
            if row["stage"] == stage["key"]
        ],
    }
