"""«Испорченный телефон» with a finger: on one phone, and at a table with a TV."""

import struct

import pytest
from playwright.sync_api import expect

from e2e.support import table
from e2e.support.accessibility import barriers
from e2e.support.devices import reload, wait_until
from e2e.support.ink import INK, Finger
from e2e.support.table import action

TOUCH = {"has_touch": True, "is_mobile": True}
MARKUP = "<b>Кот</b> & <img src=x>"
HAS_WET_INK = """() => {
    const sheet = document.querySelector("[data-drawing]");
    return sheet.getContext("2d").getImageData(0, 0, sheet.width, sheet.height).data.some(Boolean);
}"""


def write(page, phrase):
    page.locator("[name=phrase]").fill(phrase)
    page.keyboard.press("Enter")


def last_extent(page, count):
    expect(page.locator(INK)).to_have_count(count)
    return page.locator(INK).last.evaluate(
        "it => { const b = it.getBBox(); return [b.x, b.y, b.width, b.height] }"
    )


def test_on_one_phone_ink_lands_under_the_finger_outlives_a_reload_and_is_saved_as_a_picture(device):
    page = device("#/telephone", **TOUCH)
    action(page, "start").click()
    action(page, "peek").click()
    write(page, MARKUP)
    action(page, "peek").click()
    finger = Finger(page)
    finger.drag(100 + 400j, 150 + 300j, 200 + 200j)
    wait_until(page, HAS_WET_INK)
    expect(page.locator(INK)).to_have_count(0)
    finger.lift()
    assert last_extent(page, 1) == pytest.approx([100, 200, 100, 200], abs=2)
    assert not page.evaluate(HAS_WET_INK)
    assert barriers(page) == []

    page.set_viewport_size({"width": 640, "height": 230})
    page.evaluate("scrollTo(0, 20)")
    finger.draw(300 + 400j, 350 + 250j, 400 + 100j)
    assert last_extent(page, 2) == pytest.approx([300, 100, 100, 300], abs=2)
    assert page.evaluate("[scrollY, visualViewport.scale]") == [20, 1]

    page.set_viewport_size({"width": 360, "height": 640})
    reload(page)
    action(page, "peek").click()
    page.locator("[data-drawing]").click()
    expect(page.locator(INK)).to_have_count(3)
    action(page, "done").click()
    action(page, "peek").click()
    write(page, "Две палки")
    for shown in (MARKUP, "Игрок 2", "Две палки"):
        action(page, "turn-page").press("Enter")
        expect(page.locator(".live")).to_contain_text(shown)
    with page.expect_download() as download:
        action(page, "share-album").click()
    signature, width, height = struct.unpack(">4s12xII", download.value.path().read_bytes()[:24])
    assert (signature, width, height > width) == (b"\x89PNG", 1136, True)


def test_a_stroke_that_is_under_way_when_time_ends_is_handed_in(device):
    page = device("#/telephone", **TOUCH)
    page.clock.install()
    reload(page)
    action(page, "settings").click()
    page.get_by_role("button", name="60", exact=True).click()
    action(page, "start").click()
    action(page, "peek").click()
    write(page, "Кот")
    action(page, "peek").click()
    Finger(page).drag(100 + 100j, 200 + 300j, 300 + 100j)
    page.clock.fast_forward(61_000)
    action(page, "peek").press("Enter")
    expect(page.locator(".phone-given path")).to_have_count(1)


def test_at_a_table_drawings_go_round_and_replay_on_the_tv(device):
    host = device("#/table/telephone", **TOUCH)
    link = table.create(host, "Аня")
    guest = table.join(device(link, **TOUCH), "Боря")
    tv = device(f"{link}/tv", viewport={"width": 1920, "height": 1080})
    tv.emulate_media(reduced_motion="no-preference")
    table.expect_status(tv, "seated")
    action(guest, "add-person").click()
    expect(guest.locator("[name=person]")).not_to_have_count(0)
    action(host, "start").click()
    for step in range(3):
        for page in (host, guest, guest):
            if page is guest:
                action(page, "peek").press("Enter")
            if step == 1:
                Finger(page).draw(100 + 100j, 200 + 300j, 300 + 100j)
                action(page, "done").click()
            else:
                expect(page.locator(".phone-given path")).to_have_count(step // 2)
                write(page, "Кот на крыше")
            expect(page.get_by_text("Отправляем")).to_have_count(0)
    action(host, "turn-page").press("Enter")
    expect(tv.locator(".live")).to_contain_text("Кот на крыше")
    action(host, "turn-page").press("Enter")
    expect(tv.locator(".live .phone-replay path")).to_have_css("animation-name", "phone-stroke")
    expect(tv.locator(".live figcaption")).to_contain_text("Боря")
    action(host, "heart").first.tap()
    expect(tv.locator(".live .phone-count")).to_have_text("1")
    assert tv.locator(".phone-board").bounding_box()["width"] >= 0.7 * 1920
    sizes = "all => all.map((it) => parseFloat(getComputedStyle(it).fontSize))"
    assert min(tv.locator(".phone-board :is(h2, p, b)").evaluate_all(sizes)) >= 32
    assert barriers(guest) == []
