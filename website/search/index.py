"""The records of one kind, searched in memory: names first, then by how well the rest fits."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from publishing.edition import Edition
from publishing.kind import get_kind
from publishing.record import Record
from website.search.query import FILLERS, Part, Phrase, split_query
from website.search.texts import Mask, Texts
from website.search.words import is_unspaced, joined, searched_form, squashed, stem, stems

MAX_SUGGESTIONS = 3
MIN_SIMILARITY = 0.7
MIN_PART_OF_A_NAME = 3
# What one part of a query earns a record, by where it was found.
FILED, NAMED, WRITTEN, IMPLIED = 4, 3, 2, 1


@dataclass(frozen=True)
class Concept:
    """Something that records are filed under, with the ways in which people say it."""

    wordings: Sequence[str]
    filed: Mask
    # The records of which nobody has said whether they belong, so that their text must tell.
    undecided: Mask


class Searchable:
    """Keeps only the words and ids of its records. A record must match every part of a query."""

    def __init__(
        self,
        records: Iterable[Record],
        concepts: Iterable[Concept] = (),
        fillers: Collection[Phrase] = FILLERS,
    ) -> None:
        self._ids: list[str] = []
        self._names: list[str] = []
        texts, samples = [], []
        for record in records:
            chinese = record.data.get("name_zh") or record.data.get("title_zh", "")
            other_names = [chinese, *record.data.get("aliases", ())]
            names = map(squashed, [record.title, record.slug, *other_names])
            words = get_kind(record.kind).search_words(record.data)
            self._ids.append(record.id)
            self._names.append(f"|{'|'.join(names)}|")
            texts.append("|".join(map(searched_form, words)))
            samples.append(record.is_sample)
        self._texts, self._all_names = Texts(texts), Texts(self._names)
        self._samples = np.array(samples, dtype=bool)
        self._concepts: dict[Phrase, list[Concept]] = defaultdict(list)
        for concept in concepts:
            for phrase in set(map(stems, concept.wordings)) - {()}:
                self._concepts[phrase].append(concept)
        pairs = [(phrase, concept) for phrase, each in self._concepts.items() for concept in each]
        self._wordings = Texts(joined(phrase) for phrase, _concept in pairs)
        self._filed = [concept.filed for _phrase, concept in pairs]
        self._fillers = fillers

    @classmethod
    def of(cls, edition: Edition, kind: str) -> "Searchable":
        """Leaves out a record that was merged into another."""

        def build(edition: Edition) -> Searchable:
            return cls(r for r in edition.each(kind) if not r.data.get("merged_into"))

        return edition.memo(("search", kind), build, wording=False, lasting=True)

    def ranked(self, query: str) -> list[int]:
        """Positions of the matches: whole names, starts and parts of names, then the rest."""
        if not (self._ids and (name := squashed(query))):
            return []
        whole, start, names = f"|{name}|", f"|{name}", self._names
        # The "ner" of a name is not what someone who asks for NER means.
        wanted = start if stems(query) in self._concepts else name
        named = self._all_names.positions(wanted)
        named.sort(key=lambda at: (whole not in names[at]) + (start not in names[at]))
        if parts := self._parts(query, self._fillers):
            found = self._best_first(parts)
        else:
            # Nothing but filler, which is taken at its word before it is taken to mean everything.
            parts = self._parts(query, FILLERS) or self._parts(query, ())
            found = self._best_first(parts) or ([] if named else self._best_first([]))
        # Two letters, such as CT, are in many a name by chance.
        is_short = len(name) < MIN_PART_OF_A_NAME and name.isascii()
        first = [at for at in named if start in names[at] or not is_short]
        return list(dict.fromkeys([*first, *found, *named]))

    def matches(self, query: str, among: Container[str] | None = None) -> list[str]:
        """The ids of the matches, best first. `among` keeps only some ids."""
        found = [self._ids[at] for at in self.ranked(query)]
        return found if among is None else [pk for pk in found if pk in among]

    def shorter_queries(self, query: str) -> list[str]:
        """For a query that finds nothing: those with fewer of its parts that find something."""
        parts = self._parts(query, self._fillers)
        known = [part for part in parts if self._scores(part).any()]
        options = [known]
        if not self._best_first(known):
            options = [[other for other in known if other != part] for part in reversed(known)]
        return [
            " ".join(part.typed for part in option)
            for option in options
            if option and option != parts and self._best_first(option)
        ][:MAX_SUGGESTIONS]

    def namesakes(self, name: str) -> list[str]:
        """The ids of those with this name, slug or alias, punctuation apart."""
        whole = f"|{squashed(name)}|"
        return [self._ids[at] for at in self._all_names.positions(whole)]

    def near_misses(self, query: str) -> list[tuple[float, str]]:
        """How close each name is that is a typo away, and its record's id."""
        close = process.extract(
            squashed(query),
            list(self._owners),
            scorer=DamerauLevenshtein.normalized_similarity,
            score_cutoff=MIN_SIMILARITY,
            limit=MAX_SUGGESTIONS,
        )
        return [(score, self._owners[name]) for name, score, _at in close]

    @cached_property
    def _owners(self) -> dict[str, str]:
        pairs = zip(self._ids, self._names, strict=True)
        return {name: pk for pk, names in pairs for name in names.split("|") if name}

    def _parts(self, query: str, fillers: Collection[Phrase]) -> list[Part]:
        def occurs(run: str) -> bool:
            return run in self._texts or run in self._wordings

        return split_query(query, self._concepts, fillers, occurs)

    def _best_first(self, parts: Sequence[Part]) -> list[int]:
        scores = np.array([*map(self._scores, parts), np.ones(len(self._ids))])
        order = np.lexsort((-scores.sum(axis=0), self._samples))
        return order[np.asarray(scores.all(axis=0))[order]].tolist()

    def _scores(self, part: Part) -> NDArray[np.int_]:
        scores = WRITTEN * self._texts.holding(joined(part.stems))
        if concepts := self._concepts.get(part.stems):
            filed = np.any([concept.filed for concept in concepts], axis=0)
            implied = np.any([self._scattered(part), *map(self._implied, concepts)], axis=0)
            return scores + FILED * filed + IMPLIED * implied
        scores += IMPLIED * self._filed_under(joined(part.stems))
        if len(part.typed) >= MIN_PART_OF_A_NAME or not part.typed.isalpha():
            scores += NAMED * self._all_names.holding(part.typed)
        if scores.any() or len(part.typed) < MIN_PART_OF_A_NAME:
            return scores
        # No record has the whole word, so it may be a piece of one.
        pieces = {part.typed, stem(part.typed)}
        return IMPLIED * np.any(
            [self._texts.holding(p) | self._filed_under(p) for p in pieces], axis=0
        )

    def _filed_under(self, wanted: str) -> Mask:
        """Those filed under a concept that has this in one of its wordings."""
        found = np.zeros_like(self._samples)
        for at in self._wordings.positions(wanted):
            found |= self._filed[at]
        return found

    def _scattered(self, part: Part) -> Mask:
        """Those that have every word of a phrase, though not together."""
        words = [part.stems] if is_unspaced(part.typed) else [(word,) for word in part.stems]
        return np.all([self._texts.holding(joined(word)) for word in words], axis=0)

    def _implied(self, concept: Concept) -> Mask:
        """Those that say it in other words. A single word is too loose to overrule an editor."""
        found = np.zeros_like(concept.filed)
        for phrase in filter(None, map(stems, concept.wordings)):
            is_specific = len(phrase) > (3 if is_unspaced(phrase[0]) else 1)
            found |= self._texts.holding(joined(phrase)) & (is_specific | concept.undecided)
        return found
