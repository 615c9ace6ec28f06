"""What the conformance suite and the simulation need to play a game: one module here for each.

PEOPLE      how many people may sit down to it, without bots
offered     (view, rng) -> actions that the view allows; random picks must start a game and end it
disguise    (state, who, rng) -> the state with only what `who` must not know changed
"""

from importlib import import_module


def support(name):
    return import_module(f"{__name__}.{name}")
