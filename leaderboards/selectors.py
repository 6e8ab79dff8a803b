"""Boards and their standings, read from an edition."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from leaderboards.ranking import Estimate, Row, Standing, Standings, rank
from leaderboards.snapshots import row_of, rules_of
from leaderboards.statistics import stored_bootstrap
from publishing.carrying import carried
from publishing.edition import Edition
from publishing.reads import By, Read
from publishing.record import Record
from publishing.text import fold
from publishing.values import Data
from registry.merges import merged_models, surviving_model
from registry.models.ai_models import family_key

# Past this many models, a board notes one read of them all, not one read of each.
_MAX_MODELS_NOTED = 200


@dataclass(frozen=True)
class ModelResult:
    """A result with its model, merges followed. A baseline has no model."""

    result: Record
    model: Record | None

    @property
    def name(self) -> str:
        return self.model.title if self.model else self.result.title

    @property
    def day(self) -> str | None:
        """When it was measured or, failing that, reported."""
        return self.result["evaluated_on"] or self.result["reported_on"]

    @cached_property
    def row(self) -> Row:
        return row_of(self.result)


@dataclass(frozen=True)
class Ranking:
    standings: Standings
    rows: list[tuple[ModelResult, Standing]]

    @cached_property
    def ranked(self) -> list[tuple[ModelResult, Standing]]:
        return [pair for pair in self.rows if pair[1].rank]

    @cached_property
    def by_result(self) -> dict[str, Standing]:
        return {entry.result.id: standing for entry, standing in self.rows}


@dataclass(frozen=True)
class Field:
    """Everything that has been entered on one board."""

    board: Record
    entries: list[ModelResult]
    # Withdrawn, of a withdrawn model, or repeated since a merge. None counts in any figure.
    set_aside: list[ModelResult]
    bootstrap: dict[str, Estimate]

    @cached_property
    def ranking(self) -> Ranking:
        return self.rank(self.entries)

    def rank(self, entries: Sequence[ModelResult], only: Collection[str] | None = None) -> Ranking:
        by_id = {entry.result.id: entry for entry in entries}
        rows = [entry.row for entry in entries]
        standings = rank(rows, rules_of(self.board.data), only=only, bootstrap=self.bootstrap)
        return Ranking(standings, [(by_id[row.key], row) for row in standings.rows])


def field_of(edition: Edition, board: Record) -> Field:
    read = partial(_read_field, board_id=board.id)
    return edition.memo(
        ("field", board.id),
        read,
        wording=False,
        lasting=True,
        size=lambda field: len(field.entries),
        bulky=True,
    )


@dataclass(frozen=True)
class Places:
    """A board's overall figures without its records, for pages that show one row of many boards."""

    # With no rows.
    standings: Standings
    by_result: dict[str, Standing]
    ranked: int


def places_of(edition: Edition, board: Record) -> Places:
    def read(edition: Edition) -> Places:
        traced = edition.fresh()
        ranking = field_of(traced, board).ranking
        # No place depends on a model's prose, so editing that leaves its rivals' pages alone.
        models = {entry.model.id for entry, _standing in ranking.rows if entry.model}
        edition.reads |= {
            Read(By.OUTLINE, key=read.key) if read.by is By.ID and read.key in models else read
            for read in traced.reads
        }
        nothing: dict[str, Any] = {}
        rows = {
            key: replace(row, groups=nothing, column_intervals=nothing)
            for key, row in ranking.by_result.items()
        }
        return Places(replace(ranking.standings, rows=[]), rows, len(ranking.ranked))

    # A place takes about a tenth of a record's memory.
    return edition.memo(
        ("places", board.id),
        read,
        wording=False,
        lasting=True,
        size=lambda places: len(places.by_result) // 10,
    )


def results_of(edition: Edition, model: Record) -> list[Record]:
    """Withdrawn results included."""
    return [
        result
        for each in (model, *merged_models(edition, model))
        for result in edition.referring("evaluation", each.id, withdrawn=True)
    ]


def family_named(edition: Edition, name: str) -> list[Record]:
    """Its models or, where it has none, its agents and products."""
    key, facets = family_key(name), edition.facets("model")
    ids = [pk for pk, found in facets.items() if key in found.get("family", ())]
    members = sorted(edition.many("model", ids).values(), key=lambda model: fold(model.title))
    return [model for model in members if not model["is_product"]] or members


