"""What a brief says, in whichever form it is read."""

from collections.abc import Iterator, Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from leaderboards.pages.quotes.claims import Claim
from leaderboards.pages.quotes.scores import score_tables
from leaderboards.pages.quotes.verdicts import checked
from portal.choosing import evidence, matching
from portal.choosing.choices import Choices
from portal.choosing.picking import left_out
from portal.choosing.reuse import shared_data
from portal.choosing.vendor_questions import vendor_questions
from publishing.record import Record
from website.routing import PageData
from website.wording import link, listed, title_of


def content_of(
    choices: Choices, models: Mapping[str, list[Record]], claims: Sequence[Claim]
) -> PageData:
    """For `portal/choosing/_brief.html`, which the page, the PDF and the Word file all print."""
    edition, needs, shortlist = choices.edition, choices.needs, choices.shortlist
    claimed = [c.benchmark for c in claims if c.benchmark and not c.benchmark.withdrawal]
    every = list(dict.fromkeys([*shortlist, *claimed]))
    profiles = [evidence.about_benchmark(edition, record, needs) for record in every]
    gaps, checks = list(needs.gaps(edition, shortlist)), checked(edition, claims)
    signals = evidence.signal_rows(edition, shortlist)
    content = {
        "needs": needs.described(edition),
        "left_out": left_out(choices.request),
        **checks,
        "scores": score_tables(edition, every, models),
        "columns": [{"link": link(record), "id": record.id} for record in shortlist],
        "signals": [row for row in signals if row["is_known"]],
        "unknown": listed(row["label"] for row in signals if not row["is_known"]),
        "is_model_compiled": any(r["provenance"] == "model_compiled" for r in shortlist),
        "shortlist": profiles[: len(shortlist)],
        "quoted": profiles[len(shortlist) :],
        "reuse": list(shared_data(edition, every)),
        "beyond": matching.beyond(edition, needs, shortlist),
        "gaps": gaps,
        "questions": list(vendor_questions(edition, every, bool(gaps), checks["checks"])),
    }
    return content | {"in_short": list(_in_short(content, shortlist))}


def _in_short(content: PageData, shortlist: list[Record]) -> Iterator[str]:
    if checks := content["checks"]:
        said = _("Claims borne out by an independent or the authors’ run: %(part)d of %(all)d.")
        yield said % {
            "part": sum(check["is_confirmed"] for check in checks),
            "all": len(checks),
        }
        if count := sum(check["verdict"] == "differs" for check in checks):
            yield ngettext(
                "%(count)d claim differs from the record.",
                "%(count)d claims differ from the record.",
                count,
            ) % {"count": count}
    if pairs := content["pairs"]:
        yield _("Pairs of rivals that the record can tell apart: %(part)d of %(all)d.") % {
            "part": sum(bool(pair["apart"]) for pair in pairs),
            "all": len(pairs),
        }
    if shortlist:
        names = listed(title_of(record)["text"] for record in shortlist)
        yield _("The shortlist is %(names)s.") % {"names": names}
    if content["reuse"]:
        yield _("Some of the benchmarks share data, so they are not separate evidence.")
    if count := len(content["gaps"]):
        yield _("Needs that the shortlist leaves untested: %(count)d.") % {"count": count}
