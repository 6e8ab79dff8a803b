"""The one path from a page and an edition to HTML: live, stored, previewed or exported."""

import json
from dataclasses import asdict, dataclass, is_dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from django.http import Http404, QueryDict
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.functional import Promise

from publishing.edition import Edition
from publishing.record import Record
from website.facts import plain_facts
from website.frame import frame
from website.routing import Page, PageData, PageRequest, twin_of
from website.wording import link, title_of, untranslated


class Redirect(Exception):
    """Raised by a page whose content now lives at `url`."""

    def __init__(self, url: str) -> None:
        self.url = url


@dataclass(frozen=True)
class Composed:
    template: str
    data: PageData

    def html(self, **banners: Any) -> str:
        twin = twin_of(self.data["frame"]["path"])
        return render_to_string(self.template, {"twin": twin, **self.data, **banners})


def page_request_for(
    page: Page,
    edition: Edition,
    path: str,
    arguments: dict[str, Any],
    query: QueryDict | None = None,
) -> PageRequest:
    record = _record_for(page, edition, arguments) if page.kind else None
    return PageRequest(edition, path, arguments, query or QueryDict(), record)


def _record_for(page: Page, edition: Edition, arguments: dict[str, Any]) -> Record | None:
    slug = arguments["slug"]
    record = edition.by_any_slug(page.kind, slug)
    if slug in page.built_in and (not record or record.withdrawal):
        return None
    if not record:
        raise Http404
    if record.slug != slug:
        raise Redirect(reverse(page.name, kwargs=arguments | {"slug": record.slug}))
    return record


def compose(
    page: Page,
    edition: Edition,
    path: str,
    arguments: dict[str, Any],
    query: QueryDict | None = None,
) -> Composed:
    return compose_request(page, page_request_for(page, edition, path, arguments, query))


def compose_request(page: Page, request: PageRequest) -> Composed:
    if shows_notice(page, request):
        return framed(request, "website/withdrawn.html", _notice(request))
    data = page.function(request)
    # A record's own page gets the facts that it does not place itself.
    is_own_page = request.found and page.name == page.kind and "further_facts" not in data
    if is_own_page and (facts := plain_facts(request.edition, request.record)):
        data = data | {"further_facts": facts}
    return framed(request, page.template, data)


def framed(request: PageRequest, template: str, data: PageData) -> Composed:
    return Composed(template, {**data, "frame": frame(request)})


def shows_notice(page: Page, request: PageRequest) -> bool:
    return bool(request.found and request.found.withdrawal and not page.shows_withdrawn)


def _notice(request: PageRequest) -> PageData:
    record, withdrawal = request.record, request.record.withdrawal
    assert withdrawal
    replacement = request.edition.get(record.kind, withdrawal.replaced_by)
    return {
        "title": title_of(record),
        "reason": untranslated(withdrawal.reason),
        "replacement": replacement and link(replacement),
    }


def serialise(data: PageData) -> str:
    return json.dumps(data, default=_plain, ensure_ascii=False)


def _plain(value: Any) -> Any:
    if isinstance(value, Promise | Decimal | date):
        return str(value)
    if is_dataclass(value) and not isinstance(value, type | Record):
        return asdict(value)
    # A template could reach anything through such an object, and the hash would not know.
    raise TypeError(f"Page data must be plain, and a {type(value).__name__} is not.")
