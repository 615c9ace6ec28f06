"""Drivers that play the dice games through their visible controls, in either language."""

import time

from playwright.sync_api import expect

# An init script for one device: pauses, and the clock that the rules read, run twenty times as fast.
# At a table it would hurry the network's time-outs too.
HURRY = """{
    const wait = setTimeout, now = performance.now.bind(performance);
    window.setTimeout = (run, ms, ...rest) => wait(run, ms >= 300 && ms <= 9000 ? ms / 20 : ms, ...rest);
    performance.now = () => now() * 20;
}"""

RESULT = ".result-page"
_READY = ":not([aria-disabled=true], [aria-busy=true])"
_LONGEST_MATCH = 240  # seconds
# Finding a control and pressing it are one step, since another player may move in between.
_TAKE_FIRST = """(selectors) =>
    selectors.map((selector) => document.querySelector(selector)).find(Boolean)?.click()"""


def control(page, action):
    """The game's button for `action`, once it can be used."""
    return page.locator(f"[data-action={action}]{_READY}")


def stored(saves):
    """Saves by key, as the `device` fixture takes them."""
    return {f"igroteka:{key}": text for key, text in saves.items()}


def visit(page, route, saves):
    """Put `saves` on the device and open `route` afresh, without the cost of a reload."""
    page.evaluate("location.hash = '#/'")
    expect(page.locator(".home")).to_be_visible()
    page.evaluate("(saves) => Object.assign(localStorage, saves) && null", stored(saves))
    page.evaluate("(route) => { location.hash = route }", route)
    expect(page.locator(".page:not(.home)")).to_be_visible()


def click(button):
    button.click()


def play_liar(page, press=click):
    """From a running match to its result: open with the smallest bid, and challenge every bid."""
    # Only these wait for the person; any other showdown moves on by itself.
    challenge, bid = control(page, "challenge"), control(page, "bid")
    watch = page.locator(".liar-afterwards [data-action=proceed]")
    result = page.locator(RESULT)
    while True:
        challenge.or_(bid).or_(watch).or_(result).first.wait_for()
        if result.count():
            return
        press(next(button for button in (challenge, bid, watch) if button.count()))


def play_together(pages, actions, until="[data-result]"):
    """Each page takes the first of `actions` that it is offered, until every page shows `until`."""
    moves = [*(f"[data-action={action}]{_READY}" for action in actions), ".covers.due button"]
    deadline = time.monotonic() + _LONGEST_MATCH
    while waiting := [page for page in pages if not page.locator(until).count()]:
        assert time.monotonic() < deadline, [page.inner_text("main") for page in waiting]
        for page in waiting:
            page.evaluate(_TAKE_FIRST, moves)
        waiting[0].wait_for_timeout(50)


def play_liar_together(pages, until="[data-result]"):
    """At a table or on one phone. Each round is one bid and a challenge."""
    play_together(pages, ["challenge", "bid", "proceed"], until)


def play_789(page, press=click):
    """From a running game to its result, which comes by itself."""
    roll, result = control(page, "roll"), page.locator(RESULT)
    while True:
        roll.or_(result).wait_for()
        if result.count():
            return
        press(roll)


def by_keyboard(button):
    """Reach `button` with Tab, see the focus on it, and press Enter."""
    button.wait_for()
    for _ in range(40):
        if button.evaluate("(button) => button.matches(':focus-visible')"):
            button.page.keyboard.press("Enter")
            return
        button.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {button}")
