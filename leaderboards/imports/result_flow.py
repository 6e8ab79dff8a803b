"""Result files as a kind of upload."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from django.contrib.auth.models import User
from django.http import QueryDict

from leaderboards.imports import flow, uploads
from leaderboards.imports.files import ResultFile
from leaderboards.imports.forms.decision import DecisionForm
from leaderboards.imports.models import ResultImport, UploadedFile
from leaderboards.imports.options import Options
from leaderboards.imports.planning import plan_import
from leaderboards.imports.report import some


def start(*, actor: User, files: Sequence[ResultFile], options: Options) -> ResultImport:
    upload = ResultImport(
        kind=ResultFlow.kind,
        title=some([PurePosixPath(file.name).name[:60] for file in files], limit=2),
        uploaded_by=actor,
        options=asdict(options),
    )
    return uploads.start(upload, [UploadedFile.of(file) for file in files])


@flow.register
class ResultFlow(flow.Flow):
    kind = ResultImport.Kind.RESULTS
    permission = "imports.add_resultimport"
    preview_template = "imports/preview"
    note_field = "note"
    max_bytes_at_once = 50_000

    def target(self, upload: ResultImport) -> str:
        return upload.options["board"]

    def plan(self, upload: ResultImport, progress: flow.Progress) -> flow.Planned:
        plan = plan_import(
            actor=upload.uploaded_by,
            files=[file.as_result_file() for file in upload.files.all()],
            options=Options(**upload.options),
            progress=progress,
        )
        write = partial(
            plan.apply, note=upload.note, publish=upload.publish, fingerprint=upload.fingerprint
        )
        return flow.Planned(
            plan.report.to_json(),
            plan.fingerprint,
            write,
            obstacles=plan.obstacles,
            stakes=plan.batch.stakes,
        )

    def form(self, upload: ResultImport, data: QueryDict | None) -> DecisionForm:
        options = Options(**upload.options)
        return DecisionForm(data, options, upload.report, turn=upload.turn, note=upload.note)

    def options(self, form: DecisionForm) -> dict[str, Any]:
        return asdict(form.options())
