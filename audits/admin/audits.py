from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from audits.admin.raters import AssignmentFormSet, AssignmentInline, manages_audits
from audits.admin.uploads import AuditUpload, MatrixUpload, UploadsMixin
from audits.invitations.admin import authors
from audits.invitations.reading import Standing, standings
from audits.kinds import AuditKind
from audits.limits import MAX_SLUG_STEM
from audits.models import Assignment, Audit, Basis, Material, Reply
from audits.scope import scope_of
from audits.slugs import free_slug
from audits.workspace import views
from audits.workspace.actions import hand_over_shared_sheet, withdraw_sign_off
from audits.workspace.signatures import Signatures
from publishing.admin import RecordAdmin, StackedChild, TabularChild
from publishing.admin.feedback import actor_of
from publishing.edition import Edition
from publishing.models import PublicState

SCOPE = ["benchmark", "release", "checklist"]
TEXTS = [
    f"{name}{suffix}"
    for name in ("summary", "scope", "recommendations", "correction")
    for suffix in ("", "_zh")
]


class AuditForm(forms.ModelForm):
    slug = forms.RegexField(
        r"\A[-a-z0-9_]+\Z",
        max_length=80,
        required=False,
        help_text="The last part of the public address. Left empty, it is made for you.",
        error_messages={"invalid": "Use lower-case letters, digits and hyphens."},
    )

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        if {"benchmark", "checklist"} <= values.keys():
            self._pin(values)
        if values.get("slug") == "":
            rows = [values.get(name) for name in ("benchmark", "checklist")]
            stem = "-".join(row.slug for row in rows if row)[:MAX_SLUG_STEM] or "audit"
            values["slug"] = self.instance.slug or free_slug("audit", stem)
        return super().clean() or values

    def _pin(self, values: dict[str, Any]) -> None:
        audit, edition = self.instance, Edition.for_writing()
        if not (audit._state.adding or {*SCOPE} & {*self.changed_data}):
            return
        benchmark, checklist = (
            edition.require(kind, str(values[kind].pk)) for kind in ("benchmark", "checklist")
        )
        scored, release = values.get("basis", audit.basis) == Basis.SCORED, values.get("release")
        if scored and not checklist["criteria"]:
            self.add_error("checklist", "It has no criteria here, so it can only be cited.")
        if release and release not in (keys := [row["key"] for row in benchmark["releases"]]):
            self.add_error("release", f"Its releases are: {', '.join(keys) or 'none stated'}.")
        scope = scope_of(benchmark, checklist, release or (None if scored else ""))
        for name in ("name", "benchmark_digest", "checklist_digest"):
            setattr(audit, name, scope[name])
        audit.is_sample = values["is_sample"] = values.get("is_sample") or scope["is_sample"]
        values["release"] = scope["release"]


class MaterialInline(TabularChild):
    model = Material


class ReplyInline(StackedChild):
    model = Reply

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        keys = obj.marks.order_by("pk").values_list("key", flat=True) if obj else []
        # A reply outlasts a sign-off that is withdrawn, so its own criterion stays a choice.
        named = obj.replies.exclude(criterion="").values_list("criterion", flat=True) if obj else []
        choices = {"": "The audit as a whole", **{key: key for key in (*keys, *named)}}
        widgets = {"criterion": forms.Select(choices=list(choices.items()))}
        return super().get_formset(request, obj, widgets=widgets, **kwargs)


