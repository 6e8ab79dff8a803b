from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect

from leaderboards.imports import result_flow, uploads
from leaderboards.imports.flow import flow_of
from leaderboards.imports.forms.upload import UploadForm
from leaderboards.imports.models import ResultImport
from publishing.actions.approve import is_solo
from publishing.admin.feedback import actor_of, report
from publishing.admin.rendering import admin_page
from publishing.errors import Refusal
from publishing.models import Job

SECONDS_BETWEEN_LOOKS = 2


@admin.register(ResultImport)
class ResultImportAdmin(admin.ModelAdmin):
    list_display = ("title", "kind", "target", "state", "uploaded_by", "uploaded_at")
    list_filter = ("kind", "state")
    list_select_related = ("uploaded_by",)
    search_fields = ("title",)

    @admin.display(description="leaderboard or programme")
    def target(self, upload: ResultImport) -> str:
        return flow_of(upload).target(upload)

    def get_queryset(self, request: HttpRequest) -> QuerySet[ResultImport]:
        return super().get_queryset(request).defer("report")

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = UploadForm(initial={"board": _board_asked_for(request)})
        if request.method == "POST":
            form = UploadForm(request.POST, request.FILES, user=request.user)
            if form.is_valid():
                files, options = form.cleaned_data["files"], form.options()
                return _back_to(
                    result_flow.start(actor=actor_of(request), files=files, options=options)
                )
        media = self.media + form.media
        return admin_page(
            request,
            "imports/upload",
            opts=self.opts,
            title="Import results",
            form=form,
            media=media,
        )

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        actor, upload = actor_of(request), self.get_object(request, object_id)
        is_own = bool(upload and upload.uploaded_by == actor and flow_of(upload).allows(actor))
        if not is_own and (request.method == "POST" or not self.has_view_permission(request)):
            raise PermissionDenied
        if not upload:
            raise Http404
        flow, posted = flow_of(upload), request.POST if request.method == "POST" else None
        form = flow.form(upload, posted)
        if posted is not None:
            try:
                if _decide(request, upload, form):
                    return _back_to(upload)
            except Refusal as refusal:
                report(request, refusal)
                return _back_to(upload)
        context = {"title": str(upload), "upload": upload, "is_own": is_own, "form": form}
        context |= {"opts": self.opts, **flow.context(upload)}
        if upload.state in ResultImport.BUSY_STATES:
            return self._progress(request, upload, context)
        return admin_page(
            request,
            flow.preview_template,
            **context,
            report=upload.report,
            is_open=is_own and upload.state == ResultImport.State.PREVIEWED,
            is_solo=is_solo(),
        )

    def _progress(self, request: HttpRequest, upload: ResultImport, context: Any) -> HttpResponse:
        job = Job.objects.filter(name=uploads.JOB, key=uploads.job_key(upload))
        failed = job.filter(state=Job.State.FAILED).first()
        response = admin_page(request, "imports/progress", **context, failed=failed)
        if not failed:
            response["Refresh"] = str(SECONDS_BETWEEN_LOOKS)
        return response


def _decide(request: HttpRequest, upload: ResultImport, form: Any) -> bool:
    """False if the form has errors to show."""
    actor, is_valid = actor_of(request), form.is_valid()
    turn = form.cleaned_data.get("turn", -1)
    uploads.require_turn(upload, turn)
    if "_cancel" in request.POST:
        uploads.cancel(actor=actor, upload=upload, turn=turn)
        return True
    if not is_valid:
        return False
    flow = flow_of(upload)
    decided = {"options": flow.options(form), "note": form.cleaned_data[flow.note_field]}
    if form.alters_preview or not request.POST.keys() & {"_publish", "_submit"}:
        if "_preview" not in request.POST:
            messages.warning(request, "You changed a setting, so check the new preview first.")
        uploads.preview_again(actor=actor, upload=upload, turn=turn, **decided)
    else:
        publish = "_publish" in request.POST
        uploads.confirm(actor=actor, upload=upload, turn=turn, publish=publish, **decided)
    return True


def _board_asked_for(request: HttpRequest) -> UUID | None:
    try:
        return UUID(request.GET.get("board", ""))
    except ValueError:
        return None


def _back_to(upload: ResultImport) -> HttpResponse:
    return HttpResponseRedirect(upload.admin_url)
