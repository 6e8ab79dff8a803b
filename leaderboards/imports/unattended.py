"""An import with nobody there to answer. It ends in a change set for review, or in messages."""

from collections.abc import Mapping

from django.contrib.auth.models import User

from leaderboards.imports.files import reduce_files
from leaderboards.imports.models import ImportEffect
from leaderboards.imports.options import Options
from leaderboards.imports.planning import ImportPlan, plan_import
from leaderboards.imports.report import some
from leaderboards.readers.results import Source
from leaderboards.readers.sources import gather
from publishing import comments
from publishing.confirmation import confirming
from publishing.errors import NotAllowed, Problem, Refusal
from publishing.locking import writing
from publishing.models import ChangeSet

PERMISSION = "imports.add_resultimport"
# A plan that an edit overtakes is made again, as planning is too costly to hold the lock for.
MAX_PLANS = 3


def options_for(board: str, source_url: str, *, create: bool) -> Options:
    """`create` allows new models and columns, but never a new board."""
    return Options(
        board,
        create_models=create,
        add_columns=create,
        ask_if_respelled=True,
        provenance={"source_url": source_url},
    )


def plan(
    *,
    actor: User,
    file: Source,
    options: Options,
    replacing: Mapping[ChangeSet, str] | None = None,
) -> ImportPlan:
    if not actor.has_perm(PERMISSION):
        raise NotAllowed(f"{actor} may not import results.")
    files = reduce_files(gather([file]))
    return plan_import(actor=actor, files=files, options=options, replacing=replacing)


def submit(planned: ImportPlan, *, note: str) -> ChangeSet | None:
    """The reviewer is shown what a preview would have shown its author."""
    with writing(), confirming(()):
        if change_set := planned.apply(note=note):
            shown = planned.report.to_json()
            report = {name: shown[name] for name in ("moves", "cautions")}
            absent = [row.name for row in planned.report.rows if row.outcome == "absent"]
            report["absent"] = some(absent, 50)
            ImportEffect.objects.create(change_set=change_set, report=report)
            comments.carry_over(change_set, planned.batch.replacing)
        return change_set


def messages_of(refusal: Refusal) -> list[Problem]:
    """Its own message comes first, unless that only says that nothing was written."""
    if refusal.problems and refusal.message.startswith("Nothing was written"):
        return refusal.problems
    return [Problem("", refusal.message), *refusal.problems]
