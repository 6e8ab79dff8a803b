from dataclasses import replace

from django.utils.translation import gettext as _

from audits.conflicts import rules
from audits.conflicts.pages.disclosures import summary
from audits.conflicts.pages.register import register
from audits.conflicts.pages.statement import about_draft, check_summary, why_out_of_date
from audits.conflicts.selectors import parties_of, position_of
from audits.conflicts.vocabularies import MEANINGS, Origin, Outcome
from publishing.days import Day
from publishing.record import Record
from registry.references import reference_links
from website.routing import PageData, PageRequest, page
from website.wording import generated, link, links, text, title_of, untranslated

page("disclosures", "disclosures/", "audits/conflicts/register.html")(register)


@page(
    "disclosure", "disclosures/<slug:slug>/", "audits/conflicts/disclosure.html", kind="disclosure"
)
def disclosure_page(request: PageRequest) -> PageData:
    disclosure, item = request.record, summary(request.edition, request.record)
    names = {"party": item["party"]["text"], "benchmark": item["benchmark"]["text"]}
    return {
        "title": generated(_("%(party)s and %(benchmark)s") % names),
        "item": item,
        "meaning": str(MEANINGS[disclosure["kind"]]),
        "origin": disclosure["origin"] and str(Origin(disclosure["origin"]).label),
        "made_public_on": disclosure["made_public_on"],
        "verified_on": disclosure["verified_on"],
        "verified_by": untranslated(disclosure["verified_by"]),
        "notified_on": disclosure["notified_on"],
        "no_reply": _why_no_reply(disclosure, request.edition.day),
    }


def _why_no_reply(disclosure: Record, today: Day) -> str:
    closes = rules.verifiable_from(disclosure.data)
    if disclosure["origin"] == Origin.SELF_DECLARED:
        return _("The party declared this relationship itself.")
    if not closes:
        return _("No request for a reply is recorded.")
    if today < closes:
        return _("The reply period is open. It closes on %(date)s.") % {"date": closes}
    return _("No reply is recorded. The reply period closed on %(date)s.") % {"date": closes}


@page("check", "checks/<slug:slug>/", "audits/conflicts/check.html", kind="check")
def check_page(request: PageRequest) -> PageData:
    edition, check = request.edition, request.record
    benchmark = edition.require("benchmark", check["benchmark"])
    position = position_of(edition, benchmark)
    drafted = rules.is_drafted(check.data)
    later = None if position.is_current(check) else (drafted and position.draft) or position.check
    stale = rules.staleness(check.data, parties_of(edition, benchmark), edition.day)
    its_own = replace(position, check=check, stale=stale)
    return {
        "title": generated(_("Conflict check of %(name)s") % {"name": title_of(benchmark)["text"]}),
        "benchmark": link(benchmark),
        "check": check_summary(check),
        "none_verified": check["outcome"] == Outcome.NONE_VERIFIED,
        "later": later and check_summary(later),
        "out_of_date": [] if later else list(why_out_of_date(edition, its_own)),
        "about_draft": list(about_draft(check)) if drafted else [],
        "valid_until": rules.valid_until(check.data).isoformat(),
        "examined": text(check, "examined"),
        "covered": links(edition.many("organisation", check["covered"]).values()),
        "note": text(check, "note"),
        "sources": reference_links(check["sources"]),
        "is_model_compiled": check["provenance"] == "model_compiled",
    }
