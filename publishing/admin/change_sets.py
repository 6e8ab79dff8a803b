"""The reviewer's side: a field-by-field difference, then approve or send back."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse

from publishing import actions, comments, drafts, pending
from publishing.actions.approve import is_solo, require_approver
from publishing.actions.submit import resubmission_obstacle
from publishing.admin.feedback import actor_of, announce, report
from publishing.admin.read_only import ReadOnlyAdmin
from publishing.admin.rendering import admin_page
from publishing.differences import differences
from publishing.edition import Edition
from publishing.errors import NotAllowed, Refusal, Stale
from publishing.kind import get_kind
from publishing.locking import repeatable, writing
from publishing.models import ChangeSet, Head, Revision
from publishing.pending import change_set_url
from publishing.record import read_body
from publishing.redactions import readable
from publishing.undo import plan_undo

RECORDS_PER_PAGE = 25

State = ChangeSet.State


@admin.register(ChangeSet)
class ChangeSetAdmin(ReadOnlyAdmin):
    list_display = (
        "id",
        "title",
        "standing",
        "size",
        "submitted_by",
        "submitted_at",
        "reviewed_by",
    )
    list_display_links = ("id", "title")
    list_filter = ("state",)
    list_select_related = ("submitted_by", "reviewed_by")
    search_fields = ("title", "note")

    @admin.display(description="state", ordering="state")
    def standing(self, change_set: ChangeSet) -> str:
        return "Undone" if change_set.undone_by else change_set.get_state_display()

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_staff

    def get_queryset(self, request: HttpRequest) -> QuerySet[ChangeSet]:
        return ChangeSet.visible_to(actor_of(request)).prefetch_related("undoings")

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        if not (change_set := self.get_object(request, object_id)):
            raise Http404
        comment, only_comments = request.POST.get("comment", ""), "_comment" in request.POST
        if request.method == "POST":
            try:
                # No button loses what was typed for another.
                if only_comments or comment.strip():
                    _add_comment(request, change_set, comment)
                    comment = ""
                if not only_comments:
                    return _decide(request, change_set)
                if not request.POST.get("note"):
                    return HttpResponseRedirect(f"{change_set_url(change_set)}#comments")
            except Refusal as refusal:
                report(request, refusal)
                change_set.refresh_from_db()
        page = Paginator(change_set.revisions.all(), RECORDS_PER_PAGE).get_page(
            request.GET.get("p")
        )
        context = {
            **_choices(request, change_set),
            "title": str(change_set),
            "opts": self.opts,
            "change_set": change_set,
            "page": page,
            "records": _describe(change_set, list(page)),
            "note": request.POST.get("note", ""),
            "comments": comments.read(actor_of(request), change_set),
            "comment": comment,
        }
        return admin_page(request, "publishing/review", **context)


def _add_comment(request: HttpRequest, change_set: ChangeSet, text: str) -> None:
    seen = request.POST.get("last_comment", "")[:9]
    last_seen = int(seen) if seen.isdecimal() else 0
    comments.add(actor=actor_of(request), change_set=change_set, text=text, last_seen=last_seen)


def _decide(request: HttpRequest, change_set: ChangeSet) -> HttpResponse:
    """A second click by the same person repeats the first one's answer."""
    actor, note = actor_of(request), request.POST.get("note", "")
    shown = change_set
    if "_approve" in request.POST:
        with _unless_repeated(change_set, actor, State.PUBLISHED, State.SCHEDULED):
            digest = request.POST.get("digest", "")
            actions.approve(actor=actor, change_set=change_set, seen_digest=digest)
        announce(request, change_set)
    elif "_send_back" in request.POST:
        with _unless_repeated(change_set, actor, State.SENT_BACK):
            actions.send_back(actor=actor, change_set=change_set, note=note)
        messages.success(request, "Sent back with your note.")
    elif "_resubmit" in request.POST:
        with writing():
            change_set.refresh_from_db()
            again = change_set.resubmitted_as
            is_repeat = again and again.submitted_by == actor
            shown = (
                again
                if again and is_repeat
                else actions.resubmit(actor=actor, change_set=change_set)
            )
        announce(request, shown)
    elif "_discard" in request.POST:
        with writing():
            change_set.refresh_from_db()
            if change_set.state != State.CLOSED or change_set.resubmitted_as:
                actions.discard_change_set(actor=actor, change_set=change_set)
        messages.success(request, "Discarded. Drafts that were edited since are kept.")
    elif "_lift_embargo" in request.POST:
        actions.lift_embargo(actor=actor, change_set=change_set)
        messages.success(request, "The embargo is lifted. It is public as soon as it is approved.")
    elif "_undo" in request.POST:
        undoing = _undo(actor, change_set, note)
        announce(request, undoing)
        shown = undoing or change_set
    else:
        raise PermissionDenied
    return HttpResponseRedirect(change_set_url(shown))


