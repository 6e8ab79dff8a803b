"""A benchmark's authors, who read an audit through a private link and reply to it."""

from django.test import Client
from django.urls import reverse

from audits.invitations import actions
from audits.models import SentReply
from publishing.errors import Refusal
from tests.editorial_machine.model import Link, Reply, markers_in
from tests.editorial_machine.sight import markers_of
from tests.editorial_machine.turn import verb

MAX_LINKS = 2
_SIGNED = ("sign",)


@verb(2, about="audit", after=_SIGNED)
def invite(turn):
    actor, rows = turn.act_as(turn.world.editors), turn.sight.rows
    audits = turn.sight.refs("audit") * (len(turn.model.links) < MAX_LINKS)
    ref = turn.prefer(audits, lambda ref: rows[ref].data["marks"])
    turn.say(turn.sight.name(ref))
    token = turn.attempt(
        lambda: actions.invite(actor=actor, audit=turn.row(ref), recipient="Kit", days=30)
    )
    assert rows[ref].data["marks"], "the authors are invited to an audit that is not signed"
    turn.model.links.append(Link(ref, reverse("audit-invitation", args=[token])))


@verb(3, about="audit", after=_SIGNED)
def send_reply(turn):
    sight, turn.actor = turn.sight, "the authors"
    links = (link for link in turn.model.links if link.audit in sight.rows)
    link = turn.prefer(links, lambda link: sight.rows[link.audit].data["marks"])
    turn.say(f"{sight.name(link.audit)}, {(marker := turn.model.text(turn.actor))}")
    page = Client().post(link.path, {"author": "The makers", "text": marker}, follow=True)
    if page.status_code != 200:
        assert markers_in(page.text) == {marker}, "a closed link keeps the text, or shows more"
        raise Refusal(f"The link answered {page.status_code}.")
    turn.model.replies[marker] = Reply(link, SentReply.objects.get(text=marker).pk)
    own = {m for m, reply in turn.model.replies.items() if reply.link == link}
    allowed = own.union(
        markers_in(sight.rows[link.audit].data), *map(markers_of, sight.public.values())
    )
    assert marker in markers_in(page.text) <= allowed, "a link hides the reply, or shows a draft"


def _waiting(turn):
    sight, model = turn.sight, turn.model
    marker = turn.prefer(model.standing_replies(sight), lambda m: not sight.places[m])
    turn.say(marker)
    return marker, model.replies[marker], SentReply.objects.get(pk=model.replies[marker].pk)


@verb(3, about="audit")
def add_reply(turn):
    (marker, reply, sent), actor = _waiting(turn), turn.act_as(turn.world.editors)
    turn.attempt(lambda: actions.add_to_audit(actor=actor, reply=sent))
    if not turn.sight.places[marker]:
        turn.model.writes[marker].author, reply.declined = turn.actor, False
        turn.written[reply.link.audit].add(marker)


@verb(1, about="audit", after=("send_reply",))
def decline_reply(turn):
    marker, reply, sent = _waiting(turn)
    raters = list(turn.world.raters.values())
    actor = turn.act_as(raters if turn.chance(0.15) else turn.world.editors)
    actions.decline(actor=actor, reply=sent, reason="It names a patient.")
    assert actor not in raters, "a rater declined a reply to their own audit"
    assert marker not in turn.sight.rows[reply.link.audit].markers, "it is declined, and stays"
    reply.declined = True
