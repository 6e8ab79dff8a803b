"""What one source says of a benchmark, and the helpers that every reader of one shares."""

import re
from dataclasses import dataclass, field
from typing import Any

from publishing.errors import Refusal
from publishing.values import Data
from registry.files import decode
from registry.files.documents import read_json
from website.search.words import squashed

MAX_BYTES = 2_000_000
MAX_WORDS_IN_A_NAME = 4
MAX_SUMMARY = 600


@dataclass
class Reading:
    url: str
    label: str
    # By the benchmark's field. Makers and funders are names, and `releases` is one row.
    facts: Data
    abstract: str = ""
    notes: list[str] = field(default_factory=list)


def json_object(content: bytes, service: str) -> Data:
    """With every scalar as text."""
    try:
        items = read_json(decode(content))
    except Refusal:
        items = []
    if len(items) != 1 or not isinstance(items[0][1], dict):
        raise Refusal(f"{service} sent something other than the record that was asked for.")
    return items[0][1]


def listed_at(value: Any, *path: str) -> list[Any]:
    """What lies at the path, through any lists: services give one value or a list at will."""
    if isinstance(value, list):
        return [found for item in value for found in listed_at(item, *path)]
    if not path:
        return [] if value is None else [value]
    return listed_at(value.get(path[0]), *path[1:]) if isinstance(value, dict) else []


def texts_at(value: Any, *path: str) -> list[str]:
    texts = (" ".join(item.split()) for item in listed_at(value, *path) if isinstance(item, str))
    return list(filter(None, texts))


def text_at(value: Any, *path: str) -> str:
    return next(iter(texts_at(value, *path)), "")


def year_in(text: str) -> int | None:
    return int(found[0]) if (found := re.match(r"[0-9]{4}(?![0-9])", text)) else None


def name_in(title: str) -> str:
    """The "MedQA" of "MedQA: A Dataset of…". Other titles do not give the name."""
    name, *rest = re.split(r": | [-–—]+ |：", title, maxsplit=1)
    return name.strip() if rest and len(name.split()) <= MAX_WORDS_IN_A_NAME else ""


def summary_in(abstract: str, name: str) -> str:
    """An abstract opens with background, so this starts where it first names the benchmark."""
    sentences = re.split(r"(?<=[.!?]) (?=[A-Z])", abstract)
    naming = (n for n, each in enumerate(sentences) if name and squashed(name) in squashed(each))
    start = next(naming, 0)
    two = " ".join(sentences[start : start + 2])
    return two if len(two) <= MAX_SUMMARY else sentences[start]
