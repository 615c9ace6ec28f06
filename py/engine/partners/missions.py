"""The terms of a game, and the ladder of missions. Saves know a mission by its number."""

from dataclasses import dataclass
from typing import Annotated

from base.codec import Between
from engine.words.cards import MAX_WORD


@dataclass(frozen=True)
class Terms:
    turns: int
    misses: int | None = None  # on neutral cards; one more loses
    least: int = 1  # cards that a clue is for, and that are opened before the turn may be ended
    letters: int = MAX_WORD  # in a clue
    overtime: bool = True
    hard_words: bool = False


MISSIONS = (
    Terms(13),
    Terms(12, overtime=False),
    Terms(11, hard_words=True),
    Terms(10, misses=2),
    Terms(9, overtime=False),
    Terms(9, misses=1),
    Terms(11, letters=5),
    Terms(9, hard_words=True),
    Terms(11, least=2),
    Terms(8, overtime=False),
    Terms(10, least=2, letters=6),
    Terms(8, misses=1, overtime=False, hard_words=True),
)

Mission = Annotated[int, Between(1, len(MISSIONS))]


def terms(allowance: int, mission: int | None) -> Terms:
    return MISSIONS[mission - 1] if mission else Terms(allowance)
