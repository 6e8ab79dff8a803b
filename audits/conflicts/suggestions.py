"""Likely conflicts, found in the links between published records. Only editors see them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from audits.conflicts.models import Disclosure, Dismissal
from audits.conflicts.ownership import Relation
from audits.conflicts.selectors import ties_by_organisation
from audits.conflicts.vocabularies import Interest
from publishing.edition import Edition
from publishing.models import Link
from publishing.record import Record
from publishing.rows import in_title_order
from publishing.text import fold
from registry.merges import surviving_model

# Leaderboards are read as published data, by kind name, since that app cannot be imported here.
BOARD, RESULT = "leaderboard", "evaluation"

# The models scored on one benchmark, by their maker's id.
Entrants = dict[str, set[Record]]


@dataclass(frozen=True)
class Suggestion:
    benchmark: Record
    party: Record
    kind: Interest
    reason: str
    counterparty: Record | None = None

    @property
    def key(self) -> str:
        return _key(self.benchmark.id, self.party.id, self.kind)


def open_suggestions(edition: Edition, *, dismissed: bool = False) -> list[Suggestion]:
    """The suggestions that have no disclosure yet, not even a draft or rejected one."""
    answered = {_key(*row) for row in Disclosure.objects.values_list("benchmark", "party", "kind")}
    set_aside = set(Dismissal.objects.values_list("key", flat=True))
    found: dict[str, Suggestion] = {}
    for suggestion in _suggestions(edition):
        if suggestion.key not in answered and (suggestion.key in set_aside) == dismissed:
            found.setdefault(suggestion.key, suggestion)
    return list(found.values())


def models_without_maker(edition: Edition, benchmark: str) -> list[Record]:
    """The models scored on the benchmark that no disclosure can mark."""
    boards = [board.id for board in edition.referring(BOARD, benchmark, through="benchmark")]
    on_boards = Link.objects.filter(field="board", target__in=boards).values("source")
    results = edition.published(RESULT).filter(pk__in=on_boards).values("pk")
    ids = Link.objects.filter(field="model", source__in=results).values_list("target", flat=True)
    scored = edition.many("model", map(str, set(ids))).values()
    models = {(model := surviving_model(edition, each)).id: model for each in scored}
    return in_title_order(m for m in models.values() if not (m["maker"] or m.withdrawal))


def _key(benchmark: object, party: object, kind: str) -> str:
    return f"{benchmark}:{party}:{kind}"


def _suggestions(edition: Edition) -> Iterator[Suggestion]:
    entrants = _entrants(edition)
    for benchmark in edition.all("benchmark"):
        if benchmark.id in entrants and not benchmark.is_sample:
            yield from _from_parties(edition, benchmark, entrants[benchmark.id])
            yield from _from_graders(edition, benchmark, entrants[benchmark.id])


def _entrants(edition: Edition) -> dict[str, Entrants]:
    """From the table of links, so that no result's scores are loaded."""
    links = Link.objects.filter(source__in=edition.published(RESULT).values("pk"))
    results: dict[int, dict[str, str]] = defaultdict(dict)
    for result, field, target in links.values_list("source", "field", "target"):
        results[result][field] = str(target)
    benchmarks = {board.id: board["benchmark"] for board in edition.all(BOARD)}
    found: dict[str, Entrants] = defaultdict(lambda: defaultdict(set))
    for refers_to in results.values():
        entered = edition.get("model", refers_to.get("model"))
        model = entered and surviving_model(edition, entered)
        if model and model["maker"] and refers_to["board"] in benchmarks:
            found[benchmarks[refers_to["board"]]][model["maker"]].add(model)
    return found


def _from_parties(edition: Edition, benchmark: Record, entrants: Entrants) -> Iterator[Suggestion]:
    for maker_id, ties in ties_by_organisation(edition, benchmark, entrants).items():
        maker = edition.require("organisation", maker_id)
        scored = f"{maker.title} makes {_example(entrants[maker_id])}, which is scored on it."
        for tie in ties:
            if tie.disclosure:
                continue
            party = edition.require("organisation", tie.party)
            role = "funder" if tie.kind == Interest.FUNDING else "maker"
            reason = f"{party.title} is a {role} of {benchmark.title}. {scored}"
            if tie.kinship.relation == Relation.SAME:
                yield Suggestion(benchmark, maker, Interest(tie.kind), reason)
            else:
                verb = "were" if tie.kinship.former else "are"
                reason += f" The two {verb} in one group."
                yield Suggestion(benchmark, maker, Interest.OWNERSHIP, reason, party)


def _from_graders(edition: Edition, benchmark: Record, entrants: Entrants) -> Iterator[Suggestion]:
    boards = edition.referring(BOARD, benchmark.id, through="benchmark")
    for grader in sorted({board["grader"] for board in boards} - {""}):
        for maker in edition.many("organisation", sorted(entrants)).values():
            models = edition.referring("model", maker.id)
            names = [name for r in (maker, *models) for name in (r["name"], *r["aliases"])]
            if any(_mentions(grader, name) for name in names):
                reason = (
                    f"A leaderboard of {benchmark.title} is graded by {grader}. {maker.title} "
                    f"also makes {_example(entrants[maker.id])}, which is scored on it."
                )
                yield Suggestion(benchmark, maker, Interest.GRADER_AFFILIATION, reason)


def _mentions(text: str, name: str) -> bool:
    text, name = fold(text), fold(name)
    return name in text and bool(re.search(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])", text))


def _example(models: set[Record]) -> str:
    return min(model.title for model in models)
