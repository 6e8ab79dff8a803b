"""Matches the names in a file to model records. Similar names are only suggested."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from leaderboards.imports.naming import Lookalikes, bare
from leaderboards.imports.options import NEW_MODEL, Options
from leaderboards.imports.report import ImportReport, UnknownModel
from publishing.batch import Batch
from publishing.models import PublicState, Published
from publishing.models.working import SLUG_LENGTH
from publishing.text import fold, make_slug
from registry.models import AIModel
from registry.models.ai_models import label_of


class Mention(NamedTuple):
    """Where a name first appears, and what else the file says of the model."""

    place: str = ""
    version: str = ""
    name_with_size: str = ""


@dataclass
class Model:
    id: str
    slug: str
    name: str
    version: str = ""
    aliases: Collection[str] = ()
    merged_into: str | None = None
    is_withdrawn: bool = False

    @property
    def label(self) -> str:
        return label_of(self.name, self.version)


class Models:
    """Every model, those in draft and in the batch included, by its names and aliases."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.by_id: dict[str, Model] = {}
        self._by_slug: dict[str, Model] = {}
        self._by_name: dict[str, list[Model]] = defaultdict(list)
        self._lookalikes = Lookalikes()
        fields = ("pk", "slug", "name", "version", "aliases", "merged_into", "public_state")
        rows = AIModel.objects.none() if batch.detached else AIModel.objects.all()
        for pk, slug, name, version, aliases, merged, state in rows.values_list(*fields):
            is_withdrawn = state == PublicState.WITHDRAWN
            into = merged and str(merged)
            model = Model(str(pk), slug, name, version, aliases, into, is_withdrawn)
            if state == PublicState.UNPUBLISHED and batch.ignores(model.id):
                self.by_id[model.id] = model  # A colleague's draft may still refer to it.
            else:
                self._add(model)
        for item in batch.items:
            if item.ref.kind == "model" and item.data and item.ref.id not in self.by_id:
                self._add(Model(item.ref.id, **{name: item.data[name] for name in fields[1:-1]}))

    def final(self, model_id: str) -> Model:
        """The model at the end of a chain of merges."""
        model, seen = self.by_id[model_id], set()
        while model.merged_into and model.id not in seen:
            seen.add(model.id)
            model = self.by_id[model.merged_into]
        return model

    def resolve(
        self,
        mentions: Mapping[str, Mention],
        options: Options,
        report: ImportReport,
        *,
        on_board: Collection[str] = (),
        is_sample: bool = False,
    ) -> dict[str, Model]:
        """The model for each name. New models and chosen aliases go into the batch.

        A name that cannot be settled is left out and reported. Where several models share a
        name, the one whose id is in `on_board` is meant.
        """
        choices = {fold(name): slug for name, slug in options.matches.items()}
        found: dict[str, Model] = {}
        wanted: dict[str, Mention] = {}
        # Another name in the same files may be the one that is chosen, or resembled.
        newcomers: dict[str, str] = {}
        deferred: dict[str, str] = {}
        listed = {fold(name) for name in mentions} | {make_slug(n) for n in mentions if choices}
        for name, mention in mentions.items():
            known = self._known(mention.name_with_size, on_board) or self._known(name, on_board)
            choice = choices.get(fold(name), "")
            twin = newcomers.get(bare(name), name)
            is_twin = fold(twin) != fold(name) and fold(twin) not in choices
            is_strict = options.ask_if_similar or options.ask_if_respelled
            if fold(choice) in listed and not (choice in self._by_slug or self._known(choice, ())):
                deferred[name] = choice
            elif choice not in ("", NEW_MODEL):
                if model := self._chosen(name, choice, known, report):
                    found[name] = model
            elif len(known) == 1:
                found[name] = known[0]
            elif is_twin and is_strict and not choice:
                report.unknown_models.append(UnknownModel(name, [(twin, twin)], False))
                report.refuse(
                    mention.place,
                    f"“{name}” and “{twin}” differ only in punctuation; are they one model?",
                )
            elif self._may_create(name, mention, known, bool(choice), options, report):
                wanted[name] = mention
                newcomers.setdefault(bare(name), name)
        found |= self._create(wanted, is_sample, report)
        for name, choice in deferred.items():
            if model := self._chosen(name, choice, [], report):
                found[name] = model
        return found

    def _add(self, model: Model) -> None:
        self.by_id[model.id] = self._by_slug[model.slug] = model
        in_full = f"{model.name} ({model.version})" if model.version else model.name
        for name in {model.name, in_full, *model.aliases}:
            self._by_name[fold(name)].append(model)
            self._lookalikes.add(name, model.id)

    def _known(self, name: str, on_board: Collection[str]) -> list[Model]:
        named = self._by_name.get(fold(name), [])
        models = list({(m := self.final(model.id)).id: m for model in named}.values())
        for narrower in (
            lambda model: not model.is_withdrawn,
            lambda model: model.id in on_board,
            lambda model: name in model.aliases,
            lambda model: fold(model.label) == fold(name),
        ):
            if len(models) > 1:
                models = list(filter(narrower, models)) or models
        return models

    def _similar(self, name: str) -> list[Model]:
        models = (self.final(pk) for pk in self._lookalikes.of(name))
        return list({model.id: model for model in models if not model.is_withdrawn}.values())

    def _chosen(
        self, name: str, choice: str, known: list[Model], report: ImportReport
    ) -> Model | None:
        """A choice is remembered as an alias, which is reviewed along with the import."""
        named = [self._by_slug[choice]] if choice in self._by_slug else self._known(choice, ())
        if len(named) != 1:
            report.refuse(name, f"no model has the slug “{choice}”")
            report.unknown_models.append(UnknownModel(name, _offers(self._similar(name)), False))
            return None
        model = self.final(named[0].id)
        if known and model not in known:
            report.refuse(
                name, f"this name already means {known[0].label}; change that model first"
            )
            return None
        offers = _offers(list({m.id: m for m in (model, *self._similar(name))}.values()))
        report.unknown_models.append(UnknownModel(name, offers, False, model.label))
        item = self.batch.look_up("model", [model.slug])[model.slug]
        data = item.data or (item.published.data if item.published else item.draft) or {}
        if name not in data["aliases"] and (len(known) != 1 or name in model.aliases):
            self.batch.change(item, {"aliases": [*data["aliases"], name]})
        return model

    def _may_create(
        self,
        name: str,
        mention: Mention,
        rivals: list[Model],
        is_chosen: bool,
        options: Options,
        report: ImportReport,
    ) -> bool:
        similar = rivals or self._similar(name)
        is_respelled = options.ask_if_respelled and any(
            bare(name) in map(bare, (model.name, model.label, *model.aliases)) for model in similar
        )
        must_ask = bool(rivals or is_respelled or (similar and options.ask_if_similar))
        is_created = is_chosen or (options.create_models and not must_ask)
        report.unknown_models.append(UnknownModel(name, _offers(similar), is_created))
        hint = " or ".join(f"{model.label} ({model.slug})" for model in similar)
        if not is_created:
            cause = (
                f"several models are named “{name}”" if rivals else f"no model is named “{name}”"
            )
            report.refuse(mention.place, f"{cause}; is it {hint}?" if hint else cause)
        elif similar and not is_chosen:
            report.caution(f"“{name}” becomes a new model, although it resembles {hint}.")
        return is_created

    def _create(
        self, mentions: Mapping[str, Mention], is_sample: bool, report: ImportReport
    ) -> dict[str, Model]:
        if not mentions:
            return {}
        former = Published.objects.filter(kind="model").values_list("slug", flat=True)
        taken = set(self._by_slug) | set(former)
        slugs: dict[str, str] = {}
        for name in mentions:
            if fold(name) not in slugs:
                slugs[fold(name)] = free_slug(make_slug(name), name, taken)
        items = self.batch.look_up("model", slugs.values())
        created, newcomers = {}, Lookalikes()
        for name, mention in mentions.items():
            item = items[slugs[fold(name)]]
            if item.slug not in self._by_slug:
                values = {"slug": item.slug, "name": name, "version": mention.version}
                self.batch.change(item, values | {"is_sample": is_sample}, place=mention.place)
                self._add(Model(item.ref.id, item.slug, name, mention.version))
                if twins := newcomers.spelled_like(name):
                    report.caution(f"“{twins[0]}” and “{name}” become two models.")
                newcomers.add(name, name)
            created[name] = self._by_slug[item.slug]
        return created


def free_slug(slug: str, seed: str, taken: set[str]) -> str:
    """The slug, or if it is taken, one with a stable suffix. Reserves the result."""
    candidate = slug
    while candidate in taken:
        seed = hashlib.sha256(seed.encode()).hexdigest()
        candidate = f"{slug[: SLUG_LENGTH - 7]}-{seed[:6]}"
    taken.add(candidate)
    return candidate


def _offers(models: list[Model]) -> list[tuple[str, str]]:
    return [(model.slug, model.label) for model in models]
