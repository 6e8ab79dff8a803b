"""Many records changed at once: planned in memory, then written as one change set or not at all."""

import hashlib
import uuid
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from django.contrib.auth.models import User
from django.db.models import F
from django.utils import timezone

from publishing import checks, drafts, pending
from publishing.actions.approve import is_solo, publish_submission
from publishing.actions.submit import Proposal
from publishing.confirmation import Stake
from publishing.edition import Edition
from publishing.errors import NotAllowed, Problem, Refusal, Stale
from publishing.kind import Ref, by_kind, get_kind
from publishing.locking import repeatable, writing
from publishing.models import ChangeSet, Revision
from publishing.record import Record, Withdrawal
from publishing.snapshots import snapshot
from publishing.stores import Store
from publishing.text import chunks
from publishing.values import Data

Outcome = Literal["new", "changed", "unchanged", "waiting", "withdrawn"]


@dataclass
class Item:
    """One record of a batch."""

    ref: Ref
    slug: str
    # The working row's `edit_version`, or None while there is no row.
    version: int | None = None
    published: Record | None = None
    # The working row's data, where it differs from what is published.
    draft: Data | None = None
    in_review: bool = False
    data: Data | None = None
    withdrawal: Withdrawal | None = None
    reinstate: bool = False
    place: str = ""
    # Further on in the file that is being read.
    expected: bool = False

    @property
    def outcome(self) -> Outcome:
        if self.withdrawal:
            return "withdrawn"
        if self.published and self.data == self.published.data:
            return "changed" if self.published.withdrawal and self.reinstate else "unchanged"
        if self.in_review and self.data == self.draft:
            return "waiting"
        return "changed" if self.published else "new"


