"""All that is stored at one moment, as plain values."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache

from django.db import connection
from django.db.models import Q
from django.utils import timezone

from audits.models import Assignment, Sheet
from publishing.edition import Edition
from publishing.kind import Ref, get_kind
from publishing.models import ChangeSet, Revision
from publishing.record import Record, read_body
from publishing.snapshots import snapshot
from tests.editorial_machine.model import markers_in

KINDS = ("benchmark", "model", "evaluation", "leaderboard", "audit", "finding", "assessment")

_read_body = lru_cache(maxsize=500)(read_body)


def markers_of(record):
    return markers_in([record.data, record.withdrawal, record.note]) if record else set()


@dataclass(frozen=True)
class Row:
    data: dict
    has_draft: bool
    change_set: int | None
    # Those of its data and, for an audit, of the sheet that its raters work on.
    markers: set[str]


@dataclass(frozen=True)
class Proposal:
    pk: int
    state: str
    submitter: str
    is_amendment: bool
    is_typed: bool
    ends: date | None
    records: dict[Ref, Record]
    # The digests of the public revisions that they were made from.
    bases: dict[Ref, str]

    @property
    def is_open(self):
        return self.state in ("in_review", "scheduled")

    @cached_property
    def markers(self):
        return set().union(*map(markers_of, self.records.values()))


@dataclass(frozen=True)
class Sight:
    seq: int
    day: date
    rows: dict[Ref, Row]
    public: dict[Ref, Record]
    proposals: dict[int, Proposal]

    @classmethod
    def take(cls):
        edition = Edition.current()
        public = [record for kind in KINDS for record in edition.all(kind, withdrawn=True)]
        return cls(
            edition.seq, timezone.now().date(), _rows(), {r.ref: r for r in public}, _proposals()
        )

    @cached_property
    def places(self):
        """Where each marker is: in a draft, in public, or in a change set of some open state."""
        places = defaultdict(set)
        holders = [("a draft", row.markers) for row in self.rows.values()]
        holders += [(p.state, p.markers) for p in self.proposals.values() if p.is_open]
        for record in self.public.values():
            place = "a withdrawn record" if record.withdrawal else "public"
            holders.append((place, markers_in(record.data)))
        for place, markers in holders:
            for marker in markers:
                places[marker].add(place)
        return places

    def refs(self, *kinds):
        return [ref for ref in self.rows if ref.kind in (kinds or KINDS)]

    def standing(self, *kinds):
        return [r for r in self.refs(*kinds) if r in self.public and not self.public[r].withdrawal]

    def in_state(self, *states):
        return [proposal for proposal in self.proposals.values() if proposal.state in states]

    def name(self, ref):
        return f"{ref.kind} {self.rows[ref].data['slug']}"

    def summary(self):
        """What a refused action must leave as it was."""
        proposals = {pk: (p.state, p.ends, p.markers) for pk, p in self.proposals.items()}
        return self.seq, self.rows, proposals


def _rows():
    rows = {}
    for kind in map(get_kind, KINDS):
        rows |= _rows_of(kind, _contents(kind))
    return rows


def _contents(kind):
    """Its tables, raw. This tells whether they changed, and is far quicker than reading records."""
    models = [kind.model, *(child.model for child in kind.public_children.values())]
    models += [field.remote_field.through for field in kind.model._meta.many_to_many]
    models += [Sheet, Assignment] * (kind.name == "audit")
    with connection.cursor() as cursor:
        tables = []
        for model in models:
            cursor.execute(f"SELECT * FROM {model._meta.db_table}")
            tables.append(cursor.fetchall())
    return repr(tables)


@lru_cache(maxsize=20)
def _rows_of(kind, _contents):
    found = kind.model.objects.order_by("slug").values_list("pk", "has_draft", "change_set")
    data = snapshot(kind, [str(pk) for pk, *_rest in found])
    sheets = _sheets() if kind.name == "audit" else defaultdict(set)
    return {
        Ref(kind.name, str(pk)): Row(data[str(pk)], *state, markers_in(data[str(pk)]) | sheets[pk])
        for pk, *state in found
    }


def _sheets():
    markers = defaultdict(set)
    in_use = Sheet.objects.filter(Q(assignment=None) | Q(assignment__recused=False))
    for audit, marks, texts in in_use.values_list("audit", "marks", "texts"):
        markers[audit] |= markers_in([marks, texts])
    return markers


def _proposals():
    records, bases = defaultdict(dict), defaultdict(dict)
    revisions = Revision.objects.exclude(body="").exclude(op=Revision.Op.REDACT)
    for pk, body, base in revisions.values_list("change_set", "body", "base_digest"):
        record = _read_body(body)
        records[pk][record.ref], bases[pk][record.ref] = record, base
    found = ChangeSet.objects.filter(submitted_by__is_staff=True).order_by("pk")
    columns = found.values_list("pk", "state", "submitted_by__username", "source", "publish_at")
    return {
        pk: Proposal(
            pk,
            state,
            by,
            source == "amendment",
            source == "drafts",
            at and at.date(),
            records[pk],
            bases[pk],
        )
        for pk, state, by, source, at in columns
    }
