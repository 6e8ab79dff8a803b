"""A new release as an entry of its own. Results, audits and checks stay with the old one."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect

from publishing import actions
from publishing.admin.feedback import actor_of, refusals_as_messages
from publishing.admin.record_views import editable_row, form_url, record_page
from publishing.edition import Edition
from publishing.errors import Problem, Refusal
from publishing.kind import get_kind, ref_of
from publishing.locking import writing
from publishing.models import Published
from publishing.record import Record
from publishing.snapshots import restore
from publishing.text import make_slug
from publishing.values import Data
from registry.models import Benchmark

# True of the old release, and not known to be true of the new one.
NOT_COPIED = (
    "aliases",
    "name_zh",
    "successor",
    "size",
    "first_released",
    "releases",
    "citation_short",
    "paper_title",
    "arxiv_id",
    "doi",
)


class ReleaseForm(forms.Form):
    version = forms.CharField(max_length=60, help_text="Such as v2.")
    name = forms.CharField(
        max_length=200, required=False, help_text="If empty, the old name and the version."
    )
    released_on = forms.DateField(
        label="Release date", required=False, widget=forms.DateInput({"type": "date"})
    )
    reuses_data = forms.BooleanField(label="It reuses data from the old release", required=False)


def copy_as_release(*, actor: User, old: Record, values: Data) -> Benchmark:
    """Saves the copy as a draft."""
    kind = get_kind("benchmark")
    data, problems = kind.clean(_new_release(old, values))
    with writing():
        was_used = Published.objects.filter(kind=kind.name, slug=data["slug"]).exists()
        if was_used or Benchmark.objects.filter(slug=data["slug"]).exists():
            problems.append(Problem("name", f"the slug “{data['slug']}” is taken; choose another"))
        if problems:
            raise Refusal("Nothing was copied.", problems)
        row = Benchmark(slug=data["slug"])
        with actions.editing(actor=actor, row=row, version=0, verbatim=True):
            row.save()
            restore(kind, {str(row.pk): data})
    return row


def _new_release(old: Record, values: Data) -> Data:
    name, day = values["name"] or f"{old.title} {values['version']}", values["released_on"]
    return {field: value for field, value in old.data.items() if field not in NOT_COPIED} | {
        "name": name,
        "slug": make_slug(name),
        "status": "active",
        "first_released": day and day.year,
        "releases": [{"key": values["version"], "released_on": day}],
        "derived_from": old["derived_from"] + [old.id] * values["reuses_data"],
        "sources": [
            source | {"supports": [name for name in source["supports"] if name not in NOT_COPIED]}
            for source in old["sources"]
        ],
    }


def copy(request: HttpRequest, model_admin: Any, pk: UUID) -> HttpResponse:
    row = editable_row(request, model_admin, pk)
    if not (old := Edition.for_writing().get(*ref_of(row))):
        raise Http404
    form = ReleaseForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_as_messages(request):
            new = copy_as_release(actor=actor_of(request), old=old, values=form.cleaned_data)
            messages.success(request, "Copied as a draft. Check each fact against the new release.")
            return HttpResponseRedirect(form_url(new))
    return record_page(request, row, "copy", form=form)
