"""Reads a QR code off the screen with ZXing, which shares no code with what drew it."""

from base64 import b64decode, b64encode

import zxingcpp

# The browser unpacks the screenshot, which spares the tests an image library.
_TO_GREY = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (char) => char.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const green = canvas.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 1);
    return [btoa(Array.from(green, (level) => String.fromCharCode(level)).join("")), height, width];
}"""


def read_qr(locator):
    """The text of the one QR code in a screenshot of `locator`."""
    grey, height, width = locator.page.evaluate(_TO_GREY, b64encode(locator.screenshot()).decode())
    (code,) = zxingcpp.read_barcodes(memoryview(b64decode(grey)).cast("B", (height, width)))
    return code.text
