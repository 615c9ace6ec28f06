"""What every screen relies on: history, dialogs, storage and the patcher."""

import pytest
from playwright.sync_api import expect

from e2e.support.accessibility import barriers
from e2e.support.codenames import cards, press
from e2e.support.devices import reload, wait_ready
from e2e.support.table import confirm, create

BLOCKED = """Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('', 'SecurityError'); },
});"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };"


def heading(page):
    return page.get_by_role("heading", level=1)


def test_back_closes_a_dialog_first_and_then_retraces_the_way(device):
    page = device()
    page.get_by_role("link", name="Скрытый код").click()
    page.get_by_role("link", name="На одном экране").click()
    press(page, "words")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("[data-action=words]")).to_be_focused()
    page.go_back()
    page.get_by_role("link", name="Правила").click()
    page.get_by_role("button", name="Назад").click()
    expect(heading(page)).to_have_text("Скрытый код")
    page.go_back()
    expect(heading(page)).to_have_text("Игротека")


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_storage_that_fails_does_not_stop_play(device, script):
    page = device("#/device", init_script=script)
    expect(page.get_by_text("Браузер не даёт сохранять")).to_be_visible()
    press(page, "start")
    expect(cards(page)).to_have_count(25)


def test_an_unreadable_save_is_set_aside_with_a_message(device):
    page = device("#/device", storage={"igroteka:code-device": "{oops"})
    expect(page.get_by_text("Оно отложено, а не стёрто")).to_be_visible()
    assert page.evaluate("localStorage['igroteka:aside:code-device:1']") == "{oops"


@pytest.mark.parametrize("by_touch", [False, True], ids=["mouse", "touch"])
def test_a_double_tap_has_one_effect(device, by_touch):
    page = device("#/settings", has_touch=by_touch)
    sound = page.get_by_role("switch")
    if by_touch:
        box, tools = sound.bounding_box(), page.context.new_cdp_session(page)
        # Stamped with their own times, so that a slow machine cannot spread the taps apart.
        start = page.evaluate("Date.now()") / 1000
        for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
            finger = [{"x": box["x"] + 20, "y": box["y"] + 20}] * (kind == "touchStart")
            tools.send(
                "Input.dispatchTouchEvent",
                {"type": kind, "touchPoints": finger, "timestamp": start + step / 20},
            )
    else:
        sound.dblclick()
    page.get_by_role("button", name="English").click()
    expect(heading(page)).to_have_text("Settings")
    expect(sound).not_to_be_checked()


def test_data_is_exported_erased_and_imported_and_a_neighbours_is_left_alone(device):
    page = device("#/settings", storage={"other-app": "theirs"})
    page.get_by_label("Ваше имя").fill("<b>Саша</b>")
    with page.expect_download() as download:
        page.get_by_role("button", name="Сохранить в файл").click()
    page.get_by_role("button", name="Стереть всё").click()
    page.get_by_role("dialog").get_by_role("button", name="Стереть всё").click()
    expect(page.get_by_label("Ваше имя")).to_have_value("")
    assert page.evaluate("({...localStorage})") == {"other-app": "theirs"}

    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Загрузить из файла").click()
    chooser.value.set_files(download.value.path())
    page.get_by_role("dialog").get_by_role("button", name="Загрузить").click()
    expect(reload(page).get_by_label("Ваше имя")).to_have_value("<b>Саша</b>")


def test_the_plain_pages_have_no_barriers_in_either_language(device):
    page = device(viewport={"width": 320, "height": 568})
    for language in ("ru", "en"):
        expect(page.locator("html")).to_have_attribute("lang", language)
        for route in ("code", "code/rules", "settings", "privacy", "key/1/cut", ""):
            page.goto(f"{device.url}#/{route}")
            page.evaluate("new Promise(requestAnimationFrame)")
            assert barriers(page) == [], route
        page.locator("[data-language]").click()


def test_erasing_everything_is_not_undone_by_a_table_open_in_another_tab(device):
    table = device("#/table")
    create(table)
    settings = table.context.new_page()
    settings.goto(table.url.partition("#")[0] + "#/settings")
    wait_ready(settings).get_by_role("button", name="Стереть всё").click()
    confirm(settings)
    expect(table.locator(".home")).to_be_visible()
    assert wait_ready(table).evaluate("Object.keys(localStorage)") == []
