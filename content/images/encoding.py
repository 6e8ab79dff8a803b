"""An upload, drawn again as WebP, so that nothing but its pixels is ever stored or served."""

import io
from base64 import b64encode
from dataclasses import dataclass
from typing import IO, TYPE_CHECKING

from publishing.models import Blob
from publishing.values import Data
from website.pictures.reading import read_picture

if TYPE_CHECKING:
    from PIL.Image import Image

# Twice the width of a column of text, and of a phone.
BOX = (1600, 6400)
PHONE_WIDTH = 800
# High enough for the small print of a chart.
QUALITY = 90
CONTENT_TYPE = "image/webp"


@dataclass(frozen=True)
class Encoded:
    file: bytes
    phone_file: bytes
    width: int
    height: int

    def store(self) -> Data:
        """Returns the values of an image's fields."""
        return {
            "file": Blob.store(self.file),
            "phone_file": Blob.store(self.phone_file) if self.phone_file else "",
            "width": self.width,
            "height": self.height,
        }


def encode(upload: IO[bytes]) -> Encoded:
    large = read_picture(upload)
    large.thumbnail(BOX)
    small = large.copy()
    small.thumbnail((PHONE_WIDTH, BOX[1]))
    return Encoded(_webp(large), _webp(small) if small.size != large.size else b"", *large.size)


def is_encoded(content: bytes) -> bool:
    return content[:4] + content[8:12] == b"RIFFWEBP"


def inline(digest: str) -> str:
    """A `data:` address, for showing an unpublished file to an editor."""
    return f"data:{CONTENT_TYPE};base64,{b64encode(Blob.read(digest)).decode()}"


def _webp(image: "Image") -> bytes:
    image.save(drawn := io.BytesIO(), "WEBP", quality=QUALITY)
    return drawn.getvalue()
