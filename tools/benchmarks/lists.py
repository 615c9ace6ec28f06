"""How long the editor of own lists takes to open, to take a key and to answer a pause, by the list's size."""

import argparse
from itertools import islice, product
from statistics import median

from playwright.sync_api import Page

from e2e.support.studio import studio
from engine.words.lists.reading import MAX_ENTRIES
from environment import install_chromium
from ui.words.lists.saves import LISTS, WordList

SIZES = {"small": 200, "largest": MAX_ENTRIES}

# The pause in typing ends when the benchmark says so. The clock stops when the next frame has been painted.
HELPERS = """{
    const wait = setTimeout, held = [];
    window.setTimeout = (run, ms, ...rest) => ms > 250 && ms < 350 ? -held.push(run) : wait(run, ms, ...rest);
    window.endPauses = () => held.splice(0).forEach((run) => run());
    window.timed = async (action, done) => {
        const start = performance.now();
        action();
        do await new Promise(requestAnimationFrame); while (!done());
        await scheduler.postTask(() => {}, { priority: "user-blocking" });
        return performance.now() - start;
    };
}"""
OPEN = (
    """() => timed(() => location.hash = "#/lists/1", () => document.querySelector(".lists-cards button"))"""
)
KEY = """() => timed(() => document.execCommand("insertText", false, "я"), () => true)"""
PAUSE = """() => timed(endPauses, () => true)"""


def words(count: int) -> tuple[str, ...]:
    """Eight letters each; every tenth is a phrase."""
    stems = islice(map("".join, product("бвгдклмнпрст", "аеиоу", repeat=4)), 0, None, 97)
    return tuple(f"наш {stem}" if n % 10 == 9 else stem for n, stem in enumerate(islice(stems, count)))


def measure(page: Page, pauses: int) -> dict[str, float]:
    opening = page.evaluate(OPEN)
    page.locator("textarea").press("Control+Home")
    times = [(page.evaluate(KEY), page.evaluate(PAUSE)) for _ in range(pauses)]
    key, pause = map(median, zip(*times, strict=True))
    return {"open_ms": round(opening), "key_ms": round(key), "pause_ms": round(pause)}


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py lists", description=__doc__)
    parser.add_argument("--pauses", type=int, default=15, choices=range(1, 21), metavar="1-20")
    options = parser.parse_args(argv)
    install_chromium()

    figures = {}
    with studio() as device:
        for name, size in SIZES.items():
            stored = {f"igroteka:{LISTS.key}": LISTS.dump((WordList("Список", words(size)),))}
            page = device("#/lists", storage=stored, init_script=HELPERS)
            figures[name] = measure(page, options.pauses)
            page.close()
    small, largest = figures.values()
    return {**figures, "largest_to_small": {what: round(largest[what] / small[what], 1) for what in small}}
