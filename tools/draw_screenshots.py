"""Draw the pictures of the README and the host's guide from real screens. Run it when the look changes."""

import base64
from typing import Any

import environment

DOCS = environment.ROOT / "docs"
TV, LAPTOP, PHONE = (1280, 720), (1280, 800), (360, 680)
ADDRESS = "https://igroteka.example/"
FAMILY = ("Мама", "Папа", "Вера", "Дедушка")
STYLE = """body { margin: 0; background: #f5ecd7 }
img { position: absolute; box-sizing: border-box; padding: 5px; border: 7px solid #1b1713;
      border-radius: 20px; background: #14302b; box-shadow: 0 6px 0 #8d8168 }"""
PHRASE = "Кот летит на Луну"
# That phrase by a finger: each stroke is an ink, a width and its points.
DRAWING = (
    (3, 2, "420,30 462,52 480,98 466,146 424,170 380,162 418,140 438,100 436,62 420,30"),
    (1, 2, "132,352 70,382 104,392 40,470 122,422 126,456 168,392"),
    (2, 2, "124,366 82,432 152,396"),
    (5, 1, "112,330 150,262 214,204 290,170 362,160 356,232 322,304 262,368 190,410 150,374 112,330"),
    (1, 1, "150,262 88,258 44,310 112,330"),
    (1, 1, "262,368 268,432 214,478 190,410"),
    (1, 1, "290,170 314,208 356,232"),
    (0, 1, "196,290 198,262 200,224 228,246 252,245 280,222 284,262 286,292 268,318 240,326 212,318 196,290"),
    (0, 1, "224,274 224,280"),
    (0, 1, "258,274 258,280"),
    (0, 0, "224,300 233,307 241,296 249,307 258,300"),
    (0, 0, "176,288 210,295 178,310"),
    (0, 0, "306,286 272,295 304,308"),
    (3, 1, "90,70 102,112 66,86 114,86 78,112 90,70"),
    (3, 1, "420,350 432,392 396,366 444,366 408,392 420,350"),
)

# A screen's node tree and size, and then its left, top and width in the picture.
Placed = tuple[Any, tuple[int, int], int, int, int]


def big_screen(game: str) -> tuple[Any, list[Any]]:
    """A table that was started on a TV, and the family's phones."""
    from engine.room.actions import ChooseGame
    from tests.support.network import Network
    from tests.support.social_device import Party

    party = Party(Network())
    tv = party.open("/screen")
    party.wait(1)
    phones = [party.guest(tv, name) for name in FAMILY]
    phones[0].seat.play(ChooseGame(game))
    party.wait(1)
    return tv, phones


def showdown() -> Any:
    from tests.support.liar_device import enabled, tap

    tv, phones = big_screen("liars_dice")
    for action in ("start", "bid", "bid", "bid", "challenge"):
        tap(next(phone for phone in phones if enabled(phone, action)), action)
        tv.party.wait(1)
    return tv.page


def drawing() -> Any:
    from engine.telephone.drawing import Pen
    from tests.support import telephone
    from tests.support.explain import having

    tv, phones = big_screen("telephone")
    artist = phones[0]
    artist.act("start")
    tv.party.wait(1)
    telephone.step(tv.party, PHRASE)
    for ink, width, points in DRAWING:
        artist.app.send(having(artist, "data-drawing")[0][1], Pen(ink, width))
        telephone.edit(artist, points)
    return artist.page


def pictures() -> dict[str, tuple[tuple[int, int], list[Placed]]]:
    from tests.support import tour
    from tests.support.tours import codenames
    from ui.core.site_status import SiteStatus

    tv, (leader, guest, *_) = big_screen("one_hint")
    lobby = [device.page for device in (tv, leader, guest)]

    tv, phones = big_screen("codenames")
    phones[0].act("start")
    tv.party.wait(1)
    captain = next(phone for phone in phones if phone.with_class("clue-form"))

    host, *_ = room = tour.seated("codenames", "ru", 4)
    for device in room[:-1]:
        device.act("camera")
    host.act("start")
    host.party.wait(1)
    host.app.set_site(SiteStatus(wide=True))

    shelf = next(screen for screen in tour.around_the_games() if screen.name == "tv alone").trees["ru", True]
    key = next(device.page for name, device in codenames.pages() if name == "uncovered")
    return {
        "screens": (
            (1400, 750),
            [
                (shelf, TV, 310, 16, 780),
                (captain.page, PHONE, 16, 120, 280),
                (drawing(), PHONE, 1104, 120, 280),
                (showdown(), TV, 310, 486, 384),
                (tv.page, TV, 706, 486, 384),
            ],
        ),
        "guide-room": (
            (1000, 390),
            [(lobby[0], TV, 196, 12, 608), (lobby[1], PHONE, 8, 40, 180), (lobby[2], PHONE, 812, 40, 180)],
        ),
        "guide-cities": ((640, 424), [(host.page, LAPTOP, 12, 12, 616)]),
        "guide-phone": ((290, 512), [(key, PHONE, 12, 12, 266)]),
    }


def main() -> None:
    environment.prepare(environment.TO_CHECK)
    environment.install_chromium()

    from playwright.sync_api import sync_playwright

    from e2e.support.devices import launch
    from e2e.support.stills import Stills
    from tests.support.device import Device

    Device.address = ADDRESS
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
