"""The registry of public pages. Each app registers its own from its `pages` module."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, TypeVar

from django.conf import settings
from django.http import QueryDict
from django.http.response import HttpResponseBase
from django.utils.functional import Promise
from django.utils.module_loading import autodiscover_modules

from publishing.edition import Edition
from publishing.record import Record
from website.language import languages_of, root_of

PageData = dict[str, Any]
SLUG = "<slug:slug>"


@dataclass(frozen=True)
class PageRequest:
    """All that a page may depend on, besides the language."""

    edition: Edition
    path: str
    arguments: dict[str, Any]
    # The query string, less the parameters that chose the edition.
    query: QueryDict = field(default_factory=QueryDict)
    found: Record | None = None
    # For downloads that need whole addresses. A page must not use it: it may be the request's.
    origin: str = field(default_factory=lambda: settings.SITE_URL)
    # For `website.downloads` alone.
    takes_gzip: bool = False

    @property
    def record(self) -> Record:
        assert self.found, "only a page that is registered with a kind has a record"
        return self.found


@dataclass(frozen=True)
class Page:
    name: str
    route: str
    function: Callable[[PageRequest], Any]
    # Without one, the function returns a response of its own.
    template: str = ""
    # The kind of record that the route's slug names.
    kind: str = ""
    stored: bool = False
    # Whether the function handles a withdrawn record itself, in place of the standard notice.
    shows_withdrawn: bool = False
    # Slugs that answer while no standing record has them. The request then has no record.
    built_in: tuple[str, ...] = ()
    # A download that `website.downloads` makes and keeps.
    slow: bool = False
    # What a slow download is kept under, if it is one file for every language and query.
    key: str = ""
    # Whether a child process should make it. By default, the size of its record's referrers says.
    is_large: Callable[[PageRequest], bool] | None = None
    # Keys of its data that programs rely on, which the JSON twin also gives at its top.
    stable_keys: tuple[str, ...] = ()

    def path(self, language: str, slug: str = "") -> str:
        return root_of(language) + self.route.replace(SLUG, slug)


class Address(NamedTuple):
    """A stored page."""

    name: str
    language: str
    slug: str

    @property
    def page(self) -> Page:
        return all_pages()[self.name]

    @property
    def path(self) -> str:
        return self.page.path(self.language, self.slug)

    @property
    def arguments(self) -> dict[str, str]:
        return {"slug": self.slug} if self.slug else {}


class MenuItem(NamedTuple):
    """A link in a default menu. The route is relative to the language's root."""

    position: int
    route: str
    label: str | Promise
    place: str
    # It leads to the present, even from a past edition.
    is_live: bool
    # A kind. The link is shown only while there is such a record.
    needs: str


_PAGES: dict[str, Page] = {}
_MENU: list[MenuItem] = []
DataFunction = TypeVar("DataFunction", bound=Callable[[PageRequest], PageData])
ResponseFunction = TypeVar("ResponseFunction", bound=Callable[[PageRequest], HttpResponseBase])


def page(
    name: str,
    route: str,
    template: str,
    *,
    kind: str = "",
    stored: bool = True,
    shows_withdrawn: bool = False,
    built_in: tuple[str, ...] = (),
    stable_keys: tuple[str, ...] = (),
) -> Callable[[DataFunction], DataFunction]:
    """Registers an HTML page. The one that is named after a kind is that kind's own page."""

    def register(function: DataFunction) -> DataFunction:
        enumerable = "<" not in (route.replace(SLUG, "") if kind else route)
        _PAGES[name] = Page(
            name,
            route,
            function,
            template,
            kind,
            stored=stored and enumerable,
            shows_withdrawn=shows_withdrawn,
            built_in=built_in,
            stable_keys=stable_keys,
        )
        return function

    return register


def download(
    name: str,
    route: str,
    *,
    kind: str = "",
    shows_withdrawn: bool = False,
    slow: bool = False,
    key: str = "",
    is_large: Callable[[PageRequest], bool] | None = None,
) -> Callable[[ResponseFunction], ResponseFunction]:
    """Registers a view of an edition that is not a page, such as a CSV file or a feed."""

    def register(function: ResponseFunction) -> ResponseFunction:
        _PAGES[name] = Page(
            name,
            route,
            function,
            kind=kind,
            shows_withdrawn=shows_withdrawn,
            slow=slow,
            key=key,
            is_large=is_large,
        )
        return function

    return register


def add_to_menu(
    route: str,
    label: str | Promise,
    *,
    position: int,
    place: str = "header",
    is_live: bool = False,
    needs: str = "",
) -> None:
    _MENU.append(MenuItem(position, route, label, place, is_live, needs))


def menu(place: str) -> list[MenuItem]:
    all_pages()
    return sorted(item for item in _MENU if item.place == place)


def twin_of(path: str) -> str:
    """Where the data of the page at this path is, as JSON."""
    return f"{path}index.json"


def twin_header(address: str) -> str:
    return f'<{address}>; rel="alternate"; type="application/json"'


@cache
def all_pages() -> dict[str, Page]:
    autodiscover_modules("pages")
    return _PAGES


def stored_addresses(edition: Edition) -> Iterator[Address]:
    languages = languages_of(edition)
    for found in all_pages().values():
        if not found.stored:
            continue
        slugs = (
            list(edition.published(found.kind).values_list("slug", flat=True))
            if found.kind
            else [""]
        )
        for slug in dict.fromkeys([*slugs, *found.built_in]):
            for language in languages:
                yield Address(found.name, language, slug)
