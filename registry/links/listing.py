"""Which addresses the published records cite. Drafts' addresses never leave the server."""

from collections.abc import Iterator
from urllib.parse import quote

from django.conf import settings
from django.db import models, transaction

from publishing.kind import get_kind
from publishing.models import Head, Published
from publishing.record import Record
from publishing.rows import read_rows
from publishing.text import chunks
from registry.links.models import Citation, CitedLink, LinkCheck


def addresses_in(record: Record) -> Iterator[str]:
    """From every address field of any kind, without fragments, which servers never see."""
    for path, field in get_kind(record.kind).fields_by_path.items():
        if isinstance(field, models.URLField):
            child, _dot, name = path.rpartition(".")
            rows = record[child] if child else [record.data]
            yield from (row[name].partition("#")[0] for row in rows if row[name])
    if record.data.get("doi"):
        yield f"{settings.DOI_URL}/{quote(record['doi'])}"


def is_behind(check: LinkCheck) -> bool:
    listed = check.listed_seq, check.listed_rebuilds
    return listed != Head.objects.values_list("seq", "rebuilds").get()


def catch_up() -> None:
    """Reads only the records that were published since the last time."""
    head, check = Head.objects.get(), LinkCheck.objects.get()
    since = check.listed_seq if check.listed_rebuilds == head.rebuilds else 0
    changed = Published.objects.at(head.seq).filter(from_seq__gt=since)
    # In pieces, so that editors never wait long for SQLite's one writer.
    for pks in chunks(list(changed.values_list("pk", flat=True)), 500):
        _list(list(read_rows(Published.objects.filter(pk__in=pks))))
    with transaction.atomic():
        LinkCheck.objects.update(listed_seq=head.seq, listed_rebuilds=head.rebuilds)
        CitedLink.objects.filter(citations=None).delete()


def _list(records: list[Record]) -> None:
    cited = {
        (url, record.id)
        for record in records
        if not (record.withdrawal or record.is_sample)
        for url in addresses_in(record)
        # What a redaction leaves.
        if not url.startswith("https://redacted.invalid/")
    }
    urls = {url for url, _record in cited}
    with transaction.atomic():
        # The job may run twice at once, and must not list an address twice.
        LinkCheck.objects.select_for_update().get()
        known: dict[str, int] = {}
        for some in chunks(urls):
            known |= dict(CitedLink.objects.filter(url__in=some).values_list("url", "pk"))
        new = CitedLink.objects.bulk_create(CitedLink(url=url) for url in urls - known.keys())
        known |= {link.url: link.pk for link in new}
        Citation.objects.filter(record__in=[record.id for record in records]).delete()
        Citation.objects.bulk_create(Citation(link_id=known[url], record=pk) for url, pk in cited)
