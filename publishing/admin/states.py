"""Where a working row stands between draft and publication, as the admin lists it."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from publishing.models import PublicState, WorkingRow

# The first that matches is a row's state.
STATES = {
    "in-review": ("In review", Q(change_set__isnull=False)),
    "draft": ("Draft", Q(public_state=PublicState.UNPUBLISHED)),
    "withdrawn": ("Withdrawn", Q(public_state=PublicState.WITHDRAWN)),
    "changed": ("Changed since published", Q(has_draft=True)),
    "published": ("Published", Q(has_draft=False)),
}


def state_of(row: WorkingRow) -> str:
    if row.change_set_id:
        return "in-review"
    if row.public_state != PublicState.PUBLISHED:
        return "draft" if row.public_state == PublicState.UNPUBLISHED else "withdrawn"
    return "changed" if row.has_draft else "published"


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(key, label) for key, (label, _rows) in STATES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        if self.value() not in STATES:
            return queryset
        for key, (_label, rows) in STATES.items():
            if key == self.value():
                return queryset.filter(rows)
            queryset = queryset.exclude(rows)
        return queryset
