"""An upload reduced to its figures, and read as the work of the one model that was declared."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from leaderboards.imports import memory
from leaderboards.imports.files import ResultFile, problems_of, reduce_files, serialise
from leaderboards.imports.report import some
from leaderboards.imports.rows import name_of
from leaderboards.readers import ColumnUse, Results, Role, Run, Source
from leaderboards.readers.sources import gather
from leaderboards.submissions.models import Submission
from publishing.errors import Refusal
from publishing.models import PublicState
from publishing.record import Record
from publishing.text import fold
from registry.files import limits
from registry.models import AIModel

MAX_UNPACKED_MB = 20
MAX_FIGURES = 100_000


def reduce_uploads(uploads: Iterable[Source], board: Record) -> list[ResultFile]:
    """Tables are reduced as well as logs, as a spare column may hold questions or answers."""
    sources = gather(uploads)
    if sum(len(source.content) for source in sources) > MAX_UNPACKED_MB * limits.MB:
        raise limits.exceeded(_("MB once unpacked"), MAX_UNPACKED_MB)
    mapping = memory.recall(board.id).get("mapping", {})
    roles = {key: Role(role) for key, role in mapping.items()}
    reduced, problems, count = [], [], 0
    for file in reduce_files(sources):
        try:
            results = file.read(roles, [column["key"] for column in board["columns"]])
        except Refusal as refusal:
            problems += problems_of(refusal, file.name)
            continue
        if (count := count + len(results.readings)) > MAX_FIGURES:
            raise limits.exceeded(_("figures in one submission"), MAX_FIGURES)
        columns = [replace(use, examples=[]) for use in results.columns]
        content = serialise(replace(results, columns=columns, unscored={}))
        reduced.append(replace(file, content=content))
    if problems:
        raise Refusal(_("Nothing was written."), problems)
    return reduced


def stored_files(submission: Submission) -> list[ResultFile]:
    return [file.as_result_file() for file in submission.files.all()]


def entered_name(submission: Submission) -> str:
    """The name to match. A bare one would also mean the other versions of that name."""
    name, version = submission.model_name, submission.model_version
    rivals = AIModel.objects.filter(name__iexact=name).exclude(version__in=("", version))
    if version and rivals.exclude(public_state=PublicState.UNPUBLISHED).exists():
        return f"{name} ({version})"
    return submission.model_label


def as_declared(files: Sequence[ResultFile], submission: Submission) -> list[ResultFile]:
    label, name = entered_name(submission), submission.model_name
    return [_DeclaredFile(f.name, f.sha256, f.is_log, f.content, label, name) for f in files]


@dataclass(frozen=True)
class _DeclaredFile(ResultFile):
    label: str
    model_name: str

    def read(self, mapping: Mapping[str, Role], tasks: Collection[str]) -> Results:
        results = ResultFile(self.name, self.sha256, True, self.content).read(mapping, tasks)
        results.columns = [ColumnUse(**use) for use in json.loads(self.content)["columns"]]
        runs = self._own(list(dict.fromkeys(reading.run for reading in results.readings)))
        written = next((name_of(run) for run in runs if run.model), "")
        label = self.label or written or "your model"
        if written and fold(written) not in (fold(label), fold(self.model_name)):
            note = _("The file names “%(written)s”. It is entered as “%(label)s”.")
            results.notes.append(note % {"written": written, "label": label})
        declared = {
            run: replace(run, model=label, version="", size="", has_namesake=False) for run in runs
        }
        results.readings = [
            replace(reading, run=declared[reading.run])
            for reading in results.readings
            if reading.run in declared
        ]
        return results

    def _own(self, runs: list[Run]) -> list[Run]:
        """Of a file that compares several models, only the sender's rows are taken."""
        names = list(dict.fromkeys(map(name_of, runs)))
        if len(names) <= 1:
            return runs
        for wanted in filter(None, (self.label, self.model_name)):
            if own := [run for run in runs if fold(name_of(run)) == fold(wanted)]:
                return own
        message = _(
            "The file has several models: %(names)s. A submission is for one: "
            "give its name as the file spells it, or remove the others."
        )
        raise Refusal(message % {"names": some(names)})
