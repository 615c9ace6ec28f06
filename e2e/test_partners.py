"""«Напарники» in a browser: at a table of two, and on one device."""

from playwright.sync_api import expect

from e2e.support import table
from e2e.support.accessibility import barriers
from e2e.support.codenames import cards, key_of, press
from e2e.support.devices import reload
from e2e.support.qr import read_qr


def open_card(page, place):
    cards(page).nth(place).click()
    press(page, "open")
    expect(cards(page).nth(place)).to_contain_class("opened")


def peek(page, side):
    page.locator("[data-action=key]").nth(side).click()
    expect(page.locator(".board .card[data-colour]")).to_have_count(25)
    key = key_of(page)
    press(page, "cover")
    return key


def test_two_people_at_a_table_find_all_the_agents(device):
    host = device("#/table/partners")
    guest = table.join(device(table.create(host, "Аня")), "Боря")
    expect(host.locator(".gathering")).to_contain_text("Боря")
    assert barriers(host) == []
    press(host, "start")
    keys = {}
    for page in (host, guest):
        expect(cards(page)).to_have_count(25)
        keys[page] = key_of(page)
    giver, guesser = host, guest
    found = set()
    for _ in range(2):
        giver.fill(".clue-form input", "ъмъ")
        giver.keyboard.press("Enter")
        expect(guesser.locator(".pair-status")).to_contain_text("ъмъ")
        assert barriers(guesser) == []
        agents = {place for place, kind in enumerate(keys[giver]) if kind == "agent"}
        for place in agents - found:
            open_card(guesser, place)
        found |= agents
        giver, guesser = guesser, giver
    expect(guest.locator("[data-result]")).to_contain_text("все агенты за 2 хода")
    assert barriers(host) == []
    press(host, "new-game")
    expect(guest.locator(".gathering")).to_be_visible()


def test_on_one_device_keys_are_covered_or_scanned_and_a_bot_can_be_the_partner(device):
    page = device("#/partners")
    press(page, "start")
    key = peek(page, 0)
    expect(page.locator(".board [data-colour]")).to_have_count(0)
    assert barriers(page) == []
    open_card(page, key.index("agent"))

    reload(page)
    press(page, "key-code")
    page.locator("[data-action=show-code]").first.click()
    link = read_qr(page.locator("dialog .qr"))
    page.keyboard.press("Escape")
    cards(page).nth(key.index("assassin")).click()
    last_tap = page.locator("[data-action=open]").bounding_box()
    press(page, "open")
    expect(page.locator("[data-result]")).to_contain_text("1 из 15")
    rematch = page.locator("[data-action=rematch]").bounding_box()
    assert rematch["y"] + rematch["height"] <= last_tap["y"]

    page.goto(link)
    expect(page.get_by_role("heading", name="Ваш ключ")).to_be_visible()
    assert key_of(page) == key

    page.evaluate("location.hash = '#/partners-bot'")
    press(page, "start")
    expect(cards(page)).to_have_count(25)
    page.fill(".clue-form input", "путешествовать")
    press(page, "clue")
    expect(page.locator(".pair-clues .pair-guess").first).to_be_attached()
