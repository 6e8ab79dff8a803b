"""This release's catalogue, as it would be on a site that had nothing else."""

from django.contrib.auth.models import User

from portal.catalogue import shipments
from portal.catalogue.shipping import fill
from portal.references import repointed
from publishing.batch import Batch
from publishing.errors import Refusal
from publishing.kind import get_kind
from publishing.record import Record


def read_catalogue(actor: User) -> dict[str, Record]:
    """This release's records by key, which also stands for their ids."""
    fill(batch := Batch(actor=actor, detached=True))
    if batch.problems:
        raise Refusal("The catalogue's files are faulty.", batch.problems)
    keys = {record.id: shipments.key_of(record.kind, record.slug) for record in batch.records()}
    return {
        keys[record.id]: repointed(record, lambda ref: keys.get(ref.id))
        for record in batch.records()
        if is_updated(record)
    }


def is_updated(record: Record) -> bool:
    """What no editor may change, such as the site's name, is left to the owner."""
    return bool(get_kind(record.kind).edited_by) and not record.is_sample
