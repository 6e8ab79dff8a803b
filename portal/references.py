"""Reading and rewriting the references in a record's data, whatever its kind."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from django.db import models

from publishing.kind import Ref, get_kind, target_of
from publishing.record import Record
from publishing.values import Data

# Gives the id to refer to instead, or None to drop the reference.
Target = Callable[[Ref], str | None]


def repointed(record: Record, target: Target) -> Record:
    """A child row goes with a reference that it cannot do without."""
    kind = get_kind(record.kind)
    data = _repointed(kind.public_fields, record.data, target)
    for name, child in kind.public_children.items():
        needed = [n for n, field in child.fields.items() if field.is_relation and not field.blank]
        rows = (_repointed(child.fields, row, target) for row in data[name])
        data[name] = [row for row in rows if all(row[n] for n in needed)]
    for name in kind.reference_maps:
        found = {key: target(Ref(key.partition(":")[0], pk)) for key, pk in data[name].items()}
        data[name] = {key: pk for key, pk in found.items() if pk}
    return replace(record, data=data)


def parent_of(record: Record) -> Ref | None:
    """The record on whose page a detail is a row, which is the first that it refers to."""
    return next(iter(record.references()), None) if get_kind(record.kind).is_detail else None


def _repointed(fields: Mapping[str, models.Field], values: Data, target: Target) -> Data:
    data = dict(values)
    for name, field in fields.items():
        if field.is_relation and values[name]:
            kind = target_of(field).name
            if field.many_to_many:
                data[name] = sorted({new for pk in values[name] if (new := target(Ref(kind, pk)))})
            else:
                data[name] = target(Ref(kind, values[name]))
    return data
