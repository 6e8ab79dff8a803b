from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html

from content.images import encoding
from content.images.models import FILES, Image
from publishing.admin import RecordAdmin
from publishing.errors import Refusal
from publishing.models import Blob


class ImageForm(forms.ModelForm):
    upload = forms.FileField(
        label="Picture",
        required=False,
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif"}),
        help_text=f"JPEG, PNG, WebP or GIF, up to {encoding.MAX_MEGABYTES} MB and "
        f"{encoding.MAX_MEGAPIXELS} million pixels. Camera and location data are removed.",
    )

    class Meta:
        widgets = dict.fromkeys(("alt", "alt_zh"), forms.TextInput({"size": 80}))

    def clean_upload(self) -> encoding.Encoded | None:
        if not (upload := self.cleaned_data["upload"]):
            if not self.instance.file:
                raise forms.ValidationError("Choose a picture.")
            return None
        if isinstance(drawn := _drawn(upload), Refusal):
            raise forms.ValidationError(drawn.message)
        return drawn


def _drawn(upload: Any) -> encoding.Encoded | Refusal:
    """Kept with the upload, as it takes seconds."""
    if not hasattr(upload, "drawn"):
        try:
            upload.drawn = encoding.encode(upload)
        except Refusal as refusal:
            upload.drawn = refusal
    return upload.drawn


@admin.register(Image)
class ImageAdmin(RecordAdmin):
    form = ImageForm
    list_display = ("name", "slug", "alt")
    search_fields = ("name", "slug", "alt", "caption")
    managed_fields = (*FILES, "width", "height")
    readonly_fields = ("picture", "markdown", "fingerprint")

    def get_layout(self, request: HttpRequest, obj: Any = None) -> Any:
        stored = ["picture", "markdown"] if obj else []
        fields = [*stored, "upload", "name", "slug", "alt", "caption", "credit"]
        return [
            (None, {"fields": fields}),
            ("Chinese", {"fields": ["alt_zh", "caption_zh"]}),
            (
                "For editors",
                {"fields": ["is_sample", "private_notes", *["fingerprint"] * bool(obj)]},
            ),
        ]

    @admin.display(description="Saved picture")
    def picture(self, row: Image) -> str:
        if not Blob.objects.filter(digest=(digest := row.phone_file or row.file)).exists():
            return "None."
        width = min(row.width, 280)
        return format_html(
            '<img src="{}" alt="{}" width="{}">', encoding.inline(digest), row.alt, width
        )

    @admin.display(description="To show it")
    def markdown(self, row: Image) -> str:
        return format_html("Write <code>::image {}</code> on a line of its own.", row.slug)

    def fingerprint(self, row: Image) -> str:
        how = "To destroy this picture for good, request a redaction of:"
        return format_html("{}<br><code>{}</code>", how, row.file) if row.file else "None."

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        may_save = self.has_add_permission(request) or self.has_change_permission(request)
        if may_save and (upload := request.FILES.get("upload")):
            _drawn(upload)  # Before the form is saved, which holds the editorial lock.
        return super().changeform_view(request, *args, **kwargs)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        form = context["adminform"].form
        if request.FILES and "upload" not in form.errors:
            form.add_error("upload", "Choose the picture again: a browser does not keep it.")
        return super().render_change_form(request, context, *args, **kwargs)

    def save_row(self, request: HttpRequest, row: Any, form: Any, change: bool) -> None:
        if encoded := form.cleaned_data["upload"]:
            for name, value in encoded.store().items():
                setattr(row, name, value)
        row.save()