@contextmanager
def _unless_repeated(change_set: ChangeSet, actor: User, *outcomes: str) -> Iterator[None]:
    try:
        yield
    except Stale:
        if change_set.reviewed_by != actor or change_set.state not in outcomes:
            raise


@repeatable
def _undo(actor: User, change_set: ChangeSet, reason: str) -> ChangeSet | None:
    if not reason.strip():
        raise Refusal("Say why it is undone: the reason is shown to the public.")
    with writing():
        begun = _undoing(change_set)
        if begun and (begun.submitted_by, begun.note) == (actor, reason.strip()):
            return begun
        batch = plan_undo(actor=actor, change_set=change_set, reason=reason)
        return batch.commit(note=reason, publish=is_solo())


def _undoing(change_set: ChangeSet) -> ChangeSet | None:
    waiting = change_set.undoings.filter(state__in=ChangeSet.OPEN_STATES)
    return change_set.undone_by or waiting.first()


def _choices(request: HttpRequest, change_set: ChangeSet) -> dict[str, Any]:
    actor, cannot_approve = actor_of(request), ""
    try:
        require_approver(actor, change_set, Head.objects.get().policy)
    except NotAllowed as refusal:
        cannot_approve = refusal.message
    is_returned = change_set.state in (*ChangeSet.RETURNED_STATES, State.REPLACED)
    kinds = change_set.revisions.order_by().values_list("kind", flat=True).distinct()
    return {
        "cannot_approve": cannot_approve,
        "is_open": change_set.state in ChangeSet.OPEN_STATES,
        "is_returned": is_returned,
        "cannot_resubmit": is_returned and resubmission_obstacle(change_set),
        "has_drafts": is_returned and bool(pending.drafts_of(change_set)),
        "undoing": _undoing(change_set),
        "may_send_back": actor.has_perm("publishing.review_changeset")
        or actor == change_set.submitted_by,
        "may_edit": all(get_kind(kind).may_edit(actor, []) for kind in kinds),
    }


def _describe(change_set: ChangeSet, revisions: list[Revision]) -> list[dict[str, Any]]:
    records = [read_body(revision.body) for revision in readable(revisions)]
    bases = Revision.objects.filter(digest__in=[revision.base_digest for revision in revisions])
    before = {r.id: r for r in (read_body(base.body) for base in readable(bases))}
    needed = {ref for record in [*records, *before.values()] for ref in record.references()}
    siblings = change_set.revisions.filter(record__in=[ref.id for ref in needed])
    edition = Edition.for_writing().with_drafts(
        read_body(sibling.body) for sibling in readable(siblings)
    )
    edition.resolve(needed)
    return [
        {
            "title": record.title,
            "kind": get_kind(record.kind).label,
            "verb": "withdrawn"
            if record.withdrawal
            else "changed"
            if record.id in before
            else "new",
            "changes": [d.marked() for d in differences(before.get(record.id), record, edition)],
            "preview": f"{reverse('preview', args=record.ref)}?change_set={change_set.pk}",
            "form": not (change_set.cleared and record.id not in before)
            and drafts.form_url(record.ref),
        }
        for record in records
    ]
