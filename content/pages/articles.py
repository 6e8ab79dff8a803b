from collections.abc import Iterable
from datetime import UTC, datetime, time
from html import escape

from django.http import HttpResponse
from django.urls import reverse
from django.utils.feedgenerator import Atom1Feed
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from content.pages.documents import description, document
from publishing.clock import first_day
from publishing.edition import Edition
from publishing.models import Head
from publishing.record import Record
from website.identity.kinds import site_of
from website.paging import paginate
from website.routing import PageData, PageRequest, add_to_menu, download, page
from website.wording import link, text, title_of, url_of, xml_text

PER_PAGE = 30

add_to_menu("articles/", gettext_lazy("Articles"), position=45, needs="article")


@page("article", "articles/<slug:slug>/", "content/article.html", kind="article")
def article_page(request: PageRequest) -> PageData:
    return document(request.edition, request.record) | _credits(request.edition, request.record)


@page("articles", "articles/", "content/articles.html")
def article_list(request: PageRequest) -> PageData:
    edition = request.edition
    shown, pages = paginate(request, newest_first(edition, edition.all("article")), PER_PAGE)
    return {"title": _("Articles"), "articles": rows(edition, shown), "pages": pages}


class _Feed(Atom1Feed):
    def latest_post_date(self) -> datetime:
        # Django would date an empty feed now, and so change it on every request.
        opened = datetime.combine(first_day(1), time.min, UTC)
        return super().latest_post_date() if self.items else opened


@download("article-feed", "articles/feed.atom")
def article_feed(request: PageRequest) -> HttpResponse:
    edition = request.edition
    site = xml_text((text(site_of(edition), "name") or {})["text"])
    # Ids come from the ledger, so they outlive a change of address or slug.
    ledger = f"urn:benchledger:{Head.objects.get().origin.replace('/', ':')}:{get_language()}"
    feed = _Feed(
        title=_("%(name)s: articles") % {"name": site},
        link=request.origin + reverse("articles"),
        description="",
        language=get_language(),
        author_name=site,
        feed_url=request.origin + request.path,
        feed_guid=f"{ledger}:articles",
    )
    for article in newest_first(edition, edition.all("article"))[:PER_PAGE]:
        byline, summary = text(article, "byline"), description(edition, article)
        sample = f" ({_('Sample')})" if article.is_sample else ""
        feed.add_item(
            title=xml_text(title_of(article)["text"]) + sample,
            link=request.origin + url_of(article),
            # Readers treat a summary as HTML, so it is escaped once for them and once for XML.
            description=escape(xml_text(summary["text"])) if summary else "",
            author_name=xml_text(byline["text"]) if byline else None,
            unique_id=f"{ledger}:article:{article.id}",
            pubdate=datetime.fromisoformat(day_of(edition, article)).replace(tzinfo=UTC),
            updateddate=article.published_at,
        )
    return HttpResponse(feed.writeString("utf-8"), feed.content_type)


def about(edition: Edition, subject: Record, parts: Iterable[Record] = ()) -> list[PageData]:
    """For `content/_articles.html`: those that refer to the subject, or to one of its parts."""
    found = {
        article.id: article
        for record in (subject, *parts)
        for article in edition.referring("article", record.id)
        if subject.is_sample or not article.is_sample
    }
    return rows(edition, newest_first(edition, found.values()))


def rows(edition: Edition, articles: Iterable[Record]) -> list[PageData]:
    """For `content/_articles.html`."""
    return [
        {"link": link(a), "summary": description(edition, a), "is_sample": a.is_sample}
        | _credits(edition, a)
        for a in articles
    ]


def newest_first(edition: Edition, articles: Iterable[Record]) -> list[Record]:
    def age(article: Record) -> tuple[str, int]:
        return day_of(edition, article), _first_revision(edition, article).seq

    return sorted(articles, key=age, reverse=True)


def day_of(edition: Edition, article: Record) -> str:
    if article["date"]:
        return article["date"]
    first = _first_revision(edition, article).published_at
    return (first.date() if first else edition.today).isoformat()


def _credits(edition: Edition, article: Record) -> PageData:
    return {"byline": text(article, "byline"), "date": day_of(edition, article)}


def _first_revision(edition: Edition, article: Record) -> Record:
    if article.number == 1:
        return article
    key = "first revision", article.id
    return edition.memo(key, lambda e: next(iter(e.history(article.id)), article), wording=False)
