"""Reversing a published change set with another one, so that both stay on the record."""

from django.contrib.auth.models import User

from publishing import checks, drafts
from publishing.batch import Batch
from publishing.errors import Problem, Refusal
from publishing.models import ChangeSet, Published
from publishing.record import Record
from publishing.rows import read_rows
from publishing.text import chunks
from publishing.values import Data


def plan_undo(*, actor: User, change_set: ChangeSet, reason: str) -> Batch:
    """Changed records go back and new ones are withdrawn. Later work is never undone with them."""
    if not (entry := change_set.entry) or entry.content["action"] != "publish":
        raise Refusal("Only a published change set can be undone.")
    if undoing := change_set.undone_by:
        raise Refusal(f"This was already undone, by change set {undoing.pk}.")
    batch, seq = Batch(actor=actor), entry.seq
    batch.undoes, batch.title = change_set, f"Undo of change set {change_set.pk}"
    entered = list(read_rows(Published.objects.filter(from_seq=seq).order_by("pk")))
    before = {
        record.id: record
        for ids in chunks(record.id for record in entered)
        for record in read_rows(Published.objects.filter(record__in=ids, to_seq=seq))
    }
    now = batch.base.resolve(record.ref for record in entered)
    for kind, records in checks.grouped(entered).items():
        items = batch.look_up(kind, [now[record.ref].slug for record in records])
        for record in records:
            item, old = items[now[record.ref].slug], before.get(record.id)
            if _shown(now[record.ref]) == _shown(old):
                continue
            if _shown(now[record.ref]) != _shown(record):
                later = ChangeSet.objects.get(entry=now[record.ref].seq)
                cause = (
                    f"it was edited after this, in change set {later.pk}; undo that first, or "
                    "correct it by hand"
                )
                batch.problems.append(Problem(record.describe(), cause))
            elif item.ref != record.ref:
                cause = f"it has unpublished edits; discard them at {drafts.form_url(record.ref)}"
                batch.problems.append(Problem(record.describe(), cause))
            elif old and not old.withdrawal:
                batch.change(item, old.data, reinstate=True, verbatim=True)
            elif old and old.withdrawal:
                batch.withdraw(kind, item.slug, reason, old.withdrawal.replaced_by)
            else:
                batch.withdraw(kind, item.slug, reason)
    _keep_what_is_used_since(batch, seq)
    return batch


def _shown(record: Record | None) -> Data | None:
    """What the public sees of a record, however many revisions it took to get there."""
    return record.data if record and not record.withdrawal else None


def _keep_what_is_used_since(batch: Batch, seq: int) -> None:
    own = {item.ref for item in batch.items}
    doomed = {item.ref: item for item in batch.items if item.withdrawal}
    later = Published.objects.at(batch.base.seq).filter(from_seq__gt=seq, withdrawn=False)
    used = {ref for r in read_rows(later) if r.ref not in own for ref in r.references()}
    while kept := [doomed.pop(ref) for ref in used & doomed.keys()]:
        for item in kept:
            if item.published:
                item.withdrawal, item.data = None, item.published.data
                used.update(item.published.references())
