"""The admin's pages for loading checklists and audits from files."""

from typing import Any, ClassVar

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern, path

from audits.importing import import_audit, import_matrix
from audits.sheets.materials import read_material
from publishing.admin.feedback import actor_of, announce, refusals_as_messages
from publishing.admin.rendering import admin_page
from publishing.batch import Batch
from publishing.edition import Edition
from publishing.fields import LinesField
from publishing.pending import change_set_url
from registry.files import limits, read_records
from registry.loading import load_entries
from registry.uploads import KeepsUploads

_DATE = forms.DateInput({"type": "date"})


class PublishedChoice(forms.ChoiceField):
    """Chooses a published record's slug."""

    def __init__(self, kind: str, **options: Any) -> None:
        def choices() -> list[tuple[str, str]]:
            return [("", "—"), *((r.slug, r.title) for r in Edition.current().all(kind))]

        super().__init__(choices=choices, **options)


class SheetUploadForm(KeepsUploads):
    title: ClassVar[str]
    explanation: ClassVar[str]
    permission: ClassVar[str] = "audits.manage_audits"

    file = forms.FileField(help_text="CSV, TSV, XLSX, or a table in Markdown, HTML or LaTeX.")

    def fill(self, batch: Batch, content: bytes, **values: Any) -> list[str]:
        """Adds the file's records to the batch, and returns what the user should be told."""
        raise NotImplementedError


class ChecklistUpload(SheetUploadForm):
    title = "Load a checklist"
    explanation = (
        "A table needs a row for each criterion, with the columns stage, criterion and text, and "
        "optionally guidance_0, guidance_1 and so on. Fill in slug, name, version, levels and "
        "overall on any one row. A checklist that has this slug already is updated."
    )
    permission = "audits.change_checklist"

    file = forms.FileField(help_text="YAML, JSON, CSV or XLSX.")

    def fill(self, batch: Batch, content: bytes, **values: Any) -> list[str]:
        entries = read_records(content, self.cleaned_data["file"].name, options=self.read_options)
        return [f"Ignored: {name}." for name in load_entries(batch, "checklist", entries)]


class _MarksUpload(SheetUploadForm):
    checklist = PublishedChoice("checklist")
    auditor = forms.CharField(max_length=300)
    issued_on = forms.DateField(label="Date of the audit", widget=_DATE)
    drafting_model = forms.CharField(label="Model that drafted the marks, if any", required=False)


class AuditUpload(_MarksUpload):
    title = "Import an audit"
    explanation = (
        "A table with the columns criterion and score, and optionally evidence, evidence_url, "
        "note, severity and recommendation. A score may also be “n/a”, with a reason, “not found” "
        "or “out of scope”. The audit will say that no declaration of interests was recorded."
    )
    field_order = [
        "file",
        "benchmark",
        "release",
        "checklist",
        "slug",
        "auditor",
        "issued_on",
        "drafting_model",
        "unreviewed",
    ]

    benchmark = PublishedChoice("benchmark")
    release = forms.CharField(required=False, help_text="Leave it empty for the current one.")
    slug = forms.SlugField(help_text="The last part of the audit's address.")
    summary = forms.CharField(widget=forms.Textarea({"rows": 3}), required=False)
    unreviewed = forms.BooleanField(label="No person reviewed the model’s draft", required=False)
    scope = forms.CharField(widget=forms.Textarea({"rows": 2}), required=False)
    limited = forms.BooleanField(label="Criteria with no mark are out of scope", required=False)
    materials = LinesField(
        label="Materials examined",
        widget=forms.Textarea({"rows": 2}),
        required=False,
        help_text="One to a line, such as: The repository https://example.org/r commit 1a2b3c4",
    )
    supersedes = forms.SlugField(required=False, help_text="The slug of an audit that it replaces.")
    correction = forms.CharField(label="What it corrects", required=False)

    def fill(self, batch: Batch, content: bytes, **values: Any) -> list[str]:
        names = {name: values.pop(name) for name in ("benchmark", "checklist", "slug", "limited")}
        values["materials"] = list(map(read_material, values["materials"]))
        return import_audit(batch, content, **names, details=values, options=self.read_options)


class MatrixUpload(_MarksUpload):
    title = "Import a published matrix"
    explanation = (
        "Somebody else's published marks, with a row for each benchmark (by name or slug) and a "
        "column for each criterion, or the other way round. Each becomes a cited audit."
    )

    issued_on = forms.DateField(label="Date of the audit, if known", widget=_DATE, required=False)
    citation = forms.CharField(widget=forms.Textarea({"rows": 2}), help_text="Name the edition.")
    source_url = forms.URLField(label="Source", required=False, assume_scheme="https")
    skip_unknown = forms.BooleanField(label="Leave out unlisted benchmarks", required=False)

    def fill(self, batch: Batch, content: bytes, **values: Any) -> list[str]:
        given = {name: values.pop(name) for name in ("checklist", "skip_unknown")}
        return import_matrix(batch, content, **given, details=values, options=self.read_options)


class UploadsMixin(admin.ModelAdmin):
    """Puts a button for each upload above the list. An upload ends at its change set."""

    uploads: ClassVar[dict[str, type[SheetUploadForm]]]
    change_list_template = "admin/audits/list.html"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.upload_view)
        return [
            path(f"{name}/", view, {"upload": upload}, name=f"audits_{self.opts.model_name}_{name}")
            for name, upload in self.uploads.items()
        ] + super().get_urls()

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        offered = {
            n: u.title for n, u in self.uploads.items() if request.user.has_perm(u.permission)
        }
        return super().changelist_view(request, {"uploads": offered, **(extra_context or {})})

    def upload_view(self, request: HttpRequest, upload: type[SheetUploadForm]) -> HttpResponse:
        if not request.user.has_perm(upload.permission):
            raise PermissionDenied
        posted = (request.POST, request.FILES) if request.method == "POST" else ()
        form = upload(*posted, user=request.user)
        if form.is_valid():
            with refusals_as_messages(request), form.asking():
                return _submit(request, form)
        return admin_page(request, "audits/upload", title=upload.title, form=form, opts=self.opts)


def _submit(request: HttpRequest, form: SheetUploadForm) -> HttpResponse:
    values = {name: form.cleaned_data[name] for name in form.base_fields}
    batch = Batch(actor=actor_of(request))
    file = values.pop("file")
    limits.check_size(file.size)
    for note in form.fill(batch, file.read(), **values):
        messages.warning(request, note)
    change_set = batch.commit()
    announce(request, change_set)
    return HttpResponseRedirect(change_set_url(change_set) if change_set else request.path)
