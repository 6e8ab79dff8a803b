"""Marks for the leaderboard rows whose model's maker is tied to the benchmark."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from audits.conflicts import rules
from audits.conflicts.ownership import Relation
from audits.conflicts.pages.disclosures import period, status_label
from audits.conflicts.selectors import Tie, ties_by_organisation
from audits.conflicts.vocabularies import Interest
from publishing.edition import Edition
from publishing.record import Record
from website.routing import PageData
from website.wording import links, listed, paragraph, title_of, url_of

# The status of a tie that comes from the benchmark's list of makers or funders.
LISTED = "listed"

LABELS = {
    "maker_is_ranked": gettext_lazy("Built the benchmark"),
    "funding": gettext_lazy("Funded the benchmark"),
}
# By relation, and whether it is a former one.
KINSHIPS = {
    (Relation.PARENT, False): gettext_lazy("%(maker)s owns %(party)s."),
    (Relation.PARENT, True): gettext_lazy("%(maker)s used to own %(party)s."),
    (Relation.SUBSIDIARY, False): gettext_lazy("%(maker)s belongs to %(party)s."),
    (Relation.SUBSIDIARY, True): gettext_lazy("%(maker)s used to belong to %(party)s."),
    (Relation.SIBLING, False): gettext_lazy("%(maker)s and %(party)s share a parent."),
    (Relation.SIBLING, True): gettext_lazy("%(maker)s and %(party)s used to share a parent."),
}


def row_marks(
    edition: Edition, benchmark: Record, models: Iterable[Record]
) -> dict[str, list[PageData]]:
    """By model id. A model with no tie, or no known maker, is left out."""
    makers = {model.id: model["maker"] for model in models if model["maker"]}
    marks = {
        maker: [
            mark(edition, benchmark, maker, tie)
            for tie in ties
            if tie.kind != Interest.AUDITOR_INTEREST
        ]
        for maker, ties in ties_by_organisation(edition, benchmark, makers.values()).items()
    }
    return {model: marks[maker] for model, maker in makers.items() if marks.get(maker)}


def unmarkable(edition: Edition, benchmark: Record, models: Iterable[Record]) -> list[str]:
    """A caution, if a disclosure is in force and some of these models have no known maker."""
    if not (count := len({model.id for model in models if not model["maker"]})):
        return []
    disclosures = edition.referring("disclosure", benchmark.id)
    ids = {d["party"] for d in disclosures if rules.marks_rows(d.data, edition.day)}
    if not (parties := links(edition.many("organisation", ids).values())):
        return []
    caution = ngettext(
        "A conflict of interest disclosure about this benchmark names %(parties)s. "
        "%(count)d model here has no recorded maker, so its row cannot be marked.",
        "A conflict of interest disclosure about this benchmark names %(parties)s. "
        "%(count)d models here have no recorded maker, so their rows cannot be marked.",
        count,
    )
    return [caution % {"count": count, "parties": listed(party["text"] for party in parties)}]


def mark(edition: Edition, benchmark: Record, organisation: str, tie: Tie) -> PageData:
    party, disclosure = edition.require("organisation", tie.party), tie.disclosure
    label = str(LABELS.get(tie.kind) or Interest(tie.kind).label)
    status = status_label(disclosure) if disclosure else _("Listed in the benchmark’s entry")
    names = {
        "party": title_of(party)["text"],
        "maker": title_of(edition.require("organisation", organisation))["text"],
    }
    sentences = [_("%(party)s: %(tie)s. %(status)s.") % {**names, "tie": label, "status": status}]
    if disclosure and (disclosure["started_on"] or disclosure["ended_on"]):
        sentences.append(_("%(period)s.") % {"period": period(disclosure.data)})
    if kinship := KINSHIPS.get((tie.kinship.relation, tie.kinship.former)):
        sentences.append(str(kinship) % names)
    return {
        "kind": tie.kind,
        "label": label,
        "status": disclosure["status"] if disclosure else LISTED,
        "status_label": status,
        "party": party.slug,
        "relation": tie.kinship.relation.value,
        "disclosure": disclosure.slug if disclosure else None,
        "text": paragraph(sentences),
        "url": url_of(disclosure or benchmark),
    }
