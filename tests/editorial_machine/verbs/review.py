"""What is done with a whole change set."""

from publishing import actions
from publishing.actions.embargo import lift_embargo
from publishing.undo import plan_undo
from tests.editorial_machine.model import markers_in
from tests.editorial_machine.turn import verb


@verb(14)
def approve(turn):
    proposal = turn.pick(turn.sight.in_state("in_review"))
    actor, change_set = turn.act_as(turn.world.reviewers), turn.change_set(proposal)
    digest = change_set.digest
    turn.attempt(lambda: actions.approve(actor=actor, change_set=change_set, seen_digest=digest))
    turn.submitted(change_set, approved=True)
    if change_set.state == "scheduled":
        turn.model.may_lapse |= turn.may_end
    assert not (proposal.is_amendment and change_set.state == "scheduled"), "an amendment is held"


@verb(3)
def send_back(turn):
    proposal = turn.pick(turn.sight.in_state("in_review", "scheduled"))
    actor, change_set = turn.act_as(turn.world.reviewers), turn.change_set(proposal)
    turn.attempt(lambda: actions.send_back(actor=actor, change_set=change_set, note="Look again."))
    turn.may_end.add(proposal.pk)
    if not proposal.is_typed:
        turn.gives_up_on(proposal, typed_too=False)
        turn.rejects(proposal)


@verb(4)
def resubmit(turn):
    proposal = turn.pick(turn.sight.in_state("sent_back", "superseded"))
    actor, change_set = turn.act_as(turn.world.editors), turn.change_set(proposal)
    turn.submitted(turn.attempt(lambda: actions.resubmit(actor=actor, change_set=change_set)))
    # An import that was sent back is written over the published values again.
    for ref in proposal.records.keys() & turn.sight.public.keys() if not proposal.is_typed else ():
        turn.given_up[ref] |= markers_in(turn.sight.public[ref].data)


@verb(2)
def discard_change_set(turn):
    proposal = turn.pick(turn.sight.in_state("sent_back", "superseded", "replaced"))
    actor, change_set = turn.act_as(turn.world.editors), turn.change_set(proposal)
    turn.attempt(lambda: actions.discard_change_set(actor=actor, change_set=change_set))
    turn.gives_up_on(proposal)
    turn.rejects(proposal)


@verb(2)
def lift(turn):
    waiting = turn.sight.in_state("in_review", "scheduled")
    proposal = turn.pick(p for p in waiting if p.ends and p.ends > turn.sight.day)
    actor, change_set = turn.act_as(turn.world.editors), turn.change_set(proposal)
    turn.attempt(lambda: lift_embargo(actor=actor, change_set=change_set))
    assert turn.confirmed, "an embargo was lifted without a confirmation"
    for write in turn.model.private(proposal.markers):
        write.embargo = turn.sight.day


@verb(2.5)
def undo(turn):
    published = [proposal for proposal in turn.sight.in_state("published") if proposal.records]
    public = turn.sight.public

    def stands(proposal):
        return all(public[r].data == record.data for r, record in proposal.records.items())

    proposal = turn.prefer(published, stands)
    actor, change_set = turn.act_as(turn.world.editors), turn.change_set(proposal)
    at_once = turn.at_once()

    def commit():
        batch = plan_undo(actor=actor, change_set=change_set, reason="A mistake.")
        return batch.commit(note="A mistake.", publish=at_once)

    turn.submitted(turn.attempt(commit), approved=at_once)
    turn.gives_up_on(proposal)
