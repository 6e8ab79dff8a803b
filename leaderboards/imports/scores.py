"""Merges the scores of an import's rows over those that their results have."""

from collections import defaultdict
from decimal import Decimal

from django.utils.translation import gettext as _

from leaderboards import per_item
from leaderboards.imports import warnings
from leaderboards.imports.collecting import CollectedFigure
from leaderboards.imports.report import ImportReport, some
from leaderboards.imports.rows import ImportedRow
from leaderboards.imports.target import Target
from leaderboards.ranking import Score
from publishing.errors import Problem
from publishing.models import Blob
from publishing.values import Data


class ScoreMerger:
    def __init__(self, target: Target, report: ImportReport) -> None:
        self.report = report
        self._columns = {column["key"]: column for column in target.columns}
        # The figures that are new or changed, and the per-item scores to be stored.
        self.arriving: list[CollectedFigure] = []
        self.blobs: list[bytes] = []

    def merge(self, entry: ImportedRow, old: Data) -> tuple[Data, list[str]]:
        """Scores that the files lack stay as they are: nothing disappears without a record."""
        before, arrived, details = old.get("scores", {}), {}, []
        for key, figure in entry.scores.items():
            stored = before.get(key)
            outcome = (
                "new" if not stored else "unchanged" if is_same_score(stored, figure) else "changed"
            )
            self.report.scores[outcome] += 1
            if outcome == "unchanged":
                continue
            arrived[key] = _stored(figure)
            self.arriving.append(figure)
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


def figures_differ(old: Data, values: Data) -> bool:
    overall = old.get("reported_overall")
    is_other_overall = overall and values.get("reported_overall", overall) != overall
    return values["scores"] != old.get("scores") or bool(is_other_overall)


def require_all_items(entries: list[ImportedRow], standing: list[Data]) -> None:
    """A row scored on fewer items than those already ranked is a partial run."""
    max_items: dict[str, int] = defaultdict(int)
    for data in standing:
        for key, score in data["scores"].items() if data["items_digest"] else ():
            max_items[key] = max(max_items[key], score.get("n", 0))
    for entry in entries:
        for key, items in entry.items.items():
            if len(items) < max_items[key]:
                entry.partial = f"The run covered {len(items):,} of {max_items[key]:,} items."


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


def is_same_score(stored: Data | None, figure: CollectedFigure) -> bool:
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
