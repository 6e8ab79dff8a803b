"""What the record says of a quoted score."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from leaderboards.pages.quotes import rivals
from leaderboards.pages.quotes.claims import Claim
from leaderboards.pages.quotes.notes import notes_on
from leaderboards.pages.quotes.runs import Party, Run, runs_of
from publishing.edition import Edition
from website.routing import PageData
from website.wording import link, listed, paragraph, untranslated


class Verdict(StrEnum):
    MATCHES = "matches"
    SELF_REPORTED_ONLY = "self_reported_only"
    DIFFERS = "differs"
    NO_RESULT = "no_result"


# Runs that can contradict a maker's own.
OUTSIDE = (Party.INDEPENDENT, Party.AUTHORS)
MAX_CONTRARY = 3

_MATCHES = {
    Party.INDEPENDENT: gettext_lazy("Matches an independent run"),
    Party.AUTHORS: gettext_lazy("Matches a run by the benchmark’s authors"),
    Party.UNKNOWN: gettext_lazy("Matches a recorded run, not known to be independent"),
    Party.RIVAL: gettext_lazy("Matches a rival maker’s report, which is not independent"),
    Party.SELF: gettext_lazy("Only self-reported"),
}
_DIFFERS = {
    Party.INDEPENDENT: gettext_lazy("Differs from an independent run"),
    Party.AUTHORS: gettext_lazy("Differs from a run by the benchmark’s authors"),
    Party.UNKNOWN: gettext_lazy("Differs from a recorded run, not known to be independent"),
    Party.RIVAL: gettext_lazy("Differs from a rival maker’s report, which is not independent"),
    Party.SELF: gettext_lazy("Differs from its maker’s own report"),
}


class Finding:
    """`decisive` is the run that the verdict rests on, and `match` the best that has the figure."""

    def __init__(self, edition: Edition, claim: Claim) -> None:
        self.claim = claim
        self.runs = runs_of(edition, claim.benchmark, claim.models) if claim.benchmark else []
        scored = sorted((run for run in self.runs if run.figures), key=self._weight)
        self._others = [run for run in scored if not run.agrees(claim.score)]
        matches = [run for run in scored if run.agrees(claim.score)]
        self.match = min(matches, key=lambda run: bool(self._against(run)), default=None)
        against = self._against(self.match) if self.match else scored
        self.decisive = against[0] if against else self.match
        if against:
            self.verdict = Verdict.DIFFERS
        elif self.match:
            is_own = self.match.party == Party.SELF
            self.verdict = Verdict.SELF_REPORTED_ONLY if is_own else Verdict.MATCHES
        else:
            self.verdict = Verdict.NO_RESULT

    def _weight(self, run: Run) -> tuple[int, bool, float]:
        gap = abs(run.on_its_scale(self.claim.score) - run.figures[0]) / (run.table.top or 1)
        return list(Party).index(run.party), run.model != self.claim.models[0], float(gap)

    def _against(self, match: Run) -> list[Run]:
        """Only the same version can contradict a match.

        Any outside run outweighs the maker's own report. Anyone else's report is outweighed only
        under the same protocol, and an outside run never is.
        """
        return [
            run
            for run in self._others
            if run.model == match.model and run.party in OUTSIDE and match.party not in OUTSIDE
            if match.party == Party.SELF or run.table.key == match.table.key
        ]

    @property
    def answer(self) -> str:
        if not self.decisive:
            return _("Not on record")
        wordings = _DIFFERS if self.verdict == Verdict.DIFFERS else _MATCHES
        return str(wordings[self.decisive.party])

    def reasons(self) -> Iterator[str]:
        if not (run := self.decisive):
            return
        yield _recorded(run)
        quoted = run.on_its_scale(self.claim.score)
        if quoted != self.claim.score.value:
            yield _("On that leaderboard’s scale the quote is %(score)s.") % {
                "score": f"{quoted:f}"
            }
        if self.verdict == Verdict.DIFFERS:
            yield from self._about_the_gap(run)
        else:
            yield from self._about_the_match(run)

    def _about_the_gap(self, run: Run) -> Iterator[str]:
        quoted, interval = run.on_its_scale(self.claim.score), run.standing.interval
        flatters = (quoted > run.figures[0]) != run.table.ranking.standings.lower_is_better
        yield (
            _("The quoted score is better than that.")
            if flatters
            else _("The quoted score is worse than that.")
        )
        if interval and interval.low <= quoted <= interval.high:
            yield _("It lies within that run’s interval, so the gap may be chance.")
        if self.match:
            yield _("Only this has the quoted figure: %(run)s") % {"run": _recorded(self.match)}
        if not self.match or self.match.table.key != run.table.key:
            yield _("Another prompt, split or grader may explain the gap: ask which was used.")

    def _about_the_match(self, run: Run) -> Iterator[str]:
        if not self.claim.score.agrees(
            run.figures[0], run.table.top, run.table.ranking.standings.digits
        ):
            said = _("The quote is the source’s own overall figure, %(score)s.")
            yield said % {"score": f"{run.figures[-1]:f}"}
        if checker := run.entry.result["checked_by"]:
            yield _("It was checked by %(name)s.") % {"name": checker}
        if run.party == Party.SELF:
            yield _("No independent score of that version is on record.")
        if (
            any(other.model != run.model for other in self.runs)
            or run.model != self.claim.models[0]
        ):
            said = _("The name fits several versions, and that run speaks only for %(model)s.")
            yield said % {"model": run.entry.name}
        for other in [other for other in self._others if other.model == run.model][:MAX_CONTRARY]:
            yield _("Another run differs: %(run)s") % {"run": _recorded(other)}

    @property
    def own_runs(self) -> list[Run]:
        """Those of the version that the figure points to, or else of all that the name may mean."""
        return [run for run in self.runs if not self.match or run.model == self.match.model]


def _recorded(run: Run) -> str:
    who = [run.who, run.entry.result["runner"]]
    return _("%(model)s scored %(score)s on %(board)s (%(who)s).") % {
        "model": run.entry.name,
        "score": run.row["overall"],
        "board": run.table.name,
        "who": listed(filter(None, who)),
    }


def checked(edition: Edition, claims: Sequence[Claim]) -> PageData:
    """For `leaderboards/quotes/_checks.html`."""
    findings = [Finding(edition, claim) for claim in claims]
    by_benchmark: dict[str, dict[str, list[Run]]] = defaultdict(dict)
    for finding in findings:
        if finding.claim.benchmark and finding.decisive:
            named = by_benchmark[finding.claim.benchmark.id]
            named.setdefault(finding.claim.model_name, finding.own_runs)
    return {
        "checks": [_check(edition, finding) for finding in findings],
        "pairs": [
            pair | {"benchmark": link(edition.require("benchmark", pk))}
            for pk, named in by_benchmark.items()
            for pair in rivals.between(list(named.items()))
        ],
    }


def _check(edition: Edition, finding: Finding) -> PageData:
    claim, run = finding.claim, finding.decisive
    is_confirmed = bool(run and finding.verdict == Verdict.MATCHES and run.party in OUTSIDE)
    benchmark = claim.benchmark
    return {
        "verdict": finding.verdict.value,
        "answer": finding.answer,
        "is_confirmed": is_confirmed,
        "tone": "info" if is_confirmed else "alert" if finding.verdict == "differs" else "caution",
        "model": untranslated(claim.model_name),
        "benchmark": link(benchmark) if benchmark else untranslated(claim.benchmark_name),
        "score": str(claim.score),
        "key": f"{claim.model_name} {benchmark.id if benchmark else ''} {claim.score}",
        "reason": paragraph(finding.reasons()),
        "notes": list(notes_on(edition, claim, finding.runs, bool(finding.match))),
        "rivals": rivals.among_all(run) if run else None,
        "result": {"url": run.row["url"]} if run else None,
        "labels": [*run.row["labels"], *run.row["cautions"]] if run else [],
        "runs": [each.row | {"agrees": each.agrees(claim.score)} for each in finding.runs],
    }
