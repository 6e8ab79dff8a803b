"""A file of the carried values, so that a new process need not rank every leaderboard again."""

import logging
from functools import cache

from django.conf import settings
from django.core.cache.backends.filebased import FileBasedCache
from django.db.migrations.recorder import MigrationRecorder

from publishing import carrying
from website.renderer import renderer_version

logger = logging.getLogger(__name__)

# Computing fewer again costs about as much as writing the file.
MIN_NEW_VALUES = 50


@cache
def load() -> None:
    key = _key()
    try:
        carrying.take_up(_files().get(key, []))
    except Exception:
        logger.exception("The head start cannot be read, so its values will be computed again")


def save() -> None:
    if entries := carrying.hand_over(MIN_NEW_VALUES):
        forget()
        try:
            _files().set(_key(), entries, timeout=None)
        except OSError:
            logger.exception("The head start could not be written")


def forget() -> None:
    try:
        _files().clear()
    except OSError:
        logger.exception("The head start could not be deleted")


def _key() -> str:
    """A restore brings the same ledger back without its damage, in tables that are made anew."""
    migrations = MigrationRecorder.Migration.objects.order_by("pk")
    return f"{renderer_version()}:{migrations.values_list('applied', flat=True)[0].isoformat()}"


def _files() -> FileBasedCache:
    return FileBasedCache(str(settings.DATA_DIR / "head-start"), {})
