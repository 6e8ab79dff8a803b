"""Importing graded cases and scoring them again, for the admin, commands and the catalogue."""

import hashlib
from dataclasses import dataclass, field

from django.contrib.auth.models import User

from leaderboards.models import Overlap, RunBy
from leaderboards.programmes import consistency
from leaderboards.programmes.basis import derived_boards, tracks_behind
from leaderboards.programmes.boards import Scoring
from leaderboards.programmes.grades import Grades
from leaderboards.programmes.identities import identify
from leaderboards.programmes.reading import read_grades
from leaderboards.programmes.structure import Track, tracks_of
from leaderboards.statistics import store_bootstrap
from publishing.batch import Batch
from publishing.edition import Edition
from publishing.errors import Problem, Refusal
from publishing.models import Blob
from publishing.record import Record
from publishing.values import Data
from registry.files import ReadOptions
from registry.kinds import current_release

# Names the grades that were imported while the benchmark stated no release.
NOT_STATED = "not-stated"


@dataclass(frozen=True, kw_only=True)
class GradeOptions:
    """What is said about a file. An empty `track` or `release` means the only possible one."""

    file_name: str = ""
    encoding: str = ""
    sheet: str = ""
    track: str = ""
    release: str = ""
    create: bool = False
    replace: bool = False
    source_url: str = ""
    run_by: str = RunBy.UNKNOWN.value
    runner: str = ""
    evaluated_on: str | None = None
    overlap: str = Overlap.UNDISCLOSED.value


@dataclass
class GradeImportPlan:
    """A filled batch. Nothing is written until `prepare`, which must come before its commit."""

    batch: Batch
    programme: Record
    blobs: dict[str, bytes]
    tracks: list[str]
    notes: list[str] = field(default_factory=list)

    def store_blobs(self) -> None:
        for content in self.blobs.values():
            Blob.store(content)

    def prepare(self) -> None:
        """Does the slow resampling now, so that neither the lock nor a reviewer waits for it."""
        self.batch.require_valid()
        self.store_blobs()
        after = self.batch.preview()
        for board in derived_boards(after, self.programme):
            store_bootstrap(board, after.referring("evaluation", board.id))


def plan_import(batch: Batch, slug: str, content: bytes, upload: GradeOptions) -> GradeImportPlan:
    """Adds a file's grades to those that the track has, and derives all of the track's boards."""
    item = batch.look_up("programme", [slug])[slug]
    data = item.data or (item.published and not item.published.withdrawal and item.published.data)
    if not data:
        raise Refusal(f"Publish the programme {slug} before importing its graded cases.")
    track = _choose_track(data, upload.track)
    held = data["grades"].get(track.key)
    release = _choose_release(batch.preview(), Record(*item.ref, data), track.key, upload.release)
    held = held if held and held["release"] == release else None
    options = ReadOptions(upload.encoding, upload.sheet)
    reading = read_grades(content, track.vocabulary(), upload.file_name, options)
    ids, doubts = identify(
        batch, reading.grades.model.names, create=upload.create, sample=data["is_sample"]
    )
    notes = [_summary(reading.grades), *reading.notes, *doubts, *_cautions(track, reading.grades)]
    grades = reading.grades.with_model_names(ids)
    del reading  # It takes as much memory again.
    grades = _merged(held, grades, upload)
    stored = grades.to_bytes()
    runs = dict.fromkeys(ids.values(), _provenance(upload, content))
    held = {
        "digest": Blob.digest_of(stored),
        "release": release,
        "runs": (held["runs"] if held else {}) | runs,
    }
    batch.change(item, {"grades": data["grades"] | {track.key: held}})
    if item.draft and item.draft != item.data:
        raise Refusal("The programme has unpublished changes. Publish or discard them first.")
    batch.title = f"Graded cases for {slug}, track {track.key}"
    scoring = Scoring(batch, Record(*item.ref, item.data or data))
    scoring.uploaded = frozenset(runs)
    scoring.restored = frozenset(runs if upload.replace else ())
    scoring.keep(stored)
    scoring.score(track, grades)
    _require_sound(batch)
    return GradeImportPlan(batch, scoring.programme, scoring.blobs, [track.key], notes)


