import io

import pytest
from PIL import Image

from wprint.jpeg import jpeg_size, without_metadata


def picture(mode="RGB", kind="JPEG", **options):
    Image.new(mode, (30, 20), "white").save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("progressive", [False, True])
def test_metadata_goes_and_the_picture_stays(progressive):
    exif = Image.Exif()
    exif[0x010E] = "at home"
    tagged = picture(progressive=progressive, exif=exif, comment="mine")
    assert jpeg_size(tagged) == (30, 20)
    assert without_metadata(tagged) == picture(progressive=progressive)


@pytest.mark.parametrize("content", [b"", picture(kind="PNG"), picture("L"), picture()[:40]])
def test_anything_else_is_refused(content):
    with pytest.raises(ValueError, match=r"JPEG|colours"):
        jpeg_size(content)
