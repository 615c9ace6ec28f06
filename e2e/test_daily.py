"""«Загадка дня» in a browser."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from e2e.support.accessibility import barriers
from e2e.support.codenames import cards, press
from tests.support.daily import board_of


def test_the_board_of_the_devices_own_date_is_won_and_starts_a_streak(device):
    noon = datetime(2026, 12, 2, 12, tzinfo=UTC).timestamp()
    clock = f"const real = Date.now, shift = {noon} * 1000 - real(); Date.now = () => real() + shift;"
    page = device("#/", init_script=clock, timezone_id="Pacific/Auckland")
    page.locator(".lid-daily").click()
    puzzle = board_of("2026-12-03")
    for card in puzzle.agents:
        expect(cards(page).nth(card)).to_contain_text(puzzle.words[card])
        cards(page).nth(card).click()
        press(page, "open")
        expect(cards(page).nth(card)).to_contain_class("opened")
    expect(page.locator("[data-result=won]")).to_contain_text("1 день подряд")
    assert barriers(page) == []
