"""The half of a kind that needs only one record's data. Records and editions are built on it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from django.core.exceptions import ValidationError
from django.db import models

from publishing.errors import Problem
from publishing.models import WorkingRow
from publishing.reference_maps import ReferenceMapField
from publishing.values import Data, clean_value, default_of

Facets = Mapping[str, Sequence[str]]
# From a record's id and data to the ids of the records that are shown beside it.
Matcher = Callable[[str, Data], Sequence[str]]


class Ref(NamedTuple):
    kind: str
    id: str


@dataclass(frozen=True)
class Child:
    """Rows that are published as part of their parent, in their model's order."""

    model: type[models.Model]
    parent_field: str
    fields: dict[str, models.Field]


class Shape:
    name: ClassVar[str]
    model: ClassVar[type[WorkingRow]]
    # Public fields are listed by hand, so that a new column is private until someone decides.
    fields: ClassVar[tuple[str, ...]]
    # Those that the record's page places itself. Each of the others gets a row among its facts.
    laid_out: ClassVar[tuple[str, ...]] = ()
    # The related name of each child model, with its public fields.
    children: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # Often edited and seldom shown elsewhere, so `Edition.outline` leaves them out.
    prose: ClassVar[tuple[str, ...]] = ()
    search_fields: ClassVar[tuple[str, ...]] = ()
    # `upgrades[n]` turns data of schema n into schema n + 1. Stored bytes are never rewritten.
    schema: ClassVar[int] = 1
    upgrades: ClassVar[Mapping[int, Callable[[Data], Data]]] = {}
    # Its records are rows of another's page, so histories list them last.
    is_detail: ClassVar[bool] = False

    def title(self, data: Data) -> str:
        return data.get("name") or data["slug"]

    def caveat(self, data: Data) -> str:
        """What readers must be told wherever the title stands alone, in their language."""
        return ""

    def search_words(self, data: Data) -> list[str]:
        words = [self.title(data), data["slug"]]
        for name in self.search_fields:
            words += data[name] if isinstance(data[name], list) else [data[name]]
        return [word for word in words if word]

    def facets(self, data: Data) -> Facets:
        return {}

    def matcher(self, facets: Mapping[str, Facets]) -> Matcher:
        """Picks related records of this kind, given the facets of them all by id."""
        return lambda record_id, data: ()

    def validate(self, data: Data) -> Iterable[Problem]:
        """Rules that span fields. Called only once every field is valid by itself."""
        return ()

    @property
    def label(self) -> str:
        return str(self.model._meta.verbose_name)

    def describe(self, data: Data) -> str:
        return f"{self.label} “{self.title(data)}”"

    @cached_property
    def public_fields(self) -> dict[str, models.Field]:
        return _fields_of(self.model, ("slug", "is_sample", *self.fields))

    @cached_property
    def public_children(self) -> dict[str, Child]:
        found = {}
        for name, fields in self.children.items():
            relation: Any = self.model._meta.get_field(name)
            model = relation.related_model
            found[name] = Child(model, relation.field.name, _fields_of(model, fields))
        return found

    @property
    def plain_facts(self) -> list[str]:
        """A `_zh` twin has no row: it stands in for its English."""
        return [n for n in self.fields if n not in ("name", *self.laid_out) and n[-3:] != "_zh"]

    def blank(self) -> Data:
        return self.with_defaults({})

    def upgrade(self, data: Data, schema: int) -> Data:
        for step in range(schema, self.schema):
            data = self.upgrades[step](data)
        return self.with_defaults(data)

    def with_defaults(self, data: Data) -> Data:
        """Fills in the fields that were added after the data was written."""
        filled = _filled(self.public_fields, data)
        for name, child in self.public_children.items():
            filled[name] = [_filled(child.fields, row) for row in data.get(name, ())]
        return filled

    def clean(self, data: Data) -> tuple[Data, list[Problem]]:
        """The data as a snapshot would hold it, and every fault, placed by field name."""
        problems: list[Problem] = []
        cleaned = _clean_fields(self.public_fields, data, "", problems)
        for name, child in self.public_children.items():
            cleaned[name] = [
                _clean_fields(child.fields, row, f"{name} {number}, ", problems)
                for number, row in enumerate(data.get(name) or (), 1)
            ]
        return cleaned, problems or list(self.validate(cleaned))

    def references(self, data: Data) -> Iterator[tuple[str, Ref]]:
        """Each record that the data refers to, with the field that holds the reference."""
        for path, target in self.reference_fields.items():
            child, _dot, name = path.rpartition(".")
            for row in data[child] if child else [data]:
                ids = row[name] if isinstance(row[name], list) else [row[name]]
                yield from ((path, Ref(target, pk)) for pk in ids if pk)
        for name in self.reference_maps:
            yield from ((name, ref) for ref in mapped_references(data[name]))

    @cached_property
    def reference_maps(self) -> list[str]:
        return [n for n, f in self.public_fields.items() if isinstance(f, ReferenceMapField)]

    @cached_property
    def fields_by_path(self) -> dict[str, models.Field]:
        """Every public field, as "field" or "child.field"."""
        return self.public_fields | {
            f"{child_name}.{name}": field
            for child_name, child in self.public_children.items()
            for name, field in child.fields.items()
        }

    @cached_property
    def reference_fields(self) -> dict[str, str]:
        """The name of the kind that each reference leads to, by the field's path."""
        names: dict[Any, str] = {shape.model: name for name, shape in SHAPES.items()}
        fields = self.fields_by_path.items()
        return {path: names[field.related_model] for path, field in fields if field.is_relation}


# By name. `publishing.kind.register` fills it.
SHAPES: dict[str, Shape] = {}


def mapped_references(ids: Mapping[str, str]) -> list[Ref]:
    """What a `ReferenceMapField` holds."""
    refs = (Ref(key.partition(":")[0], pk) for key, pk in ids.items())
    # A redaction may have taken a kind's name out of a key.
    return [ref for ref in refs if ref.kind in SHAPES]


def _fields_of(model: type[models.Model], names: Iterable[str]) -> dict[str, Any]:
    return {name: model._meta.get_field(name) for name in names}


def _filled(fields: Mapping[str, models.Field], data: Data) -> Data:
    if fields.keys() <= data.keys():
        return dict(data)
    return data | {name: default_of(field) for name, field in fields.items() if name not in data}


def _clean_fields(
    fields: Mapping[str, models.Field], data: Data, prefix: str, problems: list[Problem]
) -> Data:
    cleaned = {}
    for name, field in fields.items():
        try:
            cleaned[name] = clean_value(field, data.get(name))
        except ValidationError as error:
            problems.append(Problem(prefix + name, " ".join(error.messages)))
            cleaned[name] = default_of(field)
    return cleaned
