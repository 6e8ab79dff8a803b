"""Plan an import from files, show what it would do, then apply it as one change set."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.contrib.auth.models import User

from leaderboards.imports import memory
from leaderboards.imports.collecting import collect
from leaderboards.imports.files import ResultFile
from leaderboards.imports.flow import Progress
from leaderboards.imports.makers import describe_models
from leaderboards.imports.matching import Models
from leaderboards.imports.models import RememberedAnswers
from leaderboards.imports.moves import rank_moves
from leaderboards.imports.options import Options
from leaderboards.imports.report import MAX_LISTED, ImportReport
from leaderboards.imports.results import BoardRows
from leaderboards.imports.room import check_room
from leaderboards.imports.rows import make_entries
from leaderboards.imports.target import find_target, settle
from publishing.batch import Batch
from publishing.errors import Problem, Refusal, Stale
from publishing.locking import repeatable, writing
from publishing.models import Blob, ChangeSet
from registry.files import limits


class ImportBatch(Batch):
    """Writes per-item scores and remembered answers in the transaction that writes the records."""

    def __init__(self, *, actor: User, replacing: Mapping[ChangeSet, str] | None = None) -> None:
        super().__init__(actor=actor, replacing=replacing)
        self.blobs: list[bytes] = []
        self.answers: dict[str, memory.Answers] = {}

    @repeatable
    def commit(self, **options: Any) -> ChangeSet | None:
        with writing():
            for blob in self.blobs:
                Blob.store(blob)
            change_set = super().commit(**options)
            is_waiting = not change_set and self.counts()["waiting"]
            for board, answers in self.answers.items():
                if answers and not is_waiting:
                    RememberedAnswers.objects.create(
                        board=board, change_set=change_set, answers=answers
                    )
            return change_set


@dataclass
class ImportPlan:
    batch: ImportBatch
    options: Options
    report: ImportReport
    board_id: str
    board_version: int | None

    @property
    def obstacles(self) -> list[Problem]:
        report = self.report
        doubts = [] if self.options.accept_doubts else report.doubts
        return [*report.problems, *(q.as_problem() for q in report.questions), *doubts]

    @property
    def fingerprint(self) -> str:
        """Keep it with a preview. It changes if the board or a record to be written is edited."""
        seen = f"{self.batch.fingerprint} {self.board_version} {self.report.row_counts()}"
        return hashlib.sha256(seen.encode()).hexdigest()

    def require_importable(self) -> None:
        if self.obstacles:
            raise limits.refuse("Nothing was written.", self.obstacles)

    def apply(
        self,
        *,
        note: str = "",
        publish: bool = False,
        publish_at: datetime | None = None,
        fingerprint: str | None = None,
    ) -> ChangeSet | None:
        """Submits everything or nothing. Returns None if there was nothing to change."""
        if fingerprint not in (None, self.fingerprint):
            raise Stale("The board or its results were edited after the preview. Check it again.")
        self.require_importable()
        return self.batch.commit(note=note, publish=publish, publish_at=publish_at)


def plan_import(
    *,
    actor: User,
    files: Sequence[ResultFile],
    options: Options,
    progress: Progress = lambda stage, percent: None,
    replacing: Mapping[ChangeSet, str] | None = None,
) -> ImportPlan:
    """Writes nothing. Faults in the files are listed in the plan's report, all of them.

    Raises Refusal only where the board or benchmark cannot be used at all, or past a limit.
    """
    batch, report = ImportBatch(actor=actor, replacing=replacing), ImportReport()
    target = find_target(batch, options)
    recalled = memory.recall(target.id) if target.data else {}
    options = memory.with_recalled(options, recalled)
    plan = ImportPlan(batch, options, report, target.id, target.item.version)
    report.is_new_board, report.board_name = not target.data, target.data.get("name", "")
    collected = collect(
        files,
        target.columns,
        options,
        report,
        on_file=lambda n: progress(f"Reading file {n + 1} of {len(files)}", 40 * n // len(files)),
    )
    check_room(target, collected)
    if not collected.figures:
        if not plan.obstacles:
            report.refuse("", "none of the scores in the files is for this board")
        return plan

    progress("Matching models and checking scores", 40)
    settle(batch, target, collected, options, report)
    if batch.problems:
        report.problems += batch.problems
        return plan
    report.board_name = target.data["name"]
    batch.title = f"Import into {report.board_name}"
    report.board_columns = list(dict.fromkeys(figure.key for figure in collected.figures))
    models = Models(batch)
    rows = BoardRows(batch, target, models, options, report)
    entries = make_entries(collected, target, models, rows.subjects, options, report)

    progress("Comparing with the board", 60)
    rows.put(entries)
    batch.blobs = rows.blobs
    describe_models(batch, entries, options, report, is_sample=target.data["is_sample"])
    batch.answers[target.id] = memory.to_remember(options, recalled, mapping=collected.mapping)
    if report.questions:
        return plan
    is_long_and_new = not rows.items and len(entries) > MAX_LISTED  # Nothing on it can move.
    _check(plan)
    if batch.items and not (report.problems or is_long_and_new):
        progress("Ranking", 85)
        report.moves = rank_moves(batch, target.id)
    return plan


def _check(plan: ImportPlan) -> None:
    """Adds what the records' own rules say. One bad option would fail every row, so say it once."""
    try:
        plan.batch.require_valid()
    except Refusal as refusal:
        problems = refusal.problems or [Problem("", refusal.message)]
        if len(problems) > 20:
            problems = list({problem.cause: problem for problem in reversed(problems)}.values())
        plan.report.problems += problems
