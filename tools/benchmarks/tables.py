"""Real browsers play at one table, and the simulation plays many games on a hostile network."""

import argparse
import os
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from math import ceil
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks._bots import install_dictionaries
from benchmarks._meters import COUNT_STORED, Meter, with_ratio
from e2e.support import table
from e2e.support.devices import reload, wait_for_snapshot
from e2e.support.server import serving
from e2e.support.studio import studio
from tests.support.simulation import GAMES_AT_A_TABLE, faults, simulate

SMALL_TABLE = 4
RELOADS = 5
TYPING_MS = 1500  # a name takes no less
Figures = defaultdict[str, list[float]]

# All browsers run on this machine, so their clocks agree.
STOPWATCH = """{
    const now = () => performance.timeOrigin + performance.now();
    const moments = (window.moments = {});
    let opened = 0;
    addEventListener("click", (event) => { moments.tap = performance.timeOrigin + event.timeStamp; }, true);
    new MutationObserver(() => {
        if (document.documentElement.hasAttribute("data-ready")) moments.ready ??= now();
        if (document.querySelector("[data-status=seated]")) moments.seated ??= now();
        if (document.querySelector(".tool[data-link=direct]")) moments.direct ??= now();
        const count = document.querySelectorAll(".board .card.opened").length;
        if (count > opened) moments.opened = now();
        opened = count;
    }).observe(document, { subtree: true, childList: true, attributes: true });
}"""
TAP = """(selector) => new Promise(function tap(done) {
    const control = document.querySelector(`${selector}:not(:disabled)`);
    control ? done(control.click()) : setTimeout(tap, 100, done);
})"""
NEXT_OPENED = """(since) => new Promise(function check(done) {
    moments.opened > since ? done(moments.opened) : setTimeout(check, 100, done);
})"""


def between(page: Any, start: str, end: str) -> float:
    moments = page.evaluate("moments")
    return float(moments[end] - moments[start])


def play(meters: list[Meter], figures: Figures) -> None:
    """One game to its end. A turn is a mark on a card, and its opening."""
    pages = [meter.page for meter in meters]
    game, size = table.Game(pages).start(), len(pages)
    figures["leaks"] += [page.locator(".board .card[data-colour]").count() for page in pages[2:]]
    game.give_clue()
    operative = game.operative
    for place in game.closed(game.team)[:-1]:  # after the last, the result takes the board's place
        busy, stored = sum(map(Meter.busy_ms, meters)), sum(map(Meter.characters, meters))
        for control in (f".board .card:nth-child({place + 1})", "[data-action=open]"):
            operative.evaluate(TAP, control)
            operative.wait_for_timeout(700)  # polling the pages meanwhile would take their processor time
        tap = operative.evaluate("moments.tap")
        figures[f"tap_to_{size}_screens_ms"].append(max(it.evaluate(NEXT_OPENED, tap) for it in pages) - tap)
        figures[f"main_threads_of_{size}_ms"].append(sum(map(Meter.busy_ms, meters)) - busy)
        figures[f"characters_on_{size}"].append(sum(map(Meter.characters, meters)) - stored)
    game.mark(game.closed(game.team)[0])
    table.action(operative, "open").click()


def at_a_table(device: Any, url: str, players: int) -> Figures:
    figures, script = Figures(list), STOPWATCH + COUNT_STORED
    host = device(f"{url}#/table", own_browser=True, init_script=script)
    link, meters = table.create(host, "Игрок 1"), [Meter(host)]
    while len(meters) < players:
        page = device(link, own_browser=True, init_script=script)
        page.wait_for_timeout(TYPING_MS)
        table.join(page, f"Игрок {len(meters) + 1}")
        table.expect_link(page, "direct")
        figures["join_ms"].append(between(page, "tap", "seated"))
        figures["join_to_direct_ms"].append(between(page, "tap", "direct"))
        meters.append(Meter(page))
    play(meters, figures)
    for meter in meters[1:SMALL_TABLE]:
        table.expect_status(reload(meter.page), "seated")
        figures["rejoin_ms"].append(between(meter.page, "ready", "seated"))
    device.close()
    return figures


def on_a_repeat_visit(device: Any, url: str) -> Figures:
    """Most reloads are of a page that has its snapshot by then."""
    figures, link = Figures(list), table.create(device(f"{url}#/table", own_browser=True), "Игрок 1")
    page = device(url, own_browser=True, service_workers=True, init_script=STOPWATCH)
    wait_for_snapshot(page)
    page.goto(link)
    table.join(page, "Игрок 2")
    for _ in range(RELOADS):
        table.expect_link(page, "direct")
        table.expect_status(reload(page), "seated")
        figures["rejoin_from_snapshot_ms"].append(between(page, "ready", "seated"))
    device.close()
    return figures


def in_browsers(players: int, rounds: int, baseline: Path | None) -> dict[str, Any]:
    """The builds take turns, so that a drifting machine treats them alike."""
    with studio() as device, ExitStack() as servers:
        urls = [device.url, *([servers.enter_context(serving(baseline)).url] if baseline else [])]
        builds = [Figures(list) for _ in urls]
        sizes = [*[SMALL_TABLE] * rounds, *{players} - {SMALL_TABLE}]
        for sitting in [*(partial(at_a_table, players=size) for size in sizes), partial(on_a_repeat_visit)]:
            for url, figures in zip(urls, builds, strict=True):
                for name, values in sitting(device, url).items():
                    figures[name] += values
    leaks = sum(builds[0].pop("leaks"))
    medians = {name: with_ratio([median(each[name]) for each in builds]) for name in builds[0]}
    return {"players": players, "leaks": leaks, **medians}


def in_simulation(seeds: range, workers: int) -> tuple[Counter[str], dict[int, dict[str, int]]]:
    """The counts of all tables together, and the faults of each table that had any."""
    counts: Counter[str] = Counter()
    failing = {}
    with ProcessPoolExecutor(workers, initializer=install_dictionaries) as pool:
        for seed, evening in zip(seeds, pool.map(simulate, seeds), strict=True):
            counts.update(evening)
            if found := faults(evening):
                failing[seed] = found
                print(f"seed {seed}: {found}", file=sys.stderr)  # a whole run takes many minutes
    return counts, failing


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py tables", description=__doc__)
    parser.add_argument("--players", type=int, default=10, choices=[0, *range(4, 11)], help="0: no browsers")
    parser.add_argument("--games", type=int, default=1000, help="simulated games, four at each table")
    parser.add_argument("--seed", type=int, default=0, help="of the first simulated table")
    parser.add_argument("--workers", type=int, default=os.cpu_count(), help="processes for the simulation")
    parser.add_argument("--rounds", type=int, default=2, help="games at a table of four")
    parser.add_argument("--baseline", type=Path, help="another build's dist/, to time in the same run")
    options = parser.parse_args(argv)
    real = in_browsers(options.players, options.rounds, options.baseline) if options.players else {}
    seeds = range(options.seed, options.seed + ceil(options.games / GAMES_AT_A_TABLE))
    simulated, failing = in_simulation(seeds, options.workers)
    return {
        **real,
        "simulated_games": simulated.pop("games", 0),
        **simulated,
        "leaks": real.get("leaks", 0) + simulated["leaks"],
        "failing_seeds": failing,
    }
