"""What the application needs from whatever can decode a picture: Pillow, or a browser."""

from typing import Protocol

LONGEST_SIDE = 1280


class PhotoCodec(Protocol):
    def prepared(self, upload: bytes) -> bytes:
        """A JPEG fit to keep: upright, small, and with no metadata. Or raises a `Problem`."""

    def is_prepared(self, jpeg: bytes) -> bool: ...
