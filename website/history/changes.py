"""Everything that the ledger records, newest first."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from publishing import redactions, translations
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.kind import all_kinds
from publishing.models import LedgerEntry, Policy, Published, Revision
from publishing.record import Record
from publishing.rows import read_rows
from website.history import words
from website.paging import paginate
from website.routing import PageData, PageRequest, add_to_menu, page
from website.wording import REVIEWS, listed, untranslated

ENTRIES_PER_PAGE = 20
RECORDS_PER_ENTRY = 5
RECORDS_PER_PAGE = 100

_OF_TYPE = {
    "publication": Q(number=1, withdrawn=False),
    "correction": Q(number__gt=1, withdrawn=False),
    "withdrawal": Q(withdrawn=True),
}

add_to_menu("changes/", gettext_lazy("Changes"), position=50)


@page("changes", "changes/", "website/history/changes.html")
def changes(request: PageRequest) -> PageData:
    kinds = {kind.name: words.kind_label(kind.name) for kind in all_kinds()}
    chosen_type, kind = _choice(request, "type", words.TYPES), _choice(request, "kind", kinds)
    wanted = _OF_TYPE.get(chosen_type, Q()) & (Q(kind=kind) if kind else Q())
    entries = LedgerEntry.objects.filter(seq__lte=request.edition.seq).order_by("-seq")
    if chosen_type == "redaction":
        entries = entries.filter(body__contains=redactions.IN_BODY)
        entries = entries.filter(change_set__revisions__kind=kind).distinct() if kind else entries
    elif wanted:
        entries = entries.filter(Exists(Published.objects.filter(wanted, from_seq=OuterRef("seq"))))
    shown, pages = paginate(request, entries, ENTRIES_PER_PAGE)
    counts = _counts(shown, wanted)
    return {
        "entries": [
            _summary(request.edition, entry, wanted, counts.get(entry.seq, {})) for entry in shown
        ],
        "types": [{"value": value, "label": str(label)} for value, label in words.TYPES.items()],
        "kinds": [{"value": value, "label": label} for value, label in kinds.items()],
        "type": chosen_type,
        "kind": kind,
        "pages": pages,
    }


@page("change", "changes/<int:seq>/", "website/history/entry.html")
def change(request: PageRequest) -> PageData:
    if not 1 <= (seq := request.arguments["seq"]) <= request.edition.seq:
        raise Http404
    entry = LedgerEntry.objects.get(seq=seq)
    ids, pages = paginate(request, _rows(entry, Q()).values_list("pk", flat=True), RECORDS_PER_PAGE)
    records = list(read_rows(_in_order(Published.objects.filter(pk__in=ids))))
    return {
        "entry": _about(request.edition, entry, records, _counts([entry], Q()).get(seq, {})),
        "leaf": entry.body,
        "checkpoint": entry.checkpoint,
        "pages": pages,
    }


def _choice(request: PageRequest, name: str, options: dict[str, Any]) -> str:
    if (value := request.query.get(name, "")) and value not in options:
        message = _("%(name)s must be one of: %(options)s.")
        raise Refusal(message % {"name": name, "options": listed(options)})
    return value


def _rows(entry: LedgerEntry, wanted: Q) -> QuerySet[Published]:
    rows = Published.objects.filter(wanted)
    if entry.content["action"] == redactions.ACTION:
        stand_ins = Revision.objects.filter(change_set__entry=entry.seq)
        return _in_order(rows.filter(revision__in=stand_ins))
    return _in_order(rows.filter(from_seq=entry.seq))


def _in_order(rows: QuerySet[Published]) -> QuerySet[Published]:
    # A board says more about an import than the first few of its thousand results do.
    detail = Q(kind__in=[kind.name for kind in all_kinds() if kind.is_detail])
    return rows.alias(detail=detail).order_by("detail", "kind", "sort_key", "slug", "number")


def _counts(entries: Sequence[LedgerEntry], wanted: Q) -> dict[int, dict[str, int]]:
    rows = Published.objects.filter(wanted, from_seq__in=[entry.seq for entry in entries])
    totals = {name: Count("pk", filter=condition) for name, condition in _OF_TYPE.items()}
    counted: Any = rows.values("from_seq").annotate(**totals)
    return {row.pop("from_seq"): row for row in counted}


def _summary(edition: Edition, entry: LedgerEntry, wanted: Q, counts: dict[str, int]) -> PageData:
    # The few rows are chosen first, so that the sort does not carry every body along.
    few = _rows(entry, wanted).values("pk")[: RECORDS_PER_ENTRY + 1]
    records = list(read_rows(_in_order(Published.objects.filter(pk__in=few))))
    about = _about(edition, entry, records[:RECORDS_PER_ENTRY], counts)
    return about | {"has_more": len(records) > RECORDS_PER_ENTRY}


def _about(
    edition: Edition, entry: LedgerEntry, records: list[Record], counts: dict[str, int]
) -> PageData:
    content = entry.content
    redaction = content["action"] == redactions.ACTION
    reviewed = redaction or content["action"] == "publish"
    return {
        "seq": entry.seq,
        "time": words.moment(entry.time),
        "headline": _headline(content, counts),
        "review": str(REVIEWS[content["review"]]) if reviewed else "",
        # From the revision, where a redaction reaches it.
        "note": untranslated(records[0].note) if records and not redaction else None,
        "policy": _policy(content.get("policy")),
        "key": content.get("key", ""),
        "redaction": redaction and words.redaction_reason(content["reason"]),
        "records": [
            words.change_line(_as_read(r, edition), edition, "redaction" if redaction else "")
            for r in records
        ],
    }


def _as_read(revision: Record, edition: Edition) -> Record:
    """That takes the record's whole history, which is read once for all its entries."""
    if not translations.may_be_outdated(revision):
        return revision
    pk = revision.id
    history = edition.memo(("as read", pk), lambda e: e.history(pk), wording=False, size=len)
    return history[revision.number - 1]


def _headline(content: dict[str, Any], counts: dict[str, int]) -> str:
    events = {
        "open": _("The ledger was opened"),
        "policy": _("The review policy changed"),
        "key": _("The signing key was replaced"),
        redactions.ACTION: _("Text was redacted"),
    }
    new, corrected, withdrawn = (counts.get(name, 0) for name in _OF_TYPE)
    parts = [
        (new, ngettext("%(count)s publication", "%(count)s publications", new)),
        (corrected, ngettext("%(count)s correction", "%(count)s corrections", corrected)),
        (withdrawn, ngettext("%(count)s withdrawal", "%(count)s withdrawals", withdrawn)),
    ]
    counted = listed(text % {"count": f"{count:,}"} for count, text in parts if count)
    return events.get(content["action"], counted)


def _policy(policy: str | None) -> str:
    if policy == Policy.SOLO:
        return _("From here on, one editor may publish alone.")
    return _("From here on, a second person must approve every change.") if policy else ""
