"""Child rows in a record's form."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from publishing.admin.layout import SMALL_TEXTAREAS, unnamed
from publishing.kind import kind_of


class LabelledTabularInline(admin.TabularInline):
    """A screen reader does not take a column's heading as the name of the inputs under it."""

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        base: Any = super().get_formset(request, obj, **kwargs)

        class LabelledFormSet(base):
            def add_fields(self, form: Any, index: int | None) -> None:
                super().add_fields(form, index)
                # Not through bound fields: they are cached, and a subclass may replace a field.
                for field in form.fields.values():
                    if field.label and not field.widget.is_hidden:
                        field.widget.attrs.setdefault("aria-label", field.label)

        return LabelledFormSet


class _Child(admin.options.InlineModelAdmin):
    """Child rows are part of their parent, so they follow its permissions."""

    extra = 0
    formfield_overrides = SMALL_TEXTAREAS

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        named = super().get_fields(request, obj)
        children = kind_of(self.parent_model).public_children.values()
        public = next((child.fields for child in children if child.model is self.model), {})
        return [*named, *unnamed(public, [(None, {"fields": named})], self.exclude or ())]

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        parent = self.admin_site.get_model_admin(self.parent_model)
        return parent.has_change_permission(request, obj)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request, obj)


class TabularChild(_Child, LabelledTabularInline):
    pass


class StackedChild(_Child, admin.StackedInline):
    pass
