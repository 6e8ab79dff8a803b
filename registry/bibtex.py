"""A benchmark's citation fields, from a pasted BibTeX entry."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any
from urllib.parse import unquote

MAX_CHARACTERS = 20_000

_ARXIV = re.compile(r"(?:arxiv[:./ ]*(?:org/(?:abs|pdf)/)?|^abs/|^)(\d{4}\.\d{4,5})(?!\d)", re.I)
_DOI = re.compile(r"10\.\d+/\S+")
_DOI_LINK = re.compile(r"(?:doi\.org/|/doi/(?:[a-z]+/)?|\bdoi:\s*)(10\.\d+/[^\s?#]+)", re.I)
# Publishers export keys and field names that BibTeX itself would refuse.
_KEY = re.compile(r"(@\w+\s*[{(])[^,={}\n]*,")
_SPACED_FIELD = re.compile(r"([}\"\d],\s*)([A-Za-z]+(?: [A-Za-z]+)+)(?=\s*=\s*[{\"])")
# An "and" between braces is part of an institution's name.
_AND = re.compile(r"\s+and\s+(?![^{}]*\})", re.I)
_URL = re.compile(r"\\url\{[^{}]*\}")
_STYLES = ("texttt", "textsf", "mbox", "mathbf", "mathit", "mathsf", "mathtt", "mathcal", "mathbb")


def read_citation(text: str) -> dict[str, Any]:
    """Only the fields that the entry gives. Raises ValueError with the cause."""
    entry = _only_entry(text)
    dated = re.search(r"\d{4}", entry.get("year") or entry.get("date", ""))
    year = int(dated[0]) if dated else None
    authors = filter(None, _AND.split(entry.get("author", "").strip()))
    places = (entry.get(name, "") for name in ("eprint", "journal", "volume", "url", "doi", "note"))
    arxiv = next(filter(None, map(_ARXIV.search, places)), None)
    doi = _DOI.search(re.sub(r"[\\{}]", "", entry.get("doi", "")))
    links = (unquote(re.sub(r"[\\{}]", "", entry.get(name, ""))) for name in ("url", "note"))
    linked = next(filter(None, map(_DOI_LINK.search, links)), None)
    found = {
        "paper_title": plain_text(entry.get("title", "")),
        "citation_short": citation(map(surname, authors), year),
        "first_released": year,
        "arxiv_id": arxiv and arxiv[1],
        "doi": doi[0] if doi else linked and linked[1].rstrip(".,"),
    }
    return {name: value for name, value in found.items() if value}


def _only_entry(text: str) -> dict[str, str]:
    # Imported late: building its grammar would slow every command's start.
    from bibtexparser.bparser import BibTexParser

    parser = BibTexParser(ignore_nonstandard_types=False, interpolate_strings=False)
    text = _KEY.sub(r"\1key,", text)
    text = _SPACED_FIELD.sub(lambda match: match[1] + match[2].replace(" ", "_"), text)
    try:
        entries = parser.parse(text, partial=True).entries
    except RecursionError:
        entries = []
    if len(entries) > 1:
        raise ValueError(f"Paste one entry, not {len(entries)}.")
    # What is not text is a macro, such as an unquoted month.
    entry = {k: v for k, v in (entries[0] if entries else {}).items() if isinstance(v, str)}
    if not entry.get("title"):
        raise ValueError("This is not a BibTeX entry with a title. Check its braces and commas.")
    return entry


def citation(surnames: Iterable[str], year: int | None) -> str:
    """Such as "Liu et al., 2024". BibTeX ends a shortened list with "others"."""
    names = [name for name in surnames if name]
    is_many = len(names) > 2 or names[1:] == ["others"]
    authors = f"{names[0]} et al." if is_many else " and ".join(names)
    return f"{authors}, {year}" if authors and year else authors


def surname(name: str) -> str:
    from bibtexparser.customization import splitname

    parts = splitname(" ".join(name.split()), strict_mode=False)
    return plain_text(" ".join([*parts.get("von", []), *parts.get("last", [])]))


def plain_text(latex: str) -> str:
    from pylatexenc.latexwalker import LatexWalkerError

    from registry.files.latex_text import walker

    # In an entry these are plain characters, as is a dollar sign with no partner.
    plain = "%&#$" if len(re.findall(r"(?<!\\)\$", latex)) % 2 else "%&#"
    escaped = re.sub(rf"(?<!\\)[{plain}]", r"\\\g<0>", latex)
    escaped = _URL.sub(lambda url: url[0].replace("~", r"\textasciitilde{}"), escaped)
    try:
        text = _decoder().nodelist_to_text(walker(escaped).get_latex_nodes()[0])
    except (LatexWalkerError, RecursionError, LookupError, TypeError, AttributeError):
        raise ValueError(
            "The entry's LaTeX cannot be read. Check its commands and braces."
        ) from None
    # An accent on a dotless i or j is how LaTeX writes an accented i or j.
    text = re.sub("[ıȷ](?=[\u0300-\u036f])", lambda match: "ij"[match[0] == "ȷ"], text)
    return unicodedata.normalize("NFC", " ".join(text.split()))


@cache
def _decoder() -> Any:
    from pylatexenc import latex2text

    context = latex2text.get_default_latex_context_db()
    shown = {
        "url": "%s",
        "href": "%(2)s",
        "textsuperscript": "%s",
        "textsubscript": "%s",
        "LaTeX": "LaTeX",
        "TeX": "TeX",
    }
    macros = [latex2text.MacroTextSpec(name, text) for name, text in shown.items()]
    macros += [latex2text.MacroTextSpec(name, discard=False) for name in _STYLES]
    context.add_context_category("titles", macros=macros, prepend=True)
    return latex2text.LatexNodes2Text(context)
