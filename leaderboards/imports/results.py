"""Turns an import's entries into new and changed results, and lists the rows it leaves alone."""

import hashlib
from collections import defaultdict
from decimal import Decimal
from uuid import UUID

from django.utils.translation import gettext as _

from leaderboards import per_item
from leaderboards.imports import warnings
from leaderboards.imports.collecting import CollectedFigure
from leaderboards.imports.matching import Models, free_slug
from leaderboards.imports.options import Options
from leaderboards.imports.questions import Choice, Question
from leaderboards.imports.report import ImportReport, RowChange, some
from leaderboards.imports.rows import ImportedRow
from leaderboards.imports.target import Target, standing_data
from leaderboards.models import Evaluation, RunBy
from leaderboards.ranking import Score
from leaderboards.snapshots import result_slug
from publishing.batch import Batch, Item
from publishing.errors import Problem
from publishing.kind import Ref, get_kind
from publishing.models import Blob, Published
from publishing.text import fold, make_slug
from publishing.values import Data, to_plain

KIND = "evaluation"
_DATED = "The source dates this result to"
_OF_A_MODEL: Data = {"maker": None, "homepage": "", "released_on": None}
# These describe one run, so they do not carry over to the scores of another.
_OF_ONE_RUN = {
    "evaluated_on": None,
    "reported_on": None,
    "dated_by_commit": False,
    "harness": "",
    "shots": None,
}


