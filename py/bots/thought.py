"""A bot thinks in slices so that the page stays alive. A script has no page, and runs them all at once."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")


def finish(thought: Generator[None, None, T], between_slices: Callable[[], object] = lambda: None) -> T:
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: T = done.value
            return result
        between_slices()
