"""Refuses figures of another release, split or grader than the board's."""

from django.utils.translation import gettext as _

from leaderboards.imports import choices
from leaderboards.imports.collecting import CollectedFigure, same_label
from leaderboards.imports.options import Options
from leaderboards.imports.questions import Question
from leaderboards.imports.report import ImportReport, some
from publishing.record import Record
from publishing.values import Data
from registry.kinds import current_release


def check_protocol(
    board: Data,
    benchmark: Record,
    by_key: dict[str, list[CollectedFigure]],
    options: Options,
    report: ImportReport,
) -> None:
    """One board ranks one release, split and grader."""
    if board["release"] != current_release(benchmark):
        release = board["release"] or "not stated"
        report.caution(
            _("This board's release (%(release)s) is not the benchmark's current one.")
            % {"release": release}
        )
    for name in ("release", "split", "grader"):
        if (asked := getattr(options, name)) and not same_label(asked, board[name]):
            report.refuse(name, _mismatch(name, asked, board, benchmark))
    stating = [f for group in by_key.values() for f in reversed(group)]
    if not any(f.reading.run.release or f.reading.run.grader for f in stating):
        stating = []
    runs = {f.reading.run: f for f in stating}
    for name in ("release", "grader"):
        is_stated = not getattr(options, name) and any(getattr(run, name) for run in runs)
        for run, figure in runs.items() if is_stated else ():
            if not (label := getattr(run, name)):
                report.refuse(
                    figure.place,
                    _("other rows name their %(name)s and this one does not") % {"name": name},
                )
            elif not same_label(label, board[name]):
                report.refuse(figure.place, _mismatch(name, label, board, benchmark))
    for key, group in by_key.items():
        splits = {f.reading.split: f for f in reversed(group) if f.reading.split}
        if len(splits) > 1:
            report.refuse(
                f"column {key}",
                _("it mixes the splits %(splits)s; choose one") % {"splits": some(sorted(splits))},
            )
            if not options.is_submission:
                offers = [choices.split(name) for name in sorted(splits)]
                report.ask(Question("split", "split", "Which split is imported?", offers))
        elif splits and board["split"] and not same_label(split := min(splits), board["split"]):
            if splits[
                split
            ].origin.is_log:  # A harness names splits after its own copy of the data.
                report.caution(
                    _("%(key)s was run on the split “%(split)s”, not “%(other_split)s”.")
                    % {"key": key, "split": split, "other_split": board["split"]}
                )
            else:
                report.refuse(splits[split].place, _mismatch("split", split, board, benchmark))


def _mismatch(name: str, label: str, board: Data, benchmark: Record) -> str:
    if name == "release" and not any(same_label(label, r["key"]) for r in benchmark["releases"]):
        return _("%(title)s has no release “%(label)s”; add it to the benchmark first") % {
            "title": benchmark.title,
            "label": label,
        }
    own = f"“{board[name]}”" if board[name] else "not stated"
    return _(
        "the %(name)s is “%(label)s” and the board's is %(own)s; "
        "each %(name)s needs a board of its own, so choose which one to import"
    ) % {"name": name, "label": label, "own": own}
