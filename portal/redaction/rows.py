"""Every text column of every table, so that a table added later is covered from its first day."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.db import IntegrityError, models
from django.db.models import F
from django.db.models.functions import Cast
from django.utils.text import capfirst

from portal.redaction.marking import Marker, holds_text
from portal.redaction.occurrences import Occurrence, excerpt
from publishing.drafts import update_rows
from publishing.errors import Refusal
from publishing.kind import Ref, all_kinds
from publishing.models import ChangeSet, Job, WorkingRow

# Accounts and their credentials are an owner's to manage. The other apps hold codes, or caches
# that are dropped whole.
_APPS_LEFT = {"auth", "axes", "build", "contenttypes", "otp_static", "otp_totp", "sessions"}
# Of these tables only the named columns are free text. Revisions and the projection have their own
# procedure, and the ledger holds no free text.
_ONLY = {
    "admin.logentry": {"object_repr", "change_message"},
    "publishing.changeset": {"title", "note", "review_note"},
    "publishing.comment": {"text"},
    "publishing.contribution": {"change_note"},
    "publishing.job": {"key", "error"},
    "reports.issuedreport": set(),
    "reports.issuerecord": set(),
    "reports.requestedpdf": set(),
    "sso.identity": set(),
    "tokens.apitoken": {"name"},
}
_CUT_TITLE = re.compile(r"(.*)(…(?: and [\d,]+ more)?)", re.DOTALL)


@dataclass(frozen=True)
class AffectedRow:
    model: type[models.Model]
    pk: Any
    old: dict[str, Any]
    new: dict[str, Any]

    def occurrence(self, marker: Marker) -> Occurrence:
        meta: Any = self.model._meta
        sort = "Admin log entries" if self.model is LogEntry else capfirst(meta.verbose_name_plural)
        fields = ", ".join(str(meta.get_field(name).verbose_name) for name in self.new)
        return Occurrence(str(sort), fields, excerpt(marker.matcher, self.old, self.new))


def find(marker: Marker) -> Iterator[AffectedRow]:
    for model in apps.get_models():
        if not (fields := _text_fields(model)):
            continue
        # As text, since decoding JSON is most of the cost of a row that is already cleared.
        texts = (Cast(field.name, models.TextField()) for field in fields)
        for pk, *values in model._base_manager.order_by().values_list("pk", *texts).iterator(500):
            name = (model, hashlib.sha256(repr(values).encode()).digest())
            if name in marker.cleared:
                continue
            old, new = {}, {}
            for field, text in zip(fields, values, strict=True):
                value = json.loads(text) if text and isinstance(field, models.JSONField) else text
                if value and (marked := _marked(marker, field, value)) != value:
                    old[field.name], new[field.name] = value, marked
            if new:
                yield AffectedRow(model, pk, old, new)
            else:
                marker.cleared.add(name)


def rewrite(affected: Sequence[AffectedRow]) -> None:
    # A form that was opened before would put the text back when saved.
    update_rows(set(_records_of(affected)), edit_version=F("edit_version") + 1)
    for item in affected:
        row = item.model._base_manager.filter(pk=item.pk)
        if item.model is Job and "key" in item.new:
            # The key was made from a slug. The sweep that queued the job will queue it again.
            row.delete()
            continue
        counters = {f.name: F(f.name) + 1 for f in item.model._meta.fields if _is_form_counter(f)}
        try:
            row.update(**item.new, **counters)
        except IntegrityError:
            raise Refusal(
                f"Two {item.model._meta.verbose_name_plural} would become the same. Remove one "
                "line of the text at a time, or rename one of them first."
            ) from None


def end_sessions(marker: Marker) -> None:
    """A session can hold a message or a half-filled form, and is signed, so it cannot be edited."""
    for session in list(Session.objects.all()):
        held = {k: v for k, v in session.get_decoded().items() if not k.startswith("_auth")}
        if marker.matcher.spans(json.dumps(held, default=str)):
            session.delete()


def _text_fields(model: type[models.Model]) -> list[models.Field]:
    meta = model._meta
    if meta.proxy or meta.app_label in _APPS_LEFT:
        return []
    only = _ONLY.get(meta.label_lower, set() if meta.app_label == "publishing" else None)
    fields = [field for field in meta.local_concrete_fields if holds_text(field)]
    return [field for field in fields if only is None or field.name in only]


def _marked(marker: Marker, field: models.Field, value: Any) -> Any:
    if isinstance(field, models.JSONField):
        return (
            marker.json(value) if marker.concerns(json.dumps(value, ensure_ascii=False)) else value
        )
    if field.model is ChangeSet and (cut := _CUT_TITLE.fullmatch(value)):
        value = marker.matcher.replace_cut_off(cut[1]) + cut[2]
    elif field.model is LogEntry and len(value) == field.max_length:
        value = marker.matcher.replace_cut_off(value)[: field.max_length]
    return marker.field(field, value)


def _is_form_counter(field: models.Field) -> bool:
    """The lost-edit guard of private work, such as an auditor's sheet."""
    return field.model._meta.label_lower == "audits.sheet" and field.name == "version"


def _records_of(affected: Sequence[AffectedRow]) -> Iterator[Ref]:
    kinds = {kind.model: kind for kind in all_kinds()}
    parents = {c.model: (k, c) for k in all_kinds() for c in k.public_children.values()}
    for item in affected:
        if issubclass(item.model, WorkingRow):
            yield Ref(kinds[item.model].name, str(item.pk))
        elif item.model in parents:
            kind, child = parents[item.model]
            rows = item.model._base_manager.values_list(child.parent_field, flat=True)
            yield Ref(kind.name, str(rows.get(pk=item.pk)))
