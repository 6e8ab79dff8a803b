"""The public change note of a draft, which waits with it until it is published or discarded."""

from collections.abc import Iterable

from django.contrib.auth.models import User

from publishing import drafts, pending
from publishing.kind import Ref, ref_of
from publishing.models import ChangeSet, Contribution, Revision, WorkingRow


def keep(actor: User, row: WorkingRow, note: str) -> None:
    """It becomes public, so rewording it is an edit like any other. Call it under the lock."""
    before, note = note_of(row), note.replace("\0", "").strip()
    contributions = Contribution.objects.filter(record=row.pk)
    # A form's one-line field drops line breaks.
    is_reworded = note and "".join(note.split()) != "".join(before.split())
    if is_reworded and contributions.exists():
        pending.interrupt(actor, [ref_of(row)], "Your new change note")
        drafts.add_contributor(actor, [ref_of(row)])
        row.refresh_from_db()
    contributions.update(change_note=note)


def note_of(row: WorkingRow) -> str:
    """What was last typed on its form, or else what its draft was last submitted with."""
    typed = Contribution.objects.filter(record=row.pk).exclude(change_note="").first()
    if typed:
        return typed.change_note
    if not row.has_draft:
        return ""
    submitted = Revision.objects.filter(
        record=row.pk,
        op=Revision.Op.PUBLISH,
        change_set__state__in=ChangeSet.PENDING_STATES,
        change_set__cleared=False,
    ).exclude(change_set__source=ChangeSet.Source.AMENDMENT)
    return submitted.values_list("change_set__note", flat=True).last() or ""


def joined(refs: Iterable[Ref]) -> str:
    """One note for drafts that are submitted together."""
    typed = (rows.exclude(change_note="").order_by("pk") for rows in drafts.contributions(refs))
    return " ".join(dict.fromkeys(each.change_note for rows in typed for each in rows))
