"""A file of the carried values, so that a new process need not rank every leaderboard again."""

import logging
from functools import cache

from django.conf import settings
from django.core.cache.backends.filebased import FileBasedCache

from publishing import carrying
from website.renderer import renderer_version

logger = logging.getLogger(__name__)

# Computing fewer again costs about as much as writing the file.
MIN_NEW_VALUES = 50


@cache
def load() -> None:
    try:
        carrying.take_up(_files().get(renderer_version(), []))
    except Exception:
        logger.exception("The head start cannot be read, so its values will be computed again")


def save() -> None:
    if entries := carrying.hand_over(MIN_NEW_VALUES):
        try:
            forget()
            _files().set(renderer_version(), entries, timeout=None)
        except OSError:
            logger.exception("The head start could not be written")


def forget() -> None:
    _files().clear()


def _files() -> FileBasedCache:
    return FileBasedCache(str(settings.DATA_DIR / "head-start"), {})
