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
FIELD = "main form input:not(:disabled)"
# Types a word into each field beside this one, and gives their form.
FILL_IN = """(field) => {
    const words = ["природа", "движение", "история", "работа", "праздник"];
    for (const each of field.form.querySelectorAll("input")) {
        each.value = words[(window.wordsTyped = (window.wordsTyped ?? 0) + 1) % words.length];
        each.dispatchEvent(new Event("input", { bubbles: true }));
    }
    return field.form;
}"""
FIRST_AVAILABLE = """(selectors) => selectors.find((selector) => document.querySelector(selector)) ?? null"""


def usable(action):
    return f"[data-action={action}]:not(:disabled, [aria-disabled=true], [aria-busy=true])"


@dataclass(frozen=True)
class Script:
    route: str
    taps: tuple[str, ...]  # The controls to take, the most wanted first.
    round_over: str  # What shows once a round has been played.


_CARD = ".board .card:not([aria-disabled=true], .opened)"
_UNTRIED_CARD = f"{_CARD}:not(:has(.card-token[data-colour=neutral]))"
_COVER = ".covers.due button"
_YES = "[data-scope=overlays] dialog .primary"
_BOARD_OPENED = ".board .card.opened"


def _taps(*actions):
    return (_YES, *map(usable, ["rematch", *actions, "start"]))


_WORD_GAME_TAPS = (*_taps("scanned", "new-game", "open", "clue"), _CARD)
WORDS_WITH_BOTS = Script("#/solo", _WORD_GAME_TAPS, _BOARD_OPENED)

# One for each game in the catalogue, on one device.
SCRIPTS = {
    "codenames": Script("#/device", _WORD_GAME_TAPS, _BOARD_OPENED),
    "explain": Script("#/explain", _taps("begin", "reveal", "skip"), ".explain-slip"),
    "telephone": Script(
        "#/telephone", (*_taps("turn-page", "only-write"), FIELD, _COVER), usable("turn-page")
    ),
    "one_hint": Script("#/hint", (*_taps("proceed", "pass", "show-hints"), FIELD, _COVER), usable("proceed")),
    "partners": Script("#/partners-bot", (*_taps("open"), FIELD, _COVER, _UNTRIED_CARD), _BOARD_OPENED),
    "liars_dice": Script(
        "#/liar",
        (
            *_taps("again", "proceed"),
            "[data-action=peek][aria-pressed=false]",
            *map(usable, ["challenge", "bid", "resume"]),
        ),
        usable("proceed"),
    ),
    "seven_eight_nine": Script("#/789", _taps("proceed", "roll", "resume"), usable("proceed")),
}


def play_a_round(page, script):
    """`page` needs only Playwright's `evaluate(function, argument)` and `click(selector, timeout)`."""
    page.evaluate(GO, script.route)
    deadline = time.monotonic() + START_TIMEOUT_MS / 1000
    while (found := page.evaluate(FIRST_AVAILABLE, [script.round_over, *script.taps])) != script.round_over:
        assert time.monotonic() < deadline, page.evaluate("() => document.body.innerText", None)
        if found == FIELD:
            page.evaluate(f"(field) => ({FILL_IN})(document.querySelector(field)).requestSubmit()", FIELD)
        elif found:
            # A computer player may move meanwhile and take the control away; the next look finds another.
            with suppress(ControlGone):
                page.click(found, timeout=_PATIENCE_MS)
        else:
            time.sleep(0.1)
