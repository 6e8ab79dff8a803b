"""The admin of every record kind: save a draft, preview, submit or publish."""

import uuid
from collections.abc import Mapping, Sequence
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from publishing import actions, change_notes, drafts, embargoes, pending
from publishing.actions.approve import is_solo
from publishing.admin import chinese, lost_edits, record_views, stale_forms, tools
from publishing.admin.feedback import actor_of, announce, refusals_as_messages
from publishing.admin.layout import SMALL_TEXTAREAS, unnamed
from publishing.admin.repeats import once, posted_once
from publishing.admin.states import STATES, StateFilter, state_of
from publishing.admin.tabs import divide
from publishing.confirmation import require_confirmed
from publishing.kind import kind_of, ref_of
from publishing.models import ChangeSet, WorkingRow
from publishing.pending import change_set_url

_TOOL_ROUTES: list[tuple[str, tools.Place]] = [("<uuid:pk>/", "record"), ("", "list")]


class RecordAdmin(admin.ModelAdmin):
    change_form_template = "admin/publishing/record_form.html"
    formfield_overrides = SMALL_TEXTAREAS
    actions = ["submit_selected"]
    # Public fields that code fills in, or that the layout offers only at times.
    managed_fields: tuple[str, ...] = ()
    # Each tab's label, with the titles of its fieldsets and the prefixes of its inlines.
    tabs: Mapping[str, Sequence[str]] = {}
    list_per_page = 50
    show_full_result_count = False

    @admin.display(description="State")
    def state(self, row: WorkingRow) -> str:
        key = state_of(row)
        return format_html('<span class="state state-{}">{}</span>', key, STATES[key][0])

    def get_list_display(self, request: HttpRequest) -> Any:
        return (*super().get_list_display(request), "state")

    def get_list_filter(self, request: HttpRequest) -> Any:
        return (StateFilter, *super().get_list_filter(request))

    def get_prepopulated_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return {"slug": ["name"]} if obj is None and "name" in kind_of(self.model).fields else {}

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return kind_of(self.model).may_edit(actor_of(request), [str(obj.pk)] if obj else [])

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        prefix = f"{self.opts.app_label}_{self.opts.model_name}"
        added = [
            path(
                f"{route}{tool.name}/",
                self.admin_site.admin_view(self._run_tool),
                {"tool": tool},
                name=f"{prefix}_{tool.name}",
            )
            for route, place in _TOOL_ROUTES
            for tool in tools.tools_of(self, place)
        ]
        own = [
            path(
                f"<uuid:pk>/{name}/",
                self.admin_site.admin_view(posted_once(view)),
                {"model_admin": self},
                name=f"{prefix}_{name}",
            )
            for name, view in record_views.VIEWS.items()
        ]
        return [*added, *own, *super().get_urls()]

    def _run_tool(self, request: HttpRequest, tool: tools.Tool, **kwargs: Any) -> HttpResponse:
        if not tool.allows(request, self):
            raise PermissionDenied
        if {"_submit", "_publish"} & request.POST.keys():
            return once(request, lambda: tool.view(request, self, **kwargs))
        return tool.view(request, self, **kwargs)

    def get_actions(self, request: HttpRequest) -> Any:
        def as_action(tool: tools.Tool) -> Any:
            return lambda model_admin, request, rows: tool.view(request, model_admin, rows)

        return super().get_actions(request) | {
            tool.name: (as_action(tool), tool.name, tool.label)
            for tool in tools.offered(request, self, "selection")
        }

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {"list_tools": tools.offered(request, self, "list"), **(extra_context or {})}
        return super().changelist_view(request, context)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.method != "POST":
            return super().changeform_view(request, *args, **kwargs)
        return once(request, lambda: self._save_form(request, *args, **kwargs))

    def _save_form(
        self, request: HttpRequest, object_id: Any = None, *args: Any, **kwargs: Any
    ) -> Any:
        opened = object_id and lost_edits.Stored.unseal(object_id, request.POST)
        if opened and not self.model._default_manager.filter(pk=object_id).exists():
            return record_views.deleted(request, self, object_id)
        return super().changeform_view(request, object_id, *args, **kwargs)

    def get_layout(self, request: HttpRequest, obj: Any = None) -> Any:
        """Override this where a stock admin would override `get_fieldsets`."""
        return super().get_fieldsets(request, obj)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        """A public field that the layout does not name gets a section before the last."""
        layout = list(self.get_layout(request, obj))
        if rest := unnamed(kind_of(self.model).public_fields, layout, self.managed_fields):
            layout.insert(max(len(layout) - 1, 1), ("Further facts", {"fields": rest}))
        return layout

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form = chinese.keeping_chinese(super().get_form(request, obj, change, **kwargs))
        return stale_forms.guarded(form) if obj else form

    def get_formsets_with_inlines(self, request: HttpRequest, obj: Any = None) -> Any:
        stale = getattr(obj, "stale_form", None)
        for formset, inline in super().get_formsets_with_inlines(request, obj):
            formset.form = chinese.keeping_chinese(formset.form)
            yield stale.formset_class(formset) if stale else formset, inline

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        chinese.hide_fields(context)
        context.update(is_solo=is_solo(), change_note=request.POST.get("change_note", ""))
        if row := kwargs.get("obj"):
            posted = request.method == "POST"
            if not posted:
                stored = lost_edits.Stored.of(row)
                context.update(change_note=stored.data["change_note"])
            context.update(
                kind=kind_of(row).name,
                state=self.state(row),
                record_tools=tools.offered(request, self, "record"),
                edit_version=request.POST.get("edit_version", "") if posted else row.edit_version,
                edit_base=request.POST.get("edit_base", "") if posted else stored.seal(row.pk),
                clash=getattr(context["adminform"].form, "clash", None),
                colleagues=[
                    name
                    for name in drafts.typists([ref_of(row)]).get(str(row.pk), ())
                    if name != actor_of(request).username
                ],
                embargo=embargoes.end_of([ref_of(row)]),
                withdrawal=record_views.withdrawal_of(row),
                sent_back=ChangeSet.objects.filter(
                    state=ChangeSet.State.SENT_BACK, revisions__record=row.pk
                ).last(),
            )
        if self.tabs:
            collided = clash.collided_fields() if (clash := context.get("clash")) else ()
            inlines = context["inline_admin_formsets"]
            context["tabs"] = divide(self.tabs, context["adminform"], inlines, collided)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        """The row is saved with its children, in `save_related`, so that they count as one edit."""

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        row, review = form.instance, form.instance.change_set
        # An inline formset clears the default id of a parent that is being added.
        row.pk = row.pk or uuid.uuid4()
        # A pop-up has no field for it.
        note = request.POST.get("change_note", change_notes.note_of(row))
        with actions.editing(actor=actor_of(request), row=row, version=row.edit_version):
            self.save_row(request, row, form, change)
            if stale := getattr(row, "stale_form", None):
                super().save_related(request, form, stale.private(formsets), change)
                note = stale.save()["change_note"]
            else:
                super().save_related(request, form, formsets, change)
        change_notes.keep(actor_of(request), row, note)
        row.change_note = note
        if review and not row.change_set_id:
            text = 'Your edit cancelled the review of <a href="{}">change set {}</a>.'
            messages.warning(request, format_html(text, change_set_url(review), review.pk))

    def save_row(self, request: HttpRequest, row: Any, form: Any, change: bool) -> None:
        """Override this where a stock admin would override `save_model`."""
        row.save()

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: Any = None) -> Any:
        return self._next_step(request, obj) or super().response_add(
            request, obj, post_url_continue
        )

    def response_change(self, request: HttpRequest, obj: Any) -> Any:
        return self._next_step(request, obj) or super().response_change(request, obj)

    def _next_step(self, request: HttpRequest, row: Any) -> HttpResponse | None:
        if "_preview" in request.POST:
            return HttpResponseRedirect(reverse("preview", args=ref_of(row)))
        if not {"_submit", "_publish"} & request.POST.keys():
            return None
        verb = actions.publish if "_publish" in request.POST else actions.submit
        with refusals_as_messages(request):
            announce(
                request, verb(actor=actor_of(request), refs=[ref_of(row)], note=row.change_note)
            )
        row.refresh_from_db()
        if state_of(row) in ("draft", "changed"):
            messages.info(request, "Your edit is saved as a draft.")
        return HttpResponseRedirect(record_views.form_url(row))

    @admin.action(
        description="Submit the selected drafts as one change set", permissions=["change"]
    )
    def submit_selected(self, request: HttpRequest, queryset: QuerySet) -> HttpResponse | None:
        with refusals_as_messages(request):
            refs = [ref_of(row) for row in queryset.filter(has_draft=True)]
            included = "They are submitted along with yours."
            require_confirmed(pending.colleagues_drafts(actor_of(request), refs, included))
            note = change_notes.joined(refs)
            change_set = actions.submit(actor=actor_of(request), refs=refs, note=note)
            announce(request, change_set)
            return HttpResponseRedirect(change_set_url(change_set))
        return None
