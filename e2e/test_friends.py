"""Chat, the invitation dialog and a friend's invitation, between two real browsers."""

import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from e2e.support.accessibility import barriers
from e2e.support.devices import reload
from e2e.support.qr import read_qr
from e2e.support.relays import NETWORK_NOISE
from e2e.support.table import action, confirm, create, expect_status, join, open_menu

ENGLISH = {"igroteka:preferences": {"version": 1, "data": {"language": "en"}}}
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; };"


def close_dialog(page):
    page.locator("dialog .sheet-head button").last.click()


def test_every_way_of_inviting_gives_the_link(device):
    host = device("#/table", init_script=SHARE_SHEET, permissions=["clipboard-read", "clipboard-write"])
    link = create(host, password="сезам")
    action(open_menu(host), "invite").click()

    assert read_qr(host.locator("dialog .qr")) == link
    action(host, "copy").click()
    expect(host.locator(".notice")).to_have_text("Ссылка скопирована")
    assert host.evaluate("navigator.clipboard.readText()") == link
    action(host, "share").click()
    assert host.evaluate("shared.url") == link
    telegram = urlsplit(host.get_by_role("link", name="Telegram").get_attribute("href"))
    assert (telegram.netloc, telegram.path, parse_qs(telegram.query)["url"]) == ("t.me", "/share/url", [link])
    assert "сезам" not in json.dumps([host.evaluate("shared"), parse_qs(telegram.query)], ensure_ascii=False)
    assert barriers(host) == []


def test_two_people_chat_become_friends_and_meet_again_by_invitation(device):
    device.expect_error(NETWORK_NOISE)
    anya = device("#/table")
    borya = join(device(create(anya), storage=ENGLISH), "Боря")

    action(borya, "chat").click()
    borya.keyboard.type("<img src=x> hi")
    borya.keyboard.press("Enter")
    expect(anya.locator(".chat-unread")).to_have_text("1")
    assert barriers(anya) == []
    action(anya, "chat").click()
    expect(anya.locator(".chat-lines > p")).to_have_text(["Боря: <img src=x> hi"])
    borya.keyboard.type("half a thou")
    anya.fill(".chat-form input", "Привет!")
    anya.keyboard.press("Enter")
    expect(borya.locator(".chat-lines > p").last).to_have_text("Аня: Привет!")
    borya.keyboard.type("ght")
    expect(borya.locator(".chat-form input")).to_have_value("half a thought")
    for page in (anya, borya):
        assert barriers(page) == []
        close_dialog(page)
    for opener in ("voice-sheet", "invite"):
        action(borya, opener).click()
        assert barriers(borya) == []
        close_dialog(borya)

    action(open_menu(anya), "befriend").click()
    action(borya, "agree").click()
    for page in (anya, borya):
        confirm(page)  # «Быть на связи»
        page.evaluate("location.hash = '/'")
    reload(borya)
    expect(borya.locator(".recent li")).to_contain_text("Аня")
    expect(borya.locator("html")).to_have_attribute("lang", "en")

    heard = []
    anya.on("websocket", lambda socket: socket.on("framesent", lambda frame: heard.append(str(frame))))
    anya.goto(f"{device.url}#/table")
    link = create(anya)
    action(anya, "invite").click()
    action(anya, "call").click()
    expect(anya.locator(".invite-friend")).to_contain_text("приглашение доставлено")
    assert heard
    assert not [frame for frame in heard if anya.url.partition("/table/")[2].partition("/")[0] in frame]
    assert barriers(borya) == barriers(anya) == []
    borya.evaluate("location.hash = '/device'")
    action(borya, "start").click()
    action(borya, "come").click()
    expect(borya.locator("dialog")).to_contain_text("Put this game aside?")
    confirm(borya)
    expect_status(borya, "seated")
    assert link.startswith(borya.url)
    expect(anya.locator(".invite-friend")).to_contain_text("уже за столом")

    borya.evaluate("location.hash = '/friends'")
    expect(borya.get_by_role("switch")).to_be_checked()
    assert barriers(borya) == []
    action(borya, "unfriend").click()
    confirm(borya)
    action(anya, "call").click()
    expect(action(anya, "send-link")).to_be_visible()
    expect(action(borya, "come")).to_have_count(0)
