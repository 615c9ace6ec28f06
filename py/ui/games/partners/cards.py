"""What each card shows: the guesses that everyone saw, and a key for whoever holds one."""

import re

from engine.partners.keys import SIDES, Key, Kind
from engine.partners.moves import View
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners import texts
from ui.play.scene import Scene
from ui.words.board import COLOURS, Face, Token

MISSED = Text("промах: {names}", "a miss for {names}")
ON_YOUR_KEY = Text("на вашем ключе: {kind}", "on your key: {kind}")

_LABEL_LETTERS = 3


def sides_here(scene: Scene[View]) -> list[int]:
    return [side for side in SIDES if side in map(scene.view.game.side_of, scene.here)]


def acting(scene: Scene[View]) -> list[int]:
    """The sides that this screen moves for. With a key on show, that is its own alone."""
    return sides_here(scene) if scene.view.side is None else [scene.view.side]


def faces(scene: Scene[View], ctx: Context, *, key: Key | None, aside: Key | None = None) -> list[Face]:
    """`key` colours the cards. A guess is judged by the other key, so a guesser's own is only set `aside`."""
    game, names = scene.view.game, [texts.names(side, scene, ctx) for side in SIDES]
    misses = [
        Token(Kind.NEUTRAL.value, label, ctx.say(MISSED, names=name))
        for name, label in zip(names, labels(*names), strict=True)
    ]
    missed, fatal = [game.missed(side) for side in SIDES], game.fatal
    guessers = game.guessers if game.giver is None else (1 - game.giver,)
    if len(guessers) > 1:  # at the last chance, each side is barred from its own misses
        guessers = tuple(acting(scene)) or guessers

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


def labels(first: str, second: str) -> list[str]:
    """Short enough for a token. Names that begin alike are told apart by their ends, or where they part.

    >>> labels("Аня", "Алла"), labels("Александр", "Алексей"), labels("Марина", "Марта")
    (['Аня', 'Алл'], ['Ал-р', 'Ал-й'], ['Ма-и', 'Ма-т'])
    >>> labels("Игрок 1", "Лиса"), labels("Игрок 1 и Аня", "Игрок 12")
    (['И1', 'Лис'], ['И1', 'И12'])
    """
    short = [re.sub(r"^(\w)\w* (\d\d?)\b.*", r"\1\2", name)[:_LABEL_LETTERS] for name in (first, second)]
    if short[0] != short[1]:
        return short
    at = next((at for at in (-1, *range(len(first))) if first[at] != second[at:][:1]), len(first))
    return [f"{name[:2]}-{name[at:].lstrip()[:1]}".rstrip("-") for name in (first, second)]
