"""Request a redaction, see everything that it would touch, and apply or decline it."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse

from portal.redaction import actions
from portal.redaction.jobs import COMPACT
from portal.redaction.models import Redaction
from portal.redaction.plan import plan_for
from publishing.admin.feedback import actor_of, report
from publishing.admin.read_only import ReadOnlyAdmin
from publishing.admin.rendering import admin_page
from publishing.errors import Refusal
from publishing.models import Head, Job

MAX_SHOWN_OF_A_SORT = 50


class RequestForm(forms.ModelForm):
    class Meta:
        model = Redaction
        fields = ("text", "whole_words", "reason", "reference")
        # A browser would otherwise keep the text, or send it to a spelling service.
        widgets = {
            "text": forms.Textarea({"rows": 4, "autocomplete": "off", "spellcheck": "false"})
        }


@admin.register(Redaction)
class RedactionAdmin(ReadOnlyAdmin):
    list_display = ("__str__", "state", "reason", "reference", "requested_by", "requested_at")
    list_filter = ("state", "reason")
    list_select_related = ("requested_by",)
    ordering = ("-pk",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(actions.MAY_REQUEST)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_add_permission(request) or request.user.has_perm(actions.MAY_REVIEW)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = RequestForm(request.POST or None, label_suffix="")
        if form.is_valid():
            try:
                return _redirect(actions.request(actor=actor_of(request), **form.cleaned_data))
            except Refusal as refusal:
                form.add_error("text", str(refusal).splitlines())
        return admin_page(
            request, "redaction/request", opts=self.opts, title="Request a redaction", form=form
        )

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if not (redaction := self.get_object(request, object_id)):
            raise Http404
        if request.method == "POST":
            try:
                _decide(request, redaction)
            except Refusal as refusal:
                report(request, refusal)
            return _redirect(redaction)
        in_review = redaction.state == Redaction.State.IN_REVIEW
        return admin_page(
            request,
            "redaction/review",
            opts=self.opts,
            title=str(redaction),
            redaction=redaction,
            compaction=Job.objects.filter(name=COMPACT, key=str(redaction.entry_id)).first(),
            **(_preview(request, redaction) if in_review else {}),
        )


def _redirect(redaction: Redaction) -> HttpResponse:
    return HttpResponseRedirect(reverse("admin:redaction_redaction_change", args=[redaction.pk]))


def _decide(request: HttpRequest, redaction: Redaction) -> None:
    if "_decline" in request.POST:
        actions.decline(actor=actor_of(request), redaction=redaction)
        messages.success(request, "Declined. Nothing was removed.")
    elif "understood" not in request.POST:
        raise Refusal("Tick the box to confirm that this cannot be undone.")
    else:
        entry = actions.apply(actor=actor_of(request), redaction=redaction)
        messages.success(request, f"Redacted, as ledger entry {entry.seq}.")


def _preview(request: HttpRequest, redaction: Redaction) -> dict[str, Any]:
    actor, cannot_apply, occurrences = actor_of(request), "", {}
    try:
        occurrences = plan_for(redaction).occurrences()
        actions.require_reviewer(actor, redaction, Head.objects.get())
    except Refusal as refusal:
        cannot_apply = refusal.message
    return {
        "in_review": True,
        "cannot_apply": cannot_apply,
        "may_decline": actor == redaction.requested_by or actor.has_perm(actions.MAY_REVIEW),
        "sorts": [
            {"name": sort, "count": len(found), "shown": found[:MAX_SHOWN_OF_A_SORT]}
            for sort, found in occurrences.items()
        ],
    }
