"""«Один намёк» in a browser: at a table of two people and a bot, and alone on one device."""

from playwright.sync_api import expect

from e2e.support import table
from e2e.support.accessibility import barriers
from e2e.support.codenames import press
from e2e.support.devices import reload


def write(page):
    page.locator(".hint-form input").first.fill("ъмъмъ")
    page.locator(".hint-form input").last.fill("ъфъфъ")
    page.keyboard.press("Enter")


def test_at_a_table_the_guesser_gets_the_hints_of_a_person_and_a_bot(device):
    host = device("#/table/one_hint")
    guest = table.join(device(table.create(host, "Аня")), "Боря")
    expect(host.locator("main")).to_contain_text("Боря")
    press(host, "start")
    word = guest.locator(".hint-card:not(.unknown)").text_content()
    expect(host.locator(".hint-card")).to_have_text("?")
    write(guest)
    guest.get_by_role("button", name="ъмъмъ").click()
    assert barriers(guest) == []
    press(guest, "show-hints")
    expect(host.locator(".hint-slips")).to_contain_text("ъфъфъ")
    assert "ъмъмъ" not in host.content()
    host.fill(".hint-form input", word)
    host.keyboard.press("Enter")
    expect(guest.locator(".hint-status")).to_have_attribute("data-outcome", "right")


def test_alone_with_bots_a_round_outlasts_a_reload(device):
    page = device("#/hint")
    press(page, "start")
    press(page, "pass")
    assert barriers(page) == []
    press(page, "proceed")
    word = page.locator(".hint-card:not(.unknown)").text_content()
    reload(page)
    expect(page.locator(".hint-card")).to_have_text(word)
    write(page)
    press(page, "show-hints")
    expect(page.locator("[data-action=proceed]")).to_be_visible()
