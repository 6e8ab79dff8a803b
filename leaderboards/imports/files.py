"""A result file as it may wait for a decision.

A log is reduced to its figures at once, because it may hold licensed or clinical question text.
A table stays whole, since how it is read depends on a mapping that may still change.
"""

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from leaderboards.readers import FileKind, Reading, Results, Role, Run, Source, read_results
from leaderboards.readers.detect import read_log
from leaderboards.readers.tables import check_table_options
from publishing.errors import Problem, Refusal
from registry.files import NO_OPTIONS, OptionNeeded, ReadOptions, limits

_FORMAT = 1
_DECIMALS = ("value", "stderr", "half_width", "low", "high", "scale_min", "scale_max")
_DATES = ("evaluated_on", "reported_on", "released_on")


@dataclass(frozen=True)
class ResultFile:
    name: str
    sha256: str  # Of the file as it came.
    is_log: bool
    content: bytes
    options: ReadOptions = field(default=NO_OPTIONS, kw_only=True)

    def read(self, mapping: Mapping[str, Role], tasks: Collection[str]) -> Results:
        if not self.content:
            raise Refusal(_("The file is empty, or a redaction removed it. Upload it again."))
        if self.is_log:
            return _deserialise(self.content)
        source = Source(self.name, self.content, options=self.options)
        return read_results(source, mapping=mapping, tasks=tasks)


def reduce_files(sources: Iterable[Source]) -> list[ResultFile]:
    """Refuses with the faults of all the files that cannot be opened."""
    files, problems, figures, table_bytes = [], [], 0, 0
    for source in sources:
        try:
            if not (log := read_log(source)):
                check_table_options(source)
        except OptionNeeded as need:
            need.file_name = source.name
            raise
        except Refusal as refusal:
            problems += problems_of(refusal, source.name)
            continue
        figures += max(log.examined, len(log.readings)) if log else 0
        limits.check_log_scores(figures)
        table_bytes += 0 if log else len(source.content)
        if table_bytes > limits.MAX_TABLE_BYTES:
            what = _("MB of tables in one import")
            raise limits.exceeded(what, limits.MAX_TABLE_BYTES // limits.MB)
        digest = hashlib.sha256(source.content).hexdigest()
        content = serialise(log) if log else source.content
        files.append(
            ResultFile(source.name, digest, log is not None, content, options=source.options)
        )
    if problems:
        raise Refusal("Nothing was written.", problems)
    return files


def problems_of(refusal: Refusal, name: str) -> list[Problem]:
    placed = (Problem(within(name, problem.place), problem.cause) for problem in refusal.problems)
    return [Problem(name, refusal.message), *placed]


def within(name: str, place: str) -> str:
    return ", ".join(filter(None, (name, place)))


def serialise(results: Results) -> bytes:
    return json.dumps({"version": _FORMAT, **_stated(results)}, default=_stated).encode()


def _stated(value: Any) -> Any:
    """Defaults are left out, as they would be most of a long log's bytes."""
    if not is_dataclass(value):
        return str(value)
    pairs = ((each, getattr(value, each.name)) for each in fields(value))
    return {each.name: held for each, held in pairs if held != each.default}


def _deserialise(content: bytes) -> Results:
    stored = json.loads(content)
    if stored["version"] != _FORMAT:
        raise Refusal("This upload was made by another release. Upload the file again.")
    return Results(
        stored["format"],
        [_reading(values) for values in stored["readings"]],
        [Problem(**problem) for problem in stored["problems"]],
        stored["notes"],
    )


def _reading(values: dict[str, Any]) -> Reading:
    facts = values["run"]
    run = Run(
        **facts | {name: date.fromisoformat(facts[name]) for name in _DATES if facts.get(name)}
    )
    typed: dict[str, Any] = {
        name: Decimal(values[name]) for name in _DECIMALS if values.get(name) is not None
    }
    typed.update(run=run, kind=FileKind(values.get("kind", FileKind.SCORE)))
    return Reading(**values | typed)
