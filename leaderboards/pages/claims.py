"""The claim check: whether a model was first on a board on a day, and how reliably."""

import datetime
from collections.abc import Collection
from urllib.parse import urlencode

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _

from leaderboards.models import RunBy
from leaderboards.pages import phrases
from leaderboards.pages.standings import labels, row_summaries
from leaderboards.pages.view import Pair, view_of
from leaderboards.ranking import Standing
from leaderboards.selectors import Ranking, field_of
from leaderboards.separation import told_apart
from publishing.edition import Edition
from publishing.record import Record
from publishing.text import fold
from registry.merges import merged_models, surviving_model
from registry.models.ai_models import family_key, family_of
from website.moments import pin_of, present_after
from website.routing import PageData, PageRequest
from website.wording import link, listed, title_of, untranslated, url_of


class ClaimForm(forms.Form):
    model = forms.CharField(max_length=200)
    date = forms.DateField(required=False, input_formats=["%Y-%m-%d"])

    def __init__(self, request: PageRequest) -> None:
        super().__init__(request.query)
        self.edition, self.board = request.edition, request.record

    def clean_model(self) -> Record:
        """By slug or name. A family's name means its version on this board, if there is one."""
        name, field = self.cleaned_data["model"], field_of(self.edition, self.board)
        entered = {e.model.id: e.model for e in (*field.entries, *field.set_aside) if e.model}
        model = self.edition.by_any_slug("model", name)
        if model:
            model = surviving_model(self.edition, model)
            if model.id in entered or model["version"]:
                return model
            name = model.title
        meant = _named(name, entered.values())
        if len(meant) > 1:
            message = _(
                "Several models on this leaderboard go by that name. Choose one: %(names)s."
            )
            raise forms.ValidationError(message % {"names": listed(m.title for m in meant)})
        if found := meant[0] if meant else model:
            return found
        raise forms.ValidationError(_("The registry has no such model."))

    def clean_date(self) -> datetime.date:
        day = self.cleaned_data["date"] or self.edition.today
        if day > timezone.now().date():
            raise forms.ValidationError(_("That day has not come yet."))
        return day


def _named(name: str, models: Collection[Record]) -> list[Record]:
    exact = [m for m in models if fold(name) in map(fold, [m.title, *m["aliases"]])]
    key, plain = family_key(name), [m for m in models if not m["is_product"]]
    return exact or [m for m in plain if key and family_key(family_of(m.data)) == key]


def claim_page(request: PageRequest) -> PageData:
    edition, board, form = request.edition, request.record, ClaimForm(request)
    field = field_of(edition, board)
    models = {e.model.slug: str(e.name) for e in (*field.entries, *field.set_aside) if e.model}
    data = {
        "title": _("Check a claim of first place"),
        "board": link(board),
        "benchmark": edition.require("benchmark", board["benchmark"]).slug,
        "labels": labels(board),
        "models": list(models.items()),
        "asked": {name: request.query.get(name, "") for name in form.fields},
    }
    if not any(name in request.query for name in form.fields):
        return data
    if not form.is_valid():
        errors = {name: list(found) for name, found in form.errors.items()}
        return data | {"errors": errors, "http_status": 400}
    return data | _check(request, form.cleaned_data["model"], form.cleaned_data["date"])


def _check(request: PageRequest, model: Record, day: datetime.date) -> PageData:
    """`then` is the day of the claim, and `now` the present even on a page of the past."""
    edition, board, present = request.edition, request.record, present_after(request.edition)
    then, now = edition if day == edition.today else Edition.as_of(day), present or edition
    pin, ids = pin_of(edition), _ids_of(edition, model)
    asked = urlencode({"model": model.slug, "date": day.isoformat()})
    return {
        "model": title_of(model),
        "chosen": model.slug,
        "day": day.isoformat(),
        "then": _dated(then, board, ids),
        # What a pinned check gave as "now" when it was made.
        "pinned": _dated(edition, board, ids) if present and day < edition.today else None,
        "now": _finding(now, board.id, _ids_of(now, model)),
        "board_now": url_of(now.require(*board.ref)),
        "permanent": pin.path(f"{request.path}?{asked}"),
    }


