"""What the shared tests need to play a game: one module here for each.

OPTIONS     options that between them cover the game's ways, and keep a match short
PEOPLE      how many people may sit down to it with any of those, without bots
offered     (view, who, rng) -> the actions that `who`, a person, a bot or HOST, may take. Random picks must
            end a match. An action that comes with a parcel is a pair.
disguise    (state, who, rng) -> the state with only what `who` must not know changed
"""

from importlib import import_module


def support(name):
    return import_module(f"{__name__}.{name}")
