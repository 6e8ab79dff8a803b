"""What the registry says about a benchmark's conflicts, on its page and in reports."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from audits.conflicts import rules
from audits.conflicts.pages.disclosures import as_drafted, summary
from audits.conflicts.selectors import Position, position_of
from audits.conflicts.vocabularies import Basis, Outcome, State, Status
from publishing.edition import Edition
from publishing.record import Record
from website.routing import PageData
from website.wording import links, listed, paragraph, title_of, untranslated, url_of

CAUTIONS = {State.VERIFIED, State.REPORTED, State.OUT_OF_DATE, State.FOUND}


def conflict_statement(edition: Edition, benchmark: Record) -> PageData:
    position, name = position_of(edition, benchmark), title_of(benchmark)["text"]
    sentences = [
        *_about_disclosures(position, name),
        *_about_check(position, name),
        *why_out_of_date(edition, position),
        *_about_later_draft(position),
    ]
    return {
        "state": position.state.value,
        "label": _label(position),
        "tag": _tag(position),
        "tone": "caution" if position.state in CAUTIONS else "",
        "sentences": sentences,
        "answer": paragraph(sentences),
        "checked_on": position.check["checked_on"] if position.check else None,
        "is_model_drafted": position.is_drafted,
        "check_is_stale": bool(position.stale),
        "checks": [check_summary(check) for check in position.checks],
        "disclosures": [summary(edition, d) for d in (*position.counted, *position.set_aside)],
    }


def check_summary(check: Record) -> PageData:
    drafted, outcome = rules.is_drafted(check.data), str(Outcome(check["outcome"]).label)
    if drafted:
        found = check["outcome"] == Outcome.FOUND
        outcome = as_drafted(outcome if found else _("Nothing found in the materials examined"))
    return {
        "slug": check.slug,
        "url": url_of(check),
        "checked_on": check["checked_on"],
        "checked_by": untranslated(check["checked_by"]),
        "is_cited": check["basis"] == Basis.CITED,
        "basis_label": str(Basis(check["basis"]).label),
        "is_model_drafted": drafted,
        "outcome_label": outcome,
    }


def about_draft(check: Record) -> Iterator[str]:
    yield _("A model drafted the check of %(date)s, and no person has reviewed it.") % {
        "date": check["checked_on"]
    }
    if check["outcome"] == Outcome.FOUND:
        yield _("It reported relationships to disclose, and may have missed others.")
    else:
        yield _("It found no relationship in the materials examined, which is not a clearance.")


def why_out_of_date(edition: Edition, position: Position) -> Iterator[str]:
    if position.check and position.stale.expired:
        yield _("The check is out of date: it was valid until %(date)s.") % {
            "date": rules.valid_until(position.check.data).isoformat()
        }
    if position.stale.uncovered:
        parties = links(edition.many("organisation", position.stale.uncovered).values())
        yield _("The check is out of date: it did not cover %(parties)s.") % {
            "parties": listed(party["text"] for party in parties)
        }


def _label(position: Position) -> str:
    label = str(position.state.label)
    return as_drafted(label) if position.counted and position.is_drafted else label


def _tag(position: Position) -> str:
    if not position.check:
        return _label(position)
    values = {"date": position.check["checked_on"], "state": _label(position)}
    if position.state == State.DRAFTED:
        return _("Model-drafted conflict check of %(date)s, unreviewed") % values
    if rules.is_drafted(position.check.data):
        values["state"] = str(position.state.label)
        return _("%(state)s (model-drafted check of %(date)s, unreviewed)") % values
    if position.state == State.NONE_VERIFIED:
        return _("No verified conflict as of %(date)s") % values
    return _("%(state)s (last checked %(date)s)") % values


def _about_disclosures(position: Position, name: str) -> Iterator[str]:
    verified = sum(rules.is_verified(d.data) for d in position.counted)
    disputed = sum(d["status"] == Status.DISPUTED for d in position.counted)
    if verified:
        yield ngettext(
            "%(count)d conflict of interest has been verified for %(name)s.",
            "%(count)d conflicts of interest have been verified for %(name)s.",
            verified,
        ) % {"count": verified, "name": name}
    if unverified := len(position.counted) - verified:
        yield ngettext(
            "%(count)d relationship has been reported for %(name)s and is not verified.",
            "%(count)d relationships have been reported for %(name)s and are not verified.",
            unverified,
        ) % {"count": unverified, "name": name}
    if drafted := sum(rules.is_drafted_disclosure(d.data) for d in position.counted):
        yield ngettext(
            "%(count)d report is model-drafted and unreviewed.",
            "%(count)d reports are model-drafted and unreviewed.",
            drafted,
        ) % {"count": drafted}
    if disputed:
        yield ngettext(
            "%(count)d report is disputed by the party that it names.",
            "%(count)d reports are disputed by the parties that they name.",
            disputed,
        ) % {"count": disputed}
    if position.counted:
        yield _("A disclosure states a relationship; it does not imply wrongdoing.")


def _about_check(position: Position, name: str) -> Iterator[str]:
    if not (check := position.check):
        yield _("%(name)s has never been checked for conflicts of interest in this registry.") % {
            "name": name
        }
        if not position.counted:
            yield _("Whether it is independent is unknown.")
        return
    values = {"name": name, "date": check["checked_on"]}
    found = check["outcome"] == Outcome.FOUND
    if rules.is_drafted(check.data):
        yield from about_draft(check)
    elif found:
        yield _("The check of %(date)s found relationships to disclose.") % values
    else:
        yield from _what_it_verified(position, values)
    if found and not position.counted:
        yield _("No disclosure about %(name)s is in force now.") % values
    if check["basis"] == Basis.CITED:
        yield _("The check is cited from another source and was not repeated here.")


def _about_later_draft(position: Position) -> Iterator[str]:
    if position.draft and position.draft is not position.check:
        yield from about_draft(position.draft)


def _what_it_verified(position: Position, values: dict[str, str]) -> Iterator[str]:
    """A check is not contradicted by an earlier verification, nor credited with a later one."""
    disclosures = (*position.counted, *position.set_aside)
    days = [d["verified_on"] for d in disclosures if rules.is_verified(d.data)]
    later = sorted(day for day in days if day > values["date"])
    if not days:
        yield _("No conflicts of interest have been verified for %(name)s as of %(date)s.") % values
    elif not later:
        yield _("The check of %(date)s verified no conflict beyond those listed.") % values
    elif len(later) < len(days):
        yield _("The check of %(date)s verified none beyond those verified by that day.") % values
    else:
        yield _("The check of %(date)s itself verified none.") % values
    if not later:
        yield _("This does not mean that none exists.")
    else:
        yield ngettext(
            "%(count)d was verified after that check, on %(day)s.",
            "%(count)d were verified after that check, the latest on %(day)s.",
            len(later),
        ) % {"count": len(later), "day": later[-1]}
        yield _("Others may exist.")
