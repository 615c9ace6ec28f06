"""Real browsers play at one table, and the simulation plays many games on a hostile network."""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from math import ceil
from statistics import median
from typing import Any

from e2e.support import table
from e2e.support.devices import reload
from e2e.support.studio import studio
from tests.support.simulation import GAMES_AT_A_TABLE, faults, simulate

SMALL_TABLE = 4
GAMES_AT_THE_SMALL_TABLE = 2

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
NEXT_OPENED = """(since) => new Promise(function check(done) {
    moments.opened > since ? done(moments.opened) : setTimeout(check, 100, done);
})"""
DESCRIBE = """async (offer) => {
    window.bare = new RTCPeerConnection({ iceServers: [] });
    window.channel = bare.createDataChannel("bare", { negotiated: true, id: 0 });
    if (offer) {
        channel.onmessage = (event) => channel.send(event.data);
        await bare.setRemoteDescription(offer);
    }
    await bare.setLocalDescription();
    while (bare.iceGatheringState !== "complete") await new Promise((done) => setTimeout(done, 20));
    return bare.localDescription.toJSON();
}"""
ROUND_TRIPS = """async (answer) => {
    await bare.setRemoteDescription(answer);
    while (channel.readyState !== "open") await new Promise((done) => setTimeout(done, 20));
    const times = [];
    while (times.length < 30) {
        await new Promise((done) => setTimeout(done, 50));
        const start = performance.now();
        await new Promise((done) => { channel.onmessage = done; channel.send("ping"); });
        times.push(performance.now() - start);
    }
    bare.close();
    return times;
}"""


def between(page: Any, start: str, end: str) -> float:
    moments = page.evaluate("moments")
    return float(moments[end] - moments[start])


def play(pages: list[Any]) -> tuple[list[float], int]:
    """One game to its end: each card's time from the tap to the last screen, and the colours leaked."""
    game = table.Game(pages).start()
    leaks = sum(page.locator(".board .card[data-colour]").count() for page in pages[2:])
    game.give_clue()
    operative, times = game.operative, []
    for place in game.closed(game.team):
        game.mark(place)
        for page in pages:
            page.locator(".board .card.marked:not(.opened)").wait_for()
        table.action(operative, "open").click()
        operative.wait_for_timeout(500)  # polling the pages meanwhile would take their processor time
        tap = operative.evaluate("moments.tap")
        times.append(max(page.evaluate(NEXT_OPENED, tap) for page in pages) - tap)
    game.expect_stage("over")
    table.action(game.host, "new-game").click()
    return times, leaks


def in_browsers(players: int) -> dict[str, float]:
    with studio() as device:
        host = device("#/table", own_browser=True, init_script=STOPWATCH)
        link, pages, joins, directs = table.create(host, "Игрок 1"), [host], [], []

        def grow(size: int) -> None:
            while len(pages) < size:
                page = device(link, own_browser=True, init_script=STOPWATCH)
                pages.append(table.join(page, f"Игрок {len(pages) + 1}"))
                table.expect_link(page, "direct")
                joins.append(between(page, "tap", "seated"))
                directs.append(between(page, "tap", "direct"))

        grow(SMALL_TABLE)
        small = [play(pages) for _ in range(GAMES_AT_THE_SMALL_TABLE)]
        bare = median(host.evaluate(ROUND_TRIPS, pages[1].evaluate(DESCRIBE, host.evaluate(DESCRIBE))))
        rejoins = []
        for page in pages[1:]:
            table.expect_status(reload(page), "seated")
            table.expect_link(page, "direct")
            rejoins.append(between(page, "ready", "seated"))
        grow(players)
        full_times, full_leaks = play(pages)
    times = sorted(time for game_times, _ in small for time in game_times)
    return {
        "players": len(pages),
        "leaks": full_leaks + sum(leaks for _, leaks in small),
        "join_ms": round(median(joins)),
        "join_to_direct_ms": round(median(directs)),
        "rejoin_ms": round(median(rejoins)),
        "tap_to_every_screen_ms": round(median(times)),
        "tap_to_every_screen_p90_ms": round(times[len(times) * 9 // 10]),
        "tap_to_every_screen_full_table_ms": round(median(full_times)),
        "bare_round_trip_ms": round(bare, 1),
        "tap_to_round_trip_ratio": round(median(times) / bare, 1),
    }


def in_simulation(seeds: range, workers: int) -> tuple[Counter[str], dict[int, dict[str, int]]]:
    """The counts of all tables together, and the faults of each table that had any."""
    counts: Counter[str] = Counter()
    failing = {}
    with ProcessPoolExecutor(workers) as pool:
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
    options = parser.parse_args(argv)
    real = in_browsers(options.players) if options.players else {}
    seeds = range(options.seed, options.seed + ceil(options.games / GAMES_AT_A_TABLE))
    simulated, failing = in_simulation(seeds, options.workers)
    return {
        **real,
        "simulated_games": simulated.pop("games", 0),
        **simulated,
        "leaks": real.get("leaks", 0) + simulated["leaks"],
        "failing_seeds": failing,
    }
