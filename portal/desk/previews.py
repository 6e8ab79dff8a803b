"""The steps of every bulk change: a form, a preview, then one change set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from publishing.actions.approve import is_solo
from publishing.admin.feedback import actor_of, announce
from publishing.admin.rendering import admin_page
from publishing.batch import Batch
from publishing.confirmation import Unconfirmed
from publishing.differences import differences
from publishing.errors import Refusal
from publishing.kind import get_kind
from publishing.pending import change_set_url

MAX_RECORDS_SHOWN = 100
MAX_PROBLEMS_SHOWN = 200

# Fills the batch from a valid form's values, and returns what else the editor should know.
Plan = Callable[[Batch, dict[str, Any]], Sequence[str]]


@dataclass
class BulkPage:
    request: HttpRequest
    model_admin: Any
    title: str
    introduction: str
    row: Any = None
    # Where the form is sent, if not to the page's own address.
    action: str = ""

    def respond(self, form: forms.Form, plan: Plan) -> HttpResponse:
        if not form.is_valid():
            return self.show(form)
        batch = Batch(actor=actor_of(self.request))
        try:
            cautions = plan(batch, form.cleaned_data)
            batch.require_valid()
        except Refusal as refusal:
            return self._refuse(form, refusal)
        preview = _preview(batch, cautions)
        if not {"_submit", "_publish"} & self.request.POST.keys():
            return self.show(form, preview=preview)
        try:
            return self._commit(batch)
        except Unconfirmed:
            raise
        except Refusal as refusal:
            return self._refuse(form, refusal, preview=preview)

    def show(self, form: forms.Form, **context: Any) -> HttpResponse:
        context |= {"page": self, "title": self.title, "form": form, "row": self.row}
        context |= {"opts": self.model_admin.opts, "is_solo": is_solo()}
        return admin_page(self.request, "desk/bulk", **context)

    def _refuse(self, form: forms.Form, refusal: Refusal, **context: Any) -> HttpResponse:
        problems = refusal.problems[:MAX_PROBLEMS_SHOWN]
        more = len(refusal.problems) - len(problems)
        return self.show(form, refusal=refusal, problems=problems, more_problems=more, **context)

    def _commit(self, batch: Batch) -> HttpResponse:
        posted = self.request.POST
        change_set = batch.commit(
            note=posted.get("change_note", ""),
            publish="_publish" in posted,
            fingerprint=posted.get("fingerprint", ""),
        )
        announce(self.request, change_set)
        return HttpResponseRedirect(change_set_url(change_set) if change_set else "../")


def _preview(batch: Batch, cautions: Sequence[str]) -> dict[str, Any]:
    pending = {i.ref: i for i in batch.items if i.outcome not in ("unchanged", "waiting")}
    records = [record for record in batch.records() if record.ref in pending]
    shown, edition = records[:MAX_RECORDS_SHOWN], batch.preview()
    edition.resolve({ref for record in shown for ref in record.references()})
    cautions = [*cautions, *(stake.text for stake in batch.stakes())]
    return {
        "fingerprint": batch.fingerprint,
        "counts": [(name, n) for name, n in batch.counts().items() if name != "unchanged"],
        "cautions": cautions,
        "more": len(records) - len(shown),
        "records": [
            {
                "title": record.title,
                "label": f"{pending[record.ref].outcome} {get_kind(record.kind).label}",
                "changes": [
                    change.marked()
                    for change in differences(pending[record.ref].published, record, edition)
                ],
            }
            for record in shown
        ],
    }
