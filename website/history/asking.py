"""Parsing the record, revision or moment that a history request names."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time
from functools import cached_property

from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext as _

from publishing.clock import day_within, seq_at
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.kind import all_kinds
from publishing.models import LedgerEntry
from publishing.record import Record
from website.moments import pin_of, read_day
from website.rendering import Redirect
from website.routing import PageRequest

_NUMBER = re.compile(r"[0-9]{1,15}")
_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def find_record(edition: Edition, kind: str, slug: str) -> Record:
    """By its slug, present or former."""
    known = any(kind == other.name for other in all_kinds())
    if not (record := known and edition.by_any_slug(kind, slug)):
        raise Http404
    return record


def record_of(request: PageRequest, page_name: str) -> Record:
    record = find_record(request.edition, request.arguments["kind"], request.arguments["slug"])
    if record.slug != request.arguments["slug"]:
        raise Redirect(reverse(page_name, kwargs=request.arguments | {"slug": record.slug}))
    return record


@dataclass(frozen=True)
class Then:
    """A past moment, as the last entry that had been made by then."""

    seq: int
    instant: datetime
    # Whether it is the end of a day that is over.
    ends_day: bool = False

    @cached_property
    def edition(self) -> Edition:
        return Edition.aside(self.seq, self.instant.date())

    @property
    def query(self) -> str:
        """The query string that shows a page as it was."""
        return f"as_of={self.instant.date()}" if self.ends_day else pin_of(self.edition).query


def read_moment(value: str, day: str, now: Edition) -> Then:
    """An entry's number, a day (meaning its end) or an instant; in UTC unless it says otherwise.

    `day` goes with an entry's number, as `on` goes with `at`.
    """
    entries = LedgerEntry.objects.filter(seq__lte=now.seq)
    if _NUMBER.fullmatch(value):
        if int(value) > now.seq or not (entry := entries.filter(seq=max(int(value), 1)).first()):
            raise Refusal(_("The ledger has no entry %(seq)s.") % {"seq": value})
        read_on = day_within(int(value), now.seq, read_day("since_day", day) if day else None)
        return Then(int(value), max(entry.time, datetime.combine(read_on, time.min, UTC)))
    end_of_today = datetime.combine(now.today, time.max, UTC)
    instant = min(_instant(value), end_of_today)
    seq = seq_at(instant, now.seq)
    day_end = datetime.combine(instant.date(), time.max, UTC)
    return Then(seq, instant, day_end < end_of_today and seq == seq_at(day_end, now.seq))


def _instant(value: str) -> datetime:
    try:
        if not _DAY.match(value):
            raise ValueError(value)
        given = datetime.fromisoformat(value.removesuffix("UTC").strip())
        if _DAY.fullmatch(value):
            return datetime.combine(given, time.max, UTC)
        # Pages print whole seconds, so a time copied from one must include its own entry.
        given = given.replace(microsecond=given.microsecond or 999_999)
        return given.astimezone(UTC) if given.tzinfo else given.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise Refusal(
            _("Give a date (2026-03-01), a UTC time (2026-03-01 14:30) or an entry’s number.")
        ) from None
