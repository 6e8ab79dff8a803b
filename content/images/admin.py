from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html

from content.images import encoding
from content.images.models import FILES, Image
from publishing.models import Blob
from website.pictures.admin import PictureAdmin, PictureField


class ImageForm(forms.ModelForm):
    upload = PictureField(
        encoding.encode, label="Picture", help_text="Camera and location data are removed."
    )

    class Meta:
        widgets = dict.fromkeys(("alt", "alt_zh"), forms.TextInput({"size": 80}))

    def clean_upload(self) -> encoding.Encoded | None:
        if not (encoded := self.cleaned_data["upload"]) and not self.instance.file:
            raise forms.ValidationError("Choose a picture.")
        return encoded


@admin.register(Image)
class ImageAdmin(PictureAdmin):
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

    def save_row(self, request: HttpRequest, row: Any, form: Any, change: bool) -> None:
        if encoded := form.cleaned_data["upload"]:
            for name, value in encoded.store().items():
                setattr(row, name, value)
        row.save()
