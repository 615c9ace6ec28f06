"""Time from a tap to the painted result in each game, and whether a long evening leaks memory."""

import argparse
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import CDPSession, Page

from benchmarks._meters import COUNT_STORED, Meter, with_ratio
from e2e.support import autoplay
from e2e.support.server import serving
from e2e.support.studio import studio
from environment import install_chromium
from ui.play import catalogue

SLOWDOWN = 4
TURNS = 3

# The games' pauses end when the benchmark says so, never in the middle of a measured tap.
HOLD_PAUSES = """{
    const [wait, clear, now] = [setTimeout, clearTimeout, performance.now.bind(performance)];
    const held = new Map();
    let last = 0, skipped = 0;
    window.setTimeout = (run, ms, ...rest) =>
        ms >= 100 ? (held.set(--last, [run, ms]), last) : wait(run, ms, ...rest);
    window.clearTimeout = (id) => held.delete(id) || clear(id);
    window.endPauses = (longest = 9000) =>
        [...held].forEach(([id, [run, ms]]) => ms <= longest && held.delete(id) && run());
    window.skipSecond = () => (skipped += 1000);
    performance.now = () => now() + skipped;
}"""
# A tap lands at the start of a frame, and the clock stops when that frame has been painted:
# that is all the page's work, without the idle wait for the display or the sounds, which start after it.
# Untimed moves wait for no frame.
TAP = """async ([selectors, moves, timed]) => {
    const fillIn = FILL_IN;
    const frame = () => timed || times.length % 25 === 0 ? new Promise(requestAnimationFrame) : null;
    const painted = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
    const settled = () => scheduler.postTask(() => {}, { priority: "user-visible" });
    const find = () => selectors.map((selector) => document.querySelector(selector)).find(Boolean);
    const times = [];
    for (let idle = 0; times.length < moves; idle++) {
        if (idle > 300) throw new Error(`Nothing to tap in: ${document.body.innerText}`);
        if (idle > 100) skipSecond(); // only a turn's clock is left to run
        await frame();
        const control = find();
        if (control) {
            const form = control.matches("input") && fillIn(control);
            const start = performance.now();
            for (const type of ["pointerdown", "pointerup"])
                control.dispatchEvent(new PointerEvent(type, { bubbles: true }));
            form ? form.requestSubmit() : control.click();
            await painted();
            times.push(performance.now() - start);
            idle = 0;
        }
        await settled();
        if (find()?.dataset.action !== "proceed") endPauses(); // a showdown is always left by a tap
        await settled();
        await frame();
    }
    return times;
}""".replace("FILL_IN", autoplay.FILL_IN)
PYTHON_MEMORY = """async () => {
    const pyodide = await igroteka.interpreter.loadPyodide();
    const objects = pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
    return { python_objects: objects, python_heap_kb: pyodide._module.HEAP8.length >> 10 };
}"""


def play(page: Page, script: Any, moves: int, timed: bool = True) -> list[float]:
    page.evaluate(autoplay.GO, script.route)
    return list(page.evaluate(TAP, [list(script.taps), moves, timed]))


def opens(page: Page, route: str) -> bool:
    """An older build stays on its home screen, if it lacks the game."""
    page.evaluate(autoplay.GO, route)
    return not page.locator("a[href='#/privacy']").count()


def memory(page: Page, tools: CDPSession) -> dict[str, int]:
    """Taken on the home screen, so that two readings compare."""
    page.evaluate(autoplay.GO, "#/")
    page.evaluate("endPauses(Infinity)")
    tools.send("HeapProfiler.collectGarbage")
    python = page.evaluate(PYTHON_MEMORY)
    tools.send("HeapProfiler.collectGarbage")
    return {
        **python,
        "js_heap_kb": round(tools.send("Runtime.getHeapUsage")["usedSize"] / 1024),
        "dom_nodes": tools.send("Memory.getDOMCounters")["nodes"],
    }


def time_taps(meters: list[Meter], script: Any, taps: int, slowdown: int) -> list[list[float]]:
    """The pages take turns, so that a drifting machine treats them alike."""
    times: list[list[float]] = [[] for _ in meters]
    for _ in range(TURNS):
        for meter, own in zip(meters, times, strict=True):
            meter.tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            own.extend(play(meter.page, script, taps // TURNS))
            meter.tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return times


def measure(pages: list[Page], script: Any, taps: int, moves: int) -> dict[str, object]:
    meters = list(map(Meter, pages))
    for page in pages:
        page.mouse.click(0, 0)  # or the browser takes the made-up taps for a keyboard's, and shows the focus
    times = time_taps(meters, script, taps, 1)
    figures: dict[str, object] = {
        "median_ms": with_ratio(list(map(median, times))),
        "main_thread_ms": with_ratio([meter.busy_ms() / taps for meter in meters]),
        "characters_stored": with_ratio([meter.characters() / taps for meter in meters]),
    }
    slowed = time_taps(meters, script, taps, SLOWDOWN)
    figures["slowed_95th_percentile_ms"] = with_ratio([quantiles(each, n=20)[-1] for each in slowed])
    play(pages[0], script, moves // 4, timed=False)  # to fill the caches
    before = memory(pages[0], meters[0].tools)
    play(pages[0], script, moves, timed=False)
    after = memory(pages[0], meters[0].tools)
    return figures | {f"{name}_before_after": [before[name], after[name]] for name in before}


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py input", description=__doc__)
    parser.add_argument("--moves", type=int, default=2000, help="played between the memory readings")
    parser.add_argument("--taps", type=int, default=150, help="timed in each game, at each speed")
    parser.add_argument("--game", choices=catalogue.NAMES, action="append")
    parser.add_argument("--baseline", type=Path, help="another build's dist/, to time in the same run")
    options = parser.parse_args(argv)
    install_chromium()

    figures: dict[str, object] = {"taps": options.taps, "moves": options.moves}
    with studio() as device, ExitStack() as servers:
        urls = [device.url]
        if options.baseline:
            urls.append(servers.enter_context(serving(options.baseline)).url)
        for name in options.game or catalogue.NAMES:
            # With its permissions listed, a page is refused the wake lock and asks again on every tap.
            pages = [
                device(url, motion=True, init_script=HOLD_PAUSES + COUNT_STORED, permissions=None)
                for url in urls
            ]
            script = autoplay.SCRIPTS[name]
            having_it = [pages[0], *(page for page in pages[1:] if opens(page, script.route))]
            figures[name] = measure(having_it, script, options.taps, options.moves)
            print(name, figures[name], flush=True)
            for page in pages:
                page.close()
    return figures