def _ids_of(edition: Edition, model: Record) -> set[str]:
    model = surviving_model(edition, edition.require(*model.ref))
    return {model.id, *(older.id for older in merged_models(edition, model))}


def _dated(edition: Edition, board: Record, model_ids: Collection[str]) -> PageData:
    """A finding whose links are pinned to its own edition and day."""
    pin = pin_of(edition)
    found = _finding(edition, board.id, model_ids) | {"board": {"url": url_of(board)}}
    return pin.with_paths(found) | {"day": pin.day}


def _finding(edition: Edition, board_id: str, model_ids: Collection[str]) -> PageData:
    board = edition.get("leaderboard", board_id)
    if not board or board.withdrawal:
        return _verdict("unknown", _("The registry did not publish this leaderboard on that day."))
    view = view_of(edition, board)
    own = [pair for pair in view.ranking.rows if pair[0].result["model"] in model_ids]
    if not own:
        if any(entry.result["model"] in model_ids for entry in view.field.set_aside):
            return _verdict("no", _("Its result is withdrawn."))
        return _verdict("no", _("It has no result on this leaderboard."))
    entry, standing = own[0]
    rival = next((p for p in view.ranking.ranked if p[0].result["model"] not in model_ids), None)
    row, *others = row_summaries(edition, view, own)
    rival_row = row_summaries(edition, view, [rival] if rival else [])
    return {
        **_answer(own, view.ranking, rival, others),
        "others": others,
        "separation": _separation(standing, rival[1]) if rival and standing.rank else "",
        "row": row,
        "rival": rival_row[0] if rival_row else None,
        "runner": untranslated(entry.result["runner"]),
        "checked_by": untranslated(entry.result["checked_by"]),
    }


def _verdict(answer: str, reason: str) -> PageData:
    words = {
        "yes": _("Yes."),
        "no": _("No."),
        "unknown": _("Cannot be checked."),
        "self_reported_only": _("Only by its own report."),
        "unconfirmed": _("Not by its independent result."),
    }
    return {"answer": answer, "verdict": words[answer], "reason": reason}


def _answer(
    own: list[Pair], ranking: Ranking, rival: Pair | None, other_rows: list[PageData]
) -> PageData:
    """Qualifies a first place that the same model's independent result contradicts."""
    place, best = _place(own[0], ranking, rival), own[0][0].result
    for (entry, standing), row in zip(own[1:], other_rows, strict=True):
        if place["answer"] != "yes" or entry.result["run_by"] != RunBy.INDEPENDENT:
            continue
        if standing.rank and not (rival and (rival[1].rank or 0) < standing.rank):
            continue
        figures = {"score": row["overall"], "rank": standing.rank, "count": len(ranking.ranked)}
        doubt = (
            _("Measured independently, it scores %(score)s and ranks %(rank)s of %(count)s.")
            % figures
            if standing.rank
            else _("Its independent result is not ranked: %(why)s.") % {"why": row["reason"]}
        )
        answer = "self_reported_only" if best["run_by"] == RunBy.SELF else "unconfirmed"
        return _verdict(answer, doubt)
    return place


def _place(pair: Pair, ranking: Ranking, rival: Pair | None) -> PageData:
    standing = pair[1]
    figures = {"rank": standing.rank, "count": len(ranking.ranked)}
    if not standing.rank:
        return _verdict("no", _("Not ranked: %(why)s.") % {"why": phrases.why_unranked(*pair)})
    if standing.rank > 1:
        return _verdict("no", _("Rank %(rank)s of %(count)s.") % figures)
    if not rival:
        return _verdict("yes", _("First, but no other model is ranked."))
    if rival[1].rank == 1:
        return _verdict("yes", _("Joint first of %(count)s, not first alone.") % figures)
    return _verdict("yes", _("First of %(count)s.") % figures)


def _separation(own: Standing, rival: Standing) -> str:
    """Whether the gap between a model and the best of the others is more than noise."""
    if own.rank == rival.rank:
        return _("No. Another model has the same score.")
    return {
        None: _("Unknown. At least one of the two has no interval, so the gap may be chance."),
        True: _("Yes. The gap is larger than the uncertainty of the two scores."),
        False: _("No. The gap is within the uncertainty of the two scores."),
    }[told_apart(own, rival)]
