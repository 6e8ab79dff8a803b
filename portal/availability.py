"""A request waits only so long for the database or its lock, and is then told to come back."""

import logging
import sqlite3
from collections.abc import Callable
from typing import Any

from django.contrib.sessions.backends.base import UpdateError
from django.db import OperationalError, connection
from django.http import HttpRequest, HttpResponse

from portal.unavailable import UNAVAILABLE, unavailable
from publishing import timeouts
from publishing.errors import Busy, Locked
from publishing.timeouts import Timeouts
from website import capacity

logger = logging.getLogger(__name__)

READER = Timeouts()
SENDER = Timeouts(lock_seconds=2, statement_seconds=4, place=capacity.SENDERS.place)
EDITOR = Timeouts(lock_seconds=15, statement_seconds=120, place=capacity.EDITORS.place)


class Availability:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        is_editor = request.path_info.startswith("/admin/")
        limits = EDITOR if is_editor else SENDER if request.method == "POST" else READER
        with timeouts.limited_to(limits):
            if connection.vendor != "sqlite":
                return self._get_response(request)
            with connection.execute_wrapper(_write_patiently):
                return self._get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        # Django's sessions report any failed write as this.
        if isinstance(error, UpdateError) and isinstance(error.__context__, Exception):
            error = error.__context__
        if not isinstance(error, UNAVAILABLE):
            return None
        if not isinstance(error, Busy):
            logger.error("The database cannot be used: %s", error)
        return unavailable(request, error)


def _write_patiently(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    """SQLite has one writer, and makes others wait at BEGIN or at a write that stands alone."""
    if sql.startswith("SELECT") or connection.in_atomic_block:
        return execute(sql, *arguments)

    def attempt(seconds: float) -> Any:
        _set_busy_timeout(seconds)
        try:
            return execute(sql, *arguments)
        except OperationalError as error:
            if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
                raise Locked from None
            raise
        finally:
            _set_busy_timeout(connection.settings_dict["OPTIONS"]["timeout"])

    return timeouts.wait_for_lock(attempt, timeouts.current() or READER)


def _set_busy_timeout(seconds: float) -> None:
    connection.connection.execute(f"PRAGMA busy_timeout = {int(seconds * 1000)}")
