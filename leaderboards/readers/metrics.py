"""What the name of a metric or task says about it."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from leaderboards.readers.results import FileKind, Reading
from registry.files import header_key

_PROPORTION = re.compile(r"acc|acc_norm|accuracy|em|(quasi_)?exact_match|准确率|正确率")
_PREFERRED = ("all", "acc", "accuracy", "exact_match", "mean", "score", "f1")
_LOWER = re.compile(
    r"(.*_)?(loss|perplexity|ppl|bits_per_byte|mae|mse|rmse|wer|cer|ece|brier_score)"
)
_METRIC = re.compile(
    rf"{_PROPORTION.pattern}|{_LOWER.pattern}|(m[ai]cro_)?f1(_score)?|precision|recall|au(ro)?c"
    r"|rouge_?\w{0,4}|bleu_?\d?|bert_?score|pass_\d+|sensitivity|specificity"
)
_OVERALL = re.compile(
    r"((macro|micro|weighted|overall)_)?(avg|average|mean|overall|total)"
    r"(_(score|acc|accuracy|avg|average))?|(mean_)?win_rate"
    r"|综合(得分|评分|分数)?|(总体?)?平均(分|值|得分)?|均分|均值|总分|总体|总得分|总计|合计"
)
_INVERTED = re.compile(r"(?<![\w.@-])(?:1\s*(/)|(?:1|100)\s*[-−–])\s*(?=[^\W\d])")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")


@dataclass(frozen=True)
class Metric:
    """An entry of metrics.toml. Other words in a header may leave its direction open."""

    name: str
    lower_is_better: bool | None
    scale: str


_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_KNOWN = {
    name: Metric(name, group["better"] == "lower", group["scale"])
    for group in _TABLE["metrics"]
    for name in group["names"].split()
}
_USUAL_NAMES = {name: line.split()[0] for line in _TABLE["synonyms"] for name in line.split()}
_WORDS = {kind: frozenset(words.split()) for kind, words in _TABLE["words"].items()}


@lru_cache(maxsize=4096)
def known(header: str) -> Metric | None:
    """The metric that a header names, as in "Liver HD95" or "1/RadCliQ"."""
    for key in _spellings(header):
        if found := [(end, len(name), name) for name in _KNOWN if (end := _end_of(name, key))]:
            end, _length, name = max(found)
            break
    else:
        return None
    metric = _KNOWN[name]
    if (inverted := _INVERTED.search(header)) and metric.lower_is_better:
        if inverted[1]:
            return Metric(f"1/{name}", False, "own")
        return replace(metric, lower_is_better=False)
    is_negated = metric.lower_is_better and _mentions("negating", key)
    if is_negated or (not metric.lower_is_better and _mentions("unclear", key[end - 1 :])):
        return replace(metric, lower_is_better=None)
    return metric


def has_unclear_direction(header: str) -> bool:
    if metric := known(header):
        return metric.lower_is_better is None
    return any(_mentions("unclear", key) for key in _spellings(header))


def measures_a_quantity(header: str) -> bool:
    return bool(_units(header) & (_WORDS["quantities"] | _WORDS["units"]))


def differ(first: str, second: str) -> bool:
    """Whether both name known metrics, and not the same one."""
    found = filter(None, (known(first), known(second)))
    return len({_USUAL_NAMES.get(metric.name, metric.name) for metric in found}) == 2


def describes_a_run(header: str) -> bool:
    """Whether the header can only be a fact of the model or run, such as "Params (M)"."""
    words = set(header_key(header).split("_")) - _WORDS["qualifying"]
    return bool(words) and words <= _WORDS["describing"]


def may_describe_a_run(header: str) -> bool:
    """As "Note length" does, and the task "Length of stay" does not."""
    name = header_key(re.sub(r"[(\[].*", "", header))
    last = [word for word in name.split("_") if word not in _WORDS["qualifying"]][-1:]
    is_fact = any(
        word.endswith(fact) if not fact.isascii() else word == fact
        for word in last
        for fact in _WORDS["describing"]
    )
    return bool(is_fact or _units(header) & _WORDS["units"] or "$" in header) and not known(header)


def _units(header: str) -> set[str]:
    return {header_key(unit) for unit in re.findall(r"[(\[]([^()\[\]]*)[)\]]", header)}


def may_name_a_task(header: str) -> bool:
    """Whether a word for a fact of the run is also the name of an ability."""
    return header_key(header) in _WORDS["ambiguous"]


def may_summarise(header: str) -> bool:
    """As "Combined", "Avg. F1" and "RuMedOverall" may, and "MMLU (Avg)" does not."""
    if re.search(r"(?<![A-Za-z])(overall|total)$|(Overall|Total)$|[A-Z]Avg$", header):
        return True
    words = set(header_key(header).split("_")) - _KNOWN.keys() - {"score"}
    return bool(words) and words <= _WORDS["summarising"]


def mentions_an_average(header: str) -> bool:
    return any(map(is_overall, header_key(header).split("_")))


def _spellings(header: str) -> tuple[str, str]:
    return header_key(header), header_key(_CAMEL_CASE.sub(" ", header))


def _end_of(name: str, key: str) -> int:
    """One past where the name last ends in the key, or 0. Chinese has no breaks between words."""
    start = f"_{key}_".rfind(f"_{name}_") if name.isascii() else key.rfind(name)
    return start + len(name) + 1 if start >= 0 else 0


def _mentions(kind: str, key: str) -> bool:
    return any(_end_of(word, key) for word in _WORDS[kind])


def is_proportion(metric: str) -> bool:
    """Whether the metric is the share of items answered correctly."""
    return bool(_PROPORTION.fullmatch(header_key(metric.partition(",")[0])))


def is_metric(name: str) -> bool:
    return bool(_METRIC.fullmatch(header_key(name)))


@lru_cache(maxsize=4096)
def is_overall(name: str) -> bool:
    return bool(_OVERALL.fullmatch(header_key(name)))


def lower_is_better(metric: str) -> bool | None:
    found = known(metric)
    return (
        True if (found and found.lower_is_better) or _LOWER.fullmatch(header_key(metric)) else None
    )


def keep_main_metric(readings: Iterable[Reading]) -> None:
    """Leave one score for each task and mark the rest as details: averaging all counts it twice."""

    def preference(reading: Reading) -> tuple[bool, int, bool]:
        key = header_key((reading.metric or "").partition(",")[0])
        position = _PREFERRED.index(key) if key in _PREFERRED else len(_PREFERRED)
        is_loss = reading.lower_is_better or lower_is_better(key)
        return reading.split not in ("", "test"), position, bool(is_loss)

    tasks = defaultdict(list)
    for reading in readings:
        if reading.kind is FileKind.SCORE:
            tasks[reading.run, reading.task, reading.subset].append(reading)
    for rivals in tasks.values():
        main = min(rivals, key=preference)
        for reading in rivals:
            if reading is not main:
                reading.kind = FileKind.DETAIL
