"""What a process keeps in memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from threading import Lock
from typing import Any, TypeVar

T = TypeVar("T")


class SizedCache:
    """Drops the least recently used values once their sizes add up to more than `capacity`."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        # No value counts for more, so that none pushes out all the others.
        self.max_size = capacity // 4
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._making: dict[Hashable, Future[Any]] = {}
        self._total = 0
        self._lock = Lock()

    def __getitem__(self, key: Hashable) -> Any:
        with self._lock:
            self._entries.move_to_end(key)
            return self._entries[key][0]

    def get(self, key: Hashable) -> Any:
        try:
            return self[key]
        except KeyError:
            return None

    def put(self, key: Hashable, value: Any, size: int = 1) -> None:
        size = max(1, min(size, self.max_size))
        with self._lock:
            self._total += size - self._entries.pop(key, (None, 0))[1]
            self._entries[key] = (value, size)
            while self._total > self.capacity:
                self._total -= self._entries.popitem(last=False)[1][1]

    def copy_from(self, other: "SizedCache", keeps: Callable[[Any, Any], bool]) -> None:
        """Starts as another cache stands, with the keys and values that `keeps` accepts."""
        with other._lock:
            entries = list(other._entries.items())
        with self._lock:
            self._entries = OrderedDict(pair for pair in entries if keeps(pair[0], pair[1][0]))
            self._total = sum(size for _value, size in self._entries.values())

    def entries(self) -> list[tuple[Any, Any, int]]:
        """Each key, value and size, the least recently used first."""
        with self._lock:
            return [(key, *entry) for key, entry in self._entries.items()]

    def get_or_make(
        self, key: Hashable, make: Callable[[], T], size: Callable[[T], int | None] = lambda _: 1
    ) -> T:
        """Threads that miss together share one outcome. A value whose size is None is not kept."""
        with self._lock:
            if entry := self._entries.get(key):
                self._entries.move_to_end(key)
                return entry[0]
            if not (theirs := self._making.get(key)):
                mine = self._making[key] = Future()
        if theirs:
            return theirs.result()
        try:
            value = make()
            if (measured := size(value)) is not None:
                self.put(key, value, measured)
            mine.set_result(value)
            return value
        except BaseException as error:
            mine.set_exception(error)
            raise
        finally:
            with self._lock:
                del self._making[key]
