"""Which pending change set a draft belongs to, and what ending that change set cancels.

Every action that touches a draft asks here first, so none can take over another's work unseen.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, QuerySet
from django.urls import reverse
from django.utils import timezone

from publishing import drafts, following
from publishing.confirmation import Stake, require_confirmed
from publishing.edition import Edition
from publishing.kind import Ref, all_kinds, get_kind, kind_of, ref_of
from publishing.models import ChangeSet, Revision
from publishing.record import Record, read_body
from publishing.text import chunks

State, Source = ChangeSet.State, ChangeSet.Source

MAX_NAMED = 5
# A corrected file makes its new records afresh, so it is recognised by a sample of their slugs.
MAX_SLUGS_COMPARED = 200


def change_set_url(change_set: ChangeSet) -> str:
    return reverse("admin:publishing_changeset_change", args=[change_set.pk])


def records_in(change_set: ChangeSet) -> list[Record]:
    return [read_body(body) for body in change_set.revisions.values_list("body", flat=True)]


def touching(refs: Iterable[Ref], states: Iterable[str]) -> list[ChangeSet]:
    """The change sets in these states that list any of these records."""
    if not (candidates := ChangeSet.objects.filter(state__in=states).in_bulk()):
        return []
    found: set[int] = set()
    for ids in chunks(ref.id for ref in refs):
        rows = Revision.objects.filter(record__in=ids, change_set__state__in=states).order_by()
        found.update(rows.values_list("change_set", flat=True).distinct())
    return [candidates[pk] for pk in sorted(found & candidates.keys())]


def owners(refs: Collection[Ref]) -> list[ChangeSet]:
    """The open change sets with these records, and the returned ones that still own a draft."""
    return [
        change_set
        for change_set in touching(refs, ChangeSet.PENDING_STATES)
        if change_set.is_open or not set(drafts_of(change_set)).isdisjoint(refs)
    ]


def drafts_of(change_set: ChangeSet) -> list[Ref]:
    """Its records that still have a draft, unless a later change set has taken that over."""
    if change_set.cleared or change_set.source == Source.AMENDMENT:
        return []
    later = _later(change_set).filter(op=Revision.Op.PUBLISH)
    later = later.exclude(change_set__source=Source.AMENDMENT)
    own = change_set.revisions.filter(~Exists(later), op=Revision.Op.PUBLISH)
    refs = [Ref(kind, str(pk)) for kind, pk in own.values_list("kind", "record")]
    drafted = drafts.with_drafts(refs)
    return [ref for ref in refs if ref in drafted]


def relying_on(refs: Collection[Ref], edition: Edition) -> Iterator[ChangeSet]:
    """The open change sets that add a reference to any of these records."""
    for change_set in ChangeSet.objects.filter(state__in=ChangeSet.OPEN_STATES) if refs else ():
        for record in records_in(change_set):
            if added := {ref for ref in record.references() if ref in refs}:
                old = edition.get(*record.ref)
                if not old or added.difference(old.references()):
                    yield change_set
                    break


def stake(change_set: ChangeSet, consequence: str) -> Stake:
    bodies = change_set.revisions.values_list("body", flat=True)[:MAX_NAMED]
    names = ", ".join(read_body(body).describe() for body in bodies)
    more = f" and {change_set.size - MAX_NAMED:,} more" if change_set.size > MAX_NAMED else ""
    standing = change_set.get_state_display().lower()
    if change_set.publish_at and change_set.publish_at > timezone.now():
        standing += f"; private until {change_set.publish_at:%Y-%m-%d}"
    text = (
        f"Change set {change_set.pk} by {change_set.submitted_by} ({standing}) holds "
        f"{names}{more}. {consequence}"
    )
    return Stake(str(change_set.pk), text, change_set_url(change_set))


def colleagues_drafts(actor: User, refs: Iterable[Ref], consequence: str) -> list[Stake]:
    """A stake for each of these drafts in which somebody else has typed."""
    refs = list(refs)
    typists = drafts.typists(refs)
    theirs = [ref for ref in refs if set(typists.get(ref.id, ())) - {actor.username}]
    stakes = []
    for rows in drafts.working_rows(theirs):
        for row in rows.filter(has_draft=True):
            names = ", ".join(name for name in typists[str(row.pk)] if name != actor.username)
            label = kind_of(row).label
            text = f"The {label} “{row}” has unpublished edits by {names}. {consequence}"
            stakes.append(
                Stake(f"{row.slug}@{row.edit_version}", text, drafts.form_url(ref_of(row)))
            )
    return stakes


def is_own_review(actor: User, change_set: ChangeSet) -> bool:
    return change_set.state == State.IN_REVIEW and change_set.submitted_by_id == actor.pk


def interrupt(actor: User, refs: Collection[Ref], doing: str) -> None:
    """Cancels the review or approval that covers these drafts. Its other drafts stay with it."""
    held = ChangeSet.objects.filter(pk__in=drafts.open_change_sets(refs)).order_by("pk")
    consequence = f"{doing} cancels that review: none of it is published until submitted again."
    require_confirmed(
        stake(change_set, consequence)
        for change_set in held
        # The form says so beforehand, and the editor's own typing loses nothing.
        if not (is_own_review(actor, change_set) and change_set.source == Source.DRAFTS)
    )
    for change_set in held:
        end(change_set, State.SUPERSEDED)


def replace(actor: User, change_set: ChangeSet, why: str, keep: Collection[Ref] = ()) -> None:
    """Ends a change set for good. The caller has had its stake confirmed."""
    if change_set.source == Source.DRAFTS:
        # What was typed stays, and its author can submit it again.
        state = State.SUPERSEDED
    else:
        clear(change_set, keep)
        is_news = change_set.submitted_by_id != actor.pk and change_set.state != State.SENT_BACK
        state = State.REPLACED if is_news else State.CLOSED
    change_set.review_note = f"{change_set.review_note}\n{why}".strip()
    end(change_set, state)


def send_back(change_set: ChangeSet) -> None:
    clear(change_set)
    end(change_set, State.SENT_BACK)


def clear(change_set: ChangeSet, keep: Collection[Ref] = ()) -> None:
    """Takes what a batch wrote out of the working rows. What anybody typed stays."""
    if change_set.source == Source.DRAFTS:
        return
    drafts.drop([ref for ref in written_by(change_set) if ref not in keep], if_possible=True)
    change_set.cleared = True


def written_by(change_set: ChangeSet) -> list[Ref]:
    """Its drafts in which nobody has typed."""
    refs = drafts_of(change_set)
    typed = drafts.typists(refs)
    return [ref for ref in refs if ref.id not in typed]


def end(change_set: ChangeSet, state: str) -> None:
    if state in ChangeSet.RETURNED_STATES and change_set.is_open:
        following.release(change_set)
    change_set.state = state
    change_set.save()
    for kind in all_kinds():
        kind.model._default_manager.filter(change_set=change_set).update(change_set=None)


def close_overtaken() -> list[ChangeSet]:
    """Closes the returned change sets that later work has fully replaced, and lists them."""
    closed = []
    for change_set in ChangeSet.objects.filter(state__in=ChangeSet.RETURNED_STATES):
        if is_overtaken(change_set):
            clear(change_set)
            end(change_set, State.CLOSED)
            closed.append(change_set)
    return closed


def is_overtaken(change_set: ChangeSet) -> bool:
    revisions, later = change_set.revisions, Exists(_later(change_set))
    is_rejected = change_set.cleared or change_set.state == State.SENT_BACK
    if is_rejected and change_set.source != Source.DRAFTS:
        return revisions.filter(later).exists() or _was_made_again(change_set)
    return not (drafts_of(change_set) or revisions.filter(~later, op=Revision.Op.WITHDRAW).exists())


def _later(change_set: ChangeSet) -> QuerySet[Revision]:
    rows = Revision.objects.filter(record=OuterRef("record"), change_set__gt=change_set.pk)
    return rows.exclude(op=Revision.Op.REDACT)


def _was_made_again(change_set: ChangeSet) -> bool:
    new = change_set.revisions.filter(base_digest="")[:MAX_SLUGS_COMPARED]
    ids: dict[str, dict[str, str]] = defaultdict(dict)
    for record in map(read_body, new.values_list("body", flat=True)):
        ids[record.kind][record.slug] = record.id
    return any(
        get_kind(kind)
        .model._default_manager.filter(slug__in=own)
        .exclude(pk__in=own.values())
        .exists()
        for kind, own in ids.items()
    )
