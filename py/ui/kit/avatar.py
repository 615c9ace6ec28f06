"""A face for someone with no camera: a paper token in an ink and a shape of their own."""

import re
import zlib
from functools import lru_cache

from ui.core.node import Node, h

_SHAPES = 3


@lru_cache(maxsize=128)
def avatar(who: str, name: str, ink: int) -> Node:
    """The same on every screen: the room deals the ink, and the shape follows from the id."""
    shape = zlib.crc32(who.encode()) % _SHAPES
    numbered = re.search(r" (\d\d?)$", name)  # «Игрок 2» and «Игрок 3» share their initial
    mark = numbered[1] if numbered else next((char for char in name if char.isalnum()), name[:1]).upper()
    return h("span.avatar", mark, data_ink=ink, data_shape=shape, aria_hidden=True)
