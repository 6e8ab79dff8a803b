import io
from typing import IO, Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from publishing.admin import chinese
from publishing.models import Blob
from website.identity.kinds import hides_chinese
from website.identity.models import Site
from website.pictures.admin import PictureAdmin, PictureField
from website.pictures.reading import read_picture

# Twice the size at which it is shown, and light enough for every page's budget.
LOGO_BOX = (240, 56)

chinese.hide_when(hides_chinese)


def encode_logo(upload: IO[bytes]) -> bytes:
    image = read_picture(upload)
    image.thumbnail(LOGO_BOX)
    image.save(drawn := io.BytesIO(), "PNG", optimize=True)
    return drawn.getvalue()


class SiteForm(forms.ModelForm):
    new_logo = PictureField(
        encode_logo, label="New logo", help_text="Shown on pages and on new reports."
    )
    remove_logo = forms.BooleanField(required=False)


@admin.register(Site)
class SiteAdmin(PictureAdmin):
    form = SiteForm
    list_display = ("name",)
    managed_fields = ("slug", "is_sample", "logo")
    fieldsets = [
        (None, {"fields": ["name", "name_zh", "new_logo", "remove_logo"]}),
        ("Who runs it", {"fields": ["operator", "contact", "data_licence", "data_licence_url"]}),
        ("Languages", {"fields": ["hide_chinese"]}),
    ]

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return super().has_add_permission(request) and not Site.objects.exists()

    def save_row(self, request: HttpRequest, row: Any, form: Any, change: bool) -> None:
        row.slug = row.slug or "site"
        if logo := form.cleaned_data["new_logo"]:
            row.logo = Blob.store(logo)
        elif form.cleaned_data["remove_logo"]:
            row.logo = ""
        row.save()
