"""A game night in real browsers, over real WebRTC. The steps of each test share one table."""

from playwright.sync_api import expect

from e2e.support import table
from e2e.support.accessibility import barriers
from e2e.support.devices import DESKTOP, reload, wait_ready
from e2e.support.relays import NETWORK_NOISE
from e2e.support.table import Game, action, confirm, expect_link, expect_status, open_menu, person

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
if (navigator.locks)
    navigator.locks.request = () => Promise.reject(new DOMException("blocked", "SecurityError"));"""


def everything_kept(page):
    return page.evaluate("JSON.stringify({ ...localStorage, ...sessionStorage })")


def board(page):
    return page.locator(".board .card").evaluate_all("cards => cards.map(card => card.textContent)")


def test_four_browsers_play_to_a_win_through_reloads_and_the_loss_of_their_host(device):
    device.expect_error(NETWORK_NOISE)
    pages = host, heir, red, blue = table.gather(device, own_browser=True)
    link = host.url
    for page in pages:
        expect_link(page, "direct")
    game = Game(pages).start()

    assert "assassin" in everything_kept(heir)
    for operative in (red, blue):
        assert "assassin" not in everything_kept(operative) + operative.inner_html(".board")
        expect(operative.locator(".board [data-colour]")).to_have_count(0)

    game.give_clue()
    game.open(game.closed(game.team)[0])
    for page in (red, host):
        before = board(page)
        expect_status(reload(page), "seated")
        assert board(page) == before
    game.open(game.closed(game.team)[0])
    expect(open_menu(blue).locator(".table-people li")).to_have_count(4)
    blue.keyboard.press("Escape")

    before = board(red)
    host.goto("about:blank")
    expect_status(red, "host_away")
    assert barriers(red) == []
    expect(action(heir, "take-over")).to_be_visible()
    assert barriers(heir) == []
    action(heir, "take-over").click()
    expect_status(red, "seated")
    assert board(red) == before

    host.goto(device.url)
    wait_ready(host).get_by_text("Продолжить за столом").click()
    expect(open_menu(host).locator(".table-people li", has_text="хозяин стола")).to_contain_text("Боря")
    host.keyboard.press("Escape")
    assert host.url == link
    game.win()
    action(heir, "new-game").click()
    for page in pages:
        expect(page.locator(".lobby-team .seat")).to_have_count(4)


def test_the_door_a_password_a_second_tab_a_display_a_new_device_and_removal(device):
    device.expect_error(NETWORK_NOISE)
    host = device("#/table")
    host.get_by_text("Свои серверы").click()
    assert barriers(host) == []
    link = table.create(host, "<b>Аня</b>", password="сезам")

    def enter(page, password):
        page.fill("[name=password]", password)
        action(page, "enter").click()

    guest = device(link[: link.index("#/table/") + 40])
    expect(guest.get_by_text("Ссылка повреждена")).to_be_visible()
    guest.goto(link)
    expect(action(guest, "join")).to_be_visible()
    assert barriers(guest) == []
    table.join(guest, "Боря", "password_needed")
    enter(guest, "мак")
    expect(guest.get_by_role("alert")).to_contain_text("Пароль не подошёл")
    assert barriers(guest) == []
    enter(guest, "сезам ")
    expect(guest.locator(".seat", has_text="<b>Аня</b>")).to_be_visible()

    tab = table.join_beside(device.tab(guest, link), "Боря", "password_needed")
    enter(tab, "сезам")
    expect(host.locator(".seat bdi")).to_have_text(["<b>Аня</b>", "Боря", "Боря 2"])
    open_menu(tab).get_by_text("Стать экраном").click()
    confirm(tab)
    tab.set_viewport_size(DESKTOP)
    expect(tab.locator(".code-invitation")).to_be_visible()
    expect(host.locator(".seat bdi")).to_have_text(["<b>Аня</b>", "Боря"])
    tab.close()

    guest.locator("[data-seat=blue-captain]").click()
    expect(host.locator("[data-team=blue] .seat")).to_have_count(1)
    guest.context.close()
    expect(host.locator(".seat", has_text="Боря")).to_contain_class("away")
    phone = table.join(device(link, init_script=NO_STORAGE), "Боря", "password_needed")
    enter(phone, "сезам")
    expect(action(host, "give-seat")).to_be_visible()
    assert barriers(host) == []
    action(host, "give-seat").click()
    confirm(host)
    expect(phone.locator("[data-team=blue] .seat")).to_contain_text("вы")

    open_menu(host)
    assert barriers(host) == []
    action(person(host, "Боря"), "hand-over").click()
    confirm(host)
    open_menu(phone)
    action(person(phone, "<b>Аня</b>"), "remove").click()
    confirm(phone)
    expect_status(host, "removed")
    assert barriers(host) == []
    expect_status(reload(host), "removed")


def test_nothing_overlaps_in_a_dialog_that_has_to_scroll(device):
    host = device("#/table", viewport={"width": 320, "height": 400})
    table.create(host)
    action(host, "voice-sheet").click()
    rows = host.locator(".sheet-body > *")
    expect(rows.first).to_be_visible()
    assert (
        rows.evaluate_all("rows => rows.filter(row => row.scrollHeight > row.clientHeight + 1).length") == 0
    )


def test_a_button_keeps_its_meaning_while_its_neighbours_come_and_go(device):
    device.expect_error(NETWORK_NOISE)
    host, guest = table.gather(device, ("Аня", "Боря"))
    link = guest.url
    open_menu(host)
    row = person(host, "Боря")
    guest.evaluate("location.hash = '/'")
    expect(row).to_have_attribute("data-link", "away")
    action(row, "remove").focus()
    guest.goto(link)
    expect(action(row, "befriend")).to_be_visible()
    expect(action(row, "remove")).to_be_focused()
