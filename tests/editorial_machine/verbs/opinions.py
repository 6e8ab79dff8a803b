"""Known flaws and editors' assessments. Once drafted, they meet the verbs for any record."""

from publishing import actions
from publishing.kind import get_kind, ref_of
from publishing.snapshots import restore
from tests.editorial_machine.model import markers_in
from tests.editorial_machine.turn import verb

# A benchmark's page lists only so many flaws.
MAX_OF_A_KIND = 4
STATUSES = {"disputed": "reply", "rejected": "status_note", "fixed": "status_note"}


def _save(turn, actor, row, data):
    ref = ref_of(row)

    def save():
        with actions.editing(actor=actor, row=row, version=row.edit_version):
            restore(get_kind(ref.kind), {ref.id: data})

    turn.attempt(save)
    turn.written[ref] |= markers_in(data)


def _draft(turn, name, values):
    """`values` makes the record's own fields from a marker."""
    actor, kind = turn.act_as(turn.world.editors), get_kind(name)
    has_room = len(turn.sight.refs(name)) < MAX_OF_A_KIND
    benchmark = turn.pick(turn.sight.standing("benchmark") * has_room)
    slug, marker = f"{name}-{len(turn.model.writes)}", turn.model.text(turn.actor)
    turn.say(f"{slug} on {turn.sight.name(benchmark)}, {marker}")
    data, problems = kind.clean({"slug": slug, "benchmark": benchmark.id} | values(marker))
    assert not problems
    _save(turn, actor, kind.model(), data)


@verb(1.5, about="benchmark")
def report_flaw(turn):
    fixed = {"name": "A flaw", "kind": "other", "reported_by": "Otter et al."}
    sources = [{"url": "https://example.org/flaw"}]
    _draft(turn, "finding", lambda marker: fixed | {"summary": marker, "sources": sources})


@verb(1.5, about="benchmark")
def decide_on_flaw(turn):
    actor, ref = turn.act_as(turn.world.editors), turn.pick(turn.sight.refs("finding"))
    (status, field), data = turn.pick(STATUSES.items()), turn.sight.rows[ref].data
    marker = turn.model.text(turn.actor)
    turn.say(f"{turn.sight.name(ref)} is {status}, {marker}")
    _save(turn, actor, turn.row(ref), data | {"status": status, field: marker})
    turn.overwrites(ref, data[field], marker)


@verb(1.5, about="benchmark")
def assess(turn):
    def values(marker):
        signed = {"signed_by": turn.actor, "assessed_on": turn.sight.day.isoformat()}
        return signed | {"name": "A verdict", "reasons": marker}

    _draft(turn, "assessment", values)
