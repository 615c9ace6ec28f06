"""Five people on two phones and a TV, through three games at one link. The tests run in order."""

import re

import pytest
from playwright.sync_api import expect

from e2e.support import table
from e2e.support.codenames import active_team, cards, give_clue, key_of, open_card, press
from e2e.support.devices import reload, wait_ready
from e2e.support.dice import control, play_liar_together, play_together
from e2e.support.relays import NETWORK_NOISE
from e2e.support.table import action, expect_status

PEOPLE = ["Аня", "Боря", "Вера", "Гоша", "Даша"]


@pytest.fixture(scope="module")
def pages(module_device):
    module_device.expect_error(NETWORK_NOISE)
    host = module_device("#/table")
    tv = module_device(table.create(host, "Аня") + "/tv", viewport={"width": 1920, "height": 1080})
    expect_status(tv, "seated")
    return host, module_device("#/join"), tv


def choose(host, game):
    host.locator(f"[data-game={game}]").click()
    expect(host.locator(f"[data-game={game}]")).to_have_attribute("aria-pressed", "true")


def expect_played(pages, games):
    for page in pages:
        expect(page.locator(".evening-score li > [role=img]")).to_have_text([re.compile(f"из {games}$")] * 5)


def test_the_second_phone_joins_by_six_digits_and_both_add_people_who_have_none(pages):
    host, guest, tv = pages
    press(host, "invite")
    press(host, "show-digits")
    guest.fill("[name=code]", host.inner_text("[data-digits]"))
    guest.fill("[name=name]", "Гоша")
    press(guest, "enter")
    assert guest.inner_text(".check-word") == host.inner_text(".check-word")
    press(host, "accept-digits")
    expect_status(guest, "seated")
    host.keyboard.press("Escape")
    choose(host, "seven_eight_nine")
    for page, name, fields in ((host, "Боря", 1), (host, "Вера", 2), (guest, "Даша", 1)):
        press(page, "add-person")
        expect(page.locator("[name=person]")).to_have_count(fields)
        page.locator("[name=person]").last.fill(name)
        expect(tv.locator("main")).to_contain_text(name)


def test_they_play_789_through_a_reload(pages):
    host, guest, tv = pages
    for _ in range(4):
        host.locator(".seven-rounds button").first.press("Enter")
    press(host, "start")
    expect(tv.locator(".seven-middle")).to_be_visible()
    play_together(pages, ["roll"], until=".seven-middle .die")
    expect_status(reload(guest), "seated")
    play_together(pages, ["roll", "proceed"])
    expect_played(pages, 1)


def test_then_liars_dice_behind_covers_through_the_loss_of_their_host(pages):
    host, heir, tv = pages
    press(host, "new-game")
    table.confirm(host)  # the losers' tasks are still unopened
    choose(host, "liars_dice")
    press(host, "start")
    link = host.url
    control(heir, "peek").first.wait_for()
    assert heir.locator(".liar-own .die").count() == tv.locator(".liar-own .die").count() == 0
    host.goto("about:blank")
    action(heir, "take-over").click(timeout=60_000)
    expect_status(tv, "seated")
    host.goto(link)
    expect_status(wait_ready(host), "seated")
    play_liar_together(pages)
    expect_played(pages, 2)


def test_then_the_word_game_phone_against_phone_and_the_score_holds_all_five(pages):
    guest, host, tv = pages
    owners = (("Аня", guest), ("Гоша", host))
    press(host, "new-game")
    choose(host, "codenames")
    press(host, "by-device")
    for name in ("Боря", "Вера"):
        expect(tv.locator("[data-team]", has_text="Аня")).to_contain_text(name)
    movers = {
        tv.locator("[data-team]", has_text=name).get_attribute("data-team"): page for name, page in owners
    }
    press(host, "start")
    expect(cards(tv)).to_have_count(25)
    mover = movers[active_team(tv)]
    press(mover, "key")
    expect(mover.locator(".board .card[data-colour]")).to_have_count(25)
    key = key_of(mover)
    assert key_of(tv) == [None] * 25
    give_clue(mover, "ъмъ")
    assert key_of(mover) == [None] * 25
    open_card(mover, key.index("assassin"))
    expect_played(pages, 3)
    for name in PEOPLE:
        expect(tv.locator(".evening-score")).to_contain_text(name)
