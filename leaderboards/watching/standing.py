"""How a source stands, in words for the desk, the admin and the command line."""

from leaderboards.watching.models import WatchedSource
from publishing.models import ChangeSet


def last_check(source: WatchedSource) -> str:
    if not source.checked_at:
        return "Never checked"
    return f"Last checked {source.checked_at:%Y-%m-%d %H:%M} UTC"


def standing(source: WatchedSource) -> str:
    if not source.enabled:
        return "Switched off"
    if source.status != WatchedSource.Status.READ:
        return source.get_status_display()
    if not (change_set := latest_round(source)) or not source.offered:
        return "Nothing new"
    if change_set.is_open:
        return "Its figures await publication"
    return "Its latest figures were turned down" if is_turned_down(source) else "Nothing new"


def latest_round(source: WatchedSource) -> ChangeSet | None:
    return source.change_set and source.change_set.latest_round


def is_turned_down(source: WatchedSource) -> bool:
    if not source.offered or not (change_set := latest_round(source)) or change_set.is_open:
        return False
    return not change_set.entry_id or bool(change_set.undone_by)
