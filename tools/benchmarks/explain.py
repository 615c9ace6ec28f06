"""«Угадай слова»: from a swipe to the next word, on one phone and at a guest behind a slow relay."""

import argparse
from statistics import median
from typing import Any

from e2e.support import table
from e2e.support.devices import thread_clock, wait_until
from e2e.support.studio import studio
from e2e.support.table import action
from environment import install_chromium

_PHONE = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2, "motion": True}
_SWIPES, _SWIPE_EVERY_MS = 25, 1500
# On both the host and the guest, this makes a round trip 500 ms.
_SLOW_SOCKETS = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
    const copy = data.slice(0);
    setTimeout(() => this.readyState === WebSocket.OPEN && send.call(this, copy), 250);
};"""
# From the finger's lifting to the end of the first frame that has another word.
_WATCH = """() => {
    window.times = [];
    window.missed = 0;
    const live = () => document.querySelector("[data-word]")?.dataset.word;
    let word;
    addEventListener("pointerdown", () => (word = live()), true);
    addEventListener("pointerup", ({ timeStamp }) => {
        const note = () => times.push(performance.now() - timeStamp);
        const look = () => {
            if (live() && live() !== word) return scheduler.postTask(note, { priority: "user-blocking" });
            missed += 1;
            requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
    }, true);
}"""


def main(argv: list[str]) -> dict[str, object]:
    argparse.ArgumentParser(prog="bench.py explain", description=__doc__).parse_args(argv)
    install_chromium()
    with studio() as device:
        phone = device("#/explain", **_PHONE)
        for name in ("add-person", "start"):
            action(phone, name).press("Enter")
        figures = _turn("phone", phone)
        phone.close()

        slow = table.NO_WEBRTC + _SLOW_SOCKETS
        host = device("#/table/explain", init_script=slow)
        guest = table.join(device(table.create(host), init_script=slow, **_PHONE), "Боря")
        for name in ("start", "begin"):
            action(host, name).press("Enter")
        host.locator("[data-stage=last]").wait_for(timeout=90_000)
        action(host, "got").press("Enter")
        return figures | _turn("guest", guest)


def _turn(name: str, page: Any) -> dict[str, object]:
    action(page, "begin").press("Enter")
    page.wait_for_selector("[data-word]")
    page.evaluate(_WATCH)
    touch, busy_ms, costs = page.context.new_cdp_session(page), thread_clock(page), list[float]()
    for count in range(1, _SWIPES + 1):
        start = busy_ms()
        for kind, xs in (("touchStart", [100]), ("touchMove", [250]), ("touchEnd", [])):
            points = [{"x": x, "y": 300} for x in xs]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        times = wait_until(page, f"() => times.length === {count} && times")
        costs.append(busy_ms() - start)
        page.wait_for_timeout(_SWIPE_EVERY_MS)
    return {
        f"{name}_ms": round(median(times)),
        f"{name}_slowest_ms": round(max(times)),
        f"{name}_cpu_ms": round(median(costs)),
        f"{name}_missed_frames": page.evaluate("missed"),
    }
