"""Where an imported result comes from: its source, runner, dates and file."""

import hashlib

from leaderboards.imports.options import Options
from leaderboards.imports.rows import ImportedRow
from publishing.values import Data, to_plain

_DATED = "The source dates this result to"
# These describe one run, so they do not carry over to the scores of another.
_OF_ONE_RUN = {
    "evaluated_on": None,
    "reported_on": None,
    "dated_by_commit": False,
    "harness": "",
    "shots": None,
}


def provenance(entry: ImportedRow, old: Data, options: Options, *, is_rerun: bool) -> Data:
    """A row whose scores are the same keeps the source that first gave them."""
    digests = sorted({figure.origin.sha256 for figure in entry.scores.values()})
    digests = digests or [entry.listed_in]
    digest = (
        digests[0] if len(digests) == 1 else hashlib.sha256("\n".join(digests).encode()).hexdigest()
    )
    shots = {figure.reading.shots for figure in entry.scores.values()} - {None}
    recalled, given = options.recalled_runner, to_plain(options.provenance)
    stated = {
        "evaluated_on": max(str(run.evaluated_on or "") for run in entry.runs),
        "harness": ", ".join(sorted({run.harness for run in entry.runs} - {""}))[:200],
        "shots": shots.pop() if len(shots) == 1 else options.shots,
        "runner": recalled.get("runner") if entry.run_by == recalled.get("run_by") else "",
        **({} if options.is_submission else _stated_in_row(entry)),
        **given,
        "fetched_at": options.fetched_at,
        "overlap": entry.overlap,
        "source_url": source_of(entry, options),
        "run_by": "",
    }
    stated = {name: value for name, value in stated.items() if value not in ("", None)}
    if "reported_on" in stated:
        is_the_files = "reported_on" not in given
        stated["dated_by_commit"] = is_the_files and any(r.dated_by_commit for r in entry.runs)
    if is_rerun:
        forgotten = _OF_ONE_RUN if entry.scores.keys() >= old.get("scores", {}).keys() else {}
        return forgotten | {"checked_by": "", "fetched_at": "", "file_sha256": digest} | stated
    # The time belongs with the digest, which stays.
    stated.pop("fetched_at", None)
    if digest == old["file_sha256"]:
        return stated
    filled = {k: v for k, v in stated.items() if old[k] in ("", None) or k == "overlap"}
    if "reported_on" in filled:
        filled["dated_by_commit"] = stated["dated_by_commit"]
    return filled


def source_of(entry: ImportedRow, options: Options) -> str:
    return options.provenance.get("source_url") or entry.runs[0].source_url


def _stated_in_row(entry: ImportedRow) -> Data:
    stated = {
        "reported_on": max(str(run.reported_on or "") for run in entry.runs),
        "runner": max(run.runner for run in entry.runs),
        # A partial run's note is its reason.
        "note": ""
        if entry.partial
        else " ".join(dict.fromkeys(r.note for r in entry.runs)).strip(),
    }
    return {name: value for name, value in stated.items() if value}


def dating(entry: ImportedRow, data: Data) -> Data:
    """A year or a month names no day, and none is made up: the note gives it as written."""
    period, note = max(run.period for run in entry.runs), data.get("note", "")
    if not period or data.get("partial_run") or (note and not note.startswith(_DATED)):
        return {}
    return {"note": f"{_DATED} {period}."}
