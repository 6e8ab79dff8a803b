"""Finding a text however it is spelled: in another case or Unicode form, in a slug, or escaped."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from urllib.parse import unquote

from portal.redaction import slugs
from publishing.errors import Problem, Refusal

MARK = "[redacted]"
MARK_ADDRESS = "https://redacted.invalid/"
# For a field that has no room for the word.
SHORT_MARK = "█"
# What a slug or a key holds instead.
KEY_MARK = re.compile(r"redacted-[0-9a-f]{6}")

MAX_LINES = 50
MAX_CHARACTERS = 10_000
# Anything shorter occurs by chance all over a registry. A Chinese character counts double.
MIN_LETTERS = 4
MIN_DIGITS = 6
# How much of a text must survive in a shortened title to be recognised there.
SHORTEST_BEGINNING = 8

Span = tuple[int, int]

_WORD = re.compile(r"[^\W_]+")
_ESCAPE = re.compile(
    r"(?:\\+u[0-9a-fA-F]{4})+|\\+[nrt]|(?:%[0-9a-fA-F]{2})+|&(?:#x?[0-9a-fA-F]{1,6}|[A-Za-z]{2,8});"
)
_IDENTIFIER = re.compile(r"[0-9a-f]{32,}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


class Matcher:
    def __init__(self, text: str, *, whole_words: bool = False) -> None:
        self._lines = _checked_lines(text)
        sought = {_regex(words, whole_words): words for words in self._lines}
        for words in _slug_words(text):
            if words not in self._lines:
                # With a letter gone it is more like other words, so it must at least begin one.
                sought[f"(?<![a-z]){_regex(words, whole_words)}"] = words
        longest_first = sorted(sought, key=lambda regex: -len("".join(sought[regex])))
        self._pattern = re.compile("|".join(longest_first))
        if self.found_in(f"{MARK} | {MARK_ADDRESS}"):
            raise Refusal("That is part of the mark that a redaction leaves, and cannot go.")

    def found_in(self, text: str) -> bool:
        """A quick test with no false negatives; `spans` decides."""
        if self._pattern.search(_fold(text)):
            return True
        unescaped, escapes = _ESCAPE.subn(lambda match: _unescape(match[0]), text)
        return bool(escapes and self._pattern.search(_fold(unescaped)))

    def spans(self, text: str) -> list[Span]:
        """Where the text occurs, in order. Chance matches inside ids and digests are ignored."""
        if not self.found_in(text):
            return []
        identifiers = [match.span() for match in _IDENTIFIER.finditer(text)]
        merged: list[Span] = []
        for start, end in sorted({*self._spans(text, False), *self._spans(text, True)}):
            if any(a <= start and end <= b and end - start < b - a for a, b in identifiers):
                continue
            if merged and start < merged[-1][1]:
                earlier = merged.pop()
                start, end = earlier[0], max(end, earlier[1])
            merged.append((start, end))
        return merged

    def replace(self, text: str, mark: Callable[[str], str]) -> str:
        parts, position = [], 0
        for start, end in self.spans(text):
            parts += [text[position:start], mark(text[start:end])]
            position = end
        return "".join([*parts, text[position:]])

    def replace_cut_off(self, text: str) -> str:
        """For a shortened text, which may end part of the way through what is to go."""
        wanted = ["".join(words) for words in self._lines]
        for start in range(len(text)):
            tail = "".join(_WORD.findall(_fold(text[start:]))) if text[start].isalnum() else ""
            if len(tail) >= SHORTEST_BEGINNING and any(line.startswith(tail) for line in wanted):
                return text[:start] + MARK
        return text

    def _spans(self, text: str, unescaping: bool) -> Iterator[Span]:
        folded, origins = [], []
        for start, end, piece in _pieces(text, unescaping):
            if letters := _fold(piece):
                folded.append(letters)
                origins += [(start, end)] * len(letters)
            elif origins:
                # An accent goes with its letter.
                origins[-1] = (origins[-1][0], end)
        for match in self._pattern.finditer("".join(folded)):
            yield origins[match.start()][0], origins[match.end() - 1][1]


def _checked_lines(text: str) -> list[list[str]]:
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
    if not lines:
        raise Refusal("Give the text to remove.")
    if len(lines) > MAX_LINES or len(text) > MAX_CHARACTERS or "\0" in text:
        raise Refusal(f"Give at most {MAX_LINES} lines and {MAX_CHARACTERS:,} characters.")
    words = {number: _WORD.findall(_fold(line)) for number, line in lines}
    cause = (
        f"give at least {MIN_LETTERS} letters, {MIN_LETTERS // 2} Chinese characters or "
        f"{MIN_DIGITS} digits; add the words around it if need be"
    )
    if short := [Problem(f"line {n}", cause) for n in words if _too_short("".join(words[n]))]:
        raise Refusal("So short a text would be found where it is not meant.", short)
    return list(words.values())


def _slug_words(text: str) -> list[list[str]]:
    spelled = (_WORD.findall(_fold(s)) for line in text.splitlines() for s in slugs.spellings(line))
    return [words for words in spelled if not _too_short("".join(words))]


def _too_short(letters: str) -> bool:
    width = sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in letters)
    return width < (MIN_DIGITS if letters.isdigit() else MIN_LETTERS)


def _regex(words: list[str], whole_words: bool) -> str:
    def edge(character: str, look: str) -> str:
        # Chinese has no spaces between words, so only letters and digits have an edge to keep.
        if not whole_words or unicodedata.east_asian_width(character) == "W":
            return ""
        return f"(?{look}[0-9])" if character.isdigit() else f"(?{look}[a-z\u00c0-\u052f])"

    return edge(words[0][0], "<!") + r"[\W_]*".join(words) + edge(words[-1][-1], "!")


def _fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _NOT_ASCII.sub(lambda match: _fold_character(match[0]), text).lower()


@lru_cache(maxsize=20_000)
def _fold_character(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character).casefold()
    kept = (c for c in parts if unicodedata.category(c) not in ("Mn", "Cf"))
    # Letters such as ø, æ and ł have no accent to drop.
    return "".join(slugs.transliterations().get(c, c) if slugs.is_latin(c) else c for c in kept)


def _pieces(text: str, unescaping: bool) -> Iterator[tuple[int, int, str]]:
    """Each character or run of escapes, with its place and what it stands for."""
    position = 0
    for match in _ESCAPE.finditer(text) if unescaping else ():
        yield from ((i, i + 1, text[i]) for i in range(position, match.start()))
        yield *match.span(), _unescape(match[0])
        position = match.end()
    yield from ((i, i + 1, text[i]) for i in range(position, len(text)))


def _unescape(escape: str) -> str:
    if escape[0] == "%":
        return unquote(escape)
    if escape[0] == "&":
        return html.unescape(escape)
    if escape[-2] == "\\":
        return " "
    return bytes.fromhex(re.sub(r"\\+u", "", escape)).decode("utf-16-be", "replace")
