"""Revisions that hold the text: published ones get a stand-in, and the others are rewritten."""

import json
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from portal.redaction.marking import Marker
from portal.redaction.occurrences import Occurrence, excerpt
from publishing.actions.freezing import new_revision
from publishing.errors import Problem
from publishing.kind import get_kind
from publishing.models import ChangeSet, Revision
from publishing.proof.formats import changes_root, revision_digest
from publishing.record import Record, read_body, write_body
from publishing.text import chunks
from publishing.values import Data


@dataclass(frozen=True)
class AffectedRevision:
    digest: str
    change_set_id: int
    is_published: bool
    old: Record
    new: Record

    def occurrence(self, marker: Marker) -> Occurrence:
        old, new = ([r.data, r.note, r.withdrawal or ()] for r in (self.old, self.new))
        sort = "Published revisions" if self.is_published else "Unpublished revisions"
        return Occurrence(sort, self.old.describe(), excerpt(marker.matcher, old, new))

    def problems(self) -> list[Problem]:
        """The rules that the record met, and would no longer meet."""
        kind = get_kind(self.new.kind)
        if not (faults := kind.clean(self.new.data)[1]) or kind.clean(self.old.data)[1]:
            return []
        return [Problem(f"{self.old.describe()}, {fault.place}", fault.cause) for fault in faults]


def find(marker: Marker) -> Iterator[AffectedRevision]:
    for digest, change_set_id, seq, body in _uncleared(marker):
        if not marker.concerns(body):
            marker.cleared.add(digest)
            continue
        old = read_body(body)
        new = _marked(marker, old)
        # An older schema may hold the text in a field that has since been dropped.
        outdated = json.loads(body)["schema"] != get_kind(old.kind).schema
        if write_body(new) != write_body(old) or (outdated and marker.matcher.spans(body)):
            yield AffectedRevision(digest, change_set_id, seq is not None, old, new)


def _uncleared(marker: Marker) -> Iterator[tuple[str, int, int | None, str]]:
    """A revision's digest changes with its body."""
    rows = Revision.objects.order_by("pk")
    wanted = [pk for pk, digest in rows.values_list("pk", "digest") if digest not in marker.cleared]
    columns = rows.exclude(body="").values_list("digest", "change_set", "change_set__entry", "body")
    for chunk in chunks(wanted, 500):
        yield from columns.filter(pk__in=chunk)


def stand_ins_for(affected: Sequence[AffectedRevision]) -> list[Revision]:
    published = (item for item in affected if item.is_published)
    stand_ins = [new_revision(item.new, n, item.digest) for n, item in enumerate(published)]
    for stand_in in stand_ins:
        stand_in.op = Revision.Op.REDACT
    return stand_ins


def destroy(stand_ins: Sequence[Revision]) -> None:
    """Empties the revisions that these stand for. Work in review carries on from the stand-ins."""
    for chunk in chunks(stand_ins):
        successors = {revision.base_digest: revision.digest for revision in chunk}
        Revision.objects.filter(digest__in=successors).update(body="", salt="")
        pending = Revision.objects.filter(change_set__entry=None, base_digest__in=successors)
        for pk, base in list(pending.values_list("pk", "base_digest")):
            Revision.objects.filter(pk=pk).update(base_digest=successors[base])


def rewrite_unpublished(affected: Sequence[AffectedRevision]) -> None:
    """The change set's digest changes too, so a reviewer who has it open must read it again."""
    unpublished = [item for item in affected if not item.is_published]
    for item in unpublished:
        salt, body = secrets.token_hex(16), write_body(item.new)
        row = Revision.objects.filter(digest=item.digest)
        row.update(salt=salt, body=body, digest=revision_digest(salt, body))
    for pk in {item.change_set_id for item in unpublished}:
        changes = [r.change for r in Revision.objects.filter(change_set=pk).defer("body")]
        ChangeSet.objects.filter(pk=pk).update(digest=changes_root(changes))


def _marked(marker: Marker, record: Record) -> Record:
    kind = get_kind(record.kind)

    def marked(fields: dict, data: Data) -> Data:
        return data | {name: marker.field(field, data[name]) for name, field in fields.items()}

    data = marked(kind.public_fields, record.data)
    for name, child in kind.public_children.items():
        data[name] = [marked(child.fields, row) for row in data[name]]
    withdrawal = record.withdrawal
    return replace(
        record,
        data=data,
        note=marker.text(record.note),
        withdrawal=withdrawal and withdrawal._replace(reason=marker.text(withdrawal.reason)),
    )
