"""What happens to the installation as a whole."""

from datetime import timedelta

from portal.redaction import actions as redactions
from publishing import actions, jobs
from tests.editorial_machine.model import markers_in
from tests.editorial_machine.turn import verb


@verb(4)
def pass_a_day(turn):
    turn.actor = "time"
    turn.clock.shift(timedelta(days=1))
    jobs.run_sweeps()
    turn.may_end |= turn.model.may_lapse
    # One that can no longer be published goes back to its authors.
    for proposal in turn.sight.in_state("scheduled"):
        if proposal.ends <= turn.sight.day + timedelta(days=1):
            turn.gives_up_on(proposal, typed_too=False)


@verb(0.6)
def switch_policy(turn):
    model, owner = turn.model, turn.act_as([turn.world.owner])
    turn.say(policy := "solo" if model.two_person else "two_person")
    actions.set_policy(actor=owner, policy=policy)
    model.two_person = not model.two_person


@verb(1.3)
def redact(turn):
    rows, model = turn.sight.rows, turn.model
    # Text that is part of a name or a figure stays, or nobody could name the record again.
    names = markers_in([row.data["slug"] for row in rows.values()])
    held = {marker for row in rows.values() for marker in row.markers if marker.startswith("zq")}
    turn.say(marker := turn.pick(sorted(held - names)))
    turn.actor = turn.world.owner.username
    request = redactions.request(
        actor=turn.world.owner, text=marker, reason=redactions.Reason.values[0]
    )
    redactions.apply(actor=turn.world.deputy, redaction=request)
    model.writes[marker].redacted = True
    for sender in model.senders:
        sender.markers.discard(marker)
    for ref, row in rows.items():
        turn.given_up[ref].add(marker)
        # Raters do not sign the replies.
        if marker in row.markers - model.replies.keys() and ref.id in model.signers:
            model.signers[ref.id].clear()
