"""A QR code, drawn as one path."""

from functools import lru_cache
from itertools import groupby

from qrcodegen import QrCode, QrSegment

from ui.core.node import Node, h

BLANK = h("svg.qr", viewBox="0 0 1 1", aria_hidden=True)  # keeps a code's place

_QUIET_ZONE = 4


@lru_cache(maxsize=8)
def qr_code(text: str, label: str) -> Node:
    # Scoring all eight masks takes most of the time, and any of them scans.
    code = QrCode.encode_segments(QrSegment.make_segments(text), QrCode.Ecc.LOW, mask=2)
    matrix = [[code.get_module(x, y) for x in range(code.get_size())] for y in range(code.get_size())]
    strokes = []
    for y, row in enumerate(matrix, _QUIET_ZONE):
        x = _QUIET_ZONE
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                strokes.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    side = len(matrix) + 2 * _QUIET_ZONE
    return h(
        "svg.qr", h("path", d="".join(strokes)), viewBox=f"0 0 {side} {side}", role="img", aria_label=label
    )
