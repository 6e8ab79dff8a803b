"""One result's own page, which outlives its withdrawal."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from leaderboards.models import Evaluation, Overlap, RunBy
from leaderboards.pages import phrases
from leaderboards.pages.protocol import protocol
from leaderboards.pages.standings import (
    column_name,
    labels,
    overall_label,
    provenance,
    summarised,
)
from leaderboards.selectors import ModelResult, places_of
from publishing.edition import Edition
from publishing.record import Record
from publishing.values import Data
from registry.merges import surviving_model
from website.routing import PageData, PageRequest
from website.wording import generated, link, untranslated

_FACTS = (
    "runner",
    "checked_by",
    "evaluated_on",
    "reported_on",
    "harness",
    "shots",
    "access",
    "variants_tried",
    "file_sha256",
)


def result_page(request: PageRequest) -> PageData:
    edition, result = request.edition, request.record
    board, model = (
        edition.require("leaderboard", result["board"]),
        edition.get("model", result["model"]),
    )
    entry = ModelResult(result, model and surviving_model(edition, model))
    replacement = result.withdrawal and edition.get(result.kind, result.withdrawal.replaced_by)
    return {
        "title": untranslated(entry.name),
        "board": link(board),
        "labels": labels(board),
        "protocol": protocol(board),
        **placing(edition, board, entry),
        "replacement": link(replacement) if replacement else None,
        "facts": _facts(entry),
        "scores": [
            _score(column, result["scores"].get(column["key"])) for column in board["columns"]
        ],
        "reported": result["reported_overall"],
    }


def placing(edition: Edition, board: Record, entry: ModelResult) -> PageData:
    """A result's rank on its board, or why it has none."""
    if board.withdrawal:
        return {"row": provenance(entry), "set_aside": untranslated(board.withdrawal.reason)}
    places = places_of(edition, board)
    if not (standing := places.by_result.get(entry.result.id)):
        return {"row": provenance(entry), "set_aside": untranslated(phrases.why_set_aside(entry))}
    return {
        "row": summarised(edition, board, places.standings, [(entry, standing)])[0],
        "ranked": places.ranked,
        "overall": overall_label(board, places.standings),
    }


def _facts(entry: ModelResult) -> list[PageData]:
    result = entry.result
    facts = [
        (_("Model version"), entry.model and untranslated(entry.model["version"])),
        (_("Who ran it"), generated(RunBy(result["run_by"]).label)),
        (_("Training overlap"), generated(Overlap(result["overlap"]).label)),
    ]
    for name in _FACTS:
        label = capfirst(str(Evaluation._meta.get_field(name).verbose_name))  # type: ignore[union-attr]
        facts.append((label, None if result[name] is None else untranslated(str(result[name]))))
        if name == "reported_on" and result[name] and result["dated_by_commit"]:
            facts[-1] = (_("Date of the commit that brought it"), untranslated(result[name]))
    if result["fetched_at"]:
        facts.append((_("File fetched at"), untranslated(result["fetched_at"])))
    return [{"label": label, "value": value} for label, value in facts]


def _score(column: Data, score: Data | None) -> PageData:
    score = score or {}
    if "low" in score:
        spread = _("%(low)s to %(high)s") % score
    elif "half_width" in score:
        spread = f"± {score['half_width']}"
    else:
        spread = _("standard error %(stderr)s") % score if "stderr" in score else ""
    return {
        "name": column_name(column),
        "metric": untranslated(column["metric"]),
        "withdrawn": column["withdrawn"],
        "value": score.get("value", ""),
        "spread": spread,
        "n": score.get("n"),
        "raw": score.get("raw", ""),
    }
