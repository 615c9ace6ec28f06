"""Time from a tap to the painted result in each game, and whether a long evening leaks memory."""

import argparse
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import CDPSession, Page

from e2e.support import autoplay
from e2e.support.studio import studio
from environment import install_chromium

GAMES = {
    "liars_dice": autoplay.LIARS_DICE,
    "seven_eight_nine": autoplay.SEVEN_EIGHT_NINE,
    "codenames": autoplay.WORDS_ON_ONE_DEVICE,
}
SLOWDOWN = 4

# The games' pauses end when the benchmark says so, never in the middle of a measured tap.
HOLD_PAUSES = """{
    const wait = setTimeout, held = [];
    window.setTimeout = (run, ms, ...rest) =>
        ms >= 100 && ms <= 9000 ? -held.push(run) : wait(run, ms, ...rest);
    window.endPauses = () => held.splice(0).forEach((run) => run());
}"""
# A tap lands at the start of a frame, and the clock stops when that frame has been painted:
# that is all the page's work, without the idle wait for the display or the sounds, which start after it.
# Untimed moves wait for no frame.
TAP = """async ([selectors, moves, timed]) => {
    const frame = () => timed || times.length % 25 === 0 ? new Promise(requestAnimationFrame) : null;
    const painted = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
    const settled = () => scheduler.postTask(() => {}, { priority: "user-visible" });
    const times = [];
    for (let idle = 0; times.length < moves; idle++) {
        if (idle > 300) throw new Error(`Nothing to tap in: ${document.body.innerText}`);
        await frame();
        const control = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
        if (control) {
            const start = performance.now();
            for (const type of ["pointerdown", "pointerup"])
                control.dispatchEvent(new PointerEvent(type, { bubbles: true }));
            control.click();
            await painted();
            times.push(performance.now() - start);
            idle = 0;
        }
        await settled();
        endPauses();
        await settled();
        await frame();
    }
    return times;
}"""
PYTHON_MEMORY = """async () => {
    const pyodide = await igroteka.interpreter.loadPyodide();
    const objects = pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())");
    return { python_objects: objects, python_heap_kb: pyodide._module.HEAP8.length >> 10 };
}"""


def play(page: Page, script: Any, moves: int, timed: bool = True) -> list[float]:
    page.evaluate(autoplay.GO, script.route)
    return list(page.evaluate(TAP, [list(script.taps), moves, timed]))


def memory(page: Page, tools: CDPSession) -> dict[str, int]:
    """Taken on the home screen, so that two readings compare."""
    page.evaluate(autoplay.GO, "#/")
    page.evaluate("endPauses()")
    tools.send("HeapProfiler.collectGarbage")
    python = page.evaluate(PYTHON_MEMORY)
    tools.send("HeapProfiler.collectGarbage")
    return {
        **python,
        "js_heap_kb": round(tools.send("Runtime.getHeapUsage")["usedSize"] / 1024),
        "dom_nodes": tools.send("Memory.getDOMCounters")["nodes"],
    }


def measure(page: Page, script: Any, taps: int, moves: int) -> dict[str, object]:
    tools = page.context.new_cdp_session(page)
    times = play(page, script, taps)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    slowed = play(page, script, taps)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    before = memory(page, tools)
    play(page, script, moves, timed=False)
    after = memory(page, tools)
    return {
        "median_ms": round(median(times), 1),
        "slowed_95th_percentile_ms": round(quantiles(slowed, n=20)[-1], 1),
        **{f"{name}_before_after": [before[name], after[name]] for name in before},
    }


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py input", description=__doc__)
    parser.add_argument("--moves", type=int, default=2000, help="played between the memory readings")
    parser.add_argument("--taps", type=int, default=150, help="timed in each game, at each speed")
    parser.add_argument("--game", choices=GAMES, action="append")
    options = parser.parse_args(argv)
    install_chromium()

    figures: dict[str, object] = {"taps": options.taps, "moves": options.moves}
    with studio() as device:
        for name in options.game or GAMES:
            page = device(motion=True, init_script=HOLD_PAUSES)
            figures[name] = measure(page, GAMES[name], options.taps, options.moves)
            print(name, figures[name], flush=True)
            page.close()
    return figures
