"""Records for display: text in their language, links, and how a revision was reviewed."""

import re
from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from publishing.record import Record
from publishing.shape import SHAPES
from website import prose
from website.language import CHINESE, current_language
from website.routing import PageData, all_pages

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")

REVIEWS = {
    "two_person": _("Approved by a second person."),
    "solo": _("Published by one editor; nobody else reviewed it."),
    "shipped": _("Shipped with Benchledger and unreviewed: no editor of this registry checked it."),
    "": _("A draft, not yet published."),
}


def is_chinese() -> bool:
    return current_language() == CHINESE


def text(source: Any, name: str) -> PageData | None:
    """A field or its `_zh` twin, for the `text` filter. English on a Chinese page is marked so."""
    data = source.data if isinstance(source, Record) else source
    if is_chinese() and data.get(f"{name}_zh"):
        return prose.shown(data, f"{name}_zh") | {"lang": ""}
    shown = prose.shown(data, name)
    return (plain := untranslated(shown["text"])) and plain | shown


def untranslated(value: str) -> PageData | None:
    if not value:
        return None
    han = any("\u4e00" <= character <= "\u9fff" for character in value[:1] + value[-1:])
    return {"text": value, "lang": "" if han == is_chinese() else "zh-Hans" if han else "en"}


def generated(value: Any) -> PageData:
    """Our own wording, which is already in the reader's language."""
    return {"text": str(value), "lang": ""}


def title_of(record: Record) -> PageData:
    translated = is_chinese() and (record.data.get("name_zh") or record.data.get("title_zh"))
    title = (
        generated(translated)
        if translated
        else untranslated(record.title) or generated(record.slug)
    )
    if caveat := SHAPES[record.kind].caveat(record.data):
        title["text"] += f"（{caveat}）" if is_chinese() else f" ({caveat.lower()})"
    return title


def url_of(record: Record) -> str:
    """Empty for a kind that has no page of its own."""
    own_page = all_pages().get(record.kind)
    return own_page.path(current_language(), record.slug) if own_page else ""


def link(record: Record) -> PageData:
    """For the `link` filter."""
    return {**title_of(record), "url": url_of(record), "withdrawn": bool(record.withdrawal)}


def links(records: Iterable[Record]) -> list[PageData]:
    return sorted(map(link, records), key=lambda item: (item["text"].casefold(), item["url"]))


def listed(items: Iterable[Any]) -> str:
    return ("、" if is_chinese() else ", ").join(map(str, items))


def paragraph(sentences: Iterable[str]) -> str:
    return ("" if is_chinese() else " ").join(sentences)


def sentence(value: str) -> str:
    """The text with a full stop, if it has none."""
    if not value or value.rstrip("\"'”’)）")[-1:] in ".!?。！？":
        return value
    return value + ("。" if "\u4e00" <= value[-1] <= "\u9fff" else ".")


def xml_text(value: str) -> str:
    """Without the characters that XML forbids."""
    return _NOT_XML.sub("", value)


def unknown() -> str:
    return gettext("Unknown")


def revision_of(record: Record) -> PageData:
    """For `website/_revision.html`."""
    return {
        "kind": record.kind,
        "slug": record.slug,
        "number": record.number,
        "digest": record.digest,
        "seq": record.seq,
        "published_on": record.published_at.date().isoformat() if record.published_at else "",
        "citable": record.kind in all_pages(),
        "review": record.review,
        "review_text": str(REVIEWS[record.review]),
    }
