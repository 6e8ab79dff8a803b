from collections.abc import Callable
from typing import IO, Any

from django import forms
from django.http import HttpRequest

from publishing.admin import RecordAdmin
from publishing.errors import Refusal
from website.pictures.reading import MAX_MEGABYTES, MAX_MEGAPIXELS


class PictureField(forms.FileField):
    """Cleans to what `encode` makes of the upload, or to None without one."""

    def __init__(self, encode: Callable[[IO[bytes]], Any], *, label: str, help_text: str) -> None:
        self.encode = encode
        super().__init__(
            label=label,
            required=False,
            widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif"}),
            help_text=f"JPEG, PNG, WebP or GIF, up to {MAX_MEGABYTES} MB and {MAX_MEGAPIXELS} "
            f"million pixels. {help_text}",
        )

    def encoded(self, upload: Any) -> Any:
        """The result or the refusal is kept with the upload, as it takes seconds."""
        if not hasattr(upload, "encoded"):
            try:
                upload.encoded = self.encode(upload)
            except Refusal as refusal:
                upload.encoded = refusal
        return upload.encoded

    def clean(self, data: Any, initial: Any = None) -> Any:
        if not (upload := super().clean(data, initial)):
            return None
        if isinstance(encoded := self.encoded(upload), Refusal):
            raise forms.ValidationError(encoded.message)
        return encoded


class PictureAdmin(RecordAdmin):
    """For a record whose `form` declares a `PictureField`."""

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if self.has_add_permission(request) or self.has_change_permission(request):
            for name, field in self._sent(request).items():
                # Before the form is saved, which holds the editorial lock.
                field.encoded(request.FILES[name])
        return super().changeform_view(request, *args, **kwargs)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        form = context["adminform"].form
        for name in self._sent(request).keys() - form.errors.keys():
            form.add_error(name, "Choose the picture again: a browser does not keep it.")
        return super().render_change_form(request, context, *args, **kwargs)

    def _sent(self, request: HttpRequest) -> dict[str, PictureField]:
        return {
            name: field
            for name, field in self.form.declared_fields.items()
            if isinstance(field, PictureField) and name in request.FILES
        }
