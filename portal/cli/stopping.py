"""Ending a command on Ctrl-C, SIGTERM or a closed terminal, by way of its own clean-up."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """Each signal raises KeyboardInterrupt, and ends in one line and the shell's usual status."""
    received: list[int] = []

    def interrupt(number: int, frame: object) -> None:
        received.append(number)
        if not _is_cleaning_up():
            raise KeyboardInterrupt

    def retry(unraisable: Any) -> None:
        """Python drops what is raised in a finaliser, so the interrupt comes again after it."""
        if unraisable.exc_type is KeyboardInterrupt:
            signal.signal(signal.SIGALRM, interrupt)
            signal.setitimer(signal.ITIMER_REAL, 0.01)
        else:
            sys.__unraisablehook__(unraisable)

    # What `nohup` or a shell has set to be ignored stays so.
    heeded = [number for number in _STOPS if signal.getsignal(number) != signal.SIG_IGN]
    sys.unraisablehook = retry
    try:
        for number in heeded:
            signal.signal(number, interrupt)
        yield
    except (KeyboardInterrupt, Exception):
        # An import or a database driver may have turned the interrupt into an error of its own.
        if not received:
            raise
        name = signal.Signals(received[0]).name.replace("SIGINT", "Ctrl-C")
        print(f"benchledger: stopped by {name}. Nothing is left half-done.", file=sys.stderr)
        sys.exit(128 + received[0])
    finally:
        # A query that was being read is closed only now, after its connection, and would complain.
        sys.unraisablehook = lambda unraisable: None
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)


def _is_cleaning_up() -> bool:
    error = sys.exception()
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None
