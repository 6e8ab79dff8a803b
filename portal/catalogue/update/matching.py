"""Which of the site's records each record of the catalogue is."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping

from portal.redaction.matching import KEY_MARK
from portal.references import repointed
from publishing.batch import Batch
from publishing.kind import Ref, get_kind
from publishing.models import Published
from publishing.record import Record
from publishing.text import chunks, fold

# What stays the same when a result's slug changes, the surest evidence first.
_SAME_RESULT: tuple[Callable[[Record], Hashable], ...] = (
    lambda r: (r["board"], r["model"] or fold(r["label"]), r["run_by"]),
    lambda r: (r["board"], r["model"] or fold(r["label"])),
    lambda r: (r["board"], fold(r.title)),
    lambda r: (r["board"], *sorted(score["value"] for score in r["scores"].values())),
)


class Matching:
    """`shipped` and `baseline` are by key, and `shipped` refers to records by their keys."""

    def __init__(
        self, batch: Batch, shipped: Mapping[str, Record], baseline: Mapping[str, Record]
    ) -> None:
        self._batch, self._shipped = batch, shipped
        published = batch.base.resolve(record.ref for record in baseline.values())
        self.baseline = {key: r for key, r in baseline.items() if r.ref in published}
        # By key: the id that each shipped record has on the site, or will have.
        self.ids = {key: r.id for key, r in self.baseline.items() if key in shipped}
        # By key: what the catalogue no longer has.
        self.retired = {key: r for key, r in self.baseline.items() if key not in shipped}
        # From a shipped record's key to the one that it had, where its slug changed.
        self.former_keys: dict[str, str] = {}
        # From a retired record's key to the id of the twin that stays.
        self.twins: dict[str, str] = {}
        names = dict.fromkeys(record.kind for record in shipped.values())
        for name in sorted(names, key=lambda name: get_kind(name).is_detail):
            self._match(name)

    def on_site(self, key: str) -> Record:
        """The shipped record with the site's ids."""
        record = repointed(self._shipped[key], lambda ref: self.ids[ref.id])
        return Record(record.kind, self.ids[key], record.data)

    def _match(self, kind: str) -> None:
        self._by_slug(kind)
        self._by_redacted_slug(kind)
        if kind == "organisation":
            self._by_name(kind)
        if kind == "evaluation":
            self._corrected_results()
        elif "aliases" in get_kind(kind).fields:
            self._successors(kind)
        for key in self._unmatched(kind):
            self.ids[key] = self._free_id(key)

    def _unmatched(self, kind: str) -> dict[str, Record]:
        return {k: r for k, r in self._shipped.items() if r.kind == kind and k not in self.ids}

    def _retired(self, kind: str) -> dict[str, Record]:
        return {k: r for k, r in self.retired.items() if r.kind == kind and not r.withdrawal}

    def _free_id(self, key: str) -> str:
        record = self._shipped[key]
        return self._batch.look_up(record.kind, [record.slug])[record.slug].ref.id

    def _continues(self, key: str, former_key: str) -> None:
        self.former_keys[key] = former_key
        self.ids[key] = self.retired.pop(former_key).id

    def _by_slug(self, kind: str) -> None:
        """The record that has or had the slug, or else the draft that has it."""
        keys = {record.slug: key for key, record in self._unmatched(kind).items()}
        items = self._batch.look_up(kind, keys)
        owners = {slug: item.ref.id for slug, item in items.items() if item.version is not None}
        for chunk in chunks(keys):
            rows = Published.objects.filter(kind=kind, slug__in=chunk).values_list("slug", "record")
            owners |= {slug: str(pk) for slug, pk in rows}
        retired = {record.id: key for key, record in self._retired(kind).items()}
        for slug, pk in owners.items():
            if pk in retired:
                self._continues(keys[slug], retired.pop(pk))
            else:
                self.ids[keys[slug]] = pk

    def _by_redacted_slug(self, kind: str) -> None:
        for former_key, old in self._retired(kind).items():
            if len(parts := KEY_MARK.split(old.slug)) > 1:
                pattern = re.compile(".+".join(map(re.escape, parts)))
                found = [k for k, r in self._unmatched(kind).items() if pattern.fullmatch(r.slug)]
                if len(found) == 1:
                    self._continues(found[0], former_key)

    def _by_name(self, kind: str) -> None:
        """A second entry for an editor's organisation would split its conflict marks."""
        taken = {*self.ids.values(), *(record.id for record in self.retired.values())}
        own = [r for r in self._batch.base.all(kind) if r.id not in taken and not r.is_sample]
        known = {name: record.id for record in own for name in _names(record)}
        for key, record in self._unmatched(kind).items():
            if pk := known.get(fold(record.title)):
                self.ids[key] = pk

    def _successors(self, kind: str) -> None:
        """A retired record lives on in the one shipped record that answers to its name."""
        named = defaultdict(set)
        for key, record in self._shipped.items():
            for name in _names(record) if record.kind == kind else ():
                named[name].add(key)
        for former_key, old in self._retired(kind).items():
            if len(found := named[_full_name(old)] | named[old.slug]) != 1:
                continue
            if (key := found.pop()) in self.ids:
                self.twins[former_key] = self.ids[key]
            else:
                self._continues(key, former_key)

    def _corrected_results(self) -> None:
        """Such a result is changed in place, so an editor's work on it stays and no row doubles."""

        def known_id(ref: Ref) -> str:
            return self.ids.get(ref.id, ref.id)

        new = {key: repointed(r, known_id) for key, r in self._unmatched("evaluation").items()}
        for identity in _SAME_RESULT:
            sides: dict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
            for key, record in self._retired("evaluation").items():
                sides[identity(record)][0].append(key)
            for key in self._unmatched("evaluation"):
                sides[identity(new[key])][1].append(key)
            for former_keys, keys in sides.values():
                if len(former_keys) == len(keys) == 1:
                    self._continues(keys[0], former_keys[0])


def _full_name(record: Record) -> str:
    return fold(f"{record.title} {record.data.get('version', '')}".strip())


def _names(record: Record) -> Iterator[str]:
    yield _full_name(record)
    yield from map(fold, record["aliases"])
