"""An import holds its leaderboard in memory beside its files, so the limits count both."""

from uuid import UUID

from django.utils.translation import gettext as _

from leaderboards.imports.collecting import Collected
from leaderboards.imports.target import Target
from leaderboards.models import Evaluation
from publishing.errors import Problem, Refusal
from registry.files import limits

_SPREADS = {"stderr", "half_width", "low"}


def check_room(target: Target, collected: Collected) -> None:
    results = scores = 0
    on_board = Evaluation.objects.filter(board=UUID(target.id))
    for held in on_board.values_list("scores", flat=True).iterator():
        results += 1
        scores += sum(1 if _SPREADS.isdisjoint(score) else 2 for score in held.values())
    for what, there, arriving, limit in (
        (_("results"), results, collected.results, limits.MAX_RESULTS),
        (_("scores"), scores, collected.scores, limits.MAX_SCORES),
    ):
        if there + arriving > limit:
            cause = _(
                "the leaderboard has %(there)s %(what)s and the files %(arriving)s, and the limit "
                "is %(limit)s together; import fewer at a time, or use a new leaderboard"
            ) % {
                "what": what,
                "there": f"{there:,}",
                "arriving": f"{arriving:,}",
                "limit": f"{limit:,}",
            }
            raise Refusal(_("The import is too large."), [Problem("", cause)])
