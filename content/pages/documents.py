from django.utils.text import Truncator

from content import built_in
from content.markup.rendering import first_paragraph, render
from publishing.edition import Edition
from publishing.record import Record
from website.rendering import page_request_for
from website.routing import PageData, PageRequest, all_pages, page
from website.wording import revision_of, text, title_of, untranslated

MAX_EXCERPT_CHARACTERS = 240


@page(
    "page", "pages/<slug:slug>/", "content/page.html", kind="page", built_in=tuple(built_in.TITLES)
)
def page_page(request: PageRequest) -> PageData:
    return document(request.edition, request.found or built_in.record(request.arguments["slug"]))


@page("methodology", "methodology/", "content/page.html")
def methodology(request: PageRequest) -> PageData:
    """The same page as /pages/methodology/."""
    own = page_request_for(all_pages()["page"], request.edition, "", {"slug": "methodology"})
    return page_page(own) | {"shown_revision": own.found and revision_of(own.found)}


def document(edition: Edition, record: Record) -> PageData:
    """For `content/page.html`."""
    source = text(record, "body") or {"text": "", "lang": ""}
    return {
        "title": title_of(record),
        "summary": text(record, "summary"),
        "description": description(edition, record),
        "body": render(source["text"], edition, record["mentions"]) | {"lang": source["lang"]},
    }


def description(edition: Edition, record: Record) -> PageData | None:
    """The summary, or else the first paragraph."""
    if summary := text(record, "summary"):
        return summary
    body = (text(record, "body") or {"text": ""})["text"]
    words = first_paragraph(body, edition, record["mentions"])
    return untranslated(Truncator(words).chars(MAX_EXCERPT_CHARACTERS))
