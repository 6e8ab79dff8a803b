"""Keeping a track's boards and results in step with its grades, as part of a batch."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from leaderboards.programmes import notes
from leaderboards.programmes.basis import basis_of, derived_boards, withdrawn_with_programme
from leaderboards.programmes.figures import Derived, Result, derive
from leaderboards.programmes.grades import Grades
from leaderboards.programmes.names import board_names
from leaderboards.programmes.structure import Track, tracks_of
from leaderboards.snapshots import result_slug
from publishing import drafts
from publishing.batch import Batch
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.kind import Ref
from publishing.models import Blob
from publishing.record import Record
from publishing.rows import as_read
from publishing.text import make_slug
from publishing.values import Data

NO_CASES = "No graded cases support it any more."


@dataclass
class Scoring:
    """Adds boards to a batch. `blobs` must be stored before that batch is committed."""

    batch: Batch
    programme: Record
    blobs: dict[str, bytes] = field(default_factory=dict)
    # The models of an upload, whose provenance is restated, and those to bring back if withdrawn.
    uploaded: frozenset[str] = frozenset()
    restored: frozenset[str] = frozenset()

    @cached_property
    def edition(self) -> Edition:
        """The batch as it was before any scoring, with the graded models that are still drafts."""
        edition = self.batch.preview()
        graded = {model for held in self.programme["grades"].values() for model in held["runs"]}
        unpublished = graded - edition.many("model", graded).keys()
        return edition.with_drafts(drafts.read_drafts(Ref("model", pk) for pk in unpublished))

    def keep(self, content: bytes) -> str:
        digest = Blob.digest_of(content)
        self.blobs[digest] = content
        return digest

    def score(self, track: Track, grades: Grades) -> None:
        held = self.programme["grades"][track.key]
        earlier = {
            (board["derivation"]["facet"], board["derivation"]["key"]): board
            for board in self._open_boards(track.key, held["release"])
        }
        barred = self._withdrawn_models(earlier.get(("overall", "")))
        basis = basis_of(self.programme.data, track)
        # A board copies names, and its own history cannot tell that their Chinese is outdated.
        benchmark = self.edition.require("benchmark", self.programme["benchmark"])
        benchmark, programme = as_read([benchmark, self.programme], self.batch.base.seq)
        shown = next(each for each in tracks_of(programme.data) if each.key == track.key)
        for derived in derive(shown, grades):
            board = earlier.pop((derived.derivation["facet"], derived.derivation["key"]), None)
            if self.restored or not (board and self._taken_down(board)):
                board = self._put_board(benchmark, shown, basis, derived, board)
                self._put_results(board, derived, held, barred)
        for board in earlier.values():
            self._withdraw(board)

    def reopen_closed(self) -> None:
        """Closed boards are never scored again, so they return with the programme unchanged."""
        base = self.batch.base
        for board in withdrawn_with_programme(base, self.programme):
            if board["derivation"]["closed"]:
                results = self._results_on(board.id).values()
                for record in (board, *(r for r in results if r.seq == board.seq)):
                    self.batch.put(record.kind, {"slug": record.slug}, reinstate=True)

    def clear(self, track_key: str) -> None:
        for board in self._open_boards(track_key, None):
            self._withdraw(board)

    def _open_boards(self, track_key: str, release: str | None) -> list[Record]:
        """The boards to keep in step. Those of another release are closed on the way."""
        found = []
        for board in derived_boards(self.batch.base, self.programme, withdrawn=True):
            if board["track"] != track_key or board["derivation"]["closed"]:
                continue
            if release in (None, board["release"]):
                found.append(board)
            elif not board.withdrawal:
                closed = {"slug": board.slug, "derivation": board["derivation"] | {"closed": True}}
                self.batch.put("leaderboard", closed | notes.closing_notes(board.data))
        return found

    @cached_property
    def _scored_at(self) -> set[int]:
        return {revision.seq for revision in self.batch.base.history(self.programme.id)}

    def _taken_down(self, record: Record) -> bool:
        """Withdrawn individually, not along with a change of grades such as an undo."""
        return bool(record.withdrawal) and record.seq not in self._scored_at

    def _withdrawn_models(self, overall: Record | None) -> set[str]:
        """A model that was taken off the overall board does not return on a new one."""
        results = self._results_on(overall.id) if overall else {}
        return {model for model, result in results.items() if self._taken_down(result)}

    def _results_on(self, board_id: str) -> dict[str, Record]:
        results = self.batch.base.referring("evaluation", board_id, withdrawn=True)
        return {result["model"]: result for result in results}

    def _put_board(
        self, benchmark: Record, track: Track, basis: str, derived: Derived, earlier: Record | None
    ) -> Record:
        facet, key = derived.derivation["facet"], derived.derivation["key"]
        release = self.programme["grades"][track.key]["release"]
        parts = [benchmark.data, track.part, *([track.parts(facet)[key]] if key else [])]
        words = (
            benchmark.slug[:50],
            release and make_slug(release, limit=16),
            track.key,
            facet,
            key,
        )
        values: dict[str, Any] = derived.values | {
            "slug": earlier.slug if earlier else "-".join(filter(None, words)).lower(),
            "is_sample": self.programme.is_sample or benchmark.is_sample,
            **board_names(parts),
            "benchmark": benchmark.id,
            "release": release,
            "track": track.key,
            "derivation": derived.derivation
            | {"programme": self.programme.id, "basis": basis, "closed": False},
        }
        item = self.batch.look_up("leaderboard", [values["slug"]])[values["slug"]]
        if not earlier and item.published:
            raise Refusal(
                f"The address of a derived board is taken by the {item.published.describe()}. "
                "Give the track another key."
            )
        return Record("leaderboard", self.batch.put("leaderboard", values, reinstate=True), values)

    def _put_results(self, board: Record, derived: Derived, held: Data, barred: set[str]) -> None:
        earlier = self._results_on(board.id)
        rows = []
        for result in derived.results:
            old = earlier.pop(result.model, None)
            left_out = self._taken_down(old) if old else result.model in barred
            model = self.edition.require("model", result.model)
            if (left_out and model.id not in self.restored) or (model.withdrawal and not old):
                continue
            rows.append(self._result_values(board, model, result, old, held["runs"][model.id]))
        self.batch.look_up("evaluation", [row["slug"] for row in rows])
        for row in rows:
            self.batch.put("evaluation", row, reinstate=True)
        for unsupported in earlier.values():
            self._withdraw(unsupported)

    def _result_values(
        self, board: Record, model: Record, result: Result, old: Record | None, run: Data
    ) -> Data:
        values = {
            "slug": old.slug if old else result_slug(board.slug, model.slug, run["run_by"]),
            "is_sample": board.is_sample,
            "board": board.id,
            "model": model.id,
            "items_digest": self.keep(result.items) if result.items else "",
        }
        # What an editor added to a result's provenance outlives a mere rescoring.
        if not old or model.id in self.uploaded or old["file_sha256"] != run["file_sha256"]:
            values |= run | {"label": model.title}
        if old and old["partial_run"]:
            values["note"] = ""
        return values | result.values

    def _withdraw(self, record: Record) -> None:
        if not record.withdrawal:
            self.batch.withdraw(record.kind, record.slug, NO_CASES)
            for result in self.batch.base.referring("evaluation", record.id):
                self._withdraw(result)
