"""One disclosure, as plain data in the reader's language."""

from django.utils.translation import gettext as _

from audits.conflicts import rules
from audits.conflicts.vocabularies import Interest, Status
from publishing.edition import Edition
from publishing.record import Record
from publishing.values import Data
from registry.references import reference_links
from website.routing import PageData
from website.wording import link, text, untranslated, url_of


def period(dates: Data) -> str:
    start, end = dates["started_on"], dates["ended_on"]
    if start and end:
        return _("%(start)s to %(end)s") % {"start": start, "end": end}
    if start:
        return _("From %(start)s") % {"start": start}
    return _("Until %(end)s") % {"end": end} if end else _("Dates unknown")


def as_drafted(label: str) -> str:
    """Part of the label itself, so that nothing which prints the label can leave it out."""
    return _("%(label)s; model-drafted, unreviewed") % {"label": label}


def status_label(disclosure: Record) -> str:
    label = str(Status(disclosure["status"]).label)
    if disclosure["status"] == Status.ENDED:
        verified = rules.is_verified(disclosure.data)
        label = _("Verified, ended") if verified else _("Unverified, ended")
    return as_drafted(label) if rules.is_drafted_disclosure(disclosure.data) else label


def summary(edition: Edition, disclosure: Record) -> PageData:
    """For `audits/conflicts/_disclosure.html`."""
    counterparty = edition.get("organisation", disclosure["counterparty"])
    return {
        "slug": disclosure.slug,
        "url": url_of(disclosure),
        "benchmark": link(edition.require("benchmark", disclosure["benchmark"])),
        "party": link(edition.require("organisation", disclosure["party"])),
        "counterparty": counterparty and link(counterparty),
        "kind": disclosure["kind"],
        "kind_label": str(Interest(disclosure["kind"]).label),
        "status": disclosure["status"],
        "status_label": status_label(disclosure),
        "is_verified": rules.is_verified(disclosure.data),
        "counts": rules.counts(disclosure.data, edition.day),
        "is_lapsed": rules.is_lapsed(disclosure.data, edition.day),
        "is_model_compiled": disclosure["provenance"] == "model_compiled",
        "is_sample": disclosure.is_sample,
        "statement": text(disclosure, "statement"),
        "period": period(disclosure.data),
        "evidence": reference_links(disclosure["evidence"]),
        "mitigation": text(disclosure, "mitigation"),
        "decision": text(disclosure, "decision"),
        "reply": untranslated(disclosure["reply"]),
        "replied_on": disclosure["replied_on"],
    }
