"""Makes a phone's photo fit to keep: upright, small, and with nothing in it but the picture."""

import io
import warnings

from PIL import Image, ImageOps

from companion.model import limits
from companion.model.errors import Problem, not_a_picture
from companion.services.photos import LONGEST_SIDE
from wprint.i18n import _

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")


def prepared(upload: bytes, most_bytes: int = limits.STORED_PICTURE_BYTES) -> bytes:
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = _decoded(upload)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except Problem:
        raise
    except Exception:  # a damaged file can raise nearly anything from a decoder
        raise not_a_picture() from None
    while len(jpeg := _encoded(picture)) > most_bytes:
        picture.thumbnail((picture.width * 0.8, picture.height * 0.8))
    return jpeg


def is_prepared(jpeg: bytes) -> bool:
    """Whether this is a whole picture, of the kind that `prepared` makes."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
            plain = picture.mode == "RGB" and all(
                str(key).startswith(("jfif", "dpi")) for key in picture.info
            )
            small = max(picture.size) <= LONGEST_SIDE and len(jpeg) <= limits.STORED_PICTURE_BYTES
            return plain and small and picture.load() is not None
    except Exception:
        return False


def _decoded(upload: bytes) -> Image.Image:
    picture: Image.Image = Image.open(io.BytesIO(upload), formats=_FORMATS)
    if picture.width * picture.height > limits.PICTURE_PIXELS:
        raise _too_many_pixels()
    if picture.mode.startswith("I"):  # 16-bit grey would be clipped to white
        picture = picture.point(lambda level: level / 256).convert("L")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture = ImageOps.exif_transpose(picture).convert("RGBA")
    # Pasting onto a new page flattens transparency, and leaves location and all other data behind.
    page = Image.new("RGB", picture.size, "white")
    page.paste(picture, mask=picture)
    return page


def _encoded(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=82, optimize=True)
    return file.getvalue()


def _too_many_pixels() -> Problem:
    message = _(
        "That picture has more than {count} megapixels. Send a smaller one.",
        count=limits.PICTURE_PIXELS // 1_000_000,
    )
    return Problem(413, "too_large", message)
