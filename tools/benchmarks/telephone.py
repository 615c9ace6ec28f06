"""«Испорченный телефон»: how soon ink shows, what a drawing weighs, and twelve players over relays alone."""

import argparse
import zlib
from random import Random
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import expect

from e2e.support.devices import thread_clock
from e2e.support.ink import INK, Finger
from e2e.support.studio import studio
from e2e.support.table import action
from engine.telephone import pages
from environment import install_chromium
from tests.support.relays import Server, published
from tests.support.telephone import doodle, over_relays, sketch

# From a move's first listener to the end of the frame that shows it.
WATCH = """() => {
    window.times = [];
    addEventListener("pointermove", () => {
        const start = performance.now();
        scheduler.postTask(() => times.push(performance.now() - start), { priority: "user-blocking" });
    }, true);
}"""
_RELAYS: dict[str, tuple[bool, dict[str, Any]]] = {
    "published": (True, {}),
    "slow": (True, {"delay": (0.3, 1.5)}),
    "one_address": (True, {"one_address": True}),
    "one_relay": (False, {}),
}


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py telephone", description=__doc__)
    parser.add_argument("--only", choices=["ink", "bytes", "relays"])
    parser.add_argument("--seconds", type=int, default=60, help="of drawing, for the ink")
    parser.add_argument("--albums", type=int, default=12, help="that are opened, over relays")
    options = parser.parse_args(argv)
    figures = _ink(options.seconds) if options.only in (None, "ink") else {}
    figures |= _bytes() if options.only in (None, "bytes") else {}
    figures |= _relays(options.albums) if options.only in (None, "relays") else {}
    return {name: round(figure, 2) for name, figure in figures.items()}


def _ink(seconds: int) -> dict[str, float]:
    install_chromium()
    with studio() as device:
        page = device("#/telephone", has_touch=True, is_mobile=True, device_scale_factor=2)
        for name in ("start", "peek", "offer", "done", "peek"):
            action(page, name).first.press("Enter")
        busy_ms = thread_clock(page)
        page.evaluate(WATCH)
        finger, points, strokes = Finger(page), list[float](), list[float]()
        for line in doodle(Random(0), seconds):
            start = busy_ms()
            finger.drag(*line)
            drawn = busy_ms()
            finger.lift()
            expect(page.locator(INK)).to_have_count(len(strokes) + 1)
            points.append((drawn - start) / len(line))
            strokes.append(busy_ms() - drawn)
        times = page.evaluate("times")
    return {
        "point_cpu_ms": median(points),
        "stroke_cpu_ms": median(strokes),
        "point_to_paint_ms": median(times),
        "point_to_paint_p95_ms": quantiles(times, n=20)[-1],
    }


def _bytes() -> dict[str, float]:
    parcels = [pages.write(sketch(rng), rng).encode() for rng in map(Random, range(20))]
    return {
        "minute_bytes": median(map(len, parcels)),
        "minute_deflated_bytes": median(len(zlib.compress(each)) for each in parcels),
        "ten_minutes_bytes": len(pages.write(sketch(Random(0), 600), Random(0))),
    }


def _relays(albums: int) -> dict[str, float]:
    figures = dict[str, float]()
    for case, (is_listed, habits) in _RELAYS.items():
        servers = published(per_minute=60, **habits) if is_listed else [Server(per_minute=60)]
        load = over_relays(servers, albums=albums)
        figures |= {
            f"{case}_slowest_step_s": max(load.steps),
            f"{case}_page_s": median(load.turns),
            f"{case}_slowest_page_s": max(load.turns),
            f"{case}_host_per_minute": load.host_per_minute,
            f"{case}_refused": load.refused,
            "stored_letters": load.stored,
        }
        print(case, "done", flush=True)
    return figures
