"""How long the editor of own lists takes to open, to take a key and to answer a pause, by the list's size.

Times are the processor's, spent on the page's main thread, so other work on the machine hardly shows in them.
"""

import argparse
from contextlib import ExitStack
from itertools import islice, product
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from base.codec import write_json
from e2e.support.server import serving
from e2e.support.studio import studio
from engine.words.lists.reading import MAX_ENTRIES
from environment import install_chromium
from ui.words.lists.saves import LISTS

SIZES = {"small": 200, "largest": MAX_ENTRIES}

# The pause in typing ends when the benchmark says so. An action ends when its frame has been painted.
HELPERS = """{
    const wait = setTimeout, held = [];
    window.setTimeout = (run, ms, ...rest) =>
        ms > 250 && ms < 350 ? -held.push(run) : wait(run, ms, ...rest);
    window.endPauses = () => held.splice(0).forEach((run) => run());
    window.painted = async (action, done) => {
        const until = performance.now() + 30_000;
        action();
        do {
            await new Promise(requestAnimationFrame);
            if (performance.now() > until) throw new Error(`Stuck at: ${document.body.innerText}`);
        } while (!done());
        await scheduler.postTask(() => {}, { priority: "user-blocking" });
    };
}"""
OPEN = """() =>
    painted(() => location.hash = "#/lists/1", () => document.querySelector(".lists-cards button"))"""
KEY = """() => painted(() => document.execCommand("insertText", false, "я"), () => true)"""
PAUSE = """() => painted(endPauses, () => true)"""


def words(count: int) -> tuple[str, ...]:
    """Eight letters each; every tenth is a phrase."""
    stems = islice(map("".join, product("бвгдклмнпрст", "аеиоу", repeat=4)), 0, None, 97)
    return tuple(f"наш {stem}" if n % 10 == 9 else stem for n, stem in enumerate(islice(stems, count)))


def measure(page: Page, pauses: int) -> dict[str, float]:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    def cost(action: str) -> float:
        before = busy_ms()
        page.evaluate(action)
        return busy_ms() - before

    opening = cost(OPEN)
    page.wait_for_timeout(5000)  # a player takes a while to find their place
    page.locator("textarea").press("Control+Home")
    times = [(cost(KEY), cost(PAUSE)) for _ in range(pauses)]
    key, pause = map(median, zip(*times, strict=True))
    return {
        "open_ms": round(opening),
        "key_ms": round(key),
        "pause_ms": round(pause),
        "first_pause_ms": round(times[0][1]),
    }


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py lists", description=__doc__)
    parser.add_argument("--pauses", type=int, default=15, choices=range(1, 21), metavar="1-20")
    parser.add_argument("--baseline", type=Path, help="another build's dist/, to time in the same run")
    options = parser.parse_args(argv)
    install_chromium()

    figures = {}
    with studio() as device, ExitStack() as servers:
        urls = {"": device.url}
        if options.baseline:
            urls["_baseline"] = servers.enter_context(serving(options.baseline)).url
        for (name, size), (build, url) in product(SIZES.items(), urls.items()):
            # Any build reads this form.
            oldest_form = {"version": 1, "data": [{"name": "Список", "words": words(size)}]}
            stored = {f"igroteka:{LISTS.key}": write_json(oldest_form)}
            page = device(f"{url}#/lists", storage=stored, init_script=HELPERS)
            figures[name + build] = measure(page, options.pauses)
            page.close()

    def ratios(other: str) -> dict[str, float]:
        return {what: round(ms / figures[other][what], 2) for what, ms in figures["largest"].items()}

    against = {"largest_to_baseline": ratios("largest_baseline")} if options.baseline else {}
    return {**figures, "largest_to_small": ratios("small"), **against}