class BoardRows:
    """The results that a board has, drafts included, and what an import does to them."""

    def __init__(
        self, batch: Batch, target: Target, models: Models, options: Options, report: ImportReport
    ) -> None:
        self.batch, self.target, self.models = batch, target, models
        self.options, self.report = options, report
        self.blobs: list[bytes] = []
        self._columns = {column["key"]: column for column in target.columns}
        self._given = to_plain(options.provenance)
        self._own = set(options.own_rows)
        self._undone: set[Ref] = set()
        self._arriving: list[CollectedFigure] = []
        slugs = Evaluation.objects.filter(board=UUID(target.id)).values_list("slug", flat=True)
        self.items = [item for item in batch.look_up(KIND, slugs).values() if standing_data(item)]
        self._by_subject: dict[str, list[Item]] = defaultdict(list)
        for item in self.items:
            self._by_subject[self._subject(standing_data(item))].append(item)

    @property
    def subjects(self) -> set[str]:
        return set(self._by_subject)

    def name(self, data: Data) -> str:
        return self.models.final(data["model"]).label if data["model"] else data["label"]

    def put(self, entries: list[ImportedRow]) -> None:
        live = [item for item in self.items if item.published and not item.published.withdrawal]
        _require_all_items(entries, [standing_data(item) for item in live])
        matched = [(entry, self._existing(entry)) for entry in entries]
        fresh = iter(self._new_items([entry for entry, item in matched if not item]))
        self._find_undone(entries)
        touched: set[str] = set()
        for entry, found in matched:
            item = found or next(fresh)
            if item.slug in touched:
                self.report.refuse(
                    entry.place,
                    _("%(name)s is given twice; say who ran each") % {"name": entry.name},
                )
            touched.add(item.slug)
            self.report.given[item.slug] = list(entry.scores)
            self._put(entry, item)
        standing = [standing_data(item)["scores"] for item in live]
        warnings.check_scales(self._arriving, standing, self.target.columns, self.report)
        refused = {row.name for row in self.report.rows if row.outcome == "refused"}
        for item in live:
            data, given = standing_data(item), self.report.given.get(item.slug, ())
            lacking = [key for key in data["scores"] if key not in given]
            is_absent = item.slug not in touched
            if (lacking or is_absent) and (name := self.name(data)) not in refused:
                self.report.lacking[item.slug] = name, lacking
                if is_absent:
                    self.report.rows.append(RowChange(name, "absent"))

    def _find_undone(self, entries: list[ImportedRow]) -> None:
        """Results that an undo withdrew were mistakes, and do not block the corrected file."""
        if not self.options.is_submission:
            slugs = [e.model.slug for e in entries if e.model and e.model.is_withdrawn]
            models = self.batch.look_up("model", slugs).values()
            self._undone = self.batch.undone([*self.items, *models])

    def _subject(self, data: Data) -> str:
        return self.models.final(data["model"]).id if data["model"] else fold(data["label"])

    def _existing(self, entry: ImportedRow) -> Item | None:
        """An import that does not say who ran it updates only a row that is plainly its own."""
        rivals = sorted(self._by_subject.get(entry.subject, ()), key=_is_withdrawn)
        for item in rivals:
            if standing_data(item)["run_by"] == (entry.run_by or "unknown"):
                return item
        for item in rivals if not entry.run_by else ():
            data = standing_data(item)
            is_same_source = data["source_url"] == self._source(entry) or item.slug in self._own
            if is_same_source or all(
                _equal(data["scores"].get(k), f) for k, f in entry.scores.items()
            ):
                return item
        runners = [standing_data(item)["run_by"] for item in rivals if not _is_withdrawn(item)]
        if runners and not entry.run_by:
            self._ask_who_ran_it(entry, runners[0])
        elif runners:
            self.report.caution(
                _("%(name)s gets a second row, beside the one run by: %(runners)s.")
                % {"name": entry.name, "runners": runners[0]}
            )
        return None

    def _ask_who_ran_it(self, entry: ImportedRow, runner: str) -> None:
        if any(question.topic == "run_by" for question in self.report.questions):
            return
        offers = [
            Choice.of(
                f"{RunBy(value).label}: {'the same row' if value == runner else 'a second row'}",
                "--run-by",
                value,
                provenance={"run_by": value},
            )
            for value in dict.fromkeys([runner, *RunBy.values])
        ]
        text = f"{entry.name} has a result from another source already. Who ran these?"
        self.report.ask(Question("run_by", entry.place, text, offers))

    def _new_items(self, entries: list[ImportedRow]) -> list[Item]:
        board = self.target.data["slug"]
        taken: set[str] = set()
        if not self.batch.detached:
            alike = {"slug__startswith": board[:100]}
            rows = Evaluation.objects.filter(**alike).values_list("pk", "slug")
            taken.update(slug for pk, slug in rows if not self.batch.ignores(str(pk)))
            former = Published.objects.filter(kind=KIND, **alike)
            taken.update(former.values_list("slug", flat=True))
        slugs = []
        for entry in entries:
            subject = entry.model.slug if entry.model else make_slug(entry.name)
            slug = result_slug(board, subject, entry.run_by or "unknown")
            slugs.append(free_slug(slug, slug, taken))
        return list(self.batch.look_up(KIND, slugs).values())

    def _put(self, entry: ImportedRow, item: Item) -> None:
        is_withdrawn = _is_withdrawn(item) and item.ref not in self._undone
        if entry.model and entry.model.is_withdrawn:
            is_withdrawn |= Ref("model", entry.model.id) not in self._undone
        if is_withdrawn and not self.options.reinstate:
            self.report.scores["left out"] += len(entry.scores)
            self.report.rows.append(RowChange(entry.name, "withdrawn"))
            return
        if entry.model and entry.model.is_withdrawn:
            facts: Data = {"slug": entry.model.slug}
            if Ref("model", entry.model.id) in self._undone:  # Its facts came from the wrong file.
                facts |= _OF_A_MODEL
            self.batch.put("model", facts, reinstate=True)
        old = item.published.data if item.published and not _is_withdrawn(item) else {}
        values, details = self._scores(entry, old)
        if entry.is_refused:
            return
        values |= self._provenance(entry, old, is_rerun=values["scores"] != old.get("scores"))
        values |= _dating(entry, old | values)
        if not old:
            values |= self._identity(entry, item)
        if item.ref in self._undone:
            values = get_kind(KIND).blank() | values
        differing = [name for name, value in values.items() if old and old[name] != value]
        if self.options.only_changed_figures and not _figures_differ(old, values):
            differing = []
        if not old or differing:
            self.batch.change(item, values, place=entry.name, reinstate=_is_withdrawn(item))
        details = details or [name.replace("_", " ") for name in differing]
        outcome = "new" if not old else "changed" if differing else "unchanged"
        if item.outcome == "waiting":
            outcome = "already in review"
        self.report.rows.append(RowChange(entry.name, outcome, details))

    def _identity(self, entry: ImportedRow, item: Item) -> Data:
        return {
            "slug": item.slug,
            "board": self.target.id,
            "model": entry.model.id if entry.model else None,
            "role": entry.role,
            "label": entry.model.name if entry.model else entry.name,
            "run_by": entry.run_by or "unknown",
            "is_sample": self.target.data["is_sample"],
        }

    def _scores(self, entry: ImportedRow, old: Data) -> tuple[Data, list[str]]:
        """Scores that the files lack stay as they are: nothing disappears without a record."""
        before, arrived, details = old.get("scores", {}), {}, []
        for key, figure in entry.scores.items():
            stored = before.get(key)
            outcome = "new" if not stored else "unchanged" if _equal(stored, figure) else "changed"
            self.report.scores[outcome] += 1
            if outcome == "unchanged":
                continue
            arrived[key] = _stored(figure)
            self._arriving.append(figure)
            if stored:
                column = self._columns[key]
                warnings.check_jump(
                    entry.name, figure, Decimal(stored["value"]), column, self.report
                )
            if old:
                details.append(
                    f"{key}: {stored['value'] if stored else 'none'} → {arrived[key]['value']}"
                )
        kept = [key for key in before if key not in entry.scores]
        if kept and arrived:
            self.report.caution(
                _("%(name)s keeps its earlier scores for %(kept)s.")
                % {"name": entry.name, "kept": some(kept)}
            )
        values: Data = {"scores": before | arrived}
        if entry.items or (arrived and old.get("items_digest")):
            values["items_digest"] = self._items_digest(entry, old, set(arrived))
        if entry.overall and entry.scores.keys() >= self._columns.keys():
            values["reported_overall"] = _overall(entry.overall, old)
        elif arrived:
            values["reported_overall"] = ""
        if arrived:
            values |= self._completeness(entry, old, bool(kept))
        return values, details

    def _completeness(self, entry: ImportedRow, old: Data, keeps_scores: bool) -> Data:
        if entry.partial:
            self.report.caution(
                _("%(name)s is a partial run, shown but not ranked. %(partial)s")
                % {"name": entry.name, "partial": entry.partial}
            )
            if old and not old["partial_run"]:
                cause = _(
                    "a partial run would take the rank of the complete result of %(name)s"
                ) % {"name": entry.name}
                self.report.doubts.append(Problem(entry.place, cause))
            return {"partial_run": True, "note": entry.partial}
        if old.get("partial_run") and not keeps_scores:
            return {"partial_run": False, "note": ""}
        return {} if old else {"partial_run": False}

    def _items_digest(self, entry: ImportedRow, old: Data, replaced: set[str]) -> str:
        stored = Blob.objects.filter(digest=old.get("items_digest", "")).first()
        earlier = per_item.decode(bytes(stored.content)) if stored else {}
        columns = {key: items for key, items in earlier.items() if key not in replaced}
        for key, items in entry.items.items():
            columns[key] = {item: figure.reading.value for item, figure in items.items()}
        if not columns:
            return ""
        self.blobs.append(per_item.encode(columns))
        return Blob.digest_of(self.blobs[-1])

    def _provenance(self, entry: ImportedRow, old: Data, *, is_rerun: bool) -> Data:
        """A row whose scores are the same keeps the source that first gave them."""
        digests = sorted({figure.origin.sha256 for figure in entry.scores.values()})
        digests = digests or [entry.listed_in]
        digest = (
            digests[0]
            if len(digests) == 1
            else hashlib.sha256("\n".join(digests).encode()).hexdigest()
        )
        shots = {figure.reading.shots for figure in entry.scores.values()} - {None}
        recalled = self.options.recalled_runner
        stated = {
            "evaluated_on": max(str(run.evaluated_on or "") for run in entry.runs),
            "harness": ", ".join(sorted({run.harness for run in entry.runs} - {""}))[:200],
            "shots": shots.pop() if len(shots) == 1 else self.options.shots,
            "runner": recalled.get("runner") if entry.run_by == recalled.get("run_by") else "",
            **({} if self.options.is_submission else _stated_in_row(entry)),
            **self._given,
            "fetched_at": self.options.fetched_at,
            "overlap": entry.overlap,
            "source_url": self._source(entry),
            "run_by": "",
        }
        stated = {name: value for name, value in stated.items() if value not in ("", None)}
        if "reported_on" in stated:
            is_the_files = "reported_on" not in self._given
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

    def _source(self, entry: ImportedRow) -> str:
        return self.options.provenance.get("source_url") or entry.runs[0].source_url


