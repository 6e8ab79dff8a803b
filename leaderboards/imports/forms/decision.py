"""The decisions offered beside a preview."""

from dataclasses import replace
from typing import Any

from django import forms

from leaderboards.imports.forms.provenance import ProvenanceForm, line_field
from leaderboards.imports.options import NEW_COLUMN, NEW_MODEL, NO_COLUMN, Options
from leaderboards.readers import Role
from registry.files import header_key

MAX_MODELS_ASKED = 200
ROLE_NAMES = {
    Role.SCORE: "Score",
    Role.IGNORE: "Not imported",
    Role.MODEL: "Model",
    Role.VERSION: "Model version",
    Role.SIZE: "Model size",
    Role.METHOD: "Method, joined to the model's name",
    Role.TASK: "Task",
    Role.METRIC: "Metric",
    Role.ITEM: "Item",
    Role.OVERALL: "The source's own overall",
    Role.STDERR: "Standard error",
    Role.INTERVAL: "95% interval",
    Role.LOW: "Interval, lower end",
    Role.HIGH: "Interval, upper end",
    Role.N: "Number of items",
    Role.RELEASE: "Benchmark release",
    Role.SPLIT: "Split",
    Role.GRADER: "Grader",
    Role.SHOTS: "Shots",
    Role.DATE: "Date of the run",
    Role.REPORTED: "Date reported by the source",
    Role.BY_COMMIT: "Whether that date is a commit's",
    Role.RUNNER: "Name of who ran it",
    Role.NOTE: "Public note",
    Role.PARTIAL: "Why the run is partial",
    Role.SOURCE: "Source address",
    Role.RUN_BY: "Who ran it",
    Role.OVERLAP: "Training overlap",
    Role.HARNESS: "Harness",
    Role.RANK: "The source's own rank",
    Role.MAKER: "Model's maker",
    Role.MODEL_URL: "Model's address",
    Role.RELEASED: "Model's release date",
}
_ANSWERS = ("rule", "headline", "directions", "counted", "overruled", "placing", "mapping", "scale")


