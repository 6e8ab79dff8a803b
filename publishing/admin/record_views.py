"""The admin's pages for one record, beside its form."""

import re
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.forms.utils import pretty_name
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse

from publishing import actions, checks, drafts
from publishing.actions.approve import is_solo
from publishing.actions.freezing import MAX_NOTE_CHARACTERS
from publishing.admin.feedback import actor_of, announce, refusals_as_messages
from publishing.admin.lost_edits import is_stale
from publishing.admin.rendering import admin_page
from publishing.differences import differences
from publishing.edition import Edition
from publishing.errors import Stale
from publishing.kind import get_kind, kind_of, ref_of
from publishing.locking import writing
from publishing.models import PublicState, WorkingRow
from publishing.record import Record

MAX_RECORDS_NAMED = 20
REVISIONS_PER_PAGE = 20

_BOOKKEEPING = re.compile(
    r"_.*|.*(_FORMS|-id)|csrfmiddlewaretoken|edit_(version|base)|merge_with|collision.*|initial-.*"
)


class WithdrawalForm(forms.Form):
    reason = forms.CharField(
        widget=forms.Textarea({"rows": 3}),
        max_length=MAX_NOTE_CHARACTERS,
        help_text="Shown to the public in place of the page.",
    )


def form_url(row: WorkingRow) -> str:
    return drafts.form_url(ref_of(row))


def editable_row(request: HttpRequest, model_admin: Any, pk: UUID) -> WorkingRow:
    if not (row := model_admin.get_object(request, str(pk))):
        raise Http404
    if not model_admin.has_change_permission(request, row):
        raise PermissionDenied
    return row


def record_page(request: HttpRequest, row: WorkingRow, verb: str, **context: Any) -> HttpResponse:
    context |= {"title": f"{verb.capitalize()}: {row}", "row": row, "opts": row._meta}
    return admin_page(request, f"publishing/{verb}", **context)


def require_seen_version(request: HttpRequest, row: WorkingRow) -> None:
    """Call it under the lock."""
    row.refresh_from_db()
    if is_stale(row, request.POST):
        raise Stale("Somebody changed this record after you opened this page. Look at it again.")


def withdrawal_of(row: WorkingRow) -> dict[str, str] | None:
    """Why a row stands withdrawn, and the record that it was merged into."""
    if row.public_state != PublicState.WITHDRAWN:
        return None
    edition, ref = Edition.for_writing(), ref_of(row)
    if not (withdrawal := edition.require(*ref).withdrawal):
        return None
    if not (kept := edition.get(ref.kind, withdrawal.replaced_by)):
        return {"reason": withdrawal.reason}
    url = drafts.form_url(kept.ref)
    return {"reason": withdrawal.reason, "replacement": kept.title, "url": url}


def deleted(request: HttpRequest, model_admin: Any, pk: str) -> HttpResponse:
    """Answers a form whose record was discarded meanwhile, with all that the form held."""
    if not model_admin.has_change_permission(request):
        raise PermissionDenied
    typed = [
        (pretty_name(name.replace("-", " ")), "\n".join(values))
        for name, values in request.POST.lists()
        if any(values) and values != [pk] and not _BOOKKEEPING.fullmatch(name)
    ]
    title = "The draft was discarded"
    return admin_page(
        request, "publishing/deleted", title=title, opts=model_admin.opts, typed=typed
    )


def discard(request: HttpRequest, model_admin: Any, pk: UUID) -> HttpResponse:
    row = editable_row(request, model_admin, pk)
    ref, edition = ref_of(row), Edition.for_writing()
    published = edition.get(*ref)
    if request.method == "POST":
        with refusals_as_messages(request), writing():
            require_seen_version(request, row)
            actions.discard(actor=actor_of(request), refs=[ref])
            messages.success(request, f"The draft of “{row}” was discarded.")
            listing = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_changelist")
            return HttpResponseRedirect(form_url(row) if published else listing)
    (draft,) = drafts.read_drafts([ref])
    named = edition.with_drafts(drafts.unpublished_dependencies([draft], edition))
    changes = [change.marked() for change in differences(published, draft, named)]
    return record_page(request, row, "discard", changes=changes, published=published)


def withdraw(request: HttpRequest, model_admin: Any, pk: UUID) -> HttpResponse:
    row, actor = editable_row(request, model_admin, pk), actor_of(request)
    form = WithdrawalForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_as_messages(request), writing():
            require_seen_version(request, row)
            reason = form.cleaned_data["reason"]
            change_set = actions.withdraw(actor=actor, ref=ref_of(row), reason=reason)
            if is_solo():
                actions.publish_alone(actor=actor, change_set=change_set)
            announce(request, change_set)
            return HttpResponseRedirect(form_url(row))
    edition, kind = Edition.for_writing(), kind_of(row)
    published = edition.get(*ref_of(row))
    taken = kind.withdrawn_with(published, edition) if published else ()
    gone = {record.ref for record in taken}
    referrers = [r for r in edition.all_referring(str(row.pk)) if r.ref not in gone]
    return record_page(
        request,
        row,
        "withdraw",
        form=form,
        is_solo=is_solo(),
        effect=kind.when_withdrawn,
        taken=_by_kind(taken),
        taken_count=len(taken),
        referrers=_by_kind(referrers),
        referrer_count=len(referrers),
    )


def _by_kind(records: Sequence[Record]) -> list[dict[str, Any]]:
    return [
        {
            "opts": get_kind(kind).model._meta,
            "count": len(group),
            "names": [record.describe() for record in group[:MAX_RECORDS_NAMED]],
            "more": len(group[MAX_RECORDS_NAMED:]),
        }
        for kind, group in checks.grouped(records).items()
    ]


def revisions(request: HttpRequest, model_admin: Any, pk: UUID) -> HttpResponse:
    row = editable_row(request, model_admin, pk)
    if request.method == "POST" and request.POST.get("number", "").isdecimal():
        with refusals_as_messages(request), writing():
            require_seen_version(request, row)
            number = int(request.POST["number"])
            actions.revert(
                actor=actor_of(request), row=row, version=row.edit_version, number=number
            )
            messages.success(request, f"Revision {number} is now the draft. It is not yet public.")
            return HttpResponseRedirect(form_url(row))
    edition, kind, ref = Edition.for_writing(), kind_of(row), ref_of(row)
    history = edition.history(ref.id)[::-1]
    page = Paginator(history, REVISIONS_PER_PAGE).get_page(request.GET.get("p"))
    (draft,) = drafts.read_drafts([ref])
    named = edition.with_drafts(drafts.unpublished_dependencies([draft], edition))

    def effect(revision: Record) -> list[dict[str, Any]]:
        reverted = Record(*ref, kind.reverted(draft.data, revision.data))
        return [change.marked() for change in differences(draft, reverted, named)]

    kept = [kind.public_fields[n].verbose_name for n in kind.kept_on_revert if draft[n]]
    rows = [(r, None if r is history[0] else effect(r)) for r in page]
    return record_page(request, row, "revisions", page=page, history=rows, kept=kept)


VIEWS = {"discard": discard, "withdraw": withdraw, "revisions": revisions}
