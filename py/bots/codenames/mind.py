"""A view in, an action out."""

from collections.abc import Generator
from random import Random

from bots.codenames import captain, operative
from bots.words.lexicon import Lexicon
from engine.codenames.actions import Action
from engine.codenames.players import Style
from engine.codenames.view import Permit, Playing, View


def think(lexicon: Lexicon, view: View, rng: Random) -> Generator[None, None, Action | None]:
    """The next action of the bot whose view this is, or None when it has nothing to do.

    Yields between short slices of work. All that a bot remembers is read from the view.
    """
    if not isinstance(view.stage, Playing):
        return None
    style = view.you.bot or Style.CAREFUL
    if Permit.GIVE_CLUE in view.may:
        return (yield from captain.give_clue(lexicon, view.stage, style, rng))
    if Permit.MARK in view.may:
        return operative.respond(lexicon, view, view.stage, style)
    return None
