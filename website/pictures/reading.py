"""An upload's pixels, upright, and nothing else that it held."""

import io
from typing import IO, TYPE_CHECKING

from publishing.errors import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGABYTES = 10
MAX_MEGAPIXELS = 25
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


def read_picture(upload: IO[bytes]) -> "Image":
    # Imported late, as few requests need it.
    from PIL import Image, ImageFile, ImageOps

    if upload.seek(0, io.SEEK_END) > MAX_MEGABYTES * 1024 * 1024:
        raise Refusal(f"An image may have at most {MAX_MEGABYTES} MB.")
    # Importing WeasyPrint turns this on for the whole process.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    too_large = Refusal(f"An image may have at most {MAX_MEGAPIXELS} million pixels.")
    try:
        opened = Image.open(upload, formats=FORMATS)
        if opened.width * opened.height > MAX_MEGAPIXELS * 1_000_000:
            raise too_large
        image = ImageOps.exif_transpose(opened)
        if image.mode.startswith("I"):
            # Scans often have 16 bits of grey, which `convert` would clip to white.
            image = image.convert("I").point(lambda value: value / 257)
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("This is not a whole JPEG, PNG, WebP or GIF image.") from None
    image.info.clear()
    return image
