"""Decides what an update changes, and what it leaves as the editors have it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from django.contrib.auth.models import User

from portal.catalogue import shipments
from portal.catalogue.update.faults import first_faults
from portal.catalogue.update.matching import Matching
from portal.catalogue.update.merging import MergedRecord, merge_record, without_redacted
from portal.catalogue.update.reading import is_updated, read_catalogue
from portal.references import parent_of, repointed
from publishing import checks, drafts, following, pending
from publishing.batch import Batch
from publishing.kind import Ref, get_kind
from publishing.models import ChangeSet, Revision
from publishing.record import Record, Withdrawal

DROPPED = "No longer part of the catalogue that is shipped with Benchledger."

_UNSETTLED = "it has unpublished changes; update again once they are published or discarded"
_OWN = "your editors have their own entry, which stays as it is"
_WITHDRAWN = "it was withdrawn here, and stays so"


class UpdatePlan:
    """A record that is held back keeps its old base, so the next update offers it again."""

    def __init__(self, actor: User) -> None:
        self.batch = Batch(actor=actor)
        self.batch.title = "Catalogue update"
        self.merges: dict[Ref, MergedRecord] = {}
        # Why a record is held back, or holds others back.
        self.reasons: dict[Ref, str] = {}
        # What to call each record. Never a draft's title, which may be under embargo.
        self.subjects: dict[Ref, Record] = {}
        self._site = self.batch.base
        self._unsettled = shipments.unsettled()
        self._changes: dict[Ref, Record] = {}
        # From each record that is held back to the one that is the reason.
        self._held: dict[Ref, Ref] = {}
        self._offered: dict[str, Record] = {}
        # Withdrawn by an undo or an earlier update, and not by an editor's choice.
        self._returning: set[Ref] = set()

        shipped = read_catalogue(actor)
        baseline = {key: r for key, r in shipments.baseline().items() if is_updated(r)}
        self._matching = Matching(self.batch, shipped, baseline)
        self._offer({key: self._matching.on_site(key) for key in shipped})
        self._retire()
        while self._hold_dependants() or self._hold_withdrawals() or self._hold_faulty():
            pass
        self._fill_batch()

    @property
    def baseline(self) -> dict[str, Record]:
        """The base of the next update, once this one is published."""
        records = dict(self._matching.baseline)
        for key, record in self._offered.items():
            if record.ref not in self._held:
                records.pop(self._matching.former_keys.get(key, key), None)
                records[key] = record
        return records

    @property
    def awaited(self) -> set[Ref]:
        return {ref for ref, reason in self.reasons.items() if reason == _UNSETTLED}

    def held_with(self) -> Counter[Ref]:
        """How many other records each one holds back."""
        return Counter(root for ref, root in self._held.items() if ref != root)

    def _offer(self, shipped: dict[str, Record]) -> None:
        published = self._site.resolve(record.ref for record in shipped.values())
        bases = self._matching.baseline
        self.subjects |= {record.ref: record for record in shipped.values()}
        undone = self._undone([r for r in published.values() if r.withdrawal])
        self._returning = {
            record.ref
            for key, record in shipped.items()
            if (bases[key].withdrawal if key in bases else record.ref in undone)
            and (withdrawal := published[record.ref].withdrawal)
            and (record.ref in undone or withdrawal.reason == DROPPED)
        }
        for key, theirs in shipped.items():
            mine = published.get(theirs.ref)
            base = bases.get(self._matching.former_keys.get(key, key))
            self._offered[key] = theirs
            if not mine or theirs.ref in self._returning:
                self._propose(self._followed(theirs), None)
            elif base:
                self._offered[key] = without_redacted(base, mine, theirs)
                self._merge(base, mine, self._offered[key])
            elif mine.data != theirs.data or mine.withdrawal:
                self._hold(mine.ref, _WITHDRAWN if mine.withdrawal else _OWN)

    def _undone(self, records: list[Record]) -> set[Ref]:
        return self.batch.undone(
            item
            for kind, group in checks.grouped(records).items()
            for item in self.batch.look_up(kind, (record.slug for record in group)).values()
        )

    def _merge(self, base: Record, mine: Record, theirs: Record) -> None:
        if base.data == theirs.data:
            return
        if mine.withdrawal:
            self._hold(mine.ref, _WITHDRAWN)
        elif parent_of(mine) and (gone := next(filter(self._is_gone, mine.references()), None)):
            # Moving it to another model or leaderboard would bring it back.
            self._hold(mine.ref, _WITHDRAWN, gone)
        else:
            merged = merge_record(self._followed(base), mine, self._followed(theirs))
            self.merges[mine.ref] = merged
            if merged.data != mine.data:
                self._propose(Record(*mine.ref, merged.data), mine)

    def _followed(self, record: Record) -> Record:
        """Refers to what the editors merged each duplicate into."""

        def survivor(ref: Ref) -> str:
            seen = {ref} & self._returning
            while ref not in seen and (found := self._site.get(*ref)) and found.withdrawal:
                seen.add(ref)
                ref = Ref(ref.kind, found.withdrawal.replaced_by or ref.id)
            return ref.id

        return repointed(record, survivor)

    def _is_gone(self, ref: Ref) -> bool:
        record = self._site.get(*ref)
        is_unusable = record and (record.withdrawal or record.is_sample)
        return bool(is_unusable) and ref not in self._returning

    def _propose(self, record: Record, mine: Record | None) -> None:
        """Drops new references to what is withdrawn, or the record if it cannot do without them."""
        if record.ref in self._unsettled:
            self._hold(record.ref, _UNSETTLED)
            return
        added = set(record.references()).difference(mine.references() if mine else ())
        gone = sorted(filter(self._is_gone, added))
        record = repointed(record, lambda ref: None if ref in (*gone, record.ref) else ref.id)
        data, problems = get_kind(record.kind).clean(record.data)
        if problems and gone:
            self._hold(record.ref, _WITHDRAWN, gone[0])
        elif problems:
            self._hold(record.ref, f"with your editors' changes it would be invalid: {problems[0]}")
        elif not mine or data != mine.data:
            self._changes[record.ref] = replace(record, data=data)

    def _retire(self) -> None:
        for key, base in self._matching.retired.items():
            mine, twin = self._site.require(*base.ref), self._matching.twins.get(key)
            if mine.withdrawal or base.withdrawal or base.data.get("merged_into"):
                continue
            self.subjects[mine.ref] = mine
            if twin and "merged_into" in base.data:
                self._offered[key] = replace(base, data=base.data | {"merged_into": twin})
                self._merge(base, mine, self._offered[key])
            elif mine.ref in self._unsettled:
                self._hold(mine.ref, _UNSETTLED)
            elif mine.data not in (base.data, self._followed(base).data):
                self._hold(mine.ref, "the catalogue dropped it, but your editors changed it")
            else:
                stays = twin if twin and not self._is_gone(Ref(mine.kind, twin)) else None
                withdrawal = Withdrawal(DROPPED, stays)
                self._offered[key] = replace(base, withdrawal=withdrawal)
                self._changes[mine.ref] = replace(mine, withdrawal=withdrawal)

    def _hold(self, ref: Ref, reason: str, because_of: Ref | None = None) -> None:
        root = self._held.get(because_of, because_of) if because_of else ref
        self._changes.pop(ref, None)
        self._held[ref] = root
        self.reasons.setdefault(root, reason)
        if root not in self.subjects:
            self.subjects[root] = self._site.require(*root)

    def _hold_dependants(self) -> bool:
        before = len(self._changes)
        for record in list(self._changes.values()):
            if obstacle := next(self._obstacles(record), None):
                self._hold(record.ref, _UNSETTLED, obstacle)
        for leader, follower in self._with_unsettled_followers():
            self._hold(leader, _UNSETTLED, follower)
        return len(self._changes) < before

    def _obstacles(self, record: Record) -> Iterator[Ref]:
        """The records that this one must wait for, or go without."""
        if (parent := parent_of(record)) and (parent in self._held or parent in self._unsettled):
            yield parent
        mine = self._site.get(*record.ref)
        refs = [ref for ref in record.references() if not mine or ref not in mine.references()]
        if record.withdrawal and record.withdrawal.replaced_by:
            refs.append(Ref(record.kind, record.withdrawal.replaced_by))
        for ref in refs:
            is_absent = ref in self._held and (ref in self._returning or not self._site.get(*ref))
            if is_absent or ref in self._being_withdrawn:
                yield ref

    def _with_unsettled_followers(self) -> Iterator[tuple[Ref, Ref]]:
        def unsettled(records: list[Record]) -> set[Ref]:
            return {record.ref for record in following.of(records, self._site)} & self._unsettled

        changed = [record for record in self._changes.values() if not record.withdrawal]
        for record in changed if self._unsettled and unsettled(changed) else ():
            if found := unsettled([record]):
                yield record.ref, min(found)

    @cached_property
    def _being_withdrawn(self) -> set[Ref]:
        rows = Revision.objects.filter(
            op=Revision.Op.WITHDRAW, change_set__state__in=ChangeSet.OPEN_STATES
        )
        return {Ref(kind, str(pk)) for kind, pk in rows.values_list("kind", "record")}

    @cached_property
    def _named_by_unsettled(self) -> set[Ref]:
        records = drafts.read_drafts(self._unsettled)
        for change_set in ChangeSet.objects.filter(state__in=ChangeSet.OPEN_STATES):
            records += pending.records_in(change_set)
        return {ref for record in records for ref in record.references()}

    def _hold_withdrawals(self) -> bool:
        """A dropped record stays while anything else refers to it."""
        after, before = self._site.with_drafts(self._changes.values()), len(self._changes)
        for ref in [ref for ref, record in self._changes.items() if record.withdrawal]:
            if ref in self._named_by_unsettled or after.all_referring(ref.id):
                self._hold(ref, "the catalogue dropped it, but other records here refer to it")
        return len(self._changes) < before

    def _hold_faulty(self) -> bool:
        faults = first_faults(list(self._changes.values()), self._site)
        for ref, cause in faults.items():
            self._hold(ref, f"it does not fit this site's records: {cause}")
        return bool(faults)

    def _fill_batch(self) -> None:
        for kind, records in checks.grouped(list(self._changes.values())).items():
            slugs = [(self._site.get(*record.ref) or record).slug for record in records]
            items = self.batch.look_up(kind, slugs)
            for slug, record in zip(slugs, records, strict=True):
                if record.withdrawal:
                    self.batch.withdraw(kind, slug, *record.withdrawal)
                else:
                    self.batch.change(items[slug], record.data, reinstate=True)
