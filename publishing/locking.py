"""The lock under which every editorial write happens, and keeping costly work out of it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import OperationalError, connection, transaction

from publishing import timeouts
from publishing.errors import Locked
from publishing.models import Head

P = ParamSpec("P")
T = TypeVar("T")

# Others may publish each time that the lock is let go, and so call for new work.
MAX_POSTPONEMENTS = 5
_FILES_LOCK = 0x62656E6368
_LOCK_NOT_AVAILABLE = "55P03"

_is_held: ContextVar[bool] = ContextVar("is_held", default=False)
_afterwards: ContextVar[list[Callable[[], None]]] = ContextVar("afterwards")
_postponed: ContextVar[list[Callable[[], None]] | None] = ContextVar("postponed", default=None)


@contextmanager
def writing() -> Iterator[Head]:
    """One transaction that holds the head's lock. It may be nested.

    SQLite ignores `select_for_update`; there the settings make every transaction IMMEDIATE.
    """
    lock = Head.objects.select_for_update().get
    if _is_held.get():
        with transaction.atomic():
            yield lock()
        return
    works: list[Callable[[], None]] = []
    with transaction.atomic():
        head = _patiently(lock)
        held, afterwards = _is_held.set(True), _afterwards.set(works)
        try:
            yield head
        finally:
            _is_held.reset(held)
            _afterwards.reset(afterwards)
    for work in works:
        work()


def after_the_lock(work: Callable[[], None]) -> None:
    """For work on what is being written. It waits until the write has succeeded and let go."""
    if _is_held.get():
        _afterwards.get().append(work)
    else:
        work()


@contextmanager
def storing_files() -> Iterator[None]:
    """A transaction for a file made from published text. It waits for no edit but a redaction."""
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            _patiently(lambda: cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_FILES_LOCK]))
        yield


def _patiently(lock: Callable[[], T]) -> T:
    if connection.vendor != "postgresql" or not (limits := timeouts.current()):
        return lock()
    return timeouts.wait_for_lock(partial(_within, lock), limits)


def _within(lock: Callable[[], T], seconds: float) -> T:
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(
                "SELECT set_config('lock_timeout', %s, true)", [f"{max(seconds, 0.001):.3f}s"]
            )
            taken = lock()
            cursor.execute("SET LOCAL lock_timeout TO DEFAULT")
            return taken
    except OperationalError as error:
        if getattr(error.__cause__, "sqlstate", "") == _LOCK_NOT_AVAILABLE:
            raise Locked from None
        raise


def acknowledge_when_seen() -> None:
    """Holds up the commit's return until no process trusts a look at the head from before it."""
    transaction.on_commit(lambda: time.sleep(settings.HEAD_TRUST_SECONDS * 1.05))


class _Postponed(Exception):
    pass


def repeatable(write: Callable[P, T]) -> Callable[P, T]:
    """For a function that takes the lock, and has no effect outside the database before it ends.

    If it meets costly work, it is rolled back, and runs again once that work has been done.
    """

    @wraps(write)
    def repeated(*args: P.args, **kwargs: P.kwargs) -> T:
        if _is_held.get():
            return write(*args, **kwargs)
        for _attempt in range(MAX_POSTPONEMENTS):
            works: list[Callable[[], None]] = []
            token = _postponed.set(works)
            try:
                return write(*args, **kwargs)
            except _Postponed:
                pass
            finally:
                _postponed.reset(token)
            for work in works:
                work()
        raise Locked

    return repeated


def outside_the_lock(work: Callable[[], None]) -> None:
    """For work that stores its result, and reads nothing that a rollback would take away."""
    if _is_held.get() and (works := _postponed.get()) is not None:
        works.append(work)
    else:
        work()


def require_work_done() -> None:
    """Rolls a repeatable write back if it has put work off."""
    if _postponed.get():
        raise _Postponed
