"""All that holds a text. The reviewer is shown this, and applying the redaction carries it out."""

from dataclasses import dataclass
from typing import Any

from portal.redaction import files, images, revisions, rows
from portal.redaction.marking import Marker
from portal.redaction.matching import Matcher
from portal.redaction.models import Redaction
from portal.redaction.occurrences import Occurrence


@dataclass(frozen=True)
class RedactionPlan:
    marker: Marker
    revisions: list[revisions.AffectedRevision]
    rows: list[rows.AffectedRow]
    files: list[files.AffectedFile]

    def occurrences(self) -> dict[str, list[Occurrence]]:
        everything: list[Any] = [*self.revisions, *self.files, *self.rows]
        by_sort: dict[str, list[Occurrence]] = {}
        for item in everything:
            occurrence = item.occurrence(self.marker)
            by_sort.setdefault(occurrence.sort, []).append(occurrence)
        return by_sort


def plan_for(redaction: Redaction, earlier: RedactionPlan | None = None) -> RedactionPlan:
    """Searches the whole database, less what an earlier plan found clear, and writes nothing."""
    matcher = Matcher(redaction.text, whole_words=redaction.whole_words)
    marker = Marker(matcher, earlier.marker if earlier else None)
    # Blobs come first, as a record that names a rewritten one changes with it.
    blobs = [*images.find(marker), *files.find_blobs(marker)]
    if earlier and marker.moved.keys() - earlier.marker.moved.keys():
        marker.cleared = set()
    frozen = list(revisions.find(marker))
    reports = files.find_reports(marker, [item.digest for item in frozen])
    uploads = dict.fromkeys([*files.find_uploads(marker), *images.find_attached(marker)])
    return RedactionPlan(
        marker,
        frozen,
        [row for row in rows.find(marker) if (row.model, row.pk) != (Redaction, redaction.pk)],
        [*blobs, *uploads, *reports],
    )
