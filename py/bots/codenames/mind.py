"""A view in, an action out."""

from collections.abc import Generator
from random import Random

from bots.codenames import captain, operative
from bots.words.lexicon import Lexicon
from engine.codenames.actions import Action
from engine.codenames.view import View


def think(lexicon: Lexicon, view: View, rng: Random) -> Generator[None, None, Action | None]:
    """The next action of the bot whose move it is, given its view. None when no bot has anything to do.

    Yields between short slices of work. All that a bot remembers is read from the view.
    """
    me = view.thinker
    if me is None:
        return None
    style = me.bot or view.options.style
    if not me.captain:
        return operative.respond(lexicon, view, me, style)
    return (yield from captain.give_clue(lexicon, view, style, rng)) if view.has_key else None
