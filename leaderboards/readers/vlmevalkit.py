"""VLMEvalKit: a run's status.json, or the <model>_<dataset>_acc or _score file of one dataset."""

import re
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from leaderboards.readers.headline import Headlines
from leaderboards.readers.node import Node
from leaderboards.readers.results import Reading, Results, Run
from leaderboards.readers.tables.vocabulary import names_rows
from registry.files import Table, header_key, is_missing

FORMAT, HARNESS = "vlmevalkit", "VLMEvalKit"
_FILE = re.compile(r"(.+_.+)_(?:acc|score)\.(?:csv|tsv|json|xlsx)", re.IGNORECASE)
# Models' and datasets' names may both hold underscores. These medical and general sets are known.
_DATASET = re.compile(
    r"(.+?)_(GMAI-MMBench_(?:VAL|TEST)|Path(?:MMU|VQA)_(?:VAL|TEST)|MedXpertQA_MM_test|OmniMedVQA"
    r"|WorldMedQA-V|Micro(?:Bench|VQA)|Medqbench[A-Za-z]+_(?:dev|test)"
    r"|MedQDEGBench_[a-z]+_(?:dev|test)|CMMMU_VAL|MMMU_(?:DEV_VAL|TEST|Pro_(?:10c|V)(?:_COT)?))"
    r"(?:_.+)?"
)
_PLAIN_SPLIT = re.compile(r"([^_]+)_([^_]+(?:_(?:DEV|VAL|TEST|MINI|EN|CN|V\d+))*)")
# The tool's own order of preference for a primary metric.
_WORDS = ("overall", "acc", "score")
_SPLITS = ("test", "validation", "val", "dev")


def is_status(document: Node) -> bool:
    datasets = document["datasets"].items()
    return "model_name" in document and any("status" in entry for _name, entry in datasets)


def is_score_file(document: Node, name: str) -> bool:
    return (
        bool(_FILE.fullmatch(PurePosixPath(name).name)) and document["Overall"].number is not None
    )


def is_table(table: Table, name: str) -> bool:
    """No column of such a table names a model or a task. Someone may have added remarks."""
    keys = [header_key(header) for header in table.header]
    if "overall" not in keys or not ("split" in keys or len(table.rows) == 1):
        return False
    if not (remarks := _remarks(table)):
        return True
    if "split" not in keys or not _FILE.fullmatch(PurePosixPath(name).name):
        return False
    splits = {row.cells[keys.index("split")] for row in table.rows}
    return len(splits) == len(table.rows) and not any(map(names_rows, remarks))


def _remarks(table: Table) -> list[str]:
    """The headers of the columns that hold text, apart from the split."""

    def is_text(cell: str) -> bool:
        return not (is_missing(cell) or cell.lower() == "nan" or Node(cell).number is not None)

    return [
        header
        for n, header in enumerate(table.header)
        if header_key(header) != "split" and any(is_text(row.cells[n]) for row in table.rows)
    ]


def read_status(document: Node, name: str) -> Results:
    results = Results(FORMAT)
    headlines = Headlines(results)
    for dataset, entry in document["datasets"].items():
        is_done = entry["status"].text == "done" and not entry["error_message"]
        run = Run(
            document["model_name"].text or None,
            harness=HARNESS,
            grader=entry["judge_model"].text,
            partial="" if is_done else f"The run of {dataset} failed or did not finish.",
        )
        rivals, named = [], None
        for key, node in entry["metrics"].items():
            if (value := node.score(results)) is not None:
                split, metric = (
                    key.removeprefix("split=").split("|", 1)
                    if key.startswith("split=") and "|" in key
                    else ("", key)
                )
                rivals.append(Reading(run, dataset, metric, value, node.path, split=_split(split)))
                named = rivals[-1] if key == entry["primary_metric"].text else named
        if not rivals:
            results.notes.append(_("%(task)s has no scores in this run.") % {"task": dataset})
        results.readings += rivals
        headlines.keep(rivals, named or _primary(rivals), is_named=True)
    return headlines.explain()


def read_table(table: Table, name: str) -> Results:
    remarks = [header for header in _remarks(table) if header_key(header) != "overall"]
    kept = [(n, header) for n, header in enumerate(table.header) if header not in remarks]
    rows = [Node({key: row.cells[n] for n, key in kept}, f"line {row.line}") for row in table.rows]
    results = read_rows(rows, name)
    if remarks:
        results.notes.append(
            _("Columns not read as scores: %(names)s.") % {"names": ", ".join(remarks)}
        )
    return results


def read_rows(rows: list[Node], name: str) -> Results:
    """A row for each split, with the overall figure and one for each category."""
    results = Results(FORMAT)
    model, dataset = _names(PurePosixPath(name))
    if not dataset:
        results.notes.append(
            _(
                "The file's name does not tell its model from its dataset. Keep it in its model's "
                "folder, or import the run's status.json."
            )
        )
    run = Run(model, harness=HARNESS)
    splits = [
        next((node.text for key, node in row.items() if header_key(key) == "split"), "")
        for row in rows
    ]
    for row, split in zip(rows, splits, strict=True):
        results.readings += [
            Reading(run, dataset, key, value, node.path, split=_split(split))
            for key, node in row.items()
            if header_key(key) != "split" and (value := node.score(results)) is not None
        ]
    headlines = Headlines(results)
    overall = [r for r in results.readings if header_key(r.metric or "") == "overall"]
    # Where the preferred split has no figure, or two rows claim it, no other stands in.
    preferred = _split(min(splits, key=_split_order, default=""))
    overall = [reading for reading in overall if reading.split == preferred]
    headlines.keep(results.readings, overall[0] if len(overall) == 1 else None, is_named=True)
    return headlines.explain()


def _names(path: PurePosixPath) -> tuple[str | None, str]:
    if not (file := _FILE.fullmatch(path.name)):
        return None, ""
    stem = file[1]
    if known := _DATASET.fullmatch(stem):
        return known[1], known[2]
    # The tool writes to <model>/ or to <model>/<run>/.
    for folder in path.parts[-3:-1]:
        if stem.startswith(f"{folder}_"):
            return folder, stem.removeprefix(f"{folder}_")
    plain = _PLAIN_SPLIT.fullmatch(stem)
    return (plain[1], plain[2]) if plain else (None, "")


def _split(name: str) -> str:
    return "" if name == "none" else name


def _split_order(name: str) -> int:
    return [*_SPLITS, name.lower()].index(name.lower())


def _primary(rivals: list[Reading]) -> Reading | None:
    def preference(reading: Reading) -> tuple[int, bool, int]:
        metric = (reading.metric or "").lower()
        word = next((n for n, word in enumerate(_WORDS) if word in metric), len(_WORDS))
        return word, metric not in _WORDS, _split_order(reading.split)

    return min(rivals, key=preference, default=None)
