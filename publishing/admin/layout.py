"""What the forms of records and of their child rows share."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.contrib.admin.utils import flatten_fieldsets
from django.db import models

SMALL_TEXTAREAS: Any = {models.TextField: {"widget": forms.Textarea({"rows": 3, "cols": 80})}}


def unnamed(
    fields: Mapping[str, models.Field], fieldsets: Any, managed: Iterable[str] = ()
) -> list[str]:
    """The editable fields that a layout leaves out."""
    named = {*flatten_fieldsets(fieldsets), *managed}
    return [name for name, field in fields.items() if field.editable and name not in named]
