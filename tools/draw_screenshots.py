"""Draw the README's picture, docs/screens.png, by playing the built site. Run it when the look changes."""

import base64
from collections.abc import Iterator
from typing import Any

import environment

PICTURE = environment.ROOT / "docs" / "screens.png"
GAP = 16


def screens(page: Any) -> Iterator[bytes]:
    from e2e.support import codenames, dice
    from tests.support.dice import liar_at, seven_at

    def shot() -> bytes:
        page.mouse.move(0, 0)
        page.evaluate("document.fonts.ready")
        return bytes(page.screenshot())

    dice.visit(page, "#/solo", {})
    page.click("[data-seat=red-captain]")
    codenames.press(page, "start")
    page.locator(".clue-form").wait_for()
    yield shot()

    dice.visit(page, "#/partners-bot", {})
    codenames.press(page, "start")
    codenames.cards(page).first.wait_for()
    yield shot()

    dice.visit(page, "#/hint", {})
    codenames.press(page, "start")
    page.locator("[data-action=pass]").wait_for()
    yield shot()

    bids = [(4, 3), (5, 5), (6, 5)]
    dice.visit(page, "#/liar/play", liar_at("15532", "2346", "156", "24455", opener=1, bids=bids, coach=True))
    dice.control(page, "peek").click()
    yield shot()

    dice.visit(page, "#/789/play", seven_at(["Мама", "Папа", "Вера", "Дедушка"], 7, 7, 8, 7, 5, 7, 7))
    yield shot()


def main() -> None:
    environment.prepare(environment.TO_CHECK)
    environment.install_chromium()

    from e2e.support.devices import PHONE
    from e2e.support.studio import studio

    with studio() as device:
        page = device(device_scale_factor=1.5)
        pictures = [base64.b64encode(picture).decode() for picture in screens(page)]
        row = "".join(
            f'<img src="data:image/png;base64,{picture}" width={PHONE["width"]} style="border-radius: 16px">'
            for picture in pictures
        )
        sheet = page.context.new_page()
        sheet.set_viewport_size({**PHONE, "width": len(pictures) * (PHONE["width"] + GAP) - GAP})
        sheet.set_content(f'<body style="margin: 0; display: flex; gap: {GAP}px">{row}')
        sheet.screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    main()
