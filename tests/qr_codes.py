"""Reads a QR code with a decoder that shares nothing with the encoder."""

import zxingcpp
from PIL import Image

MARGIN = 4


def decoded(dark):
    """The text of the code whose dark modules are these (x, y) pairs."""
    side = max(map(max, dark)) + 1 + 2 * MARGIN
    picture = Image.new("L", (side, side), "white")
    for x, y in dark:
        picture.putpixel((x + MARGIN, y + MARGIN), 0)
    [code] = zxingcpp.read_barcodes(picture.resize((side * 4, side * 4), Image.Resampling.NEAREST))
    return code.text
