"""What an editor does with one record."""

from datetime import timedelta

from django.utils import timezone

from portal.desk.merging import plan_merge
from publishing import actions
from publishing.batch import Batch
from publishing.kind import get_kind
from publishing.snapshots import restore
from tests.editorial_machine.model import markers_in
from tests.editorial_machine.turn import verb

EDITED = ("benchmark", "evaluation", "model", "finding", "assessment")


def _changes(turn, ref, data):
    """Possible edits: a field, and what makes its new value from a marker."""
    if ref.kind == "evaluation":
        return [("harness", str), ("note", str), ("scores", lambda m: {"a": {"value": m}})]
    if ref.kind in ("finding", "assessment"):
        return [("summary" if ref.kind == "finding" else "reasons", str)]
    alias = ("aliases", lambda marker: [*data["aliases"], marker])
    if ref.kind == "model":
        return [alias, ("maker", lambda _: None if data["maker"] else turn.world.organisation)]

    def with_note(marker):
        *earlier, last = data["releases"] or [{"key": "1", "released_on": None}]
        return [*earlier, last | {"note": marker}]

    return [
        alias,
        ("summary", str),
        ("use_when", str),
        ("releases", with_note),
        ("slug", lambda _: f"bench-{len(turn.model.writes)}"),
        ("organisations", lambda _: [] if data["organisations"] else [turn.world.organisation]),
    ]


@verb(10)
def edit(turn):
    actor, refs = turn.act_as(turn.world.editors), turn.focused(turn.sight.refs(*EDITED))
    # Most faults lie where one piece of pending work meets another.
    busy = [ref for ref in refs if turn.sight.rows[ref].has_draft]
    awaited = [form.ref for form in turn.open_forms if form.ref in refs]
    ref = turn.pick(refs + busy + awaited * 3)
    data, row = turn.sight.rows[ref].data, turn.row(ref)
    name, make = turn.pick(_changes(turn, ref, data))
    value = make((turn.model.score if name == "scores" else turn.model.text)(turn.actor))
    turn.say(f"{turn.sight.name(ref)}, {name} = {value}")

    def save():
        with actions.editing(actor=actor, row=row, version=row.edit_version):
            restore(get_kind(ref.kind), {ref.id: data | {name: value}})

    turn.attempt(save)
    turn.overwrites(ref, data[name], value)


def _submit(turn, *, until=None, publish=False):
    actor, sight = turn.act_as(turn.world.editors), turn.sight

    def is_ready(ref):
        row = sight.rows[ref]
        if ref.kind == "audit":
            return row.has_draft and row.data["marks"] and not row.change_set
        is_withdrawn = ref in sight.public and sight.public[ref].withdrawal
        return (row.has_draft or is_withdrawn) and (not row.change_set or turn.chance(0.2))

    refs = {turn.prefer(sight.refs(), is_ready): None for _ in range(1 + turn.chance(0.25))}
    turn.say(", ".join(map(sight.name, refs)))
    if publish:
        change_set = turn.attempt(lambda: actions.publish(actor=actor, refs=refs))
    else:
        change_set = turn.attempt(lambda: actions.submit(actor=actor, refs=refs, publish_at=until))
    return turn.submitted(change_set, approved=publish)


@verb(7)
def submit(turn):
    _submit(turn)


@verb(4)
def publish(turn):
    turn.prefer([turn.model.two_person], lambda two_person: not two_person)
    _submit(turn, publish=True)


@verb(4)
def embargo(turn):
    until = (timezone.now() + timedelta(days=turn.pick([1, 2, 4]))).replace(hour=0)
    turn.say(f"until {until:%d %b}:")
    for write in turn.model.private(_submit(turn, until=until)):
        write.embargo = max(write.embargo, until.date())


@verb(3)
def discard(turn):
    actor, sight = turn.act_as(turn.world.editors), turn.sight
    ref = turn.pick(ref for ref in sight.refs(*EDITED) if sight.rows[ref].has_draft)
    turn.say(sight.name(ref))
    turn.attempt(lambda: actions.discard(actor=actor, refs=[ref]))
    turn.gives_up_own_and_public(ref)


@verb(2)
def revert(turn):
    actor, public = turn.act_as(turn.world.editors), turn.sight.public
    ref = turn.pick(r for r in turn.sight.refs(*EDITED) if r in public and public[r].number > 1)
    row, number = turn.row(ref), turn.pick(range(1, public[ref].number))
    turn.say(f"{turn.sight.name(ref)} to revision {number}")
    turn.attempt(
        lambda: actions.revert(actor=actor, row=row, version=row.edit_version, number=number)
    )
    turn.gives_up_own_and_public(ref)


@verb(1.5)
def withdraw(turn):
    actor, ref = (
        turn.act_as(turn.world.editors),
        turn.pick(turn.focused(turn.sight.standing(*EDITED))),
    )
    reason = turn.model.text(turn.actor)
    turn.say(f"{turn.sight.name(ref)}, {reason}")
    turn.submitted(turn.attempt(lambda: actions.withdraw(actor=actor, ref=ref, reason=reason)))


@verb(1.5, about="benchmark")
def merge(turn):
    actor, standing = turn.act_as(turn.world.editors), turn.sight.standing("benchmark")
    turn.prefer([standing], lambda refs: not any(turn.sight.rows[r].has_draft for r in refs))
    duplicate = turn.pick(standing)
    kept, at_once = turn.pick(ref for ref in standing if ref != duplicate), turn.at_once()
    turn.say(f"{turn.sight.name(duplicate)} into {turn.sight.name(kept)}")

    def commit():
        plan_merge(batch := Batch(actor=actor), duplicate, kept)
        return batch.commit(publish=at_once)

    turn.submitted(turn.attempt(commit), approved=at_once)
    turn.written[kept] |= markers_in(turn.sight.public[duplicate]["aliases"])
