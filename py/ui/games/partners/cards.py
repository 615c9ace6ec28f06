"""What each card shows: the guesses that everyone saw, and a key for whoever holds one."""

from engine.partners.game import Game
from engine.partners.keys import SIDES, Key, Kind
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners import texts
from ui.play.people import People
from ui.words.board import COLOURS, Face, Token

MISSED = Text("промах: {names}", "a miss for {names}")
ON_YOUR_KEY = Text("на вашем ключе: {kind}", "on your key: {kind}")

_LABEL_LETTERS = 3


def faces(
    game: Game, people: People, ctx: Context, *, key: Key | None = None, aside: Key | None = None
) -> list[Face]:
    """`key` colours the cards. A guess is judged by the other key, so a guesser's own is only set `aside`."""
    names = [texts.names(side, people, ctx) for side in game.sides]
    misses = [
        Token(Kind.NEUTRAL.value, label, ctx.say(MISSED, names=name))
        for name, label in zip(names, _labels(names), strict=True)
    ]
    missed, fatal = [game.missed(side) for side in SIDES], game.fatal
    guessers = game.guessers if game.giver is None else (1 - game.giver,)

    def face(card: int, word: str) -> Face:
        by = [side for side in SIDES if card in missed[side]]
        if card in game.found:
            return Face(word, Kind.AGENT.value, opened=True)
        if fatal and card == fatal.card:
            return Face(word, fatal.kind.value, opened=True)
        if len(by) == len(SIDES):
            return Face(word, Kind.NEUTRAL.value, opened=True)
        tokens = [misses[side] for side in by]
        if aside and aside[card] is not Kind.NEUTRAL:
            kind = aside[card].value
            tokens.insert(0, Token(kind, "", ctx.say(ON_YOUR_KEY, kind=ctx.say(COLOURS[kind]))))
        barred = bool(guessers) and all(side in by for side in guessers)
        return Face(word, key[card].value if key else None, barred=barred, tokens=tuple(tokens))

    return [face(card, word) for card, word in enumerate(game.words)]


def _labels(names: list[str]) -> list[str]:
    """Short enough for a token, and different: «Игрок 1» and «Игрок 2» become their numbers."""
    first, second = (name[:_LABEL_LETTERS] for name in names)
    return [first, second] if first != second else [str(side + 1) for side in SIDES]
