"""The key as a link, for the captains' own phones. It rides in the fragment, so no server sees it."""

import base64
import zlib
from collections.abc import Sequence

from base.errors import Malformed
from engine.codenames.cards import BOARD_SIZE, MAX_WORD, Colour
from engine.codenames.view import Card

_VERSION = "1"
_LETTERS = {Colour.RED: "r", Colour.BLUE: "b", Colour.NEUTRAL: "n", Colour.ASSASSIN: "x"}
_COLOURS = {letter: colour for colour, letter in _LETTERS.items()}
_SQUARES = {Colour.RED: "🟥", Colour.BLUE: "🟦", Colour.NEUTRAL: "⬜", Colour.ASSASSIN: "⬛"}
_RAW_DEFLATE = -15
_LONGEST_SCANNABLE = 700
_LONGEST_UNPACKED = BOARD_SIZE * (4 * MAX_WORD + 1)


def write(cards: Sequence[Card]) -> str:
    """The path after "/key/". Words that would make the code too dense to scan are left out."""
    key = "".join(_LETTERS[card.colour] for card in cards if card.colour)
    packed = zlib.compress("\n".join(card.word for card in cards).encode(), 9, _RAW_DEFLATE)
    words = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{_VERSION}/{key}/{words if len(words) <= _LONGEST_SCANNABLE else ''}"


def read(path: str) -> tuple[Card, ...]:
    """Without words, cards are named by their place. Raises Malformed."""
    version, key, packed, *_ = f"{path}//".split("/")
    if version != _VERSION or len(key) != BOARD_SIZE or not set(key) <= _COLOURS.keys():
        raise Malformed("not a key")
    words = _unpack(packed) if packed else [str(place + 1) for place in range(BOARD_SIZE)]
    if len(words) != BOARD_SIZE or not all(word.strip() and len(word) <= MAX_WORD for word in words):
        raise Malformed("not a board")
    return tuple(Card(word, _COLOURS[letter], opened=False) for word, letter in zip(words, key, strict=True))


def as_squares(cards: Sequence[Card]) -> str:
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
