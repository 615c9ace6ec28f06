"""«Угадай слова» in a browser: on one phone, and at a table with a TV."""

from playwright.sync_api import expect

from e2e.support import table
from e2e.support.accessibility import barriers, overflow
from e2e.support.devices import reload
from e2e.support.table import action


def live(page):
    return page.get_attribute("[data-word]", "data-word")


def drag(page, across, down=0):
    """A real finger, which the browser would scroll or go back for."""
    touch = page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        point = {"x": 180 + across * share, "y": 300 + down * share}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_on_one_phone_four_taps_lead_to_a_word_which_a_swipe_a_button_or_a_key_marks(device):
    page = device(has_touch=True, is_mobile=True)
    page.get_by_role("button", name="4–6").tap()
    page.locator(".lid-explain").click()
    action(page, "start").click()
    action(page, "begin").click()
    first = live(page)
    drag(page, 10, -200)
    assert (live(page), overflow(page)) == (first, (0, 0))
    for mark in (
        lambda: drag(page, 150),
        lambda: drag(page, -150, 40),
        lambda: page.keyboard.press("ArrowRight"),
        lambda: page.keyboard.press("ArrowLeft"),
        action(page, "got").click,
    ):
        word = live(page)
        mark()
        expect(page.locator("[data-word]")).not_to_have_text(word)
    assert page.url.endswith("#/explain")
    assert barriers(page) == []

    word = live(page)
    reload(page)
    expect(page.locator("[data-stage=paused] .explain-slip")).to_have_count(5)
    expect(page.locator(".explain-slip.got")).to_have_count(3)
    assert barriers(page) == []
    action(page, "begin").click()
    assert live(page) == word


def test_at_a_table_the_tv_shows_each_word_once_it_is_marked(device):
    host = device("#/table/explain")
    link = table.create(host, "Аня")
    guest = table.join(device(link), "Боря")
    tv = device(f"{link}/tv", viewport={"width": 1920, "height": 1080})
    table.expect_status(tv, "seated")
    host.get_by_role("button", name="Шляпа", exact=True).click()
    action(host, "start").click()
    for page in (guest, host):
        page.locator("[name=slip]").first.fill("Абырвалг")
        action(page, "done").click()
    action(host, "begin").click()
    words = set()
    for _ in range(10):
        word = live(host)
        words.add(word)
        expect(guest.locator("[data-word]")).to_have_count(0)
        expect(tv.get_by_text(word, exact=True)).to_have_count(0)
        host.keyboard.press("ArrowRight")
        expect(tv.get_by_text(word, exact=True)).to_have_count(1)
    assert (len(words), "Абырвалг" in words) == (10, True)
    expect(tv.locator(".explain-news")).to_contain_text("Жестами")
    assert tv.locator(".explain-board").bounding_box()["width"] >= 0.7 * 1920
    assert barriers(guest) == []
    action(guest, "fix").first.click()
    expect(tv.locator(".explain-lane b")).to_have_text("9")
