"""This game's cards as the board draws them."""

from collections.abc import Iterable

from engine.codenames.cards import Card
from ui.words.board import Face


def face(card: Card) -> Face:
    return Face(card.word, card.colour.value if card.colour else None, card.opened)


def faces(cards: Iterable[Card]) -> list[Face]:
    return [face(card) for card in cards]
