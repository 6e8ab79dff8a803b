"""Two raters and their shared sheet."""

from audits.models import Audit
from audits.workspace import actions
from audits.workspace.desk import Desk
from publishing.kind import Ref
from tests.editorial_machine.model import markers_in
from tests.editorial_machine.turn import verb


def _rater(turn, wanted=lambda raters, signers, name: True):
    model, sight = turn.model, turn.sight
    ref, name = turn.pick(
        (ref, name)
        for ref in sight.refs("audit")
        for name in sorted(model.raters.get(ref.id, ()))
        if wanted(model.raters[ref.id], model.signers[ref.id], name)
    )
    turn.say(sight.name(ref))
    return turn.act_as([turn.world.raters[name]]), ref


@verb(1.5, about="audit")
def rate(turn):
    (actor, ref), key = _rater(turn), turn.pick(["c1", "c2"])
    desk = Desk.open(actor=actor, audit=turn.row(ref))
    turn.say(marker := turn.model.text(turn.actor))
    marks = {key: {"note": marker}}
    turn.given_up[ref] |= markers_in(desk.sheet.marks[key])
    turn.attempt(
        lambda: actions.save_sheet(
            actor=actor, audit=desk.audit, token=desk.token, marks=marks, texts={}
        )
    )
    turn.written[ref].add(marker)
    turn.model.signers[ref.id].clear()


@verb(5, about="audit")
def sign(turn):
    actor, ref = _rater(turn, lambda raters, signers, name: name not in signers or turn.chance(0.1))
    turn.attempt(lambda: actions.sign_off(actor=actor, audit=turn.row(ref)))
    turn.model.signers[ref.id].add(turn.actor)


@verb(0.6, about="audit")
def recuse(turn):
    actor, ref = _rater(turn, lambda raters, signers, name: len(raters) > 1)
    audit = turn.row(ref)
    turn.attempt(lambda: actions.declare(actor=actor, audit=audit, name=turn.actor, tied=True))
    turn.model.raters[ref.id].remove(turn.actor)
    turn.model.signers[ref.id].clear()


@verb(4, about="audit", after=("sign", "submit", "approve"))
def correct(turn):
    """A correction is begun, its raters declare again, and one says what it corrects."""
    superseded = Audit.objects.values_list("supersedes", flat=True)
    audit = turn.row(turn.pick(turn.sight.standing("audit")))
    turn.pick([audit] * (audit.pk not in superseded))
    raters = [row.rater for row in audit.assignments.filter(recused=False)]
    actor = turn.act_as(raters)
    correction = actions.start_correction(actor=actor, audit=audit)
    for rater in raters:
        actions.declare(actor=rater, audit=correction, name=rater.username)
    token, marker = Desk.open(actor=actor, audit=correction).token, turn.model.text(turn.actor)
    texts = {"correction": marker}
    actions.save_sheet(actor=actor, audit=correction, token=token, marks={}, texts=texts)
    turn.say(f"{audit.slug}, {marker}")
    ref = Ref("audit", str(correction.pk))
    turn.model.raters[ref.id], turn.model.signers[ref.id] = {r.username for r in raters}, set()
    turn.written[ref].add(marker)