def plan_rescoring(batch: Batch, slug: str, note: str = "") -> GradeImportPlan:
    """Brings boards into step with the programme as the batch has it, or else with its draft.

    The change note may vouch for the programme's Chinese.
    """
    item = batch.look_up("programme", [slug])[slug]
    if not (data := item.data or item.draft or (item.published and item.published.data)):
        raise Refusal(f"There is no programme {slug}.")
    if not item.data:
        batch.change(item, data, reinstate=True)
    _require_sound(batch)
    programme = Record(*item.ref, data, note)
    scoring = Scoring(batch, programme)
    tracks = {track.key: track for track in tracks_of(data)}
    behind = tracks_behind(scoring.edition, programme)
    scoring.reopen_closed()
    for key in behind:
        if held := data["grades"].get(key):
            scoring.score(tracks[key], _stored_grades(held))
        else:
            scoring.clear(key)
    _require_sound(batch)
    return GradeImportPlan(batch, programme, scoring.blobs, behind)


def plan_withdrawal(*, actor: User, programme: Record, model: str, reason: str) -> Batch:
    """Takes a model's results off every open board of the programme. Its grades are kept."""
    batch = Batch(actor=actor)
    boards = derived_boards(batch.base, programme)
    open_boards = {board.id for board in boards if not board["derivation"]["closed"]}
    for result in batch.base.referring("evaluation", model):
        if result["board"] in open_boards:
            batch.withdraw("evaluation", result.slug, reason)
    return batch


def _require_sound(batch: Batch) -> None:
    if batch.problems:
        # Every result of an upload shares its provenance, and so would repeat a fault in it.
        causes = {problem.cause: problem for problem in reversed(batch.problems)}
        raise Refusal("Nothing was written.", reversed(causes.values()))


def _choose_track(programme: Data, key: str) -> Track:
    tracks = tracks_of(programme)
    gradable = [track for track in tracks if track.dimensions]
    chosen = [track for track in tracks if track.key == key] if key else gradable
    if len(chosen) != 1:
        keys = ", ".join(track.key for track in tracks) or "none"
        raise Refusal(f"Name one of the programme's tracks. It has: {keys}.")
    (track,) = chosen
    needs = {
        "scenarios": track.scenarios,
        "dimensions": track.dimensions,
        "top score": track.part["top_score"],
    }
    if lacking := [Problem(what, "not stated") for what, found in needs.items() if not found]:
        raise Refusal(f"Complete the track {track.key} in the programme first.", lacking)
    return track


def _choose_release(edition: Edition, programme: Record, track: str, asked: str) -> str:
    """Releases never share a ranking, so a doubt about the release is not settled by a guess."""
    held = programme["grades"].get(track)
    release = asked or current_release(edition.require("benchmark", programme["benchmark"]))
    if held and held["release"] != release and not asked:
        raise Refusal(
            f"The track's grades are for release {held['release'] or NOT_STATED}, and the "
            f"benchmark's latest is {release}. Name the release that this file belongs to. "
            "A new release closes the present boards."
        )
    release = "" if release == NOT_STATED else release
    for board in derived_boards(edition, programme):
        if (board["track"], board["release"]) == (track, release) and board["derivation"]["closed"]:
            raise Refusal(f"The boards of release {release or NOT_STATED} are closed.")
    return release


def _stored_grades(held: Data) -> Grades:
    try:
        return Grades.from_bytes(Blob.read(held["digest"]))
    except Blob.DoesNotExist:
        raise Refusal("The track's graded cases are not in this installation.") from None


def _merged(held: Data | None, grades: Grades, upload: GradeOptions) -> Grades:
    if not held:
        return grades
    earlier = _stored_grades(held)
    if upload.replace:
        earlier = earlier.without_models(grades.model.names)
    elif any(
        held["runs"][model]["run_by"] != upload.run_by
        for model in grades.model.names
        if model in held["runs"]
    ):
        raise Refusal(
            "A model in this file already has grades from another kind of runner, and one result "
            "cannot mix them. Say who ran it as before, or choose to replace its earlier grades."
        )
    merged = earlier.updated_with(grades)
    consistency.check_size(merged)
    consistency.check_raters(merged)
    return merged


def _provenance(upload: GradeOptions, content: bytes) -> Data:
    fields = ("source_url", "run_by", "runner", "evaluated_on", "overlap")
    stated = {name: getattr(upload, name) for name in fields}
    return stated | {"file_sha256": hashlib.sha256(content).hexdigest()}


def _summary(grades: Grades) -> str:
    models, cases, dimensions = grades.shape
    return f"Grades: {len(grades):,}. Models: {models}. Cases: {cases:,}. Dimensions: {dimensions}."


def _cautions(track: Track, grades: Grades) -> list[str]:
    highest, top = grades.score.max(), float(track.part["top_score"])
    if highest > top / 5:
        return []
    return [
        f"No grade is above {highest:g}, on a scale up to {top:g}. Is the file on another scale?"
    ]
