"""An invited guest's wait for Python."""

import asyncio
import threading
from urllib.parse import quote

import pytest
from aiohttp import web
from playwright.sync_api import expect

from base.links import trimmed
from e2e.support import table
from e2e.support.devices import wait_ready
from net.finding.invitation import Invitation
from ui.play import catalogue
from ui.table.screens import join

INVITATION = Invitation("12" * 16, "34" * 16)
ROUTE = f"#/table/{INVITATION.code}"


def hold_back_python(server):
    """Python is sent once the returned event is set."""
    release = threading.Event()

    async def interfere(request, path):
        while path.startswith("static/runtime.") and not release.is_set():
            await asyncio.sleep(0.05)

    server.interfere = interfere
    return release


def test_a_guest_who_answers_while_python_loads_is_seated(device, serve):
    server = serve()
    host = device(server.url + "#/table")
    link = table.create(host)
    release = hold_back_python(server)
    guest = device(link, first_visit=True, wait=False)

    table.action(guest, "join").click()
    expect(guest.locator("[name=name]")).to_be_focused()
    expect(guest.locator("[aria-busy]")).to_have_count(0)
    guest.keyboard.type("Боря")
    guest.keyboard.press("Enter")
    expect(table.action(guest, "join")).to_have_attribute("aria-busy", "true")

    release.set()
    table.expect_status(guest, "seated")
    expect(host.get_by_text("Боря").first).to_be_visible()


def test_a_half_typed_name_survives_a_retry_a_change_of_language_and_the_start(device, serve):
    async def refuse(request, path):
        return web.Response(status=503) if path.startswith("static/runtime.") else None

    device.expect_error("503")
    server = serve()
    server.interfere = refuse
    page = device(f"{server.url}{ROUTE}/liars-dice/{quote('Аня')}", first_visit=True, wait=False)
    name = page.locator("[name=name]")
    name.fill("Бря")
    retry = page.get_by_role("button", name="Попробовать ещё раз")
    expect(retry).to_be_visible()
    release = hold_back_python(server)
    with page.expect_navigation(wait_until="commit"):
        retry.click()
    expect(name).to_have_value("Бря")

    page.click("[data-language=en]")
    expect(page.locator("form h2")).to_have_text("Аня invites you to a table")
    table.action(page, "join").click()
    name.press("Home")
    name.press("Delete")  # An edit takes the tap back.
    page.keyboard.type("Б")
    before = page.inner_text("#app")

    release.set()
    wait_ready(page)
    assert page.inner_text("#app") == before
    page.keyboard.type("о")
    expect(name).to_have_value("Боря")


@pytest.fixture
def waiting(device, serve):
    """A page whose Python never arrives."""
    server = serve()
    release = hold_back_python(server)
    yield lambda route, **options: device(server.url + route, first_visit=True, wait=False, **options)
    release.set()


def test_the_page_reads_a_link_as_python_does(waiting):
    page = waiting(ROUTE)
    tails = [
        "",
        "no-such-game/Anna",
        "one-hint-room",
        "LIARS_DICE_ROOM/Anna",
        *(game.replace("_", "-") for game in catalogue.NAMES),
        "liars_dice/" + quote("<img src=x>Аня", safe=""),
        "liars_dice/" + quote("Ж" * 300),
        *("LIARS_DICE/" + quote("Аня") + end for end in (").", "?from=chat", "%20", "“", "`", "%c2%bb")),
    ]
    for tail in tails:
        page.evaluate("hash => { location.hash = hash }", f"{ROUTE}/{tail}")
        form = join.start(INVITATION, trimmed(tail))
        heading = f"{form.caller} {join.INVITES.ru}" if form.caller else join.INVITED.ru
        expect(page.locator("form h2"), tail).to_have_text(heading)
        pitch = catalogue.box(form.game).pitch if form.game else join.ANY_GAME
        expect(page.locator("form"), tail).to_contain_text(pitch.ru)
        expect(page.locator("[data-action$=microphone]"), tail).to_have_count(0 if form.together else 2)


def test_a_display_and_a_player_with_a_name_are_asked_nothing(waiting):
    named = {"igroteka:preferences": {"version": 1, "data": {"language": "ru", "name": "Аня", "sound": True}}}
    for page in (waiting(ROUTE + "/tv"), waiting(ROUTE, storage=named)):
        expect(page.locator("#loader")).to_be_visible()
        expect(page.locator("[name=name]")).to_have_count(0)
