"""Pictures cannot be searched, so one is destroyed when the words that describe it are redacted."""

from collections.abc import Iterator

from audits.models import Attachment, Exhibit
from content.images.kinds import files_of
from content.images.models import Image
from portal.redaction.files import AffectedFile
from portal.redaction.marking import Marker
from publishing.drafts import read_drafts
from publishing.kind import ref_of
from publishing.models import Blob, Revision
from publishing.record import read_body

# With its digest, a picture can be redacted by itself.
_DESCRIBING = ("name", "alt", "alt_zh", "caption", "caption_zh", "file")


def find(marker: Marker) -> Iterator[AffectedFile]:
    """Notes in the marker that each file will be gone, for the records that name it."""
    bodies = Revision.objects.filter(kind="image").exclude(body="").values_list("body", flat=True)
    for image in [*map(read_body, bodies), *read_drafts(map(ref_of, Image.objects.all()))]:
        if any(marker.matcher.spans(image[name]) for name in _DESCRIBING):
            for digest in files_of(image):
                if digest not in marker.moved:
                    marker.moved[digest] = ""
                    name = f"The picture of the {image.describe()}, SHA-256 {digest[:12]}…"
                    yield AffectedFile(Blob, digest, "content", name)


def find_attached(marker: Marker) -> Iterator[AffectedFile]:
    """An audit's attachment may be a scan too, so it goes with its name or its description."""
    for file in Attachment.objects.exclude(content=b"").defer("content"):
        exhibits = Exhibit.objects.filter(audit=file.audit_id, file=file.digest)
        texts = [text for row in exhibits.values_list("file_name", "text") for text in row]
        if any(marker.matcher.spans(text) for text in (file.name, *texts)):
            yield AffectedFile(Attachment, file.pk, "content", f"Attachment “{file}”")
