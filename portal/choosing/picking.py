"""The benchmarks that an address names with `b=`."""

from django.utils.translation import gettext as _

from leaderboards.pages.quotes.naming import heir_of
from publishing.errors import Refusal
from publishing.record import Record
from website.routing import PageData, PageRequest
from website.wording import link, title_of, untranslated

MAX_PICKED = 6


def named(request: PageRequest) -> list[Record]:
    """Withdrawn ones included."""
    edition, found = request.edition, {}
    for slug in dict.fromkeys(filter(None, request.query.getlist("b"))):
        record = edition.by_any_slug("benchmark", slug)
        if not record:
            raise Refusal(_("No benchmark is published as “%(slug)s”.") % {"slug": slug[:80]})
        found[record.id] = record
    return list(found.values())


def standing(request: PageRequest) -> list[Record]:
    """A merged benchmark gives way to the one that replaced it, and a withdrawn one is left out."""
    heirs = (heir_of(request.edition, record) for record in named(request))
    return list({record.id: record for record in heirs if record}.values())


def picked(request: PageRequest) -> list[Record]:
    return standing(request)[:MAX_PICKED]


def left_out(request: PageRequest) -> PageData:
    """For `portal/choosing/_left_out.html`: what `picked` dropped or replaced."""
    return {
        "gone": [
            {
                "name": title_of(record),
                "reason": untranslated(record.withdrawal.reason),
                "replacement": (other := heir_of(request.edition, record)) and title_of(other),
            }
            for record in named(request)
            if record.withdrawal
        ],
        "surplus": [link(r) | {"slug": r.slug} for r in standing(request)[MAX_PICKED:]],
    }
