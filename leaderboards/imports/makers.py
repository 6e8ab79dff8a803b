"""A model's maker, link and release date, from a file. They fill gaps and replace nothing."""

from collections import defaultdict
from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from leaderboards.imports.matching import free_slug
from leaderboards.imports.naming import bare
from leaderboards.imports.options import Options
from leaderboards.imports.report import ImportReport, some
from leaderboards.imports.rows import ImportedRow
from publishing.batch import Batch
from publishing.models import PublicState, Published
from publishing.text import make_slug
from publishing.values import Data, to_plain
from registry.models import Organisation

_MAX_NAME = 200
_MAX_ADDRESS = 500


def describe_models(
    batch: Batch,
    entries: Sequence[ImportedRow],
    options: Options,
    report: ImportReport,
    *,
    is_sample: bool,
) -> None:
    facts = {entry.model.slug: f for entry in entries if entry.model and (f := _facts(entry))}
    if not facts or options.is_submission:  # A sender is not trusted to name the maker.
        return
    makers = _Makers(batch, options, is_sample)
    for slug, item in batch.look_up("model", facts).items():
        # An import must neither publish nor overwrite a draft.
        data = item.data or (item.published.data if item.published and not item.draft else None)
        if not data or (item.published and item.published.withdrawal and not item.reinstate):
            continue
        values = {name: value for name, value in facts[slug].items() if not data[name]}
        if "maker" in values:
            values["maker"] = makers.find(values["maker"])
        if values := {name: value for name, value in values.items() if value}:
            batch.change(item, values, place=item.place, reinstate=item.reinstate)
    if makers.created:
        report.caution(f"New organisations, as makers: {some(makers.created)}.")
    if makers.unknown:
        names = some(sorted(makers.unknown))
        report.caution(f"Makers left out, as they match no single published organisation: {names}.")


def _facts(entry: ImportedRow) -> Data:
    facts: Data = {}
    for run in entry.runs:
        if run.maker and len(run.maker) <= _MAX_NAME and bare(run.maker):
            facts["maker"] = run.maker
        if run.model_url and _is_address(run.model_url):
            facts["homepage"] = run.model_url
        if run.released_on:
            facts["released_on"] = to_plain(run.released_on)
    return facts


def _is_address(text: str) -> bool:
    try:
        URLValidator(["http", "https"])(text)
    except ValidationError:
        return False
    return len(text) <= _MAX_ADDRESS


class _Makers:
    def __init__(self, batch: Batch, options: Options, is_sample: bool) -> None:
        self.batch, self.may_create, self.is_sample = batch, options.create_models, is_sample
        self.created: list[str] = []
        self.unknown: set[str] = set()
        # None stands for a draft or a withdrawn organisation, which an import must not publish.
        self.ids: dict[str, set[str | None]] = defaultdict(set)
        self.slugs = set(
            Published.objects.filter(kind="organisation").values_list("slug", flat=True)
        )
        rows = [
            row
            for row in Organisation.objects.all()
            if row.public_state != PublicState.UNPUBLISHED or not batch.ignores(str(row.pk))
        ]
        gone = batch.look_up(
            "organisation", [r.slug for r in rows if r.public_state == PublicState.WITHDRAWN]
        )
        refs = batch.undone(gone.values())
        self.undone = {item.ref.id: item for item in gone.values() if item.ref in refs}
        for row in rows:
            self.slugs.add(row.slug)
            is_usable = row.public_state == PublicState.PUBLISHED or str(row.pk) in self.undone
            for name in filter(None, (row.name, row.name_zh, *row.aliases)):
                self.ids[bare(name)].add(str(row.pk) if is_usable else None)

    def find(self, name: str) -> str | None:
        ids = self.ids[bare(name)]
        if not ids and self.may_create:
            values = {"slug": free_slug(make_slug(name), name, self.slugs), "name": name}
            ids.add(self.batch.put("organisation", values | {"is_sample": self.is_sample}))
            self.created.append(name)
        if len(usable := ids - {None}) == 1:
            found = usable.pop()
            if item := self.undone.pop(found or "", None):
                self.batch.change(item, {}, reinstate=True)
            return found
        self.unknown.add(name)
        return None
