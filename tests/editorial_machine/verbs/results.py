"""Scores that arrive in a file, from an editor or from a vendor."""

import re
from datetime import timedelta

from django.test import Client

from leaderboards.imports.files import reduce_files
from leaderboards.imports.options import Options
from leaderboards.imports.planning import plan_import
from leaderboards.readers import Source
from leaderboards.submissions import triage
from leaderboards.submissions.acceptance import Choices
from leaderboards.submissions.history import PAUSE_JOB
from leaderboards.submissions.models import Step, Submission
from publishing import jobs
from publishing.errors import Refusal
from publishing.models import Job
from tests.editorial_machine.model import Sender, markers_in
from tests.editorial_machine.turn import verb
from tests.editorial_machine.world import MODELS
from tests.leaderboards.submissions import vendor

MAX_UNDECIDED = 2
_ACCEPTED = ("send_results", "accept")


def is_free(turn, name, *, of_review=False):
    """Whether a file for this model is likely to be taken: no typed draft is in its way."""
    for ref in turn.sight.refs("evaluation") if name in MODELS else ():
        row, public = turn.sight.rows[ref], turn.sight.public.get(ref)
        is_typed = any(not write.imported for write in turn.model.private(row.markers))
        is_held = of_review and (row.change_set or (public and public.withdrawal))
        if row.data["label"] == name and (is_typed or is_held):
            return False
    return True


def record_scores(turn, change_set, scores, *fields):
    """These scores are now in drafts, in place of what was public in these fields."""
    turn.model.imports[change_set.pk] = scores
    for ref, record in turn.records_of(change_set).items():
        if ref.kind == "evaluation" and (arrived := markers_in(record["scores"]) & scores):
            turn.written[ref] |= arrived
            if public := turn.sight.public.get(ref):
                # A withdrawn result that comes back is a new one.
                replaced = public.data if public.withdrawal else [public[name] for name in fields]
                turn.given_up[ref] |= markers_in(replaced)


@verb(6, about="evaluation")
def import_results(turn):
    actor, at_once = turn.act_as(turn.world.editors), turn.at_once()
    names = [turn.prefer(MODELS, lambda n: is_free(turn, n)) for _ in range(turn.pick([1, 2]))]
    scores = {name: turn.model.score(turn.actor) for name in dict.fromkeys(names)}
    turn.say(scores)
    for write in turn.model.private(scores.values()):
        write.imported = True
    content = "model,a\n" + "".join(f"{name},{score}\n" for name, score in scores.items())
    files = reduce_files([Source("scores.csv", content.encode())])
    provenance = {"source_url": "https://example.org/run", "run_by": "self"}
    options = Options(
        "main", create_models=True, provenance=provenance, accept_doubts=True, reinstate=True
    )
    change_set = turn.attempt(
        lambda: plan_import(actor=actor, files=files, options=options).apply(publish=at_once)
    )
    assert turn.submitted(change_set, approved=at_once) >= {*scores.values()}, "a score is left out"
    record_scores(turn, change_set, {*scores.values()}, "scores", "harness")


@verb(6, about="evaluation")
def send_results(turn):
    undecided = Submission.objects.filter(state="received").count()
    name = turn.pick([*MODELS[:2], *MODELS[:2], "Kite"] if undecided < MAX_UNDECIDED else ())
    turn.actor = "vendor"
    score, settings = turn.model.score("vendor"), turn.model.text("vendor")
    # A model that nobody has heard of is a secret too.
    version = turn.model.text("vendor") if name == "Kite" else "1"
    until = turn.sight.day + timedelta(days=turn.pick([1, 2, 4])) if turn.chance(0.55) else ""
    turn.say(f"{name} ({version}) {score}, {settings}, embargo {until or 'none'}")
    details = {"model_name": name, "model_version": version, "run_settings": settings}
    page = vendor.send(
        Client(), f"model,a\n{name},{score}\n", embargo_until=until, doubts_confirmed=1, **details
    )
    if page.status_code != 302:
        raise Refusal(f"The form answered {page.status_code}.")
    pk = Submission.objects.get(token=re.search(r"[-0-9a-f]{36}", page["Location"])[0]).pk
    turn.say(f"-> submission {pk}")
    turn.model.senders.append(sender := Sender(pk, name, score, markers_in([score, details])))
    turn.senders.append(sender)
    for write in turn.model.private(sender.markers):
        write.imported, write.embargo = True, until or write.embargo


