"""Looks at a page's WebRTC connections from outside the app."""

import time

from playwright.sync_api import expect

from e2e.support.devices import TIMEOUT_MS
from e2e.support.table import action

# Give it to a device as its `init_script`.
WATCH_CONNECTIONS = """window.connections = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) { super(config); connections.push(this); }
};
window.captured = [];
const capture = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);  // none on about:blank
if (capture) navigator.mediaDevices.getUserMedia = async (wish) => {
    const stream = await capture(wish);
    captured.push(...stream.getTracks());
    return stream;
};"""

_TOTALS = """async () => Promise.all(connections.map(async (connection) => {
    const totals = { energy: 0, frames: 0, sent: 0 };
    if (connection.connectionState === "connected") (await connection.getStats()).forEach((entry) => {
        if (entry.type === "inbound-rtp") {
            totals.energy += entry.totalAudioEnergy ?? 0;
            totals.frames += entry.framesDecoded ?? 0;
        }
        if (entry.type === "outbound-rtp") totals.sent += entry.bytesSent;
    });
    return totals;
}))"""
# The fake microphone beeps twice a second, so a window this long always holds a beep.
_WINDOW_MS = 1200
_AUDIBLE = {"energy": 1e-3, "frames": 0, "sent": 0}


def switch(page, source, on=True):
    action(page, source).click()
    expect(action(page, source)).to_have_attribute("aria-pressed", str(on).lower())


def rising(page):
    """On how many connections audio energy, decoded frames and media bytes sent rise within one window."""
    before = page.evaluate(_TOTALS)
    page.wait_for_timeout(_WINDOW_MS)
    pairs = list(zip(before, page.evaluate(_TOTALS), strict=False))
    return {
        name: sum(new[name] - old[name] > least for old, new in pairs) for name, least in _AUDIBLE.items()
    }


def expect_rising(page, **counts):
    """`expect_rising(page, energy=2, frames=0)`: two members are heard, and nobody is seen."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while not counts.items() <= (found := rising(page)).items():
        assert time.monotonic() < deadline, f"wanted {counts}, and found {found}"


def live_captures(page):
    return page.evaluate("captured.filter((track) => track.readyState === 'live').map((track) => track.kind)")
