"""Draw the pictures of the README and the host's guide from real screens. Run it when the look changes."""

import base64
from typing import Any

import environment

DOCS = environment.ROOT / "docs"
TV, LAPTOP, PHONE = (1280, 720), (1280, 800), (360, 680)
FAMILY = ("Мама", "Папа", "Вера", "Дедушка")
STYLE = """body { margin: 0; background: #f5ecd7 }
img { position: absolute; box-sizing: border-box; border: 7px solid #1b1713; border-radius: 20px;
      box-shadow: 0 6px 0 #8d8168 }"""

# A screen's node tree and size, and then its left, top and width in the picture.
Placed = tuple[Any, tuple[int, int], int, int, int]


def pictures() -> dict[str, tuple[tuple[int, int], list[Placed]]]:
    from tests.support import tour
    from tests.support.dice import table_of
    from tests.support.liar_device import enabled, tap
    from tests.support.table_device import wait
    from tests.support.tours import codenames, explain, telephone
    from ui.core.site_status import SiteStatus

    def stop(game: Any, name: str) -> Any:
        return next(device.page for each, device in game.pages() if each == name)

    dice = table_of("liars_dice", names=FAMILY)
    for action in ("bid", "bid", "bid", "challenge"):
        tap(next(device for device in dice if enabled(device, action)), action)
        wait(dice, 1)

    host, guest, *_, tv = room = tour.seated("codenames", "ru", 4)
    lobby = [device.page for device in (tv, host, guest)]
    for device in room[:-1]:
        device.act("camera")
    host.act("start")
    host.party.wait(1)
    host.app.set_site(SiteStatus(wide=True))
    key = stop(codenames, "uncovered")
    return {
        "screens": (
            (1400, 720),
            [
                (dice[-1].page, TV, 280, 24, 840),
                (key, PHONE, 24, 190, 270),
                (stop(explain, "word"), PHONE, 1106, 190, 270),
                (stop(codenames, "guess tv"), TV, 318, 478, 374),
                (stop(telephone, "tv page 1"), TV, 708, 478, 374),
            ],
        ),
        "guide-room": (
            (820, 340),
            [(lobby[0], TV, 160, 12, 500), (lobby[1], PHONE, 10, 60, 140), (lobby[2], PHONE, 670, 60, 140)],
        ),
        "guide-cities": ((640, 420), [(host.page, LAPTOP, 12, 12, 616)]),
        "guide-phone": ((290, 530), [(key, PHONE, 12, 12, 266)]),
    }


def main() -> None:
    environment.prepare(environment.TO_CHECK)
    environment.install_chromium()

    from playwright.sync_api import sync_playwright

    from e2e.support.devices import launch
    from e2e.support.stills import Stills

    with sync_playwright() as playwright:
        browser = launch(playwright)
        stills, sheet = Stills(browser), browser.new_page()

        def image(tree: Any, size: tuple[int, int], left: int, top: int, width: int) -> str:
            stills.resize(size)
            stills.draw(tree)
            source = f"data:image/png;base64,{base64.b64encode(stills.page.screenshot()).decode()}"
            return f'<img src="{source}" style="left: {left}px; top: {top}px; width: {width}px">'

        for name, ((width, height), screens) in pictures().items():
            sheet.set_viewport_size({"width": width, "height": height})
            sheet.set_content(f"<style>{STYLE}</style>" + "".join(image(*screen) for screen in screens))
            sheet.screenshot(path=DOCS / f"{name}.png")


if __name__ == "__main__":
    main()
