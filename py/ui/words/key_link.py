"""A key as a link, for a player's own phone. It rides in the fragment, so no server sees it."""

import base64
import zlib
from collections.abc import Sequence

from base.errors import Malformed
from engine.words.cards import BOARD_SIZE, MAX_WORD
from ui.core.node import Node
from ui.core.screen import Context
from ui.kit.qr import qr_code
from ui.words.board import Face

_VERSION = "1"
_LETTERS = {"red": "r", "blue": "b", "agent": "a", "neutral": "n", "assassin": "x"}
_COLOURS = {letter: colour for colour, letter in _LETTERS.items()}
_SQUARES = {"red": "🟥", "blue": "🟦", "agent": "🟩", "neutral": "⬜", "assassin": "⬛"}
_RAW_DEFLATE = -15
_LONGEST_SCANNABLE = 700
_LONGEST_UNPACKED = BOARD_SIZE * (4 * MAX_WORD + 1)


def key_code(route: str, cards: Sequence[Face], label: str, ctx: Context) -> Node:
    """The QR code that opens these cards at a `key_screen`'s route."""
    link = f"{ctx.address}#{route}/{write(cards)}"
    return qr_code(_as_squares(cards) if ctx.site.single_file else link, label)


def write(cards: Sequence[Face]) -> str:
    """Words that would make the code too dense to scan are left out."""
    key = "".join(_LETTERS[card.colour] for card in cards if card.colour)
    packed = zlib.compress("\n".join(card.word for card in cards).encode(), 9, _RAW_DEFLATE)
    words = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{_VERSION}/{key}/{words if len(words) <= _LONGEST_SCANNABLE else ''}"


def read(path: str) -> tuple[Face, ...]:
    """Without words, cards are named by their place. Raises Malformed."""
    version, key, packed, *_ = f"{path}//".split("/")
    if version != _VERSION or len(key) != BOARD_SIZE or not set(key) <= _COLOURS.keys():
        raise Malformed("not a key")
    words = _unpack(packed) if packed else [str(place + 1) for place in range(BOARD_SIZE)]
    if len(words) != BOARD_SIZE or not all(word.strip() and len(word) <= MAX_WORD for word in words):
        raise Malformed("not a board")
    return tuple(Face(word, _COLOURS[letter]) for word, letter in zip(words, key, strict=True))


def _as_squares(cards: Sequence[Face]) -> str:
    """For a page opened from a file, which no phone can reach: a camera shows this text by itself."""
    squares = [_SQUARES[card.colour] for card in cards if card.colour]
    return "\n".join("".join(squares[row : row + 5]) for row in range(0, BOARD_SIZE, 5))


def _unpack(packed: str) -> list[str]:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), _LONGEST_UNPACKED).decode()
    except (ValueError, zlib.error) as error:
        raise Malformed("damaged words") from error
    if not inflater.eof:
        raise Malformed("cut short")
    return text.split("\n")
