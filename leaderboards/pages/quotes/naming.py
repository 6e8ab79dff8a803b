"""The models and the benchmark that a vendor's words mean."""

import re
from collections import defaultdict
from collections.abc import Iterable

from leaderboards.selectors import family_named
from publishing.edition import Edition
from publishing.record import Record
from publishing.text import fold
from registry.merges import surviving_model
from website.search.index import MAX_SUGGESTIONS, Searchable

_DATE = re.compile(r"(20\d\d)-(\d\d)-(\d\d)")
_BETWEEN_DIGITS = re.compile(r"(?<=\d)[\W_]+(?=\d)")


def name_key(name: str) -> str:
    """The same for "Claude 3.5" and "claude-3-5", but not for "Claude 35" or "Claude 3.5+"."""
    marked = _BETWEEN_DIGITS.sub(
        "·", _DATE.sub(r"\1\2\3", fold(name)).replace("+", "plus").replace("·", " ")
    )
    return re.sub(r"[^\w·]|_", "", marked)


def _names_of(record: Record) -> set[str]:
    names = [record.title, record.slug, record.data.get("name_zh", ""), *record["aliases"]]
    return set(map(name_key, names)) - {""}


def is_called(record: Record, name: str) -> bool:
    return name_key(name) in _names_of(record)


def _named(edition: Edition, kind: str, name: str) -> list[Record]:
    """Merged and withdrawn records included, as vendors go on quoting them."""

    def index(edition: Edition) -> dict[str, list[str]]:
        ids = defaultdict(list)
        for record in edition.all(kind, withdrawn=True):
            for key in _names_of(record):
                ids[key].append(record.id)
        return dict(ids)

    ids = edition.memo(("names", kind), index, wording=False, lasting=True).get(name_key(name), ())
    found = sorted(edition.many(kind, ids).values(), key=lambda record: record.slug)
    exact = [record for record in found if name in (record.slug, record.title)]
    former = not found and edition.former_slug(kind, name)
    return exact or found or ([former] if former else [])


def models_meant(edition: Edition, name: str) -> list[Record]:
    """Only a whole name counts. One that states no version also means its family's versions."""
    if found := _models(edition, name):
        return found
    maker, *rest = re.split(r"[/ ]", name, maxsplit=1)
    return [
        model
        for model in (_models(edition, rest[0]) if rest else ())
        if model["maker"] and is_called(edition.require("organisation", model["maker"]), maker)
    ]


def _models(edition: Edition, name: str) -> list[Record]:
    named = surviving_models(edition, _named(edition, "model", name))
    families = [name, *(model.title for model in named if not model["version"])]
    versions = [model for family in families for model in family_named(edition, family)]
    return list({model.id: model for model in (*named, *versions)}.values())


def surviving_models(edition: Edition, models: Iterable[Record]) -> list[Record]:
    """These models in this edition, which may be later than their own."""
    found = (surviving_model(edition, edition.require(*model.ref)) for model in models)
    return list({model.id: model for model in found}.values())


def benchmark_meant(edition: Edition, name: str) -> Record | None:
    """None also for a name that several share."""
    found = [own] if (own := edition.by_slug("benchmark", name)) else []
    found = found or _named(edition, "benchmark", name)
    standing = {heir.id: heir for each in found if (heir := heir_of(edition, each))}
    options = list(standing.values()) or found
    return options[0] if len(options) == 1 else None


def heir_of(edition: Edition, benchmark: Record | None) -> Record | None:
    """The benchmark, or the one that it was merged into. None if it was simply withdrawn."""
    seen = set()
    while benchmark and benchmark.withdrawal:
        if benchmark.id in seen:
            return None
        seen.add(benchmark.id)
        benchmark = edition.get("benchmark", benchmark.withdrawal.replaced_by)
    return benchmark


def lookalikes(edition: Edition, kind: str, name: str) -> list[Record]:
    """Those whose name holds this one or, failing that, is a typo away."""
    search, key = Searchable.of(edition, kind), name_key(name)
    best = edition.many(kind, search.matches(name)[:MAX_SUGGESTIONS]).values()
    holding = [record for record in best if any(key in own for own in _names_of(record))]
    return holding or list(edition.many(kind, [pk for _, pk in search.near_misses(name)]).values())
