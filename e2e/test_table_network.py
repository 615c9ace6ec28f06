"""Tables on bad networks, against real servers on loopback."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from e2e.support import autoplay, table
from e2e.support.accessibility import barriers
from e2e.support.relays import NETWORK_NOISE, TURN_LOGIN, mqtt_broker, nostr_relay, turn_server, unused_port
from e2e.support.table import NO_WEBRTC, TURN_ONLY, Game, expect_link, expect_status

FIVE_MINUTES_FAST = "{ const now = Date.now; Date.now = () => now() + 300_000; }"
# Every socket opened so far stays open, but hears and says nothing more.
SILENCEABLE = """{
    const sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(...given) { super(...given); sockets.push(this); }
    };
    window.silenceSockets = () => sockets.forEach((socket) => { socket.send = socket.onmessage = () => {}; });
}"""
# Each socket receives 16 kB, and then nothing more.
FREEZING = """window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        let received = 0;
        this.addEventListener("message", (event) => {
            if ((received += event.data.length) > 16_000) event.stopImmediatePropagation();
        });
    }
}"""
JAMMABLE = """{
    const used = new Set(), jammed = new Set(), send = RTCDataChannel.prototype.send;
    RTCDataChannel.prototype.send = function (data) {
        used.add(this);
        if (!jammed.has(this)) send.call(this, data);
    };
    window.jamChannels = () => used.forEach((channel) => jammed.add(channel));
}"""


@pytest.fixture(autouse=True)
def _dead_servers_are_expected(device):
    device.expect_error(NETWORK_NOISE)


def test_a_direct_connection_that_carries_nothing_is_made_again(device):
    host, guest = table.gather(device, ("Аня", "Боря"), init_script=JAMMABLE)
    expect_link(guest, "direct")
    host.evaluate("jamChannels()")
    expect_link(guest, "relay")
    expect_link(guest, "direct")


def test_a_guest_who_steps_out_and_comes_back_without_a_reload_is_connected_directly_again(device):
    host, guest = table.gather(device, ("Аня", "Боря"))
    expect_link(guest, "direct")
    route = guest.evaluate("location.hash")
    guest.evaluate(autoplay.GO, "#/")
    expect(host.locator("main")).to_contain_text("нет связи")
    guest.evaluate(autoplay.GO, route)
    expect_link(guest, "direct")


def test_with_no_webrtc_a_game_goes_on_over_whichever_relay_is_alive(device, serve):
    nostr_port = unused_port()
    with ExitStack() as mqtt, ExitStack() as nostr:
        nostr_url = f"ws://127.0.0.1:{nostr_port}/games/igroteka/relay"
        site = serve({"nostr": [nostr_url], "mqtt": [mqtt.enter_context(mqtt_broker())]})
        pages = table.gather(device, ("Аня", "Боря", "Вера"), site.url, init_script=NO_WEBRTC + SILENCEABLE)
        assert nostr.enter_context(nostr_relay(nostr_port)) == nostr_url
        late = device(pages[0].url, init_script=NO_WEBRTC + FIVE_MINUTES_FAST)
        game = Game([*pages, table.join(late, "Гоша")]).start()
        expect_link(late, "relay")
        expect(table.open_menu(late)).to_contain_text("для голоса и видео может понадобиться сервер TURN")
        late.keyboard.press("Escape")
        game.give_clue()

        mqtt.close()
        pages[1].evaluate("silenceSockets()")
        table.action(game.host, "pause").click()
        for page in game.pages:
            expect(page.locator(".code-status")).to_contain_text("Пауза")
            expect_status(page, "seated")
        table.action(game.host, "resume").click()
        game.win()


def test_the_table_outlives_its_only_relay_and_a_newcomer_is_told_why_they_cannot_join(device, serve):
    with nostr_relay() as relay:
        nobody = f"127.0.0.1:{unused_port()}"
        site = serve({"nostr": [relay], "mqtt": [f"ws://{nobody}"], "stun": [f"stun:{nobody}"]})
        host, guest = table.gather(device, ("Аня", "Боря"), site.url)
        expect_link(guest, "direct")
    newcomer = table.join_beside(device.tab(guest, host.url), "Вера", None)
    expect_status(newcomer, "unreachable", timeout=20_000)
    guest.locator("[data-seat=red-captain]").click()
    expect(host.locator("[data-team=red] .seat")).to_contain_text("Боря")

    newcomer.get_by_text("Проверить связь").click()
    newcomer.get_by_text("Начать проверку").click()
    expect(newcomer.locator("[data-check=webrtc]")).to_have_attribute("data-works", "yes")
    expect(newcomer.locator("[data-check=relay]")).to_contain_text("Играть по ссылке не получится")
    expect(newcomer.locator("[data-check=stun]")).to_have_attribute("data-works", "no")


@pytest.mark.skipif(not shutil.which("turnserver"), reason="needs coturn")
def test_a_hosts_own_relay_and_turn_travel_in_the_link(device, serve):
    site = serve({})
    with turn_server() as turn, mqtt_broker() as broker:
        host = device(site.url + "#/table", init_script=TURN_ONLY)
        own = {"nostr": site.relay_url, "mqtt": broker, "stun": f"stun:{turn}", "turn": f"turn:{turn}"}
        link = table.create(host, **own, **TURN_LOGIN)
        guest = table.join(device(link, init_script=TURN_ONLY), "Боря")
        expect_link(guest, "direct")  # which, with this policy, can only be through TURN

        host.evaluate("RTCPeerConnection = Object.getPrototypeOf(RTCPeerConnection), null")
        host.goto(site.url + "#/check")
        host.get_by_text("Начать проверку").click()
        expect(host.locator("[data-check=relay] [data-result=works]")).to_have_count(2)
        for kind in ("stun", "turn"):
            expect(host.locator(f"[data-check={kind}]")).to_have_attribute("data-works", "yes")
        host.get_by_text("Проверить микрофон").click()
        expect(host.locator("[data-microphone]")).to_have_attribute("data-microphone", "heard")
        assert barriers(host) == []


@pytest.mark.parametrize("kind", ["nostr", "mqtt"])
def test_a_real_relay_keeps_word_of_a_closed_table_for_a_guest_who_was_away(device, serve, kind):
    with {"nostr": nostr_relay, "mqtt": mqtt_broker}[kind]() as relay:
        site = serve({kind: [relay]})
        host, guest = table.gather(device, ("Аня", "Боря"), site.url)
        link = guest.url
        guest.goto(site.url + "#/")
        table.open_menu(host).get_by_text("Закрыть стол").click()
        host.get_by_role("button", name="Закрыть стол").last.click()
        expect_status(host, "closed")
        host.close()
        guest.goto(link)
        expect_status(guest, "closed", timeout=20_000)


def test_the_connection_check_catches_a_link_that_freezes(device):
    page = device("#/check", init_script=FREEZING)
    page.get_by_text("Начать проверку").click()
    expect(page.locator("[data-check=relay]")).to_have_attribute("data-works", "partly", timeout=30_000)
    expect(page.locator("[data-check=relay]")).to_contain_text("замораживает соединения")