@admin.register(Audit)
class AuditAdmin(UploadsMixin, RecordAdmin):
    uploads = {"upload": AuditUpload, "matrix": MatrixUpload}
    form = AuditForm
    managed_fields = ("is_sample", *AuditKind.laid_out)
    change_form_template = "admin/audits/audit_form.html"
    list_display = ("__str__", "slug", "basis", "auditor", "issued_on", "your_part")
    list_filter = ("basis",)
    search_fields = ("name", "slug", "auditor")

    @admin.display(description="Your part")
    def your_part(self, audit: Any) -> str:
        url = reverse("admin:audits_audit_workspace", args=[audit.pk])
        return format_html('<a href="{}">Open the workspace</a>', url) if audit.is_own else ""

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        own = Assignment.objects.filter(audit=OuterRef("pk"), rater=request.user.pk, recused=False)
        audits = super().get_queryset(request).annotate(is_own=Exists(own))
        sees_all = manages_audits(request) or request.user.has_perm("publishing.review_changeset")
        return audits if sees_all else audits.filter(is_own=True)

    def get_urls(self) -> list[URLPattern]:
        return [
            path(
                f"<uuid:pk>/{name}/",
                self.admin_site.admin_view(view),
                {"model_admin": self},
                name=f"audits_audit_{name}",
            )
            for name, view in (views.VIEWS | {"authors": authors}).items()
        ] + [
            path(
                "<uuid:pk>/files/<str:name>",
                self.admin_site.admin_view(views.file),
                {"model_admin": self},
                name="audits_audit_file",
            ),
            *super().get_urls(),
        ]

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {}

    def get_inlines(self, request: HttpRequest, obj: Any = None) -> Any:
        if not obj:
            return [AssignmentInline] * manages_audits(request)
        return [AssignmentInline if _is_for_raters(obj) else MaterialInline, ReplyInline]

    def get_layout(self, request: HttpRequest, obj: Any = None) -> Any:
        manager = manages_audits(request)
        about = ["basis"] * manager + [*SCOPE, "auditor", "slug"] + ["supersedes"] * manager
        sets: list[Any] = [(None, {"fields": about})]
        if manager and not (obj and _is_for_raters(obj)):
            help_text = "For cited and imported audits. Raters write theirs in the workspace."
            fields = ["citation", "source_url", "issued_on", *TEXTS]
            fields += ["unreviewed"] * bool(obj and obj.drafting_model and not obj.raters.exists())
            sets.append(("What the audit says", {"description": help_text, "fields": fields}))
        if obj:
            sets.append(("Right of reply", {"fields": ["reply_invited_on"]}))
        return [*sets, ("Housekeeping", {"fields": ["is_sample"] * manager + ["private_notes"]})]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        if not obj:
            return []
        fixed = ["basis"]
        if obj.public_state != PublicState.UNPUBLISHED:
            fixed += ["supersedes"]
        if obj.sheets.exists() or obj.marks.exists():
            fixed += SCOPE
        return fixed + ["auditor", "supersedes", "is_sample"] * bool(obj.signed_off)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if not db_field.is_relation:
            return super().formfield_for_dbfield(db_field, request, **kwargs)
        # Only a published revision can be pinned. Autocomplete would need access to drafts.
        rows = db_field.related_model.objects.filter(public_state=PublicState.PUBLISHED)
        field = db_field.formfield(queryset=rows)
        if db_field.name == "supersedes":
            field.label_from_instance = lambda audit: f"{audit} ({audit.slug})"
        return field

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["is_for_raters"] = (audit := kwargs.get("obj")) and _is_for_raters(audit)
        # A refused form has put what was typed into `audit`, so the stored row is read again.
        context["signatures"] = audit and Signatures.of(Audit.objects.get(pk=audit.pk))
        replies = standings(audit) if audit else []
        context["has_waiting_reply"] = any(state == Standing.WAITING for _reply, state in replies)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_row(self, request: HttpRequest, row: Any, form: Any, change: bool) -> None:
        row.save()
        if not change and not manages_audits(request):
            row.assignments.create(rater=actor_of(request))

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if any(isinstance(rows, AssignmentFormSet) and rows.has_changed() for rows in formsets):
            hand_over_shared_sheet(form.instance)
            withdraw_sign_off(actor=actor_of(request), audit=form.instance)

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: Any = None) -> Any:
        if "_continue" in request.POST and views.is_rater(request, obj):
            return HttpResponseRedirect(views.next_url(request, obj))
        return super().response_add(request, obj, post_url_continue)


def _is_for_raters(audit: Audit) -> bool:
    """Scored in the workspace, as opposed to cited, imported or shipped."""
    return audit.basis == Basis.SCORED and (bool(audit.signed_off) or not audit.marks.exists())