class Batch:
    """Values are merged over what is published, so an import never publishes somebody's draft."""

    def __init__(
        self,
        *,
        actor: User,
        detached: bool = False,
        replacing: Mapping[ChangeSet, str] | None = None,
    ) -> None:
        self.actor = actor
        # A detached batch sees an empty site, and is only read, never committed.
        self.detached = detached
        # Earlier batches in review that the commit ends, each with the reason.
        self.replacing = replacing or {}
        self._superseded = {ref.id for old in self.replacing for ref in pending.written_by(old)}
        # Names the change set; without one, its first record does.
        self.title = ""
        self.source: str = ChangeSet.Source.BATCH
        self.undoes: ChangeSet | None = None
        self.problems: list[Problem] = []
        self.base = Edition(Store(0), timezone.now().date()) if detached else Edition.for_writing()
        self._known: dict[tuple[str, str], Item] = {}
        self._items: dict[Ref, Item] = {}

    @property
    def items(self) -> list[Item]:
        return list(self._items.values())

    def counts(self) -> Counter[Outcome]:
        return Counter(item.outcome for item in self._items.values())

    def look_up(self, kind: str, slugs: Iterable[str]) -> dict[str, Item]:
        """The item for each slug, in bulk. A slug that is free gets the id its record will have."""
        slugs = list(slugs)
        for chunk in chunks({slug for slug in slugs if (kind, slug) not in self._known}):
            self._load(kind, chunk)
        return {slug: self._known[kind, slug] for slug in slugs}

    def find(self, kind: str, slug: str) -> str | None:
        """The id of the record with this slug, if it exists or is part of this batch."""
        item = self.look_up(kind, [slug])[slug]
        is_standing = item.version is not None and (item.published or not self.ignores(item.ref.id))
        return item.ref.id if is_standing or item.data else None

    def ignores(self, record_id: str) -> bool:
        """Whether its draft goes with a replaced change set, so that nothing may build on it."""
        return record_id in self._superseded

    def put(self, kind: str, values: Data, *, place: str = "", reinstate: bool = False) -> str:
        """Creates or updates the record with `values["slug"]`, and returns its id.

        References are ids. For many records, call `look_up` with all their slugs first.
        """
        item = self.look_up(kind, [values["slug"]])[values["slug"]]
        return self.change(item, values, place=place, reinstate=reinstate)

    def change(
        self,
        item: Item,
        values: Data,
        *,
        place: str = "",
        reinstate: bool = False,
        verbatim: bool = False,
    ) -> str:
        """Like `put`, for an item from `look_up`; the values may give it another slug.

        Pass `verbatim` to restore published data, whose derived fields are right as they are.
        """
        kind = get_kind(item.ref.kind)
        start = item.data or (item.published.data if item.published else item.draft) or {}
        item.data, problems = kind.clean(start | values)
        if not (problems or verbatim):
            item.data |= kind.derived(item.data, start, self._arriving)
        item.place, item.reinstate = place or f"{kind.label} {item.slug}", reinstate
        for problem in problems:
            self.problems.append(Problem(_join(item.place, problem.place), problem.cause))
        withdrawn = item.published and item.published.withdrawal
        if withdrawn and not reinstate and item.outcome == "changed":
            cause = f"this {kind.label} was withdrawn; publish it again in the admin first"
            self.problems.append(Problem(item.place, cause))
        self._items[item.ref] = item
        return item.ref.id

    def withdraw(self, kind: str, slug: str, reason: str, replaced_by: str | None = None) -> None:
        item = self.look_up(kind, [slug])[slug]
        item.withdrawal = Withdrawal(reason, replaced_by)
        self._items[item.ref] = item

    def records(self) -> list[Record]:
        """What publishing the batch would change."""
        records = []
        for item in self._items.values():
            if item.withdrawal and item.published:
                records.append(replace(item.published, withdrawal=item.withdrawal))
            elif item.data and item.outcome != "unchanged":
                records.append(Record(item.ref.kind, item.ref.id, item.data))
        return records

    def preview(self) -> Edition:
        """The edition that publishing the batch would give."""
        records = self.records()
        return self.base.with_drafts(records + drafts.unpublished_dependencies(records, self.base))

    @property
    def fingerprint(self) -> str:
        """Keep it with a preview and pass it to `commit`, to refuse if anything moved meanwhile."""
        seen = sorted(f"{i.ref.kind} {i.slug} {i.version}" for i in self._items.values())
        return hashlib.sha256("\n".join(seen).encode()).hexdigest()

    def undone(self, items: Iterable[Item]) -> set[Ref]:
        """The records that an undo withdrew. They were mistakes, so their values are ignored."""
        gone = {i.published.digest: i.ref for i in items if i.published and i.published.withdrawal}
        undoing = Revision.objects.filter(change_set__undoes__isnull=False)
        return {
            gone[digest]
            for chunk in chunks(gone)
            for digest in undoing.filter(digest__in=chunk).values_list("digest", flat=True)
        }

    def stakes(self) -> list[Stake]:
        """What `commit` would ask the actor to confirm."""
        if all(item.outcome in ("unchanged", "waiting") for item in self._items.values()):
            return []
        return self._proposal([r for r in self.records() if not r.withdrawal]).stakes()

    def require_valid(self) -> None:
        """Raises every fault that `commit` would find, and writes nothing."""
        self._require_writable()
        records = self.records()
        records += drafts.unpublished_dependencies(records, self.base)
        if problems := checks.cross_record_problems(records, self.base):
            raise Refusal("Nothing was written.", problems)

    @repeatable
    def commit(
        self,
        *,
        note: str = "",
        publish: bool = False,
        publish_at: datetime | None = None,
        fingerprint: str | None = None,
    ) -> ChangeSet | None:
        """Writes the drafts and submits them. Returns None if there was nothing to change."""
        with writing():
            if publish and not is_solo():
                raise NotAllowed("Publishing without review works only under the solo policy.")
            if fingerprint not in (None, self.fingerprint) or self._moved():
                raise Stale("Some of these records changed after the preview. Preview again.")
            self._require_writable()
            changing = [item for item in self._items.values() if item.outcome != "unchanged"]
            if not changing or (not publish and all(i.outcome == "waiting" for i in changing)):
                self._end_replaced(keep=())
                return None
            # Nothing is left of the replaced drafts, so their authors are not this batch's.
            rewritten = {item.ref for item in changing if self.ignores(item.ref.id)}
            drafts.settle(list(rewritten))
            written = self._write([item for item in changing if not item.withdrawal])
            self._end_replaced(keep=rewritten)
            submission = self._proposal(written).submit(note, publish_at, self.title)
            if self.undoes:
                submission.change_set.undoes = self.undoes
                submission.change_set.save(update_fields=["undoes"])
            if publish:
                publish_submission(actor=self.actor, submission=submission)
            return submission.change_set

    def _end_replaced(self, keep: Collection[Ref]) -> None:
        for old, why in self.replacing.items():
            old.refresh_from_db()
            if old.state != ChangeSet.State.IN_REVIEW:
                raise Stale(f"Change set {old.pk} is no longer in review.")
            pending.replace(old.submitted_by, old, why, keep)

    def _arriving(self, kind: str, slug: str) -> str | None:
        item = self._known.get((kind, slug))
        return item.ref.id if item and (item.data or item.expected) else None

    def _proposal(self, changed: list[Record]) -> Proposal:
        withdrawals = {item.ref: item.withdrawal for item in self.items if item.withdrawal}
        repeated = {item.ref for item in self.items if item.in_review and item.outcome == "waiting"}
        edition = Edition.for_writing()
        return Proposal(self.actor, changed, withdrawals, edition, self.source, repeated=repeated)

    def _load(self, kind: str, slugs: list[str]) -> None:
        for slug in slugs:
            self._known[kind, slug] = Item(Ref(kind, str(uuid.uuid4())), slug)
        if self.detached:
            return
        # A slug with a null character is invalid, and PostgreSQL will not even compare it.
        slugs = [slug for slug in slugs if slug.isprintable()]
        columns = ("slug", "pk", "edit_version", "has_draft", "change_set")
        rows = get_kind(kind).model._default_manager.filter(slug__in=slugs).values_list(*columns)
        published = self.base.many(kind, [str(row[1]) for row in rows])
        drafted = [str(row[1]) for row in rows if row[3] and not self.ignores(str(row[1]))]
        edited = snapshot(get_kind(kind), drafted)
        not_held = {None, *(old.pk for old in self.replacing)}
        for slug, pk, version, _has_draft, change_set in rows:
            ref, in_review = Ref(kind, str(pk)), change_set not in not_held
            self._known[kind, slug] = Item(
                ref, slug, version, published.get(ref.id), edited.get(ref.id), in_review
            )

    def _moved(self) -> bool:
        for kind, ids in by_kind(self._items).items():
            for chunk in chunks(self._items[Ref(kind.name, pk)] for pk in ids):
                rows = kind.model._default_manager.filter(slug__in=[item.slug for item in chunk])
                versions = dict(rows.values_list("slug", "edit_version"))
                if any(versions.get(item.slug) != item.version for item in chunk):
                    return True
        return False

    def _require_writable(self) -> None:
        changing = {i.ref: i for i in self._items.values() if i.outcome != "unchanged"}
        drafts.require_editor(self.actor, changing)
        overwritten = [
            item
            for item in changing.values()
            if item.draft
            and not item.withdrawal
            and not (item.published and item.data == item.draft)
        ]
        typists = drafts.typists(item.ref for item in overwritten)
        problems = self.problems + [
            Problem(
                item.place,
                f"it has unpublished edits by {', '.join(names)}; publish or discard them first, "
                f"at {drafts.form_url(item.ref)}",
            )
            for item in overwritten
            if (names := typists.get(item.ref.id))
        ]
        if problems:
            raise Refusal("Nothing was written.", problems)

    def _write(self, items: Sequence[Item]) -> list[Record]:
        data = {item.ref: item.data for item in items if item.data}
        drafts.require_free_slugs(
            Record(*i.ref, i.data) for i in items if i.data and i.data["slug"] != i.slug
        )
        drafts.overwrite(Record(*ref, values) for ref, values in data.items())
        existing = [item.ref for item in items if item.data and item.version is not None]
        drafts.update_rows(existing, has_draft=True, edit_version=F("edit_version") + 1)
        # Child rows are read back, as their model may put them in another order.
        with_children = [ref for ref in data if get_kind(ref.kind).children]
        data |= {record.ref: record.data for record in drafts.read_drafts(with_children)}
        return [Record(*ref, values) for ref, values in data.items()]


def _join(place: str, field: str) -> str:
    if not field:
        return place
    return f"{place}, column {field}" if place.startswith("line ") else f"{place}, {field}"
