"""Short summaries of audits, for lists."""

from django.utils.translation import gettext as _

from audits.display import localised, name_of, report_number
from audits.pages.data import audit_title
from audits.rubric import Rubric
from audits.scoring import one_decimal
from audits.standing import outdated_by, pinned, score_of, superseded_by
from audits.wording import authors_not_asked, caveat, count_states, limited_result, mark_state
from content.cards import card as live_card
from publishing.edition import Edition
from publishing.record import Record
from website.language import current_language
from website.routing import PageData
from website.wording import title_of, url_of


def card(edition: Edition, audit: Record) -> PageData:
    language, checklist = current_language(), pinned(edition, audit, "checklist")
    result, rubric = score_of(edition, audit), Rubric.of(checklist.data)
    counts = count_states(mark_state(rubric, row["mark"]) for row in audit["marks"])
    is_limited = bool(counts["out_of_scope"])
    shown = {
        **{name: audit[name] for name in ("slug", "basis", "auditor", "issued_on", "release")},
        "title": audit_title(edition, audit, language),
        "url": url_of(audit),
        "benchmark": title_of(edition.require("benchmark", audit["benchmark"])),
        "report_number": report_number(audit.id, audit["issued_on"]),
        "checklist": localised(checklist.data, "name", language),
        "has_marks": bool(result),
        "is_categorical": not checklist["levels"],
        "overall": result and one_decimal(result.overall),
        "groups": [
            {
                "name": name_of(row, language),
                "percent": one_decimal(result.groups[row["key"]].percent),
            }
            for row in checklist["groups"]
            if result and not is_limited
        ],
        "is_sample": audit.is_sample,
        "drafted_by_model": bool(audit["drafting_model"]),
        "unreviewed": audit["unreviewed"],
        "authors_not_asked": authors_not_asked(audit.data),
        "caveat": caveat(audit.data),
        "is_limited": is_limited,
        "counts": counts,
        "undeclared": audit["basis"] == "scored"
        and not (audit["unreviewed"] or _is_declared(audit)),
        "outdated_by": outdated_by(edition, audit),
        "is_superseded": bool(superseded_by(edition, audit)),
    }
    return shown | {"result": _result(shown)}


def _result(card: PageData) -> str:
    if card["is_limited"]:
        return limited_result(card["counts"])
    if card["overall"]:
        return f"{card['overall']}% {_('overall')}"
    if groups := [group for group in card["groups"] if group["percent"]]:
        return " · ".join(f"{group['name']['text']} {group['percent']}%" for group in groups)
    if not card["has_marks"]:
        return _("No score is held")
    return _("Answers, with no score") if card["is_categorical"] else _("No criterion applied")


@live_card("audit", "audits/_card.html", kind="audit", label="Audit")
def audit_card(edition: Edition, audit: Record) -> PageData:
    return {"card": card(edition, audit)}


def cards(edition: Edition, audits: list[Record]) -> list[PageData]:
    """Scored here, then cited, then unreviewed drafts; full before limited; the newest first."""
    ordered = sorted(audits, key=lambda audit: audit["issued_on"] or "", reverse=True)
    found = [card(edition, audit) for audit in ordered]
    return sorted(found, key=lambda c: (c["unreviewed"], c["basis"] != "scored", c["is_limited"]))


def of_listed_benchmarks(edition: Edition, audits: list[Record]) -> list[Record]:
    return [a for a in audits if not edition.require("benchmark", a["benchmark"]).withdrawal]


def _is_declared(audit: Record) -> bool:
    return bool(audit["raters"]) and all(r["declaration"] != "missing" for r in audit["raters"])
