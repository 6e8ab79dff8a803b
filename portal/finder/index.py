"""An edition's benchmarks, laid out in memory for counting and searching."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial, reduce
from operator import and_, or_

import numpy as np

from leaderboards.selectors import is_on_a_board
from portal.finder.facets import FACETS
from portal.finder.wordings import BENCHMARK_FILLERS, SEARCHED_FACETS, wordings_of
from portal.trust.evidence import Evidence
from portal.trust.signals import evidence_order, orders_of
from portal.trust.states import states_of
from portal.trust.vocabularies import NOT_AUDITED, SIGNALS
from publishing.edition import Edition
from publishing.kind import get_kind
from publishing.record import Record
from registry.terms.tree import TermTree
from registry.vocabularies import UNKNOWN
from website.search.index import Concept, Searchable
from website.search.texts import Mask

Chosen = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Found:
    records: list[Record]
    # For each facet, how many real benchmarks each value would give with the other filters kept.
    counts: dict[str, dict[str, int]]


@lru_cache(maxsize=4096)
def _shared(values: tuple[str, ...]) -> tuple[str, ...]:
    """Few lists of values differ, so one copy of each is kept."""
    return values


@dataclass(frozen=True)
class _Entry:
    """One benchmark's part of the index, which outlasts changes to the others."""

    facets: Chosen
    orders: Mapping[str, int]
    evidence: tuple[int, ...]

    @classmethod
    def of(cls, edition: Edition, benchmark_id: str) -> "_Entry":
        evidence = Evidence(edition, edition.require("benchmark", benchmark_id))
        states = states_of(evidence)
        facets = {name: _shared(tuple(v)) for name, v in _facets_of(evidence, states).items()}
        return cls(facets, orders_of(evidence, states), evidence_order(evidence, states))


class BenchmarkIndex:
    """A set of benchmarks is an integer with one bit for each, so a count is a few operations."""

    def __init__(self, edition: Edition) -> None:
        self.records = sorted(edition.all("benchmark"), key=lambda record: record.is_sample)
        edition.fresh().all("leaderboard")  # One query, where each entry would make its own.
        self.facets: dict[str, Chosen] = {}
        # What sorts each signal's column, by the signal's name and the benchmark's id.
        self.orders: dict[str, dict[str, int]] = {name: {} for name in SIGNALS}
        evidenced = {}
        for record in self.records:
            read = partial(_Entry.of, benchmark_id=record.id)
            entry = edition.memo(("indexed", record.id), read, wording=False, lasting=True)
            self.facets[record.id], evidenced[record.id] = entry.facets, entry.evidence
            for name, order in entry.orders.items():
                self.orders[name][record.id] = order
        self.by_evidence = sorted(evidenced, key=evidenced.__getitem__)
        self._real = (1 << sum(not record.is_sample for record in self.records)) - 1
        self._holders: dict[str, dict[str, int]] = {name: {} for name in FACETS}
        for bit, record in enumerate(self.records):
            for name, values in self.facets[record.id].items():
                for value in values:
                    self._holders[name][value] = self._holders[name].get(value, 0) | 1 << bit
        # A term with no benchmarks yet still has synonyms that their text may use.
        tree = TermTree.of(edition)
        self._wordings = {
            (name, value): wordings_of(edition, name, value)
            for name in SEARCHED_FACETS
            for value in (
                [term.slug for term in tree.all(FACETS[name].terms)]
                if FACETS[name].terms
                else self._holders[name].keys() - {UNKNOWN, "mixed"}
            )
        }

    @cached_property
    def search(self) -> Searchable:
        concepts = (
            Concept(wordings, self._mask(name, value), self._mask(name, UNKNOWN))
            for (name, value), wordings in self._wordings.items()
        )
        return Searchable(self.records, concepts, BENCHMARK_FILLERS)

    def _mask(self, name: str, value: str) -> Mask:
        size = len(self.records)
        packed = self._holders[name].get(value, 0).to_bytes(size // 8 + 1, "little")
        return np.unpackbits(np.frombuffer(packed, np.uint8), count=size, bitorder="little") > 0

    @classmethod
    def of(cls, edition: Edition) -> "BenchmarkIndex":
        return edition.memo("benchmark index", cls, wording=False, lasting=True)

    def find(self, words: str, chosen: Chosen) -> Found:
        """Values of one facet widen the list, and each further facet narrows it."""
        order = self.search.ranked(words) if words else range(len(self.records))
        matching = sum(1 << bit for bit in order) if words else (1 << len(self.records)) - 1
        sets = {
            name: reduce(or_, (self._holders[name].get(value, 0) for value in values))
            for name, values in chosen.items()
            if values
        }

        def without(name: str) -> int:
            return reduce(and_, (bits for other, bits in sets.items() if other != name), matching)

        counts = {
            name: {value: (bits & rest).bit_count() for value, bits in holders.items()}
            for name, holders in self._holders.items()
            for rest in [without(name) & self._real]
        }
        kept = f"{without(''):0{len(self.records)}b}"[::-1]
        return Found([self.records[bit] for bit in order if kept[bit] == "1"], counts)


def _facets_of(evidence: Evidence, states: Mapping[str, str]) -> Chosen:
    edition, benchmark, audit = evidence.edition, evidence.benchmark, states["audited"]
    return {
        **TermTree.of(edition).widened(get_kind("benchmark").facets(benchmark.data)),
        "results": ["yes" if is_on_a_board(edition, benchmark) else "no"],
        **{name: [state] for name, state in states.items()},
        "audited": [audit] if audit == NOT_AUDITED else ["yes", audit],
    }
