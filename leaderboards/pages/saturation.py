"""Saturation in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from leaderboards.ranking import round_for_display
from leaderboards.saturation import Obstacle, Saturation, saturation_of
from publishing.edition import Edition
from publishing.record import Record

BAND_NAMES = {
    "very_low": pgettext_lazy("saturation", "very low"),
    "low": pgettext_lazy("saturation", "low"),
    "moderate": pgettext_lazy("saturation", "moderate"),
    "high": pgettext_lazy("saturation", "high"),
    "very_high": pgettext_lazy("saturation", "very high"),
}
OBSTACLES = {
    Obstacle.NO_N: gettext_lazy("the number of items is not stated"),
    Obstacle.TOO_FEW_MODELS: gettext_lazy("fewer than five models are ranked"),
    Obstacle.NOT_A_PROPORTION: gettext_lazy("the score is not recorded as a single share of items"),
}


def in_words(saturation: Saturation) -> str:
    return _(
        "The saturation index is %(index)s (%(band)s): the best model scores %(first)s%% and the "
        "fifth %(fifth)s%%, on %(n)s items."
    ) % {
        "index": saturation.shown,
        "band": BAND_NAMES[saturation.band],
        "first": round_for_display(saturation.first, 1),
        "fifth": round_for_display(saturation.fifth, 1),
        "n": "–".join(f"{n:,}" for n in sorted(set(saturation.n))),
    }


def saturated(edition: Edition, board: Record) -> str:
    """Its index, where that is high enough to be said before the table."""
    found = saturation_of(edition, board)
    return found.shown if found and found.band in ("high", "very_high") else ""
