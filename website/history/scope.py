"""Which records a page draws on, learnt from what it reads."""

from collections.abc import Iterator

from django.utils.translation import get_language

from publishing.edition import Edition
from publishing.kind import get_kind
from publishing.reads import By, Read
from publishing.record import Record
from website.routing import PageRequest, all_pages


def behind_page(record: Record, edition: Edition) -> set[str]:
    """The ids of the record and of those shown with it, such as its conflicts and results."""
    traced, own_page = edition.fresh(), all_pages().get(record.kind)
    if own_page and not (record.withdrawal or record.data.get("merged_into")):
        path = own_page.path(get_language() or "", record.slug)
        own_page.function(PageRequest(traced, path, {"slug": record.slug}, found=record))
    ids = {record.id, *(ref.id for ref in record.references())}
    return ids.union(*(_ids(read, edition) for read in traced.reads))


def _ids(read: Read, edition: Edition) -> Iterator[str]:
    match read:
        case Read(By.ID | By.OUTLINE, key=record_id):
            yield record_id
        case Read(By.REFERENCE, kind, target):
            yield from (other.id for other in edition.referring(kind, target, withdrawn=True))
        case Read(By.KIND | By.OUTLINES, kind) if not get_kind(kind).is_detail:
            yield from (other.id for other in edition.all(kind, withdrawn=True))
        case Read(By.SLUG, kind, slug) if found := edition.by_slug(kind, slug):
            yield found.id
