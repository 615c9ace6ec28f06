"""What the shared tests need to play a game: one module here for each.

OPTIONS     options that between them cover the game's ways, and keep a match short
PEOPLE      how many people may sit down to it with any of those, without bots
offered     (view, who, rng) -> the actions that `who`, a person, a bot or HOST, may take. Random picks must
            end a match. An action that comes with a parcel is a pair.
disguise    (state, who, rng) -> the state with only what `who` must not know changed
overturning (view) -> an action that changes the last verdict, while there is one. Only if words are judged.
"""

from importlib import import_module

from ui.play import catalogue


def support(name):
    return import_module(f"{__name__}.{name}")


JUDGED = [name for name in catalogue.NAMES if hasattr(support(name), "overturning")]
