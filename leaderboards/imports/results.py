"""Turns an import's entries into new and changed results, and lists the rows it leaves alone."""

from collections import defaultdict
from uuid import UUID

from django.utils.translation import gettext as _

from leaderboards.imports import warnings
from leaderboards.imports.matching import Models, free_slug
from leaderboards.imports.options import Options
from leaderboards.imports.provenance import dating, provenance, source_of
from leaderboards.imports.questions import Choice, Question
from leaderboards.imports.report import ImportReport, RowChange
from leaderboards.imports.rows import ImportedRow
from leaderboards.imports.scores import (
    ScoreMerger,
    figures_differ,
    is_same_score,
    require_all_items,
)
from leaderboards.imports.target import Target, standing_data
from leaderboards.models import Evaluation, RunBy
from leaderboards.snapshots import result_slug
from publishing.batch import Batch, Item
from publishing.kind import Ref, get_kind
from publishing.models import Published
from publishing.text import fold, make_slug
from publishing.values import Data

KIND = "evaluation"
_OF_A_MODEL: Data = {"maker": None, "homepage": "", "released_on": None}


class BoardRows:
    """The results that a board has, drafts included, and what an import does to them."""

    def __init__(
        self, batch: Batch, target: Target, models: Models, options: Options, report: ImportReport
    ) -> None:
        self.batch, self.target, self.models = batch, target, models
        self.options, self.report = options, report
        self._merger = ScoreMerger(target, report)
        self._own = set(options.own_rows)
        self._undone: set[Ref] = set()
        slugs = Evaluation.objects.filter(board=UUID(target.id)).values_list("slug", flat=True)
        self.items = [item for item in batch.look_up(KIND, slugs).values() if standing_data(item)]
        self._by_subject: dict[str, list[Item]] = defaultdict(list)
        for item in self.items:
            self._by_subject[self._subject(standing_data(item))].append(item)

    @property
    def subjects(self) -> set[str]:
        return set(self._by_subject)

    @property
    def blobs(self) -> list[bytes]:
        return self._merger.blobs

    def name(self, data: Data) -> str:
        return self.models.final(data["model"]).label if data["model"] else data["label"]

    def put(self, entries: list[ImportedRow]) -> None:
        live = [item for item in self.items if item.published and not item.published.withdrawal]
        require_all_items(entries, [standing_data(item) for item in live])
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
        warnings.check_scales(self._merger.arriving, standing, self.target.columns, self.report)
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
            is_same_source = (
                data["source_url"] == source_of(entry, self.options) or item.slug in self._own
            )
            if is_same_source or all(
                is_same_score(data["scores"].get(k), f) for k, f in entry.scores.items()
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
        values, details = self._merger.merge(entry, old)
        if entry.is_refused:
            return
        values |= provenance(
            entry, old, self.options, is_rerun=values["scores"] != old.get("scores")
        )
        values |= dating(entry, old | values)
        if not old:
            values |= self._identity(entry, item)
        if item.ref in self._undone:
            values = get_kind(KIND).blank() | values
        differing = [name for name, value in values.items() if old and old[name] != value]
        if self.options.only_changed_figures and not figures_differ(old, values):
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


def _is_withdrawn(item: Item) -> bool:
    return bool(item.published and item.published.withdrawal)
