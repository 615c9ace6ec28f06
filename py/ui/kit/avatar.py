"""A face for someone with no camera: a paper token in an ink and a shape of their own."""

import re
import zlib
from functools import lru_cache

from ui.core.node import Node, h

_INKS = 8
_SHAPES = 3


@lru_cache(maxsize=128)
def avatar(who: str, name: str) -> Node:
    """The same on every screen, since it follows from the member's id."""
    look = zlib.crc32(who.encode())
    numbered = re.search(r" (\d\d?)$", name)  # «Игрок 2» and «Игрок 3» share their initial
    mark = numbered[1] if numbered else next((char for char in name if char.isalnum()), name[:1]).upper()
    return h("span.avatar", mark, data_ink=look % _INKS, data_shape=look // _INKS % _SHAPES, aria_hidden=True)
