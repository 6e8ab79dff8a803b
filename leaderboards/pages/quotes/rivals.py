"""Whether a recorded score can be told from other models' scores."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from leaderboards.pages.quotes.runs import Party, Run
from leaderboards.separation import told_apart
from website.routing import PageData
from website.wording import listed, paragraph

MAX_NAMED = 4


def among_all(run: Run) -> PageData:
    """Against every other model that is ranked beside it. `apart` is None where nobody can say."""
    own, table = run.standing, run.table
    others = [(e, s) for e, s in table.ranking.ranked if e.model and e.model.id != run.model.id]
    if not (own.rank and others):
        return {"apart": None, "text": _("No other model is ranked beside it.")}
    answers = [(entry, standing, told_apart(own, standing)) for entry, standing in others]
    answers.sort(key=lambda answer: abs((answer[1].rank or 0) - (own.rank or 0)))
    values = {"rank": own.rank, "of": len(table.ranking.ranked), "board": table.name}
    place = _("That run ranks %(rank)s of %(of)s on %(board)s.") % values
    if close := list(dict.fromkeys(e.name for e, _standing, apart in answers if apart is False)):
        said = ngettext(
            "Its score cannot be told from that of %(names)s.",
            "Its score cannot be told from those of %(count)s others. The nearest: %(names)s.",
            len(close),
        ) % {"count": len(close), "names": listed(close[:MAX_NAMED])}
        return {"apart": False, "text": paragraph([place, said])}
    if any(apart is None for *_pair, apart in answers):
        said = _("Intervals are missing, so whether it can be told from its rivals is unknown.")
        return {"apart": None, "text": paragraph([place, said])}
    said = _("Its score can be told from every other model’s there.")
    return {"apart": True, "text": paragraph([place, said])}


def between(claims: Sequence[tuple[str, Sequence[Run]]]) -> Iterator[PageData]:
    """Each pair of named models, with their runs on one benchmark. Only one table can decide."""
    for (name, runs), (other_name, other_runs) in combinations(claims, 2):
        pairs = [
            (a, b)
            for a in runs
            for b in other_runs
            if a.table.key == b.table.key and a.standing.rank and b.standing.rank
        ]
        if {run.model.id for run in runs} & {run.model.id for run in other_runs}:
            continue
        if pairs:
            yield _pair(*min(pairs, key=_weakness))
        else:
            said = _("No leaderboard ranks both %(a)s and %(b)s, so they cannot be compared.")
            yield {"apart": None, "text": said % {"a": name, "b": other_name}}


def _weakness(pair: tuple[Run, Run]) -> tuple[int, bool]:
    """Who ran them and whether they have intervals; never which of the two it favours."""
    lacks_interval = not all(run.standing.interval for run in pair)
    return sum(list(Party).index(run.party) for run in pair), lacks_interval


def _pair(*runs: Run) -> PageData:
    ahead, behind = sorted(runs, key=lambda run: run.standing.rank or 0)
    apart = told_apart(ahead.standing, behind.standing)
    said = {
        True: _("%(a)s is ahead of %(b)s on %(board)s by more than the scores’ uncertainty."),
        False: _("%(a)s cannot be told from %(b)s on %(board)s."),
        None: _("Whether %(a)s can be told from %(b)s on %(board)s is unknown: no interval."),
    }[apart]
    return {
        "apart": apart,
        "text": said % {"a": _scored(ahead), "b": _scored(behind), "board": ahead.table.name},
    }


def _scored(run: Run) -> str:
    own = [run.who] if run.party in (Party.SELF, Party.RIVAL) else []
    return f"{run.entry.name} ({listed([run.row['overall'], *own])})"
