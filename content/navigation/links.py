"""A link's address, as the page or record that it leads to in one edition."""

from collections.abc import Iterable, Mapping

from django.urls import is_valid_path
from django.utils import translation

from content import built_in
from content.markup.syntax import target_of
from publishing.edition import Edition
from publishing.record import Record
from publishing.values import Data
from website.language import current_language, in_language
from website.routing import MenuItem, PageData, menu
from website.wording import generated, text, title_of, url_of

PLACES = ("header", "footer")


def default_rows(place: str) -> list[Data]:
    return [
        {"position": item.position, "address": f"/{item.route}", "label": "", "label_zh": ""}
        for item in menu(place)
    ]


def sections() -> dict[str, MenuItem]:
    """The software's own menu items, by address."""
    return {f"/{item.route}": item for place in PLACES for item in menu(place)}


def in_order(rows: Iterable[Data]) -> list[Data]:
    return sorted(rows, key=lambda row: (row["position"] is None, row["position"] or 0))


def record_at(address: str, mentions: Mapping[str, str], edition: Edition) -> Record | None:
    if not (target := target_of(address)):
        return None
    kind, slug = target.kind, target.slug
    record = edition.get(kind, mentions.get(target.key)) or edition.by_any_slug(kind, slug)
    # A built-in page comes back when the record that replaced it is withdrawn.
    return None if record and record.withdrawal and built_in.is_page(kind, slug) else record


def link_for(row: Data, mentions: Mapping[str, str], edition: Edition) -> PageData | None:
    """None where there is nothing to link to."""
    address, label = row["address"], text(row, "label")
    section, target = sections().get(address), target_of(address)
    if section:
        if section.needs and not edition.facets(section.needs):
            return None
        # A menu has less room than a page's title may take.
        label = label or generated(section.label)
    if target and (record := record_at(address, mentions, edition)):
        if record.withdrawal:
            return None
        return {**(label or title_of(record)), "url": url_of(record) + target.suffix}
    if target:
        if not built_in.is_page(target.kind, target.slug):
            return None
        address = f"/pages/{target.slug}/{target.suffix}"
        label = label or generated(built_in.TITLES[target.slug])
    is_live = bool(section and section.is_live)
    return {**(label or generated(address)), "url": _localised(address), "is_live": is_live}


def is_route(address: str, language: str) -> bool:
    path = in_language(address.partition("#")[0].partition("?")[0], language)
    with translation.override(language):
        return bool(is_valid_path(path))


def _localised(address: str) -> str:
    """The API and the ledger's files have one address for all languages."""
    if address.startswith("/") and is_route(address, current_language()):
        return in_language(address, current_language())
    return address
