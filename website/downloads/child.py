"""Large files are made by a child process, which takes neither the web process's memory nor
Python's lock. It runs at a low priority, and ends when it has been idle for a minute.
"""

import os
import pickle
import select
import subprocess
import sys
import traceback
from contextlib import suppress
from dataclasses import replace
from threading import Lock
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError, close_old_connections
from django.http import Http404
from django.utils import translation

from publishing import timeouts
from publishing.edition import Edition
from publishing.errors import Busy, Refusal
from website.downloads.files import File, Maker, make_file
from website.rendering import Redirect
from website.routing import PageRequest

IDLE_SECONDS = 60
MAX_SECONDS = 300

_START = (
    f"import os; os.nice(5); import django; django.setup(); from {__name__} import work; work()"
)
_PASSED_ON = (Refusal, Http404, Redirect, OperationalError, InterfaceError)


class Child:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = Lock()

    def make_file(self, make: Maker, request: PageRequest) -> File:
        """`make` is passed by name, so it must be a module's own function."""
        edition, ref = request.edition.fresh(), request.found and request.found.ref
        bare = replace(request, edition=None, found=None)  # type: ignore[arg-type]
        task = pickle.dumps(
            (make, bare, edition.seq, edition.today, ref, translation.get_language())
        )
        with self._turn:
            # The first may find that the child has just ended for want of work.
            outcome = self._ask(task) or self._ask(task) or Busy()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _ask(self, task: bytes) -> File | Exception | None:
        process: Any = self._process or _start()
        self._process = None
        with suppress(BrokenPipeError, EOFError, pickle.UnpicklingError):
            process.stdin.write(task)
            process.stdin.flush()
            if select.select([process.stdout], [], [], MAX_SECONDS)[0]:
                outcome, self._process = pickle.load(process.stdout), process
                return outcome
        with suppress(BrokenPipeError), process:
            process.kill()
        return None


def _start() -> subprocess.Popen[bytes]:
    path = filter(None, [str(settings.PACKAGE_DIR.parent), os.getenv("PYTHONPATH")])
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _START],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(path)},
        # Ctrl-C is for the server. Its end closes the pipe, which ends the child.
        process_group=0,
    )


def work() -> None:
    with suppress(EOFError, BrokenPipeError):
        while select.select([sys.stdin], [], [], IDLE_SECONDS)[0]:
            pickle.dump(_outcome(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()


def _outcome(
    make: Maker, bare: PageRequest, seq: int, day: Any, ref: Any, language: str
) -> File | Exception:
    try:
        with translation.override(language), timeouts.limited_to(timeouts.Timeouts()):
            close_old_connections()
            edition = Edition.shared(seq, day).untraced()
            return make_file(make, replace(bare, edition=edition, found=ref and edition.get(*ref)))
    except _PASSED_ON as error:
        return error
    except Exception:
        return RuntimeError(traceback.format_exc())