def _figures_differ(old: Data, values: Data) -> bool:
    overall = old.get("reported_overall")
    is_other_overall = overall and values.get("reported_overall", overall) != overall
    return values["scores"] != old.get("scores") or bool(is_other_overall)


def _require_all_items(entries: list[ImportedRow], standing: list[Data]) -> None:
    """A row scored on fewer items than those already ranked is a partial run."""
    max_items: dict[str, int] = defaultdict(int)
    for data in standing:
        for key, score in data["scores"].items() if data["items_digest"] else ():
            max_items[key] = max(max_items[key], score.get("n", 0))
    for entry in entries:
        for key, items in entry.items.items():
            if len(items) < max_items[key]:
                entry.partial = f"The run covered {len(items):,} of {max_items[key]:,} items."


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


def _dating(entry: ImportedRow, data: Data) -> Data:
    """A year or a month names no day, and none is made up: the note gives it as written."""
    period, note = max(run.period for run in entry.runs), data.get("note", "")
    if not period or data.get("partial_run") or (note and not note.startswith(_DATED)):
        return {}
    return {"note": f"{_DATED} {period}."}


def _is_withdrawn(item: Item) -> bool:
    return bool(item.published and item.published.withdrawal)


def _overall(figure: CollectedFigure, old: Data) -> str:
    before = old.get("reported_overall")
    return (
        before
        if before and Decimal(before) == figure.reading.value
        else f"{figure.reading.value:f}"
    )


def _stored(figure: CollectedFigure) -> Data:
    reading = figure.reading
    spread = (reading.stderr, reading.half_width, reading.low, reading.high)
    if spread == (None, None, None, None) and not (reading.n or figure.raw):
        return {"value": f"{reading.value:f}"}
    stored = Score(reading.value, *spread, n=reading.n or None).to_json()
    return stored | {"raw": figure.raw} if figure.raw else stored


def _equal(stored: Data | None, figure: CollectedFigure) -> bool:
    """4.30 is 4.3, and a file that leaves out an interval does not contradict it."""
    if not stored:
        return False
    arrived = _stored(figure)
    if "half_width" in arrived and "half_width" not in stored:  # 5 ± 1 is 4 to 6.
        value, half_width = Decimal(arrived["value"]), Decimal(arrived.pop("half_width"))
        arrived |= {"low": value - half_width, "high": value + half_width}
    return all(
        name in stored and Decimal(stored[name]) == Decimal(value)
        for name, value in arrived.items()
        if name != "raw"
    )
