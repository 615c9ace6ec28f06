"""An evening that starts on a big screen, and a table that moves between a browser's tabs."""

import time

from playwright.sync_api import expect

from e2e.support import table
from e2e.support.accessibility import barriers
from e2e.support.autoplay import FIRST_AVAILABLE, usable
from e2e.support.codenames import cards, key_of
from e2e.support.devices import TIMEOUT_MS, reload, wait_until
from e2e.support.qr import read_qr
from e2e.support.relays import NETWORK_NOISE
from e2e.support.table import action, confirm, expect_status
from engine.room.actions import RoomRefusal
from ui.play import catalogue
from ui.play.texts import REFUSALS

TV = {"width": 1920, "height": 1080}
# The most wanted first. Each is a move that the whole room should see.
FIELDS = [".clue-form input", ".hint-form input", "[name=phrase]"]
BUTTONS = [*map(usable, ["open", "got", "begin", "show-hints", "proceed", "roll", "bid", "challenge"])]
CARD = ".board .card:not([aria-disabled=true], .opened)"
COVER = ".covers.due button"


def move(phones):
    """Whoever has a move makes it."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while time.monotonic() < deadline:
        for phone in phones:
            found = phone.evaluate(FIRST_AVAILABLE, [*FIELDS, *BUTTONS, CARD, COVER])
            if found in FIELDS:
                for field, word in zip(phone.locator(found).all(), ("ъмъмъ", "ъфъфъ"), strict=False):
                    field.fill(word)
                return phone.keyboard.press("Enter")
            if found:
                phone.locator(found).first.click()
            if found and found != COVER:
                return None
        phones[0].wait_for_timeout(100)
    raise AssertionError([phone.inner_text("main") for phone in phones])


def start(leader, game):
    leader.click(f"[data-game={game}]")
    expect(leader.locator(f"[data-game={game}]")).to_have_attribute("aria-pressed", "true")
    seats = catalogue.rules(game).seats(catalogue.rules(game).options.hint(), 2)
    for added in range(leader.locator("[name=person]").count(), (seats.least - 2) * (seats.bots == "never")):
        action(leader, "add-person").click()
        expect(leader.locator("[name=person]")).to_have_count(added + 1)
    leader.locator("[data-action=start], [data-action=fill-and-start]").click()


def test_a_table_starts_on_the_big_screen_and_phones_play_every_game(device):
    device.expect_error(NETWORK_NOISE)
    tv = device(viewport=TV)
    action(tv, "big-screen").click()
    link = tv.get_attribute("[data-table-link]", "data-table-link")
    assert read_qr(tv.locator(".poster .qr")) == link
    expect(tv.locator("[data-digits]")).to_be_visible()
    anya = table.join(device(link), "Аня")

    bob = device(link, locale="en-GB")
    expect(bob.locator("[data-speak]:visible")).to_have_text(["Русский", "English"])
    bob.click("[data-speak=en]")
    table.join(bob, "Bob")
    expect(anya.get_by_role("alert")).to_contain_text("Bob")
    assert barriers(tv) == []

    expect_status(reload(tv), "seated")
    expect(tv.locator(".poster")).to_contain_text("Игрой управляет Аня")
    for page in (anya, bob):
        expect(page.locator("[data-action=table-menu]")).to_have_attribute("data-link", "direct")
    for game in catalogue.NAMES:
        start(anya, game)
        for page in (tv, anya, bob):
            expect(page.locator(".gathering")).to_have_count(0)
        before = tv.inner_html("main")
        move([anya, bob])
        wait_until(tv, "(before) => document.querySelector('main').innerHTML !== before", before)
        if not action(anya, "end-game").count():
            action(anya, "game-menu").click()
        action(anya, "end-game").click()
        confirm(anya)
        expect(tv.locator(".poster")).to_be_visible()


def test_a_second_tab_takes_the_hosts_seat_in_mid_game_or_joins_as_someone_else(device):
    device.expect_error(NETWORK_NOISE)
    first = device("#/table/partners")
    link = table.create(first, "Аня")
    guest = table.join(device(link), "Боря")
    expect(first.locator(".gathering")).to_contain_text("Боря")
    action(first, "start").click()
    expect(cards(first)).to_have_count(25)
    key = key_of(first)

    second = device.tab(first, link)
    action(second, "continue-here").click()
    expect_status(first, "replaced")
    expect_status(second, "seated")
    assert key_of(second) == key
    second.fill(".clue-form input", "ъмъ")
    second.keyboard.press("Enter")
    expect(guest.locator("main")).to_contain_text("ъмъ")

    table.join_beside(reload(first), "Вера")
    expect(first.locator(".absence")).to_contain_text(REFUSALS[RoomRefusal.SAW_SECRET].ru)
    expect_status(second, "seated")
