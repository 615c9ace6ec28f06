"""The site in a browser, outside pytest: for scripts, screenshots and benchmarks.

PYTHONPATH=py:tools:. .venv/bin/python -m e2e.support.studio FOLDER '#/' '#/liar'
"""

import re
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.support.devices import DESKTOP, PHONE, Devices, launch
from e2e.support.server import serving
from sitebuild import build


@contextmanager
def studio():
    """Give what the `device` fixture gives, and print the pages' errors at the end."""
    with (
        serving(build()) as server,
        sync_playwright() as playwright,
        closing(Devices(playwright, launch(playwright), server.url)) as device,
    ):
        try:
            yield device
        finally:
            for problem in device.problems:
                print(problem, file=sys.stderr)


def screenshots(page, stem):
    """Save the page as it stands to STEM-360.png and STEM-1440.png."""
    original = page.viewport_size
    for viewport in (PHONE, DESKTOP):
        page.set_viewport_size(viewport)
        page.screenshot(path=f"{stem}-{viewport['width']}.png")
    page.set_viewport_size(original)


if __name__ == "__main__":
    with studio() as device:
        for route in sys.argv[2:]:
            page = device(route)
            page.wait_for_load_state("networkidle")
            screenshots(page, Path(sys.argv[1]) / ("-".join(re.findall(r"\w+", route)) or "home"))
