"""What one player uploads with microphone and camera on.

Ten browsers with media would measure the processor, not the product. So one real connection is measured
while the other seats are held by pages without WebRTC, and the figure is multiplied by the number of
listeners. The camera films a panning field of noise, which needs every bit that it is allowed.
"""

import argparse
import tempfile
from pathlib import Path
from random import Random
from typing import Any

from e2e.support.media import WATCH_CONNECTIONS, expect_rising
from e2e.support.studio import studio
from e2e.support.table import NO_WEBRTC, action, create, join

_WIDTH, _HEIGHT, _FRAMES, _BLOCK = 480, 360, 48, 12
_SETTLE_MS, _MEASURE_MS = 15_000, 20_000
_IP_AND_UDP = 28
_SAMPLE = """async () => {
    const connection = connections.find((each) => each.connectionState === "connected");
    const stats = [...(await connection.getStats()).values()];
    const wire = stats.find((entry) => entry.type === "transport");
    const video = stats.find((entry) => entry.type === "outbound-rtp" && entry.kind === "video");
    return { ms: wire.timestamp, bytes: wire.bytesSent, packets: wire.packetsSent,
        frames: video.framesSent, size: `${video.frameWidth}x${video.frameHeight}` };
}"""


def main(argv: list[str]) -> dict[str, object]:
    parser = argparse.ArgumentParser(prog="bench.py voice", description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[2, 4, 6, 10], metavar="SIZE", help="members")
    sizes = sorted(parser.parse_args(argv).sizes)
    figures: dict[str, object] = {}
    with tempfile.TemporaryDirectory() as folder, studio() as device:
        film = Path(folder) / "noise.y4m"
        film.write_bytes(_film())
        flags = [f"--use-file-for-fake-video-capture={film}"]
        sender = device("#/table", init_script=WATCH_CONNECTIONS, flags=flags)
        link = create(sender)
        pages = [sender, join(device(link, init_script=WATCH_CONNECTIONS), "Зритель")]
        for size in sizes:
            while len(pages) < size:
                pages.append(join(device(link, init_script=NO_WEBRTC), f"Гость {len(pages)}"))
            _press_both(sender)
            expect_rising(pages[1], energy=1, frames=1)
            figures[str(size)] = _measure(sender, listeners=size - 1)
            _press_both(sender)
    return figures


def _press_both(page: Any) -> None:
    action(page, "microphone").click()
    action(page, "camera").click()


def _measure(page: Any, listeners: int) -> dict[str, object]:
    page.wait_for_timeout(_SETTLE_MS)
    before = page.evaluate(_SAMPLE)
    page.wait_for_timeout(_MEASURE_MS)
    after = page.evaluate(_SAMPLE)
    ms, sent, packets, frames = (after[name] - before[name] for name in ("ms", "bytes", "packets", "frames"))
    each = (sent + packets * _IP_AND_UDP) * 8 / ms
    return {
        "picture": after["size"],
        "frames_per_second": round(frames * 1000 / ms, 1),
        "kbit_per_listener": round(each),
        "kbit_in_all": round(each * listeners),
    }


def _film() -> bytes:
    rng, width = Random(0), _WIDTH + _FRAMES * 4
    bands = [
        bytes(level for level in rng.randbytes(width // _BLOCK) for _ in range(_BLOCK))
        for _ in range(_HEIGHT // _BLOCK)
    ]
    no_colour = b"\x80" * (_WIDTH * _HEIGHT // 2)
    frames = (
        b"FRAME\n" + b"".join(band[shift : shift + _WIDTH] * _BLOCK for band in bands) + no_colour
        for shift in range(0, _FRAMES * 4, 4)
    )
    return f"YUV4MPEG2 W{_WIDTH} H{_HEIGHT} F24:1 Ip A1:1 C420jpeg\n".encode() + b"".join(frames)
