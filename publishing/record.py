"""A record as one revision froze it, and the body in which it is stored."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from publishing.errors import Refusal
from publishing.proof.formats import canonical
from publishing.shape import SHAPES, Ref
from publishing.values import Data


class Withdrawal(NamedTuple):
    reason: str
    # The id of a record of the same kind that takes this one's place, as after a merge.
    replaced_by: str | None = None


@dataclass(frozen=True, slots=True, weakref_slot=True, eq=False)
class Record:
    """Shared between requests: never change `data`. A draft has no digest and no `published_at`."""

    kind: str
    id: str
    data: Data
    note: str = ""
    withdrawal: Withdrawal | None = None
    digest: str = ""
    # Counts this record's published revisions, from 1.
    number: int = 0
    # The ledger entry that published this revision.
    seq: int = 0
    published_at: datetime | None = None
    review: str = ""

    def __getitem__(self, name: str) -> Any:
        return self.data[name]

    @property
    def ref(self) -> Ref:
        return Ref(self.kind, self.id)

    @property
    def slug(self) -> str:
        return self.data["slug"]

    @property
    def title(self) -> str:
        return SHAPES[self.kind].title(self.data)

    @property
    def is_sample(self) -> bool:
        return self.data["is_sample"]

    def describe(self) -> str:
        return SHAPES[self.kind].describe(self.data)

    def references(self) -> list[Ref]:
        return [ref for _field, ref in SHAPES[self.kind].references(self.data)]


def write_body(record: Record) -> str:
    content = {
        "kind": record.kind,
        "id": record.id,
        "schema": SHAPES[record.kind].schema,
        "data": record.data,
        "note": record.note,
        "withdrawal": record.withdrawal and record.withdrawal._asdict(),
    }
    return canonical(content)


def read_body(body: str, **publication: Any) -> Record:
    """The record in a revision's body, upgraded to today's schema."""
    content = json.loads(body)
    kind = SHAPES[content["kind"]]
    if content["schema"] > kind.schema:
        raise Refusal(f"This {kind.label} was written by a newer Benchledger. Upgrade to read it.")
    return Record(
        kind=kind.name,
        id=content["id"],
        data=kind.upgrade(content["data"], content["schema"]),
        note=content["note"],
        withdrawal=content["withdrawal"] and Withdrawal(**content["withdrawal"]),
        **publication,
    )
