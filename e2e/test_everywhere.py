"""Real play from the single file, over HTTPS as on Wi-Fi, and in Firefox and WebKitGTK."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e.support import autoplay, codenames, table
from e2e.support.autoplay import play_a_round
from e2e.support.devices import TIMEOUT_MS, reload, wait_for_snapshot, wait_ready
from e2e.support.dice import HURRY, control
from e2e.support.other_browsers import firefox, webkit
from igroteka import lan
from igroteka.server import make_app, running
from ui.play import catalogue


def test_the_single_file_is_offered_and_plays_every_game_with_no_server(device, tmp_path):
    online = device()
    with online.expect_download() as download:
        online.get_by_role("link", name="Скачать одним файлом").click()
    file = shutil.copy(download.value.path(), tmp_path / "мои игры.html")
    online.close()

    page = device(file.as_uri(), offline=True, init_script=HURRY)
    expect(page.locator('a[href="#/table"]')).to_have_count(0)
    play_a_round(page, autoplay.WORDS_WITH_BOTS)
    page.evaluate(autoplay.GO, "#/liar")
    page.locator("summary", has_text="Настройки").click()
    page.get_by_text("Мастер", exact=True).click()
    for game in catalogue.NAMES:
        play_a_round(page, autoplay.SCRIPTS[game])

    page.evaluate(autoplay.GO, "#/")
    expect(reload(page).locator('a[href="#/liar"]', has_text="Продолжить")).to_be_visible()


def first_deal(page):
    """The dice and the board that a device with no saves is dealt."""
    page.evaluate(autoplay.GO, "#/liar")
    control(page, "start").click()
    control(page, "peek").wait_for()
    dice = page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes('liar')).sort()")
    page.evaluate(autoplay.GO, "#/device")
    control(page, "start").click()
    expect(codenames.cards(page)).to_have_count(25)
    board = codenames.cards(page).all_inner_texts()
    unseeded = page.evaluate(
        "async () => (await igroteka.interpreter.loadPyodide()).pyimport('random').random()"
    )
    return dice, board, unseeded


def test_two_starts_from_one_snapshot_deal_different_dice_and_boards(device):
    page = device(service_workers=True)
    wait_for_snapshot(page)
    deals = []
    for _ in range(2):
        page.evaluate(autoplay.GO, "#/privacy")
        page.evaluate("localStorage.clear()")
        expect(reload(page).locator("html")).to_have_attribute("data-start", "snapshot")
        deals.append(first_deal(page))
    for first, second in zip(*deals, strict=True):
        assert first != second


def test_a_table_gathers_over_https_with_the_generated_certificate(device, site, tmp_path):
    with running(make_app(site), tls=lan.tls_context(["127.0.0.1"], tmp_path)) as port:
        options = {"url": f"https://127.0.0.1:{port}/", "ignore_https_errors": True}
        host, guest = table.gather(device, ("Аня", "Боря"), **options)
        expect(host.get_by_text("Боря").first).to_be_visible()
        host.close()
        guest.close()


@pytest.fixture(scope="module")
def firefox_page(playwright):
    with firefox(playwright) as browser:
        page = browser.new_page()
        page.set_default_timeout(TIMEOUT_MS)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        yield page
        assert not errors


def test_firefox_plays_a_round(firefox_page, server):
    firefox_page.goto(server.url)
    play_a_round(wait_ready(firefox_page), autoplay.SCRIPTS["liars_dice"])
    expect(firefox_page.locator(".die-counted, .die-idle").first).to_be_visible()


def test_a_firefox_guest_joins_a_chromium_host(firefox_page, device):
    host = device("#/table")
    firefox_page.goto(table.create(host, "Аня"))
    table.join(wait_ready(firefox_page), "Боря")
    table.expect_link(firefox_page, "direct")
    firefox_page.locator("[data-seat=red-captain]").click()
    expect(host.locator("[data-team=red] .seat")).to_contain_text("Боря")
    firefox_page.goto("about:blank")


def test_webkit_plays_a_round(server):
    with webkit() as page:
        page.open(server.url)
        play_a_round(page, autoplay.SCRIPTS["liars_dice"])
        assert page.evaluate("() => document.querySelectorAll('.die-counted, .die-idle').length") > 5
