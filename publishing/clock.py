"""Dating entries by a clock that may be wrong, and going between entries and their days."""

from datetime import date, datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from publishing.errors import Refusal
from publishing.models import Head, LedgerEntry

# Machines that share a database disagree by a little.
MAX_SKEW = timedelta(minutes=5)
MAX_MISDATED_SPAN = timedelta(days=1)
MAX_COMMIT_DELAY = timedelta(hours=1)


def next_time(head: Head) -> datetime:
    """The clock's time, or the last entry's where the clock is more likely to be what is wrong.

    Entries from the future are taken as misdated if they are one short run. A clock that
    contradicts more of the ledger than that is taken as slow, and must not backdate.
    """
    now = timezone.now()
    if now < head.time - MAX_SKEW and (agreed := _last_dated_by(now, head.seq)):
        first_ahead = LedgerEntry.objects.get(seq=agreed + 1)
        if head.time - first_ahead.time <= MAX_MISDATED_SPAN:
            return now
    return max(now, head.time)


def seq_at(instant: datetime, latest: int) -> int:
    """The last entry, up to `latest`, that had been made by then; 0 if there is none."""
    now = timezone.now()
    if instant >= now and instant.date() == now.date():
        # Whatever their dates, all entries have been made by now.
        return latest
    return _last_dated_by(instant, latest)


def first_day(seq: int) -> date:
    return LedgerEntry.objects.values_list("time", flat=True).get(seq=max(seq, 1)).date()


def day_within(seq: int, latest: int, day: date | None) -> date:
    """The edition's first day by default. Refuses a day on which nobody could have read it."""
    if not 0 <= seq <= latest:
        message = _("There is no edition %(seq)s. The latest is %(latest)s.")
        raise Refusal(message % {"seq": seq, "latest": latest})
    first, last = first_day(seq), timezone.now().date()
    if day is None or day == first:
        return first
    if seq < latest:
        # An entry that is dated just before midnight may become visible just after it.
        following = LedgerEntry.objects.get(seq=seq + 1).time
        last = min(last, (following + MAX_COMMIT_DELAY).date())
    if not first < day <= last:
        message = _("Entry %(seq)s was not the latest on %(day)s.")
        raise Refusal(message % {"seq": seq, "day": day.isoformat()})
    return day


def _last_dated_by(instant: datetime, latest: int) -> int:
    entries = LedgerEntry.objects.filter(time__lte=instant, seq__lte=latest)
    return entries.order_by("-seq").values_list("seq", flat=True).first() or 0