def is_on_a_board(edition: Edition, benchmark: Record) -> bool:
    """Whether it has a board of its own, or a column of another's."""
    return any(
        board["benchmark"] == benchmark.id
        or any(c["benchmark"] == benchmark.id and not c["withdrawn"] for c in board["columns"])
        for board in edition.referring("leaderboard", benchmark.id)
        if is_listed(edition, board) and (benchmark.is_sample or not board.is_sample)
    )


def columns_measuring(edition: Edition, benchmark: Record) -> list[tuple[Record, Data]]:
    """The columns of other benchmarks' boards that measure this one, and hold a score."""
    return [
        (board, column)
        for board in edition.referring("leaderboard", benchmark.id)
        if board["benchmark"] != benchmark.id and is_listed(edition, board)
        if benchmark.is_sample or not board.is_sample
        for column in board["columns"]
        if column["benchmark"] == benchmark.id and not column["withdrawn"]
        if any(
            column["key"] in entry.result["scores"] for entry in field_of(edition, board).entries
        )
    ]


def newer_boards(edition: Edition, board: Record) -> list[Record]:
    """Those of the latest release that has any. Dates decide where the board states no release."""
    releases = edition.outline("benchmark", board["benchmark"])["releases"]
    keys = [release["key"] for release in releases]
    if board["release"] in keys:
        later = keys[keys.index(board["release"]) + 1 :]
    elif last := newest_day(edition, board):
        later = [release["key"] for release in releases if (release["released_on"] or "") > last]
    else:
        later = []
    others = [
        other
        for other in edition.referring("leaderboard", board["benchmark"], through="benchmark")
        if other["release"] in later and other["track"] == board["track"]
        if other.is_sample == board.is_sample and not is_breakdown(other)
    ]
    latest = max((later.index(other["release"]) for other in others), default=0)
    return [other for other in others if other["release"] == later[latest]]


def newest_day(edition: Edition, board: Record) -> str:
    """Of the results that count on it. Empty where none has a date."""

    def read(edition: Edition) -> str:
        return max((entry.day or "" for entry in field_of(edition, board).entries), default="")

    return carried(edition, ("newest day", board.id), read)


def is_listed(edition: Edition, board: Record) -> bool:
    return not (board.withdrawal or edition.outline("benchmark", board["benchmark"]).withdrawal)


def is_breakdown(board: Record) -> bool:
    """Whether it is one scenario, dimension or specialty of a programme's track."""
    return board["derivation"].get("facet", "overall") != "overall"


def _read_field(edition: Edition, board_id: str) -> Field:
    board = edition.require("leaderboard", board_id)
    results = edition.referring("evaluation", board_id, withdrawn=True)
    models = _models(edition, {result["model"] for result in results if result["model"]})
    everything = [
        ModelResult(result, result["model"] and surviving_model(edition, models[result["model"]]))
        for result in results
    ]
    everything.sort(key=lambda entry: (fold(entry.name), entry.result.slug))
    counted = _counted(everything)
    return Field(
        board,
        entries=[entry for entry in everything if entry.result.id in counted],
        set_aside=[entry for entry in everything if entry.result.id not in counted],
        bootstrap=stored_bootstrap(board, results),
    )


def _models(edition: Edition, ids: Collection[str]) -> dict[str, Record]:
    if len(ids) <= _MAX_MODELS_NOTED:
        return edition.many("model", ids)
    edition.reads.add(Read(By.KIND, "model"))
    return edition.fresh().many("model", ids)


def _counted(entries: Iterable[ModelResult]) -> set[str]:
    """Where a merge leaves two results from one kind of runner, the surviving model's own counts,
    or else the later one. The score plays no part in the choice.
    """
    rivals = defaultdict(list)
    for entry in entries:
        if not (entry.result.withdrawal or (entry.model and entry.model.withdrawal)):
            rivals[(entry.model or entry.result).id, entry.result["run_by"]].append(entry)
    return {
        max(same, key=lambda e: (e.result["model"] == owner, e.day or "", e.result.slug)).result.id
        for (owner, _run_by), same in rivals.items()
    }
