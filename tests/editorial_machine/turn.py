"""One step: a verb makes its choices here, and says what its actor knowingly gives up."""

import re
from collections import defaultdict
from typing import NamedTuple

from publishing.confirmation import Unconfirmed, confirming
from publishing.kind import get_kind
from publishing.models import ChangeSet
from publishing.record import read_body
from tests.editorial_machine.model import markers_in
from tests.editorial_machine.sight import Sight

VERBS = {}


class Traits(NamedTuple):
    weight: float
    # The kind of record that it is about, if only one.
    about: str
    # The verbs that give it something to work on.
    after: tuple[str, ...]


def verb(weight, about="", after=()):
    def register(function):
        VERBS[function] = Traits(weight, about, after)
        return function

    return register


class Inapplicable(Exception):
    """The verb has nothing to work on. Raised before it writes, so another is drawn."""


class Declined(Exception):
    """The actor was shown what was at stake, and did not go on."""


class Turn:
    def __init__(self, episode, dice):
        self.world, self.model, self.clock = episode.world, episode.model, episode.clock
        self.open_forms, self.sight, self.dice = episode.open_forms, episode.sight, dice
        self.focus, self.actor, self.story = episode.focus, "", []
        # Markers by record: those that must now be in its draft, and those that may have left it.
        self.written, self.given_up = defaultdict(set), defaultdict(set)
        # The change sets that this step may end.
        self.may_end = set()
        self.confirmed = False
        # The senders whose submissions it concerned.
        self.senders = []

    def pick(self, options):
        if not (options := list(options)):
            raise Inapplicable
        return self.dice.choice(options)

    def prefer(self, options, wanted):
        """Mostly a wanted option, and now and then any, so that guards are tried too."""
        options = list(options)
        return self.pick(options if self.chance(0.12) else filter(wanted, options))

    def focused(self, refs):
        return [ref for ref in refs if ref.kind == self.focus or self.chance(0.15)]

    def chance(self, probability):
        return self.dice.random() < probability

    def act_as(self, users):
        user = self.pick(users)
        self.actor = user.username
        return user

    def at_once(self):
        """Whether to publish without review. Under two people, trying must be refused."""
        return self.chance(0.04 if self.model.two_person else 0.5)

    def say(self, text):
        self.story.append(text)

    def row(self, ref):
        return get_kind(ref.kind).model.objects.get(pk=ref.id)

    def change_set(self, proposal):
        self.say(f"change set {proposal.pk}")
        return ChangeSet.objects.get(pk=proposal.pk)

    def attempt(self, action):
        """Runs the action, mostly confirming whatever it says is at stake."""
        keys = set()
        while True:
            try:
                with confirming(keys):
                    return action()
            except Unconfirmed as question:
                assert not keys & {s.key for s in question.stakes}, "a confirmation is ignored"
                self.confirm([stake.url for stake in question.stakes])
                keys |= {stake.key for stake in question.stakes}

    def confirm(self, links):
        """`links` lead to the change sets and drafts that the actor is warned about."""
        assert Sight.take().summary() == self.sight.summary(), "written before it was confirmed"
        if self.chance(0.15):
            raise Declined
        self.confirmed = True
        for link in links:
            if number := re.search(r"/changeset/(\d+)/", link):
                self.say(f"(confirms change set {number[1]})")
                self.gives_up_on(self.sight.proposals[int(number[1])])
            for sender in self.model.senders:
                if f"/submission/{sender.pk}/" in link:
                    self.say(f"(overrules the sender of {sender.pk})")
                    sender.objects = False
            for ref, row in self.sight.rows.items():
                if ref.id in link:
                    self.say(f"(confirms {self.sight.name(ref)})")
                    self.given_up[ref] |= row.markers

    def gives_up_on(self, proposal, typed_too=True):
        self.may_end.add(proposal.pk)
        for ref, record in proposal.records.items():
            for marker in markers_in(record.data):
                write = self.model.writes[marker]
                if typed_too or write.imported or write.was_public:
                    self.given_up[ref].add(marker)

    def rejects(self, proposal):
        for write in self.model.private(proposal.markers):
            write.rejected = write.imported

    def records_of(self, change_set):
        bodies = change_set.revisions.values_list("body", flat=True)
        return {record.ref: record for record in map(read_body, bodies)}

    def overwrites(self, ref, old, new):
        gone = markers_in(old) - markers_in(new)
        # Correcting a value that is under embargo does not free it.
        for before in self.model.private(gone):
            for after in self.model.private(markers_in(new) - markers_in(old)):
                after.embargo = before.embargo
        self.given_up[ref] |= gone
        self.written[ref] |= markers_in(new)

    def gives_up_own_and_public(self, ref):
        public = self.sight.public.get(ref)
        self.given_up[ref] |= markers_in(public.data if public else "")
        self.given_up[ref] |= self.model.by(self.actor, self.sight.rows[ref].markers)

    def submitted(self, change_set, approved=False):
        """Returns the change set's markers."""
        if not change_set:
            return set()
        self.say(f"-> change set {change_set.pk}, {change_set.state}")
        markers = markers_in(list(change_set.revisions.values_list("body", flat=True)))
        for write in self.model.private(markers):
            write.rejected = False
            if approved:
                write.approver = self.actor
        return markers
