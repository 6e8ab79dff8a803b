"""The entries, their tree and their signatures, checked in one pass while the site runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from django.db.models import Max, Q

from publishing import progress, redactions, triggers
from publishing.errors import Problem, Refusal
from publishing.keys import public_keys
from publishing.locking import writing
from publishing.models import Blob, Head, LedgerEntry, MerkleNode
from publishing.proof import checkpoint, merkle
from publishing.proof.chain import Chain
from publishing.proof.entries import Entry
from publishing.verification.bodies import Bodies
from publishing.verification.damage import DerivedDamage, require_sound
from publishing.verification.projection import projection_problems

ENTRIES_PER_READ = 500
FAILED = "The ledger does not verify."


@dataclass(frozen=True)
class Summary:
    origin: str
    entries: int
    root: bytes
    revisions: int
    redacted: int
    # The size of the earlier checkpoint that the ledger was shown to extend.
    extends: int | None


def verify_ledger(*, against: str = "", trusted_keys: Sequence[str] = ()) -> Summary:
    """`against` is a checkpoint kept earlier: without one, a full rewrite goes unnoticed."""
    earlier = checkpoint.parse(against) if against else None
    check, problems = _examine(earlier.size if earlier else 0)
    require_sound(FAILED, problems)
    head = check.head
    keys = list(check.chain.keys.values())
    if trusted_keys and not set(trusted_keys) & set(keys):
        raise Refusal(FAILED, [Problem("keys", "it was never signed by a key that you gave")])
    if against:
        _require_extends(against, [*keys, *trusted_keys], head, check.earlier_root)
    return Summary(
        origin=head.origin,
        entries=head.seq,
        root=check.chain.root,
        revisions=check.bodies.published,
        redacted=len(check.bodies.stand_ins),
        extends=earlier.size if earlier else None,
    )


def repair_ledger() -> int:
    """Repairs the tree, the head and the projection, and returns the number of faults."""
    _check, problems = _examine(0)
    derived = [problem for problem in problems if isinstance(problem, DerivedDamage)]
    lost = (problem for problem in problems if not isinstance(problem, DerivedDamage))
    require_sound(f"{FAILED} Nothing was rebuilt.", lost)
    with writing():
        for repair in dict.fromkeys(problem.repair for problem in derived):
            repair()
    return len(derived)


def redacted_since(seq: int) -> bool:
    return LedgerEntry.objects.filter(seq__gt=seq, body__contains=redactions.IN_BODY).exists()


def _examine(earlier_size: int) -> tuple["_Check", list[Problem]]:
    check = _Check(earlier_size)
    problems = list(check.problems())
    if all(isinstance(problem, DerivedDamage) for problem in problems):
        problems += projection_problems(check.bodies, check.size)
    if problems and redacted_since(check.size):
        # A redaction made meanwhile empties bodies that this head still vouches for.
        return _examine(earlier_size)
    return check, problems


def _require_extends(against: str, keys: Sequence[str], head: Head, root_then: bytes) -> None:
    if not checkpoint.signers(against, keys):
        raise Refusal(
            "No key of this ledger signed the earlier checkpoint. It is from another registry, "
            "or the ledger was cut back or replaced."
        )
    earlier = checkpoint.verify(against, keys)
    if earlier.size > head.seq:
        raise Refusal(
            f"The ledger was truncated: it had {earlier.size:,} entries and now has {head.seq:,}."
        )
    if (earlier.origin, earlier.root) != (head.origin, root_then):
        raise Refusal(
            f"The ledger was rewritten: its first {earlier.size:,} entries are not those that "
            "the earlier checkpoint signed."
        )


class _Check:
    """Reads only up to the head that it was given, so publications meanwhile do not disturb it."""

    def __init__(self, earlier_size: int) -> None:
        last = LedgerEntry.objects.aggregate(last=Max("seq"))["last"] or 0
        self.head, self.earlier_size = Head.objects.get(), earlier_size
        # Read first, the last entry is beyond the head only if the head was set back.
        self.size = max(last, self.head.seq)
        self.chain = Chain(self.head.origin)
        self.earlier_root = merkle.EMPTY_ROOT
        self.policy = ""
        self.bodies = Bodies()

    def problems(self) -> Iterator[Problem]:
        stretches = range(1, self.size + 1, ENTRIES_PER_READ)
        for first in progress.track("Verifying stretches of the ledger", stretches):
            last = min(first + ENTRIES_PER_READ - 1, self.size)
            try:
                yield from self._stretch(first, last)
            except Refusal as refusal:
                # Every later root depends on this entry, so nothing after it can be judged.
                yield from refusal.problems
                return
        yield from self._head()
        yield from self.bodies.unexplained()
        for digest in list(Blob.objects.values_list("digest", flat=True)):
            for content in Blob.objects.filter(digest=digest).values_list("content", flat=True):
                if isinstance(content, str) or Blob.digest_of(bytes(content)) != digest:
                    yield Problem(f"stored file {digest[:12]}", "its content was altered")

    def _stretch(self, first: int, last: int) -> Iterator[Problem]:
        rows = LedgerEntry.objects.filter(seq__range=(first, last)).order_by("seq")
        stored = {row.seq: row for row in rows}
        entries: list[Entry] = []
        nodes: dict[merkle.Key, bytes] = {}
        for seq in range(first, last + 1):
            entries.append(entry := self._append(seq, stored.get(seq)))
            nodes |= self.chain.new_nodes
            if stored[seq].time != entry.time:
                cause = "its stored time is not the one that was signed"
                yield DerivedDamage(f"entry {seq}", cause, partial(_store_time, entry))
        for level, index in _wrong_nodes(nodes):
            repair = partial(_store_node, level, index, nodes[level, index])
            yield DerivedDamage(f"tree node {level}/{index}", "it is missing or altered", repair)
        yield from self.bodies.check(entries)

    def _append(self, seq: int, row: LedgerEntry | None) -> Entry:
        if row is None:
            raise Refusal(FAILED, [Problem(f"entry {seq}", "it is missing")])
        try:
            entry = self.chain.append(row.body, row.checkpoint)
        except Refusal as refusal:
            raise Refusal(FAILED, [Problem(f"entry {seq}", refusal.message)]) from None
        self.policy = entry.policy or self.policy
        if seq == self.earlier_size:
            self.earlier_root = self.chain.root
        return entry

    def _head(self) -> Iterator[Problem]:
        head, chain = self.head, self.chain
        time = chain.last and chain.last.time
        signed = {"root": chain.root.hex(), "time": time, "policy": self.policy}
        restate = partial(Head.objects.filter(seq=head.seq).update, seq=self.size, **signed)
        if head.seq != self.size:
            cause = "there are entries after it, which the site does not show"
            yield DerivedDamage("head", cause, restate)
        elif any(getattr(head, name) != value for name, value in signed.items()):
            cause = "its root, time or review policy is not what the entries say"
            yield DerivedDamage("head", cause, restate)
        if public_keys(self.size) != chain.keys:
            yield Problem("keys", "the stored public keys are not those that the entries announce")


def _wrong_nodes(expected: dict[merkle.Key, bytes]) -> list[merkle.Key]:
    indexes: dict[int, list[int]] = {}
    for level, index in expected:
        indexes.setdefault(level, []).append(index)
    ranges = (Q(level=level, index__range=(run[0], run[-1])) for level, run in indexes.items())
    rows = MerkleNode.objects.filter(Q(*ranges, _connector=Q.OR))
    stored = {
        (level, index): value for level, index, value in rows.values_list("level", "index", "hash")
    }
    return [key for key, node in expected.items() if stored.get(key) != node.hex()]


def _store_time(entry: Entry) -> None:
    with triggers.lifted():
        LedgerEntry.objects.filter(seq=entry.seq).update(time=entry.time)


def _store_node(level: int, index: int, node: bytes) -> None:
    with triggers.lifted():
        MerkleNode.objects.update_or_create(level=level, index=index, defaults={"hash": node.hex()})
