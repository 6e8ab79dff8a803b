"""What takes the text's place, such that each value stays valid for its field.

Equal values get equal marks, so a key still finds what it names, and a working row that equalled
its published revision still does.
"""

import hashlib
import re
import secrets
from collections.abc import Hashable
from typing import Any

from django.db import models

from portal.redaction.matching import MARK, MARK_ADDRESS, SHORT_MARK, Matcher

_KEY = re.compile(r"[a-z0-9_-]+")
_ADDRESS = re.compile(r"https?://\S+")
_NUMBER_OR_DATE = re.compile(r"-?\d+\.\d+|\d{4}-\d\d-\d\d(T[\d:.+Z-]+)?")


def holds_text(field: Any) -> bool:
    """False for numbers, dates, references and words from a fixed vocabulary."""
    textual = isinstance(field, models.CharField | models.TextField | models.JSONField)
    return textual and not (field.primary_key or field.choices or getattr(field, "options", None))


class Marker:
    def __init__(self, matcher: Matcher, earlier: "Marker | None" = None) -> None:
        self.matcher = matcher
        # The digests of stored data that was rewritten, each with that of its replacement.
        self.moved: dict[str, str] = {}
        # Names for contents that were searched and hold nothing, which need no second search.
        self.cleared: set[Hashable] = earlier.cleared if earlier else set()
        # Never stored, so that a slug's mark cannot be used to guess the text.
        self._secret: bytes = earlier._secret if earlier else secrets.token_bytes(16)

    def concerns(self, text: str) -> bool:
        return self.matcher.found_in(text) or any(digest in text for digest in self.moved)

    def field(self, field: models.Field, value: Any) -> Any:
        if value is None or not holds_text(field):
            return value
        if isinstance(field, models.JSONField):
            return self.json(value)
        marked = self.text(value, is_key=isinstance(field, models.SlugField))
        if marked == value:
            return value
        if isinstance(field, models.EmailField):
            return "nobody@redacted.invalid"
        if field.max_length and len(marked) > field.max_length:
            return marked.replace(MARK, SHORT_MARK)[: field.max_length]
        return marked

    def json(self, value: Any) -> Any:
        if isinstance(value, str):
            # Snapshots hold scores and dates as strings.
            return value if _NUMBER_OR_DATE.fullmatch(value) else self.text(value)
        if isinstance(value, list | tuple):
            return [self.json(item) for item in value]
        if isinstance(value, dict):
            return {self.json(key): self.json(item) for key, item in value.items()}
        return value

    def text(self, value: str, *, is_key: bool = False) -> str:
        if value in self.moved:
            return self.moved[value]
        if not self.matcher.spans(value):
            return value
        if _ADDRESS.fullmatch(value):
            # What was left of an address would lead somewhere else.
            return MARK_ADDRESS
        if is_key or _KEY.fullmatch(value):
            return self.matcher.replace(value, self._key_mark)
        return self.matcher.replace(value, lambda found: MARK)

    def _key_mark(self, found: str) -> str:
        return f"redacted-{hashlib.sha256(self._secret + found.encode()).hexdigest()[:6]}"
