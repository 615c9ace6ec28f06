"""A player who takes the first control on a list that is there to take. It works in any browser."""

import time
from contextlib import suppress
from dataclasses import dataclass

from playwright.sync_api import TimeoutError as ControlGone

from e2e.support.devices import START_TIMEOUT_MS

# Python's own listener is older, so by the time this one runs, the screen has been drawn.
GO = """(route) => new Promise((resolve) => {
    if (location.hash === route) resolve();
    addEventListener("hashchange", () => resolve(), { once: true });
    location.hash = route;
})"""
_PATIENCE_MS = 5000
FIRST_AVAILABLE = """(selectors) => selectors.find((selector) => document.querySelector(selector)) ?? null"""


def usable(action):
    return f"[data-action={action}]:not(:disabled, [aria-disabled=true], [aria-busy=true])"


@dataclass(frozen=True)
class Script:
    route: str
    taps: tuple[str, ...]  # The controls to take, the most wanted first.
    round_over: str  # What shows once a round has been played.


LIARS_DICE = Script(
    "#/liar",
    (
        *map(usable, ["rematch", "again", "proceed"]),
        "[data-action=peek][aria-pressed=false]",
        *map(usable, ["challenge", "bid", "start", "resume"]),
    ),
    round_over=usable("proceed"),
)
SEVEN_EIGHT_NINE = Script(
    "#/789",
    tuple(map(usable, ["rematch", "proceed", "roll", "start", "resume"])),
    round_over=usable("proceed"),
)
_WORD_GAME_TAPS = (
    *map(usable, ["scanned", "new-game", "open", "clue", "start"]),
    ".board .card:not([aria-disabled=true])",
)
WORDS_ON_ONE_DEVICE = Script("#/device", _WORD_GAME_TAPS, round_over=".board .card.opened")
WORDS_WITH_BOTS = Script("#/solo", _WORD_GAME_TAPS, round_over=".board .card.opened")


def play_a_round(page, script):
    """`page` needs only Playwright's `evaluate(function, argument)` and `click(selector, timeout)`."""
    page.evaluate(GO, script.route)
    deadline = time.monotonic() + START_TIMEOUT_MS / 1000
    while (found := page.evaluate(FIRST_AVAILABLE, [script.round_over, *script.taps])) != script.round_over:
        assert time.monotonic() < deadline, page.evaluate("() => document.body.innerText", None)
        if found:
            # A computer player may move meanwhile and take the control away; the next look finds another.
            with suppress(ControlGone):
                page.click(found, timeout=_PATIENCE_MS)
        else:
            time.sleep(0.1)
