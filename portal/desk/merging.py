"""Two entries for one benchmark or organisation become one, in one change set."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.contrib.admin.widgets import AutocompleteSelect
from django.http import HttpRequest, HttpResponse

from audits.standing import successors
from portal.desk.previews import BulkPage
from portal.references import repointed
from publishing import drafts
from publishing.admin.record_views import editable_row
from publishing.batch import Batch, Item
from publishing.edition import Edition
from publishing.errors import Problem, Refusal
from publishing.kind import Ref, get_kind, kind_of, ref_of
from publishing.models import PublicState
from publishing.record import Record
from publishing.values import Data
from registry.models import AIModel, Benchmark

# What the entry that stays gains, beside names. Conflict marks and boards depend on these.
CARRIED_OVER = {
    "benchmark": ("organisations", "funders", "derived_from"),
    "organisation": ("parents",),
}
# The admin's autocomplete is addressed by a field that refers to the kind.
_PICKED_AS: dict[str, Any] = {"benchmark": Benchmark.successor, "organisation": AIModel.maker}


def plan_merge(batch: Batch, duplicate: Ref, kept: Ref) -> list[str]:
    """Returns what the editor should know about references that stay as they are."""
    old, new = batch.base.get(*duplicate), batch.base.get(*kept)
    if not (old and new) or old.withdrawal or new.withdrawal or duplicate == kept:
        raise Refusal("Only two different published records can be merged.")
    if old.is_sample != new.is_sample:
        raise Refusal("A fictional sample cannot be merged with a real record.")
    others = [r for r in batch.base.all_referring(old.id) if r.ref not in (duplicate, kept)]
    staying = [record for record in others if _is_bound_to_its_subject(batch.base, record)]
    moving = [record for record in others if record not in staying]
    items = _items_without_drafts(batch, [old, new, *moving])
    batch.withdraw(old.kind, old.slug, f"A duplicate of {new.title}, and merged into it.", new.id)
    batch.change(items[kept], _combined(old, new))
    for record in moving:
        batch.change(items[record.ref], _redirected(record, old, new))
    return _left_behind(old, items[kept]) + [
        f"The {audit.describe()} attests to this very entry, so it stays with it and will not be "
        f"listed under {new.title}. To keep it listed, merge the other way round."
        for audit in staying
    ]


def _left_behind(old: Record, kept: Item) -> list[str]:
    """The duplicate's facts that the entry that stays will not have."""
    kind, data = get_kind(old.kind), kept.data or {}
    gained = {
        "slug",
        "name",
        "name_zh",
        "aliases",
        "provenance",
        "formatted",
        *CARRIED_OVER[old.kind],
    }

    def lacks(name: str) -> bool:
        if isinstance(old[name], list):
            return any(member not in data[name] for member in old[name])
        return bool(old[name]) and old[name] != data[name]

    labels = {name: field.verbose_name for name, field in kind.public_fields.items()}
    labels |= {
        n: str(child.model._meta.verbose_name_plural) for n, child in kind.public_children.items()
    }
    lost = [str(label) for name, label in labels.items() if name not in gained and lacks(name)]
    text = f"Not carried over from {old.title}: {', '.join(lost)}. Copy what you need first."
    return [text] if lost else []


def _is_bound_to_its_subject(edition: Edition, record: Record) -> bool:
    """Re-pointing such an audit would claim that it examined something that it did not."""
    if record.kind != "audit":
        return False
    pinned = record["benchmark_digest"] or record["raters"]
    return bool(pinned or record["supersedes"] or successors(edition, record))


def _items_without_drafts(batch: Batch, records: Sequence[Record]) -> dict[Ref, Item]:
    edited = {
        str(pk)
        for rows in drafts.working_rows(record.ref for record in records)
        for pk in rows.exclude(has_draft=False, change_set=None).values_list("pk", flat=True)
    }
    if edited:
        cause = "it has unpublished changes; publish or discard them first, at "
        problems = [
            Problem(record.describe(), cause + drafts.form_url(record.ref))
            for record in records
            if record.id in edited
        ]
        raise Refusal("Nothing was merged.", problems)
    return {
        item.ref: item
        for kind in {record.kind for record in records}
        for item in batch.look_up(kind, (r.slug for r in records if r.kind == kind)).values()
    }


def _combined(old: Record, new: Record) -> Data:
    names = dict.fromkeys([*new["aliases"], old["name"], old["name_zh"], *old["aliases"]])
    data = new.data | {"aliases": [n for n in names if n not in ("", new["name"], new["name_zh"])]}
    for name in CARRIED_OVER[new.kind]:
        data[name] = new[name] + [value for value in old[name] if value not in new[name]]
    data = _redirected(Record(*new.ref, data), old, new)
    if new.kind == "organisation":
        return data | {"parents": [row for row in data["parents"] if row["parent"] != new.id]}
    for name in ("derived_from", "compare_with"):
        data[name] = [pk for pk in data[name] if pk != new.id]
    for name in ("successor", "variant_of"):
        data[name] = None if data[name] == new.id else data[name]
    return data | {"releases": _all_releases(old, new)}


def _all_releases(old: Record, new: Record) -> list[Data]:
    """Where dates do not settle the order, the newest release of the entry that stays is last."""
    keys = {release["key"] for release in new["releases"]}
    releases = [r for r in old["releases"] if r["key"] not in keys] + new["releases"]
    dated = iter(sorted((r for r in releases if r["released_on"]), key=lambda r: r["released_on"]))
    return [next(dated) if release["released_on"] else release for release in releases]


def _redirected(record: Record, old: Record, new: Record) -> Data:
    return repointed(record, lambda ref: new.id if ref.id == old.id else ref.id).data


def merge(request: HttpRequest, model_admin: Any, pk: UUID) -> HttpResponse:
    row = editable_row(request, model_admin, pk)
    published = model_admin.model.objects.filter(public_state=PublicState.PUBLISHED)
    form = forms.Form(request.POST if request.method == "POST" else None)
    form.fields["kept"] = forms.ModelChoiceField(
        published.exclude(pk=pk),
        label="The entry that stays",
        widget=AutocompleteSelect(_PICKED_AS[kind_of(row).name].field, model_admin.admin_site),
        error_messages={"invalid_choice": "Choose another entry that is published."},
    )
    introduction = (
        f"“{row}” will be withdrawn, and point to the entry that stays. That entry keeps its "
        "own facts, and gains this one’s names, its ties to organisations and what refers to it."
    )
    page = BulkPage(request, model_admin, f"Merge the duplicate {row}", introduction, row)
    return page.respond(form, lambda batch, v: plan_merge(batch, ref_of(row), ref_of(v["kept"])))
