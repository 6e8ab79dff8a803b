"""Entries of a user's file into a batch, for any record kind."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from rapidfuzz import fuzz, process

from publishing.batch import Batch, Item
from publishing.errors import Problem, Refusal
from publishing.kind import Kind, get_kind, target_of
from publishing.models import PublicState
from publishing.text import fold, make_slug
from publishing.values import Data, clean_value
from registry.cells import read_value, split_list, typed_like
from registry.exporting import STAMP, Exported, export_rows
from registry.files import FileRecord, header_key, limits, read_file, read_records
from registry.models import Organisation
from registry.terms.fields import TermsField
from registry.terms.tree import TermTree

# Other names that people give a column.
SYNONYMS = {"license": "licence", "organizations": "organisations", "sample": "is_sample"}


def load_entries(batch: Batch, kind_name: str, entries: Sequence[FileRecord]) -> list[str]:
    """Creates or updates by slug. Faults go to `batch.problems`; ignored columns are returned.

    A field that the file leaves out keeps its value, and one that it leaves empty becomes unknown.
    """
    return _Loader(batch, get_kind(kind_name)).load(entries)


def load_packaged(batch: Batch, kind_name: str, path: Path) -> None:
    """For the shipped catalogue, in which a stray column is a bug."""
    if ignored := load_entries(batch, kind_name, read_records(read_file(path), path.name)):
        raise Refusal(f"{path.name} has unknown fields: {', '.join(ignored)}.")


class _Loader:
    def __init__(self, batch: Batch, kind: Kind) -> None:
        self.batch, self.kind = batch, kind
        self.ignored: dict[str, None] = {}
        self._organisations: dict[str, str] | None = None
        self._slugs: set[str] = set()
        self._named: set[tuple[str, str]] = set()
        self._unread: set[str] = set()
        self._parts = 0

    def load(self, entries: Sequence[FileRecord]) -> list[str]:
        by_slug: dict[str, tuple[FileRecord, Data]] = {}
        for entry in self.kind.gather(entries):
            try:
                values = self.kind.from_file(entry.values)
            except Refusal as refusal:
                for problem in refusal.problems or [Problem("", refusal.message)]:
                    self._fault(entry, problem.place, problem.cause)
                continue
            slug = values.get("slug")
            if not isinstance(slug, str) or not (slug := slug.strip()):
                self._fault(entry, "slug", "A value is required.")
            elif slug not in by_slug:
                by_slug[slug] = entry, values | {"slug": slug}
            elif by_slug[slug][0].values != entry.values:
                self._fault(entry, "slug", f"{slug!r} is also on line {by_slug[slug][0].line}.")
        self._slugs = set(by_slug)
        items = self.batch.look_up(self.kind.name, by_slug)
        for item in items.values():
            item.expected = True
        self._look_up_references([values for _entry, values in by_slug.values()])
        stamped = [items[slug].ref.id for slug, (e, _) in by_slug.items() if e.values.get(STAMP)]
        exported = export_rows(self.kind, stamped)
        fields = {**self.kind.public_fields, **self.kind.public_children}
        for slug, (entry, values) in by_slug.items():
            item, start = items[slug], {}
            values.pop(STAMP, None)
            if entry.values.get(STAMP):
                if not (values := self._edited(entry, values, exported.get(item.ref.id))):
                    continue
                # The export showed the draft, so the edit is one of the draft.
                start = item.draft or {}
            data = start | self._read(entry, values, fields)
            if item.version is None and not item.data:
                data = self.kind.built_in(data) | data
            for name in data.keys() & self.kind.public_fields.keys():
                if item.published and isinstance(data[name], dict):
                    data[name] = typed_like(item.published[name], data[name])
            self._put(item, data, entry)
        return list(self.ignored)

    def _put(self, item: Item, data: Data, entry: FileRecord) -> None:
        """A value that could not be read is not reported again, as missing."""
        problems, known = self.batch.problems, len(self.batch.problems)
        self.batch.change(item, data, place=f"line {entry.line}")
        problems[known:] = [p for p in problems[known:] if p.place not in self._unread]

    def _edited(self, entry: FileRecord, values: Data, now: Exported | None) -> Data:
        """The cells of an exported row that were edited. The rest are not read, so cannot drift."""
        if not now:
            cause = f"No {self.kind.label} has this slug. For a new one, empty its {STAMP} cell."
            self._fault(entry, "slug", cause)
            return {}
        edited = {name: value for name, value in values.items() if not now.holds(name, value)}
        if edited and str(entry.values[STAMP]).lower() != now.stamp:
            # A file uploaded twice says "Retired" where the record now holds "retired".
            fields = {**self.kind.public_fields, **self.kind.public_children}
            if _agrees(self._read(entry, edited, fields), now.data, fields):
                return {}
            cause = (
                f"“{values['slug']}” was changed after this file was exported, and this row would "
                "undo that. Delete the row, or export again."
            )
            self._fault(entry, "", cause)
            return {}
        return edited

    def _look_up_references(self, rows: Sequence[Data]) -> None:
        """In bulk, so that a long file does not cost queries for each row."""
        for name, field in self.kind.public_fields.items():
            if field.is_relation:
                cells = (cell for row in rows if isinstance(cell := row.get(name), str))
                slugs = {slug.strip() for cell in cells for slug in cell.split(";")}
                _check_named(len(slugs))
                self.batch.look_up(target_of(field).name, slugs - {""})

    def _fault(self, entry: FileRecord, column: str, cause: str) -> None:
        place = f"line {entry.line}, column {column}" if column else f"line {entry.line}"
        if (problem := Problem(place, cause)) not in self.batch.problems[-20:]:
            self.batch.problems.append(problem)

    def _read(
        self, entry: FileRecord, values: Data, fields: Mapping[str, Any], prefix: str = ""
    ) -> Data:
        data = {}
        self._parts += bool(prefix)
        if self._parts > limits.MAX_RECORD_PARTS:
            raise limits.exceeded("parts of records, such as sources", limits.MAX_RECORD_PARTS)
        for column, value in values.items():
            name = self._field_named(entry, column, fields, prefix)
            try:
                if name and isinstance(field := fields[name], models.Field):
                    data[name] = self._value(entry, field, value, entry.from_table and not prefix)
                elif name:
                    data[name] = [
                        self._read(entry, row, fields[name].fields, f"{name} {number}, ")
                        for number, row in enumerate(_child_rows(value), 1)
                    ]
            except ValueError as error:
                self._fault(entry, prefix + column, str(error))
                self._unread.add(f"line {entry.line}, column {prefix}{name}")
        return data

    def _field_named(
        self, entry: FileRecord, column: str, fields: Mapping[str, Any], prefix: str
    ) -> str:
        if column in fields:
            return column
        labels = {header_key(str(getattr(f, "verbose_name", n))): n for n, f in fields.items()}
        if (name := labels.get(column) or SYNONYMS.get(column, "")) in fields:
            return name
        # A near miss is a typo, and ignoring it would silently drop a column of facts.
        if close := process.extractOne(column, list(fields), scorer=fuzz.ratio, score_cutoff=85):
            self._fault(entry, prefix + column, f"There is no such field. Did you mean {close[0]}?")
        self.ignored[column] = None
        return ""

    def _value(self, entry: FileRecord, field: models.Field, value: Any, is_cell: bool) -> Any:
        if field.many_to_many:
            target = target_of(field)
            names = split_list(value, commas=target.model is not Organisation)
            return [self._reference(target, name) for name in names]
        if field.is_relation:
            text = read_value(models.TextField(), value)
            return self._reference(target_of(field), text) if text else None
        if isinstance(field, TermsField):
            return self._terms.keys_for(field.name, split_list(value, commas=False))
        return read_value(field, value, decimal_comma=entry.decimal_comma, is_cell=is_cell)

    @cached_property
    def _terms(self) -> TermTree:
        new = [record for record in self.batch.records() if record.kind == "term"]
        return TermTree(self.batch.base.with_drafts(new))

    def _reference(self, target: Kind, name: str) -> str:
        self._named.add((target.name, name))
        _check_named(len(self._named))
        if target is self.kind and name in self._slugs:
            return self.batch.look_up(target.name, [name])[name].ref.id
        if found := self.batch.find(target.name, name):
            return found
        if target.model is Organisation:
            return self._organisation(name)
        raise ValueError(f"No {target.label} has the slug {name!r}.")

    def _organisation(self, name: str) -> str:
        """Files name organisations in words, and one that is new is created with the record."""
        if self._organisations is None:
            # The name of a merged duplicate now means the organisation that took its place.
            standing = Organisation.objects.exclude(public_state=PublicState.WITHDRAWN)
            standing = standing.none() if self.batch.detached else standing
            rows = standing.values_list("pk", "name", "name_zh", "aliases")
            self._organisations = {
                fold(known): str(pk) for pk, *names, aliases in rows for known in (*aliases, *names)
            }
        if fold(name) not in self._organisations:
            values = {"slug": make_slug(name), "name": name}
            found = self.batch.find("organisation", values["slug"])
            self._organisations[fold(name)] = found or self.batch.put("organisation", values)
        return self._organisations[fold(name)]


def _check_named(count: int) -> None:
    if count > limits.MAX_RECORDS:
        raise limits.exceeded("other records named in one file", limits.MAX_RECORDS)


def _agrees(read: Data, held: Data, fields: Mapping[str, Any]) -> bool:
    """Whether the values read from a file are the ones that a record, or one of its rows, holds."""

    def same(name: str, value: Any) -> bool:
        field, old = fields[name], held[name]
        if not isinstance(field, models.Field):
            rows = zip(value, old, strict=False)
            return len(value) == len(old) and all(_agrees(*row, field.fields) for row in rows)
        try:
            return old == clean_value(
                field, typed_like(old, value) if isinstance(value, dict) else value
            )
        except ValidationError:
            return False

    return all(same(name, value) for name, value in read.items())


def _child_rows(value: Any) -> Iterable[Data]:
    if isinstance(value, str) and value.strip():
        try:
            value = json.loads(value, parse_float=str)
        except (ValueError, RecursionError):
            raise ValueError('Give a JSON list such as [{"key": "value"}].') from None
    if not value:
        return []
    if not isinstance(value, list) or not all(isinstance(row, dict) for row in value):
        raise ValueError("Give a list in which each item has named values.")
    return [{header_key(key): item for key, item in row.items()} for row in value]
