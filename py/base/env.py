"""Time and randomness, handed to the code that needs them."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Env:
    """`now` is in seconds and never runs backwards; its zero means nothing outside this page."""

    now: float
    rng: Random
