from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib.admin import site
from django.contrib.admin.widgets import AutocompleteSelect

from leaderboards.imports.files import reduce_files
from leaderboards.imports.forms.provenance import ProvenanceForm, line_field
from leaderboards.imports.options import Options
from leaderboards.models import Board, Evaluation
from leaderboards.readers import Source
from leaderboards.readers.sources import gather
from publishing.errors import Refusal
from publishing.text import make_slug
from registry.files import limits
from registry.files.text import clean
from registry.models import Benchmark
from registry.uploads import KeepsUploads


class _FilesInput(forms.FileInput):
    allow_multiple_selected = True


class _FilesField(forms.FileField):
    widget = _FilesInput

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        return [forms.FileField.clean(self, upload) for upload in data or []]


class UploadForm(KeepsUploads, ProvenanceForm):
    """Cleans `files` to a list of ResultFile, so a log's question text goes no further."""

    upload_field = "files"
    is_upload_optional = True

    files = _FilesField(  # type: ignore[assignment]
        help_text="Tables (CSV, XLSX, Markdown, HTML, LaTeX), logs of evaluation tools, or a zip "
        f"of them. Up to {limits.MAX_FILE_BYTES // limits.MB} MB each.",
        required=False,
    )
    pasted = forms.CharField(
        label="Or paste a table", required=False, strip=False, widget=forms.Textarea({"rows": 4})
    )
    board = forms.ModelChoiceField(
        Board.objects.all(),
        label="Leaderboard",
        required=False,
        widget=AutocompleteSelect(Evaluation._meta.get_field("board"), site),
    )
    benchmark = forms.ModelChoiceField(
        Benchmark.objects.all(),
        required=False,
        widget=AutocompleteSelect(Board._meta.get_field("benchmark"), site),
    )
    board_name = line_field("Name", "It ranks by the mean of its columns, or asks you how.")

    def sections(self) -> Iterator[tuple[str, list[forms.BoundField]]]:
        yield "Results", [self["files"], *self.upload_choices(), *self.named("pasted", "board")]
        yield "Or make a new leaderboard", self.named("benchmark", "board_name")
        yield "Where the results come from", self.provenance_fields()

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("files") == [] and not data.get("pasted", "").strip():
            self.add_error("files", "Choose a file, or paste a table.")
        elif "files" in data:
            try:
                with self.asking():
                    data["files"] = reduce_files(gather(self._sources()))
            except Refusal as refusal:
                reasons = [refusal.message, *map(str, refusal.problems)]
                self.add_error("files" if data["files"] else "pasted", reasons)
        is_new = [bool(data.get("benchmark")), bool(data.get("board_name"))]
        if any(is_new) if data.get("board") else not all(is_new):
            self.add_error("board", "Choose a leaderboard, or give a new one's benchmark and name.")
        elif all(is_new) and Board.objects.filter(slug=make_slug(data["board_name"])).exists():
            self.add_error("board_name", "This leaderboard exists. Choose it above.")

    def _sources(self) -> Iterator[Source]:
        for upload in self.cleaned_data["files"]:
            limits.check_size(upload.size)
            yield Source(clean(upload.name), upload.read(), options=self.read_options)
        if (pasted := self.cleaned_data.get("pasted", "")).strip():
            options = replace(self.read_options, encoding="")
            yield Source("pasted text", pasted.encode(), options=options)

    def options(self) -> Options:
        board, name = self.cleaned_data["board"], self.cleaned_data["board_name"]
        return Options(
            board=board.slug if board else make_slug(name),
            benchmark="" if board else self.cleaned_data["benchmark"].slug,
            create_board=not board,
            board_name=name,
            create_models=True,
            ask_if_similar=True,
            provenance=self.provenance(),
        )
