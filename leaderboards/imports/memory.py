"""Answers remembered from earlier imports into a board, once those are published."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from leaderboards.imports.models import RememberedAnswers
from leaderboards.imports.options import Options
from publishing.models import ChangeSet
from registry.files import header_key

Answers = dict[str, Any]

_TABLES = ("mapping", "placing", "directions", "overruled")
# On these sites, the first part of the path says whose page it is.
_SHARED_SITES = ("github.com", "raw.githubusercontent.com", "gitlab.com", "huggingface.co")


def recall(board_id: str) -> Answers:
    rows = RememberedAnswers.objects.filter(board=board_id).select_related("change_set")
    answers: Answers = {}
    for row in rows:
        change_set = row.change_set and row.change_set.latest_round
        if not change_set or (change_set.entry_id and not change_set.undone_by):
            for name, table in row.answers.items():
                answers[name] = answers.get(name, {}) | table
    return answers


def with_recalled(options: Options, recalled: Answers) -> Options:
    """New options override remembered ones. Directions are already stored on the board."""
    asked = {header_key(task) for task in options.tasks}
    mapping = {key: role for key, role in recalled.get("mapping", {}).items() if key not in asked}
    return replace(
        options,
        recalled_mapping=mapping,
        recalled_placing=recalled.get("placing", {}),
        overruled=recalled.get("overruled", {}) | options.overruled,
        recalled_directions=recalled.get("directions", {}),
        recalled_runner=recalled.get("runners", {}).get(_site(options), {}),
    )


def to_remember(options: Options, recalled: Answers, **tables: dict[str, Any]) -> Answers:
    """The answers that are new. Who ran it holds for later files from the same site."""
    answers = {name: getattr(options, name) for name in _TABLES} | tables
    if options.provenance.get("run_by"):
        runner = {name: options.provenance.get(name, "") for name in ("run_by", "runner")}
        answers["runners"] = {_site(options): runner}
    news = {
        name: {
            key: value for key, value in table.items() if recalled.get(name, {}).get(key) != value
        }
        for name, table in answers.items()
    }
    return {} if options.is_submission else {name: table for name, table in news.items() if table}


def forget_rejected() -> None:
    closed = {"change_set__state": ChangeSet.State.CLOSED, "change_set__resubmitted_as": None}
    RememberedAnswers.objects.filter(**closed).delete()


def _site(options: Options) -> str:
    address = urlsplit(options.provenance.get("source_url", ""))
    host = (address.hostname or "").removeprefix("www.")
    if host in _SHARED_SITES:
        path = address.path.removeprefix("/datasets").removeprefix("/spaces")
        return f"{host}/{path.strip('/').partition('/')[0].lower()}"
    return host
