"""Chooses the reader for a file from its content."""

from collections.abc import Callable, Collection, Iterable, Mapping

from django.utils.translation import gettext as _

from leaderboards.readers import (
    evalscope,
    every_eval_ever,
    helm_groups,
    helm_run,
    hugging_face,
    inspect_ai,
    lighteval,
    lm_eval,
    mteb,
    simple_evals,
    tables,
    vlmevalkit,
)
from leaderboards.readers.node import Node
from leaderboards.readers.privacy import scrub
from leaderboards.readers.results import Results, Role, Source
from leaderboards.readers.tables.vocabulary import HEADER_NAMES
from publishing.errors import Problem, Refusal
from registry.files import Row, Table, decode, limits, read_table
from registry.files.archive import Archive, is_archive
from registry.files.documents import Located, read_json, read_yaml
from registry.files.records import read_document
from registry.files.text import unfence

_TOOLS = (
    "lm-evaluation-harness, lighteval, HELM, Inspect, simple-evals, EvalScope, MTEB, VLMEvalKit, "
    "Every Eval Ever, Hugging Face"
)
_FORMATS: list[tuple[Callable[[Node], bool], Callable[[Node, str], Results]]] = [
    (inspect_ai.matches, inspect_ai.read),
    (every_eval_ever.matches, every_eval_ever.read),
    (hugging_face.is_card, hugging_face.read_card),
    (hugging_face.is_eval_result, hugging_face.read_eval_result),
    (evalscope.matches, evalscope.read),
    (vlmevalkit.is_status, vlmevalkit.read_status),
    (lighteval.matches, lighteval.read),
    (lm_eval.matches, lm_eval.read),
]


def read_results(
    source: Source, *, mapping: Mapping[str, Role] | None = None, tasks: Collection[str] = ()
) -> Results:
    """Every figure in a file, with the cells that could not be read.

    For a table, `mapping` sets the role of columns by their `ColumnUse.key`, and `tasks` holds
    names known to be tasks, which tell a wide table from a transposed one.
    """
    items = _document(source)
    if items is None:
        table = read_table(
            source.content,
            source.name,
            expect=HEADER_NAMES,
            options=source.options,
            fits=tables.holds_scores,
        )
    elif results := _read_log(items, source):
        return scrub(results)
    else:
        table = _as_table(items)
    if vlmevalkit.is_table(table, source.name):
        return scrub(vlmevalkit.read_table(table, source.name))
    return scrub(tables.read(table, source.name, mapping or {}, tasks))


def read_log(source: Source) -> Results | None:
    """The figures in a tool's log. None for a table, whose reading depends on a mapping."""
    items = _document(source)
    results = None if items is None else _read_log(items, source)
    return results and scrub(results)


def _document(source: Source) -> list[Located] | None:
    limits.check_size(len(source.content))
    if is_archive(source.content):
        archive = Archive(source.content)
        if "header.json" in archive.names:
            limits.check_size(archive.size("header.json"))
            return read_json(decode(archive.read("header.json")))
        if any(name.startswith("_journal/") for name in archive.names):
            raise Refusal(_("This Inspect run did not finish: its log has no header.json."))
        return None
    text = unfence(decode(source.content, source.options.encoding))
    if card := hugging_face.front_matter(text):
        return read_yaml(card)
    return None if source.name.lower().endswith(".md") else read_document(text, source.name)


def _read_log(items: list[Located], source: Source) -> Results | None:
    if not items:
        raise Refusal(_("The file is empty."))
    nodes = Node([value for _line, value in items])
    first = Node(items[0][1])
    if any(map(helm_run.matches, nodes)):
        return helm_run.read(nodes, _spec(source))
    if helm_run.is_spec(first):
        raise Refusal(_("A HELM run_spec.json holds no scores. Add the stats.json beside it."))
    if helm_groups.matches(first):
        return helm_groups.read(nodes)
    if mteb.is_meta(first):
        raise Refusal(_("An MTEB model_meta.json holds no scores. Add the task files beside it."))
    if len(items) == 1 and mteb.matches(first):
        return mteb.read(first, source.name, _spec(source))
    for matches, read in _FORMATS:
        if any(map(matches, nodes)):
            logs = list(nodes) if items[1:] else [first]
            whole = _join(read(log, source.name) for log in logs if matches(log))
            cause = _("this record is not in the format of the others")
            whole.problems += [Problem(log.path, cause) for log in logs if not matches(log)]
            return whole
    if len(items) == 1 and simple_evals.matches(first, source.name):
        return simple_evals.read(first, source.name)
    if len(items) == 1 and vlmevalkit.is_score_file(first, source.name):
        return vlmevalkit.read_rows([first], source.name)
    return None


def _spec(source: Source) -> Node:
    items = read_json(decode(source.spec)) if source.spec else []
    return Node(items[0][1] if items else None)


def _join(parts: Iterable[Results]) -> Results:
    whole = Results("")
    for part in parts:
        whole.format = whole.format or part.format
        whole.examined += part.examined
        limits.check_log_scores(whole.examined)
        whole.readings += part.readings
        whole.problems += part.problems
        whole.notes += [note for note in part.notes if note not in whole.notes[-50:]]
    return whole


def _as_table(items: list[Located]) -> Table:
    """A list of flat records is a table in another notation."""
    records = [(line, Node(value)) for line, value in items if isinstance(value, dict)]
    header = list(dict.fromkeys(key for _line, record in records for key in record.value))
    is_flat = all(
        record[key].text or not record[key] for _line, record in records for key in record.value
    )
    if len(records) < len(items) or not is_flat or not header:
        raise Refusal(
            _(
                "This JSON or YAML is in no known format. These are read: %(tools)s, and lists of "
                "flat records."
            )
            % {"tools": _TOOLS}
        )
    if len(records) > limits.MAX_ROWS:
        raise limits.exceeded("rows", limits.MAX_ROWS)
    if len(header) > limits.MAX_COLUMNS or len(header) * len(records) > limits.MAX_CELLS:
        raise limits.exceeded("cells", limits.MAX_CELLS)
    rows = [Row(line, [record[key].text for key in header]) for line, record in records]
    return Table(header, rows)