def _pick(turn, *states, wanted=lambda sender: True, **more):
    found = Submission.objects.filter(state__in=states, **more).in_bulk()
    sender = turn.prefer((s for s in turn.model.senders if s.pk in found), wanted)
    turn.say(f"submission {sender.pk}")
    turn.senders.append(sender)
    return sender, found[sender.pk]


@verb(8, about="evaluation")
def accept(turn):
    sender, _submission = _pick(
        turn, "received", wanted=lambda sender: is_free(turn, sender.model, of_review=True)
    )
    actor, at_once = turn.act_as(turn.world.editors), turn.at_once()
    change_set = turn.attempt(
        lambda: triage.accept(
            actor=actor,
            submission=Submission.objects.get(pk=sender.pk),
            choices=Choices(accept_doubts=True),
            publish=at_once,
        )
    )
    sender.objects = False
    for write in turn.model.private(sender.markers):
        write.author = turn.actor
    assert turn.submitted(change_set, approved=at_once) >= sender.markers, "a value is left out"
    record_scores(turn, change_set, {sender.score}, "scores", "harness", "note")


def _reply(turn, sender, submission, step):
    actor = turn.act_as(turn.world.editors)
    turn.say(step)
    turn.attempt(lambda: triage.reply(actor=actor, submission=submission, step=step, text="Well."))
    if step == Step.ANSWERED:
        return
    for proposal in turn.sight.proposals.values():
        if sender.score in proposal.markers:
            turn.gives_up_on(proposal, typed_too=False)
    for ref, row in turn.sight.rows.items():
        if row.markers & sender.markers:
            turn.given_up[ref] |= sender.markers
            turn.gives_up_own_and_public(ref)


@verb(1.5, about="evaluation")
def refuse(turn):
    _reply(turn, *_pick(turn, "received", "accepted"), Step.REFUSED)


def _amend(turn, step):
    _sender, submission = _pick(
        turn, "published", wanted=lambda sender: "public" in turn.sight.places[sender.score]
    )
    actor, at_once = turn.act_as(turn.world.editors), not turn.model.two_person
    turn.say(text := turn.model.text(turn.actor))
    change_set = turn.attempt(
        lambda: triage.amend(
            actor=actor, submission=submission, step=step, text=text, publish=at_once
        )
    )
    assert text in turn.submitted(change_set, approved=at_once), "the text is left out"
    assert change_set.state == ("published" if at_once else "in_review"), "an amendment is held"
    if any(proposal.pk in turn.may_end for proposal in turn.sight.in_state("scheduled")):
        turn.model.may_lapse.add(change_set.pk)


@verb(5, about="evaluation", after=(*_ACCEPTED, "approve"))
def note(turn):
    _amend(turn, Step.NOTE_AGREED)


@verb(1.5, about="evaluation", after=(*_ACCEPTED, "approve"))
def agree_to_withdraw(turn):
    _amend(turn, Step.WITHDRAWAL_AGREED)


@verb(2, about="evaluation", after=_ACCEPTED)
def ask_to_withdraw(turn):
    sender, submission = _pick(turn, "accepted")
    turn.actor = "vendor"
    values = {"step": Step.WITHDRAWAL_ASKED, "text": "Please."}
    page = Client().post(submission.status_path, values)
    # Opening the page may show that the submission is settled, and then it offers no withdrawal.
    if page.status_code == 400:
        raise Refusal("It can no longer be withdrawn.")
    assert page.status_code == 302, f"the status page answered {page.status_code}"
    for job in Job.objects.filter(name=PAUSE_JOB):
        jobs.run(job.pk)
    sender.objects = True


@verb(6, about="evaluation", after=(*_ACCEPTED, "ask_to_withdraw"))
def answer(turn):
    """An editor answers a request to withdraw, which a reviewer can then overrule or they grant."""
    sender, submission = _pick(turn, "accepted", awaits_answer=True)
    _reply(turn, sender, submission, turn.pick([Step.ANSWERED, Step.WITHDRAWN]))
