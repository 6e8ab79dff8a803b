"""Episodes of random editorial work, each in a transaction that is rolled back."""

import math
import random
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import cycle, islice

import time_machine
from django.db import transaction
from hypothesis import HealthCheck, Phase, Verbosity, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from publishing import actions
from publishing.errors import Refusal
from tests.editorial_machine import verbs  # noqa: F401  (registers them)
from tests.editorial_machine.checks import CHECKS
from tests.editorial_machine.model import Model
from tests.editorial_machine.sight import Sight
from tests.editorial_machine.turn import VERBS, Declined, Inapplicable, Turn
from tests.editorial_machine.world import START

STEPS_PER_EPISODE = 80
MAX_WEIGHT = 80
# An episode dwells on one kind of record, so that its steps get in one another's way.
FOCI = ("evaluation", "benchmark", "evaluation", "audit", "evaluation")
OUTCOMES = ("done", "confirmed", "declined", "refused")

# Shrinking would replay an episode of several seconds hundreds of times.
_SETTINGS = settings(
    max_examples=2,
    stateful_step_count=STEPS_PER_EPISODE,
    phases=[Phase.generate],
    derandomize=False,
    suppress_health_check=list(HealthCheck),
    verbosity=Verbosity.quiet,
)


@dataclass
class Tally:
    outcomes: dict[str, Counter] = field(default_factory=lambda: defaultdict(Counter))
    # By the episode's seed: what was done, and the error that ended it.
    faults: dict[int, tuple[list[str], Exception]] = field(default_factory=dict)
    # Whether to draw the verbs that have not yet taken effect whenever they apply.
    favours_idle: bool = False
    # After this many steps, the run ends as soon as every verb has taken effect.
    enough: float = math.inf

    @property
    def steps(self):
        return sum(counts.total() for counts in self.outcomes.values())

    @property
    def idle_verbs(self):
        names = (verb.__name__ for verb in VERBS)
        return [n for n in names if not (self.outcomes[n]["done"] or self.outcomes[n]["confirmed"])]

    @property
    def is_complete(self):
        return self.steps >= self.enough and not self.idle_verbs

    def table(self):
        rows = [("verb", *OUTCOMES)]
        rows += [(n, *(counts[o] for o in OUTCOMES)) for n, counts in sorted(self.outcomes.items())]
        return "\n".join(f"{name:20}" + "".join(f"{c:>10}" for c in cells) for name, *cells in rows)


class Episode(RuleBasedStateMachine):
    """One rule draws a verb by weight. With a rule each, Hypothesis would switch many verbs off in
    an episode, and few episodes would get as far as a note on a result under embargo.
    """

    def __init__(self, world, number, focus, tally):
        super().__init__()
        self.world, self.number, self.tally = world, number, tally
        self.focus, bias = focus, {"": 1, focus: 2.5}
        self.weights = [each.weight * bias.get(each.about, 0.25) for each in VERBS.values()]
        self.exits = ExitStack()
        self.exits.enter_context(transaction.atomic())
        self.exits.callback(transaction.set_rollback, True)
        self.clock = self.exits.enter_context(time_machine.travel(START.replace(hour=13)))
        self.model, self.open_forms = Model(two_person=bool(number % 2)), []
        self.story = [policy := "two_person" if self.model.two_person else "solo"]
        actions.set_policy(actor=world.owner, policy=policy)
        self.sight = Sight.take()
        for ref in self.sight.refs("audit"):
            self.model.raters[ref.id], self.model.signers[ref.id] = set(world.raters), set()

    def teardown(self):
        self.exits.close()

    @rule(entropy=st.binary(min_size=8, max_size=8))
    def step(self, entropy):
        if self.number in self.tally.faults:
            # Hypothesis replays a failure, which would teach nothing more.
            raise self.tally.faults[self.number][1]
        if self.tally.is_complete:
            return
        try:
            # The simplest example is all zeros, and would be the same steps under every seed.
            dice = random.Random(f"{self.number} {len(self.story)} {entropy.hex()}")
            turn, outcome = self._play(dice)
            now = Sight.take()
            if outcome in ("declined", "refused"):
                assert now.summary() == self.sight.summary(), f"it was {outcome}, and yet wrote"
            for check in CHECKS:
                check(turn, now)
        except Exception as error:
            self.tally.faults[self.number] = self.story, error
            raise
        self.sight = now

    def _play(self, dice):
        idle = self.tally.idle_verbs if self.tally.favours_idle else []
        for verb, traits in VERBS.items():
            if verb.__name__ in idle and traits.about == self.focus:
                idle += traits.after
        pairs = zip(VERBS, self.weights, strict=True)
        weights = [MAX_WEIGHT if verb.__name__ in idle else weight for verb, weight in pairs]
        while True:
            (verb,), turn = dice.choices([*VERBS], weights), Turn(self, dice)
            outcome, why = "failed", ""
            try:
                verb(turn)
                outcome = "confirmed" if turn.confirmed else "done"
            except Inapplicable:
                outcome = ""
            except Declined:
                outcome = "declined"
            except Refusal as refusal:
                outcome, why = "refused", f": {' '.join(str(refusal).split())}"
            finally:
                if outcome:
                    said = " ".join(map(str, turn.story))
                    self.story.append(f"{turn.actor} {verb.__name__} {said} [{outcome}{why}]")
                    self.tally.outcomes[verb.__name__][outcome] += 1
            if outcome:
                return turn, outcome


def play_seed(world, number, tally):
    """Adds two episodes, and any fault, to the tally. Odd seeds start under two people."""
    foci = islice(cycle(FOCI), 2 * (number - 1) % len(FOCI), None)
    if tally.steps >= tally.enough:
        # Only the idle verbs keep the run going, so the episodes are about them.
        idle = {traits.about for verb, traits in VERBS.items() if verb.__name__ in tally.idle_verbs}
        foci = cycle(sorted(idle - {""}) or FOCI)
    try:
        run_state_machine_as_test(
            seed(number)(lambda: Episode(world, number, next(foci), tally)), settings=_SETTINGS
        )
    except Exception:
        if number not in tally.faults:
            raise
