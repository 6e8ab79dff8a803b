"""The stores that a process's readers share: the present's, and that of one past edition.

When the head moves, the new store takes over whatever the publications left unchanged.
"""

import time
from threading import Lock
from typing import NamedTuple

from django.conf import settings
from django.db import connection

from publishing.changes import are_more_than, direct_reads_affected
from publishing.ledger import fetch_nodes
from publishing.models import Head
from publishing.proof import merkle
from publishing.stores import ReaderStore

# Past either, finding out what is unchanged costs about as much as reading it again.
MAX_ENTRIES_FOLLOWED = 200
MAX_REVISIONS_FOLLOWED = 3000


class HeadState(NamedTuple):
    """A redaction, a rebuild or a restore changes what even past editions show, and moves this."""

    seq: int
    root: str
    rebuilds: int


def read_head() -> HeadState:
    # Nearly every request asks this, and the ORM would take ten times as long.
    with connection.cursor() as cursor:
        cursor.execute("SELECT seq, root, rebuilds FROM publishing_head")
        if not (row := cursor.fetchone()):
            raise Head.DoesNotExist
    return HeadState(*row)


class _Slot:
    def __init__(self) -> None:
        self.held: tuple[HeadState, ReaderStore] | None = None
        self.lock = Lock()

    def matching(self, seq: int, head: HeadState) -> ReaderStore | None:
        held = self.held
        return held[1] if held and held[0] == head and held[1].seq == seq else None

    def fill(self, seq: int, head: HeadState) -> ReaderStore:
        if store := self.matching(seq, head):
            return store
        store = ReaderStore(seq, identity=(seq, head), rebuilds=head.rebuilds)
        if self.held and _can_follow(*self.held, head, seq):
            store.take_over(self.held[1], direct_reads_affected(self.held[1].seq, seq))
        self.held = head, store
        return store


_present, _past = _Slot(), _Slot()
# When the head was last asked for on a visitor's behalf, and the store that it led to.
_last_look: tuple[float, ReaderStore] | None = None


def present_store() -> ReaderStore:
    head = read_head()
    if store := _present.matching(head.seq, head):
        return store
    with _present.lock:
        # Read again, or a thread that was overtaken would put an older store back.
        head = read_head()
        return _present.fill(head.seq, head)


def trusted_store() -> ReaderStore:
    """The present as of a look within HEAD_TRUST_SECONDS, which every publication waits out."""
    global _last_look
    asked, look = time.monotonic(), _last_look
    if not look or asked >= look[0] + settings.HEAD_TRUST_SECONDS:
        # No lock, or threads would queue behind a database that does not answer.
        look = _last_look = asked, present_store()
    return look[1]


def store_at(seq: int, head: HeadState) -> ReaderStore:
    if seq == head.seq and (store := present_store()).seq == seq:
        return store
    with _past.lock:
        return _past.fill(seq, head)


def _can_follow(old: HeadState, store: ReaderStore, new: HeadState, seq: int) -> bool:
    """Whether the ledger has only grown since, and by a little."""
    if old.rebuilds != new.rebuilds or not old.seq < new.seq <= old.seq + MAX_ENTRIES_FOLLOWED:
        return False
    return (
        store.seq <= seq
        and merkle.root(old.seq, fetch_nodes).hex() == old.root
        and not are_more_than(MAX_REVISIONS_FOLLOWED, store.seq, seq)
    )
