"""The public forms. Each lists its fields by hand, so no other column can be posted."""

import hashlib
import secrets
import uuid
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from leaderboards.models import Overlap
from leaderboards.submissions.models import Step, Submission, Topic
from publishing.dates import latest_day
from publishing.edition import Edition
from publishing.record import Record
from registry.uploads import KeepsUploads
from website.wording import title_of

LONGEST_EMBARGO = timedelta(days=365)
MAX_VARIANTS = 1_000_000

_CONTACT = ["contact_name", "contact_email"]
_DAY = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
_WIDGETS = {
    **dict.fromkeys(("released_on", "evaluated_on", "embargo_until"), _DAY),
    **dict.fromkeys(("run_settings", "ties"), forms.Textarea({"rows": 3})),
    "message": forms.Textarea({"rows": 5}),
    "contact_name": forms.TextInput({"autocomplete": "name"}),
    "contact_email": forms.EmailInput({"autocomplete": "email"}),
}


class OpenForm(forms.ModelForm):
    # Hidden from people, so only a program fills it in.
    website = forms.CharField(required=False)
    nonce = forms.CharField(required=False, widget=forms.HiddenInput, initial=secrets.token_hex)

    needed: Sequence[str] = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in self.needed:
            self.fields[name].required = True
        for field in self.fields.values():
            field.error_messages["required"] = _("This is missing.")

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("website"):
            raise forms.ValidationError(_("This looked automated. Please send it again."))
        return self.cleaned_data

    def faults(self) -> list[dict[str, Any]]:
        """For the summary above the form, in the form's order."""
        general = [{"message": message} for message in self.non_field_errors()]
        return general + [
            {"id": field.auto_id, "label": field.label, "message": message}
            for field in self
            for message in field.errors
        ]

    def arrival(self, request: HttpRequest, *digests: str) -> Submission:
        """The unsaved submission. The same form, filled in the same way, gets the same key."""
        submission = self.instance
        submission.language = get_language()
        submission.origin = f"{request.scheme}://{request.get_host()}"
        if self.cleaned_data["nonce"]:
            sent = repr(([self.data.get(name) for name in self.fields], digests))
            submission.form_key = uuid.UUID(bytes=hashlib.sha256(sent.encode()).digest()[:16])
        return submission


class ResultsForm(KeepsUploads, OpenForm):
    upload_field = "files"

    leaderboard = forms.ChoiceField(label=_("Leaderboard"))
    overlap = forms.ChoiceField(
        label=_("Training overlap"),
        choices=[("", _("Choose")), *Overlap.choices],
        help_text=_("Was any of the benchmark’s data in the model’s training or tuning data?"),
    )
    variants_tried = forms.IntegerField(
        label=_("Variants tried"),
        min_value=1,
        max_value=MAX_VARIANTS,
        help_text=_("How many checkpoints or prompts you ran on this benchmark, with this one."),
    )
    doubts_confirmed = forms.BooleanField(label=_("The doubted figures are right"), required=False)

    needed = (
        "model_name",
        "model_version",
        "organisation",
        "access",
        "evaluated_on",
        "run_settings",
        "source_url",
        "ties",
        "contact_email",
    )
    field_order = ["leaderboard"]

    class Meta:
        model = Submission
        fields = [
            "model_name",
            "model_version",
            "organisation",
            "released_on",
            "access",
            "evaluated_on",
            "run_settings",
            "source_url",
            "overlap",
            "ties",
            "variants_tried",
            "embargo_until",
            *_CONTACT,
            "message",
        ]
        widgets = _WIDGETS
        labels = {"message": _("Message to the editors")}
        help_texts = {
            "model_version": _("The exact checkpoint, commit or API snapshot."),
            "organisation": _("Who ran the evaluation. It is shown with the result."),
            "released_on": _("Leave it empty if the model has no release date yet."),
            "access": _("Such as a public API, a private API or local weights."),
            "run_settings": _("Harness and its version, prompt, shots, temperature and tools."),
            "source_url": _("A web address where readers can check the run."),
            "ties": _("Funding, authorship or access to its private data. Otherwise write “None”."),
            "embargo_until": _("Nothing is public before 00:00 UTC on this day."),
        }

    def __init__(self, *args: Any, boards: Sequence[Record], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.boards = {board.slug: board for board in boards}
        picker: Any = self.fields["leaderboard"]
        picker.choices = [("", _("Choose")), *((b.slug, board_name(b)) for b in boards)]
        # An unpublished board and one that never existed get the same answer.
        picker.error_messages["invalid_choice"] = _("Choose one of the listed leaderboards.")

    def only_for_checking(self) -> None:
        for name, field in self.fields.items():
            field.required = name == "leaderboard"

    def clean_evaluated_on(self) -> date | None:
        day = self.cleaned_data["evaluated_on"]
        if day and day > latest_day(Edition.current()):
            raise forms.ValidationError(_("That day has not come yet."))
        return day

    def clean_embargo_until(self) -> date | None:
        day, today = self.cleaned_data["embargo_until"], timezone.now().date()
        if day and not today < day <= today + LONGEST_EMBARGO:
            raise forms.ValidationError(_("Choose a day after today and within a year."))
        return day

    def clean(self) -> dict[str, Any]:
        values = super().clean()
        day, embargoed = values.get("released_on"), values.get("embargo_until")
        if day and not embargoed and day > latest_day(Edition.current()):
            self.add_error("released_on", _("That day has not come yet."))
        return values


class SuggestionForm(OpenForm):
    needed = ("subject", "source_url", "message")

    class Meta:
        model = Submission
        fields = ["subject", "source_url", "message", *_CONTACT]
        widgets = _WIDGETS
        help_texts = {
            "source_url": _("The address of its paper, repository or home page."),
            "message": _("What does it measure? Say if you have any ties to it."),
        }


class ReportForm(OpenForm):
    topic = forms.ChoiceField(
        label=_("What are you reporting?"),
        choices=[(Topic.ERROR, _("An error")), (Topic.CONFLICT, _("A conflict of interest"))],
    )
    needed = ("message",)

    class Meta:
        model = Submission
        fields = ["topic", "page", "message", "source_url", *_CONTACT]
        widgets = _WIDGETS
        help_texts = {
            "message": _("What is wrong or missing, and what should it say?"),
            "source_url": _("A web address where the editors can check it."),
        }


class FollowUpForm(forms.Form):
    step = forms.ChoiceField(label=_("What is it about?"))
    text = forms.CharField(label=_("Message"), max_length=2000, widget=forms.Textarea({"rows": 4}))

    def __init__(self, *args: Any, may_withdraw: bool) -> None:
        super().__init__(*args)
        picker: Any = self.fields["step"]
        picker.choices = [
            (Step.MESSAGE, _("A question or an answer")),
            (Step.DISPUTED, _("I dispute a decision or what is published")),
            *([(Step.WITHDRAWAL_ASKED, _("I want to withdraw this"))] if may_withdraw else []),
        ]


def board_name(board: Record) -> str:
    name = title_of(board)["text"]
    return _("%(name)s (fictional sample)") % {"name": name} if board.is_sample else name
