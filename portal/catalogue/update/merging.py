"""One record's merge: what the catalogue changed, wherever the editors changed nothing."""

import re
from dataclasses import replace
from typing import NamedTuple

from portal.redaction.matching import KEY_MARK, MARK, MARK_ADDRESS, SHORT_MARK
from publishing.kind import get_kind
from publishing.merge import Side, merge
from publishing.record import Record
from publishing.translations import SUFFIX
from publishing.values import Data

_REDACTED = re.compile(
    "|".join([*map(re.escape, (MARK, MARK_ADDRESS, SHORT_MARK)), KEY_MARK.pattern])
)


class MergedRecord(NamedTuple):
    data: Data
    # What the data would be if the catalogue had won each collision.
    overruled: Data
    # The labels that went back to the catalogue's, as its new values are unchecked.
    relabelled: list[str]


def merge_record(base: Record, mine: Record, theirs: Record) -> MergedRecord:
    kind = get_kind(mine.kind)
    sides = base.data, mine.data, _without_stray_chinese(base.data, mine.data, theirs.data)
    if sides[2] == base.data:
        return MergedRecord(mine.data, mine.data, [])
    merged = merge(kind, *sides)

    def settled(side: Side) -> Data:
        choices = {collision.path: side for collision in merged.collisions}
        return merge(kind, *sides, choices).data if choices else merged.data

    data = settled("mine")
    changed = {name for name in data if data[name] != mine[name]}
    due = {"provenance": bool(changed), "translation": any(n.endswith(SUFFIX) for n in changed)}
    labels = {n: theirs[n] for n in due if due[n] and theirs.data.get(n) and data[n] != theirs[n]}
    return MergedRecord(data | labels, settled("theirs") | labels, list(labels))


def without_redacted(base: Record, mine: Record, theirs: Record) -> Record:
    """The shipped record, less its changes to fields from which a text was redacted."""
    frozen = {n: base[n] for n in theirs.data if n in base.data and _REDACTED.search(str(mine[n]))}
    return replace(theirs, data=theirs.data | frozen)


def _without_stray_chinese(base: Data, mine: Data, theirs: Data) -> Data:
    """The catalogue's Chinese translates its own English, not an editor's rewording."""
    data = dict(theirs)
    for name, value in theirs.items():
        english = name.removesuffix(SUFFIX)
        if english != name and mine.get(english) not in (base.get(english), theirs.get(english)):
            data[name] = base.get(name)
        elif isinstance(value, list) and all(isinstance(r, dict) and "key" in r for r in value):
            old, own = ({r["key"]: r for r in _keyed(side.get(name))} for side in (base, mine))
            data[name] = [
                _without_stray_chinese(old[key], own[key], row)
                if (key := row["key"]) in old and key in own
                else row
                for row in value
            ]
    return data


def _keyed(rows: list | None) -> list[Data]:
    return [row for row in rows or () if isinstance(row, dict) and "key" in row]
