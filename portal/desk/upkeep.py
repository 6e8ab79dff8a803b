"""Published records that need an editor's attention."""

from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.text import capfirst

from audits.conflicts.rules import is_drafted, valid_until
from audits.conflicts.selectors import position_of
from audits.standing import outdated_by, superseded_by
from publishing.drafts import form_url
from publishing.edition import Edition
from publishing.kind import Kind, all_kinds, get_kind
from publishing.models import Published
from publishing.record import Record
from publishing.rows import outdated_in, read_rows
from publishing.translations import SUFFIX, is_translatable
from website.identity.kinds import site_of

# The facts by which visitors choose a benchmark.
KEY_FACTS = (
    "use_when",
    "avoid_for",
    "use_cases",
    "languages",
    "modality",
    "task_format",
    "data_origin",
    "size",
    "grader_method",
    "licence",
    "access",
    "first_released",
    "organisations",
)


class Task(NamedTuple):
    title: str
    detail: str
    url: str
    # The id of a job to retry.
    job: int | None = None


class EditionWithHistories(Edition):
    """Reads the histories of all translatable records in one query, rather than one for each."""

    @cached_property
    def _histories(self) -> dict[str, list[Record]]:
        kinds = [kind.name for kind in translatable_kinds()]
        revised = Published.objects.filter(kind__in=kinds, number=2).values("record")
        rows = Published.objects.filter(record__in=revised, from_seq__lte=self.seq)
        histories: dict[str, list[Record]] = {}
        for record in read_rows(rows.order_by("from_seq")):
            histories.setdefault(record.id, []).append(record)
        return histories

    def history(self, record_id: str) -> list[Record]:
        return self._histories.get(record_id) or super().history(record_id)

    def memo(self, key: Hashable, compute: Callable[[Edition], Any], **_options: Any) -> Any:
        return compute(self)


def translatable_kinds() -> list[Kind]:
    return [kind for kind in all_kinds() if is_translatable(kind.name)]


def overdue_checks(edition: Edition) -> Iterator[Task]:
    for benchmark in _in_use(edition):
        position = position_of(edition, benchmark)
        if not (position.check and position.stale):
            continue
        if position.stale.expired:
            detail = f"Due since {valid_until(position.check.data)}"
        else:
            parties = edition.many("organisation", position.stale.uncovered).values()
            detail = f"The last check did not cover {', '.join(p.title for p in parties)}"
        yield Task(benchmark.title, detail, _new_check_url(benchmark))


def never_checked(edition: Edition) -> Iterator[Task]:
    for benchmark in _in_use(edition):
        checks = edition.referring("check", benchmark.id)
        if all(is_drafted(check.data) for check in checks):
            detail = "Only a model has looked" if checks else ""
            yield Task(benchmark.title, detail, _new_check_url(benchmark))


def outdated_audits(edition: Edition) -> Iterator[Task]:
    """An audit leaves the list once the newest release has one under the same checklist."""
    for benchmark in _in_use(edition):
        audits = edition.referring("audit", benchmark.id)
        newer = {a: outdated_by(edition, a) for a in audits if not superseded_by(edition, a)}
        redone = {audit["checklist"] for audit, release in newer.items() if not release}
        for audit, release in newer.items():
            if audit["checklist"] not in redone:
                yield Task(audit.title, f"Release {release} came after it", form_url(audit.ref))


def missing_facts(edition: Edition) -> Iterator[Task]:
    fields = get_kind("benchmark").public_fields
    gaps = {b: [name for name in KEY_FACTS if b[name] in (None, "", [])] for b in _in_use(edition)}
    for benchmark in sorted(filter(gaps.get, gaps), key=lambda b: -len(gaps[b])):
        detail = ", ".join(str(fields[name].verbose_name) for name in gaps[benchmark])
        yield Task(benchmark.title, capfirst(detail), form_url(benchmark.ref))


def untranslated_changes(edition: Edition) -> Iterator[Task]:
    if site_of(edition)["hide_chinese"]:
        return
    kinds = [kind.name for kind in translatable_kinds()]
    rows = Published.objects.at(edition.seq).filter(kind__in=kinds, withdrawn=False)
    records = read_rows(rows.order_by("kind", "sort_key", "slug"))
    for record, texts in outdated_in(records, edition.seq).items():
        labels = dict.fromkeys(_label(record, text.path) for text in texts)
        yield Task(record.title, capfirst(", ".join(labels)), form_url(record.ref))


def _label(record: Record, path: tuple[Any, ...]) -> str:
    kind = get_kind(record.kind)
    if not (child := kind.public_children.get(path[0])):
        return str(kind.public_fields[path[0].removesuffix(SUFFIX)].verbose_name)
    key = record[path[0]][path[1]].get("key", path[1] + 1)
    field = child.fields[path[2].removesuffix(SUFFIX)]
    return f"{child.model._meta.verbose_name} {key} {field.verbose_name}"


def _in_use(edition: Edition) -> list[Record]:
    return [b for b in edition.all("benchmark") if not b.is_sample and b["status"] != "retired"]


def _new_check_url(benchmark: Record) -> str:
    return f"{reverse('admin:conflicts_check_add')}?{urlencode({'benchmark': benchmark.id})}"
