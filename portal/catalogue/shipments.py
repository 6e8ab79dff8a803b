"""What the site was last shipped, and whether this release has more to offer."""

import hashlib
import uuid
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from django.conf import settings
from django.db.models import QuerySet

from portal.catalogue.models import Shipment
from publishing import drafts
from publishing.actions.approve import SHIPPED
from publishing.kind import Ref, get_kind
from publishing.models import ChangeSet, Published
from publishing.record import Record, Withdrawal
from publishing.rows import read_rows

State = ChangeSet.State


def key_of(kind: str, slug: str) -> str:
    """Names a record in every catalogue. It is no text, so a redaction leaves it alone."""
    return str(uuid.uuid5(uuid.NAMESPACE_URL, f"{kind}/{slug}"))


def current_digest() -> str:
    return _digest_of(settings.CATALOGUE_DIR)


@cache
def _digest_of(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and name.parts[0] not in ("samples", "README.md"):
            digest.update(name.as_posix().encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def last_taken() -> Shipment | None:
    for shipment in _newest_first():
        change_set = _final_change_set(shipment)
        if not change_set or (change_set.state == State.PUBLISHED and not change_set.undone_by):
            return shipment
    return None


def pending_update() -> ChangeSet | None:
    """The change set of an update that is neither published nor given up."""
    change_sets = filter(None, map(_final_change_set, _newest_first()))
    return next((c for c in change_sets if c.is_open or c.state == State.SUPERSEDED), None)


def is_update_offered() -> bool:
    """Reads no catalogue. A site that never took one is not pressed to."""
    if not (shipment := last_taken()):
        return _first_catalogue().exists() and not pending_update()
    awaited = {Ref(*ref) for ref in shipment.awaited}
    is_due = shipment.digest != current_digest() or bool(awaited and awaited - unsettled())
    return is_due and not pending_update()


def unsettled() -> set[Ref]:
    """The records that have a draft, or are part of an open change set."""
    open_sets = ChangeSet.objects.filter(state__in=ChangeSet.OPEN_STATES)
    return {*drafts.all_drafts(), *(ref for c in open_sets for ref in drafts.refs_in(c))}


def baseline() -> dict[str, Record]:
    """What was last shipped, by key. Ids and references are the site's."""
    if not (shipment := last_taken()) or shipment.records is None:
        return {key_of(r.kind, r.slug): r for r in read_rows(_first_catalogue())}
    return {
        key: Record(
            row["kind"],
            row["id"],
            get_kind(row["kind"]).upgrade(row["data"], row["schema"]),
            withdrawal=Withdrawal("") if row["dropped"] else None,
        )
        for key, row in shipment.records.items()
    }


def record_first() -> None:
    Shipment.objects.create(digest=current_digest())


def record_update(
    records: Mapping[str, Record], awaited: Iterable[Ref], change_set: ChangeSet | None
) -> None:
    """Without a change set it joins the last shipment, so that undoing that undoes both."""
    shipment = (None if change_set else last_taken()) or Shipment(change_set=change_set)
    shipment.digest, shipment.awaited = current_digest(), sorted(awaited)
    shipment.records = {
        key: {
            "kind": record.kind,
            "id": record.id,
            "schema": get_kind(record.kind).schema,
            "data": record.data,
            "dropped": bool(record.withdrawal),
        }
        for key, record in records.items()
    }
    shipment.save()


def _newest_first() -> QuerySet[Shipment]:
    return Shipment.objects.defer("records").select_related("change_set").order_by("-pk")


def _final_change_set(shipment: Shipment) -> ChangeSet | None:
    return shipment.change_set and shipment.change_set.latest_round


def _first_catalogue() -> QuerySet[Published]:
    first = ChangeSet.objects.filter(state=State.PUBLISHED).order_by("entry").values("entry")[:1]
    return Published.objects.filter(from_seq__in=first, review=SHIPPED, is_sample=False)
