"""What is on a page travels as a parcel: a salt, a sign for its kind, and the phrase or the strokes.

Everyone sees a parcel's hash, so without the salt an offered phrase could be found by trying them all.
"""

import re
from random import Random

from base import typed
from base.errors import Malformed
from engine.telephone import drawing
from engine.telephone.drawing import STROKE, Drawing

MAX_PHRASE = 100
MAX_DRAWING = 8_000  # letters, which one packet holds

Content = str | Drawing

_PAGE = re.compile(f"[0-9a-f]{{16}}(?:=(.{{1,{MAX_PHRASE}}})|~(.{{1,{MAX_DRAWING}}}))")


def is_blank(content: Content) -> bool:
    return typed.is_blank(content) if isinstance(content, str) else drawing.is_blank(content)


def write(content: Content, rng: Random) -> str:
    salt = f"{rng.getrandbits(64):016x}"
    if isinstance(content, str):
        return f"{salt}={' '.join(content.split())[:MAX_PHRASE]}"
    return f"{salt}~{' '.join(drawing.fitted(content, MAX_DRAWING))}"


def read(parcel: str) -> Content:
    """Raises Malformed."""
    found = _PAGE.fullmatch(parcel)
    if found is None:
        raise Malformed("not a page")
    content: Content = found[1] or tuple(found[2].split(" "))
    if not (found[1] or all(map(STROKE.fullmatch, content))) or is_blank(content):
        raise Malformed("neither a phrase nor a drawing")
    return content