class DecisionForm(ProvenanceForm):
    turn = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=10**9)
    model = line_field("Model", "For files that do not name their model.")
    tasks = forms.CharField(
        label="Only these tasks",
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="One to a line. Write “task - metric” for a metric other than the main one.",
    )
    multiply_by = forms.ChoiceField(
        label="Scale",
        choices=[("1", "As written"), ("100", "Multiply by 100"), ("0.01", "Divide by 100")],
    )
    release = line_field("Only this release")
    split = line_field("Only this split")
    grader = line_field("Only this grader")
    shots = forms.IntegerField(
        label="Only this many shots", required=False, min_value=0, max_value=10**4
    )
    add_columns = forms.BooleanField(label="Add columns that the board lacks", required=False)
    lower_is_better = forms.BooleanField(label="Lower is better", required=False)
    reinstate = forms.BooleanField(label="Bring back withdrawn results", required=False)
    create_similar = forms.BooleanField(
        label="Every undecided name is a new model, even if it resembles one", required=False
    )
    accept_doubts = forms.BooleanField(
        label="I have checked these, and they are right", required=False
    )
    forget_answers = forms.BooleanField(label="Take back my answers, and ask again", required=False)
    note = forms.CharField(label="Public change note", required=False, max_length=2000)

    SETTINGS = (
        "model",
        "multiply_by",
        "release",
        "split",
        "grader",
        "shots",
        "add_columns",
        "lower_is_better",
        "reinstate",
    )

    def __init__(self, data: Any, options: Options, report: dict[str, Any], **initial: Any) -> None:
        initial |= {name: getattr(options, name) for name in (*self.SETTINGS, "accept_doubts")}
        initial |= {"tasks": "\n".join(options.tasks), "create_similar": not options.ask_if_similar}
        super().__init__(data, initial=initial | options.provenance)
        self.before = options
        self.columns = report.get("table_columns", [])
        for number, column in enumerate(self.columns):
            self.fields[f"role-{number}"] = forms.ChoiceField(
                choices=list(ROLE_NAMES.items()),
                initial=column["role"],
                widget=forms.Select({"aria-label": f"Column {column['header']} holds"}),
            )
        self._add_place_fields(report)
        self.questions = report.get("questions", [])
        for number, question in enumerate(self.questions):
            self.fields[f"answer-{number}"] = forms.TypedChoiceField(
                choices=[(n, choice["label"]) for n, choice in enumerate(question["choices"])],
                coerce=int,
                empty_value=None,
                required=False,
                widget=forms.RadioSelect,
            )
        self.models = report.get("unknown_models", {}).get("listed", [])[:MAX_MODELS_ASKED]
        for number, model in enumerate(self.models):
            self._add_model_fields(number, model)

    def _add_place_fields(self, report: dict[str, Any]) -> None:
        """Where the headers of a wide table go, on a board that has columns already."""
        known, placed = report.get("known_columns", []), report.get("placed", {})
        if not known or any(column["role"] in (Role.TASK, Role.ITEM) for column in self.columns):
            return
        choices = [
            *((key, key) for key in known),
            (NEW_COLUMN, "A new column"),
            (NO_COLUMN, "Left out"),
        ]
        for number, column in enumerate(self.columns):
            if column["role"] == Role.SCORE:
                key = placed.get(column["header"], NO_COLUMN)
                self.fields[f"place-{number}"] = forms.ChoiceField(
                    choices=choices,
                    initial=key if key in (*known, NO_COLUMN) else NEW_COLUMN,
                    required=False,
                    widget=forms.Select({"aria-label": f"Column {column['header']} goes to"}),
                )

    def _add_model_fields(self, number: int, model: dict[str, Any]) -> None:
        name, chosen = model["name"], self.before.matches.get(model["name"], "")
        offers = {slug: f"Same as {label}" for slug, label in model["suggestions"]}
        is_typed = chosen not in ("", NEW_MODEL, *offers)
        undecided = [] if model["is_created"] else [("", "Decide…")]
        self.fields[f"match-{number}"] = forms.ChoiceField(
            choices=[*undecided, *offers.items(), (NEW_MODEL, "A new model")],
            initial="" if is_typed else chosen or ("" if undecided else NEW_MODEL),
            required=False,
            widget=forms.Select({"aria-label": f"{name} is"}),
        )
        self.fields[f"other-{number}"] = forms.CharField(
            required=False,
            max_length=200,
            initial=chosen if is_typed else "",
            widget=forms.TextInput({"aria-label": f"Another model that {name} means"}),
        )

    def column_rows(self) -> list[tuple[dict[str, Any], forms.BoundField, Any]]:
        return [
            (column, self[f"role-{n}"], f"place-{n}" in self.fields and self[f"place-{n}"])
            for n, column in enumerate(self.columns)
        ]

    @property
    def has_places(self) -> bool:
        return any(name.startswith("place-") for name in self.fields)

    def question_rows(self) -> list[tuple[dict[str, Any], forms.BoundField]]:
        return [(question, self[f"answer-{n}"]) for n, question in enumerate(self.questions)]

    @property
    def has_answers(self) -> bool:
        return any(getattr(self.before, name) for name in _ANSWERS)

    def model_rows(self) -> list[tuple[dict[str, Any], forms.BoundField, forms.BoundField]]:
        return [(m, self[f"match-{n}"], self[f"other-{n}"]) for n, m in enumerate(self.models)]

    def setting_fields(self) -> list[forms.BoundField]:
        return self.named("tasks", *self.SETTINGS)

    @property
    def alters_preview(self) -> bool:
        omitted = {name for name in self.fields if name.startswith("place-")} - set(self.data)
        return bool(set(self.changed_data) - omitted - {"turn", "note", "accept_doubts"})

    def options(self) -> Options:
        data, changed = self.cleaned_data, set(self.changed_data)
        mapping = {
            column["key"]: data[f"role-{n}"]
            for n, column in enumerate(self.columns)
            if f"role-{n}" in changed
        }
        matches = {
            model["name"]: data[f"other-{n}"] or data[f"match-{n}"]
            for n, model in enumerate(self.models)
            if changed & {f"other-{n}", f"match-{n}"}
        }
        placing = {
            header_key(column["header"]): data[f"place-{n}"]
            for n, column in enumerate(self.columns)
            if f"place-{n}" in changed and data[f"place-{n}"]
        }
        before = self.before
        if data["forget_answers"]:
            blank = Options(before.board)
            before = replace(before, **{name: getattr(blank, name) for name in _ANSWERS})
        options = replace(
            before,
            **{name: data[name] for name in self.SETTINGS},
            tasks=[line.strip() for line in data["tasks"].splitlines() if line.strip()],
            mapping=before.mapping | mapping,
            placing=before.placing | placing,
            matches=self.before.matches | matches,
            ask_if_similar=not data["create_similar"],
            # Accepting doubts covers only those shown, not any that new settings would raise.
            accept_doubts=data["accept_doubts"] and not self.alters_preview,
            provenance=self.provenance(),
        )
        for number, question in enumerate(self.questions):
            if (chosen := data[f"answer-{number}"]) is not None:
                options = options.answered(question["choices"][chosen]["answer"])
        return options
