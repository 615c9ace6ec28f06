"""Three people, one link, three games. The tests run in order, on one table."""

import re

import pytest
from playwright.sync_api import expect

from e2e.support import table
from e2e.support.codenames import cards, key_of, open_card, press
from e2e.support.devices import reload, wait_ready
from e2e.support.dice import control, play_together
from e2e.support.relays import NETWORK_NOISE
from e2e.support.table import action, expect_status


@pytest.fixture(scope="module")
def pages(module_device):
    module_device.expect_error(NETWORK_NOISE)
    return [*table.gather(module_device, ["Аня", "Боря"]), module_device("#/join")]


def choose(host, game):
    host.locator(f"[data-game={game}]").click()
    expect(host.locator(f"[data-game={game}]")).to_have_attribute("aria-pressed", "true")


def expect_played(pages, games):
    for page in pages:
        expect(page.locator(".evening-score li > [role=img]")).to_have_text([re.compile(f"из {games}$")] * 3)


def test_the_third_joins_by_six_digits_and_a_check_word(pages):
    host, _, third = pages
    press(host, "invite")
    press(host, "show-digits")
    third.fill("[name=code]", host.inner_text("[data-digits]"))
    third.fill("[name=name]", "Вера")
    press(third, "enter")
    assert third.inner_text(".check-word") == host.inner_text(".check-word")
    press(host, "accept-digits")
    expect_status(third, "seated")
    host.keyboard.press("Escape")


def test_they_play_789_through_a_reload(pages):
    host, guest, _ = pages
    choose(host, "seven_eight_nine")
    press(host, "start")
    expect(guest.locator(".seven-middle")).to_be_visible()
    play_together(pages, ["roll"], until=".seven-middle .die")
    expect_status(reload(guest), "seated")
    play_together(pages, ["roll", "proceed"])
    expect_played(pages, 1)


def test_then_liars_dice_through_the_loss_of_their_host(pages):
    host, heir, third = pages
    press(host, "new-game")
    choose(host, "liars_dice")
    press(host, "start")
    link = host.url
    control(third, "peek").wait_for()
    host.goto("about:blank")
    action(heir, "take-over").click(timeout=60_000)
    expect_status(third, "seated")
    host.goto(link)
    expect_status(wait_ready(host), "seated")
    play_together(pages, ["challenge", "bid", "proceed"])
    expect_played(pages, 2)


def test_then_the_word_game_with_a_bot_and_the_score_holds_all_three(pages):
    red, host, blue = pages
    press(host, "new-game")
    choose(host, "codenames")
    for page, seat in ((red, "red-captain"), (blue, "blue-captain"), (host, "red-operative")):
        page.locator(f"[data-seat={seat}]").click()
        expect(page.locator(f"[data-seat={seat}]")).to_have_count(0)
    expect(host.locator(".team .player")).to_have_count(3)
    press(host, "fill-and-start")
    expect(cards(red)).to_have_count(25)
    if blue.locator(".code-status[data-team]").get_attribute("data-team") == "blue":
        blue.fill(".clue-form input", "нельзя")
        press(blue, "clue")
    red.locator(".clue-form input").or_(red.locator("[data-result]")).wait_for()
    if not red.locator("[data-result]").count():  # the bot may have met the assassin
        red.fill(".clue-form input", "ъмъ")
        press(red, "clue")
        open_card(host, key_of(red).index("assassin"))
    expect_played(pages, 3)
