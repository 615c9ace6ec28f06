"""Voice and video between real browsers, with Chromium's fake microphone and camera."""

from playwright.sync_api import expect

from e2e.support.accessibility import barriers
from e2e.support.devices import DESKTOP, reload, wait_until
from e2e.support.media import WATCH_CONNECTIONS, expect_rising, live_captures, switch
from e2e.support.relays import NETWORK_NOISE
from e2e.support.table import (
    NO_WEBRTC,
    Game,
    action,
    confirm,
    expect_status,
    gather,
    join,
    open_menu,
    person,
)

# A browser each: on a busy machine, one browser's media threads would starve all its pages of processor time.
CALLER = {"init_script": WATCH_CONNECTIONS, "flags": ["--use-fake-device-for-media-stream=fps=5"]}
DENY = """if (navigator.mediaDevices) navigator.mediaDevices.getUserMedia = async () => {
    throw new DOMException("Permission denied", "NotAllowedError");
};"""
# What Safari does to sound that no tap asked for. Chromium counts a test's every look as a tap.
BLOCK_AUTOPLAY = """const play = HTMLAudioElement.prototype.play;
HTMLAudioElement.prototype.play = async function () {
    if (window.event?.type === "click") window.soundAllowed = true;
    if (!window.soundAllowed) throw new DOMException("No gesture", "NotAllowedError");
    return play.call(this);
};"""
LOSE_AN_OFFER = """const accept = RTCPeerConnection.prototype.setRemoteDescription;
RTCPeerConnection.prototype.setRemoteDescription = function (description) {
    const isMediaOffer = description.type === "offer" && description.sdp.includes("m=video");
    if (window.offerLost || !isMediaOffer) return accept.call(this, description);
    window.offerLost = true;
    return new Promise(() => {});
};"""
SENDING = """() => connections.flatMap((connection) => connection.getSenders())
    .filter((sender) => sender.track).map((sender) => sender.getParameters().encodings[0])"""
METER_MOVES = "() => document.querySelector('.meter')?.style.getPropertyValue('--level') > 0"
IN_REACH = """() => [...document.querySelectorAll(".card, .code-controls :is(button, input)")]
.every((each) => {
    const { x, y, width, height, bottom } = each.getBoundingClientRect();
    return bottom <= innerHeight && each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


def row(page, name):
    return page.locator(".seat, .player", has_text=name)


def test_media_flows_and_stops_on_mute_and_returns_after_a_reload(device):
    device.expect_error(NETWORK_NOISE)
    (anya,) = gather(device, ("Аня",), **CALLER)
    borya = device(anya.url, **CALLER)
    assert live_captures(anya) == live_captures(borya) == []

    action(borya, "try-microphone").click()
    wait_until(borya, METER_MOVES)
    borya.fill("[name=name]", "Боря")
    action(borya, "join-with-microphone").click()
    expect_status(borya, "seated")
    wait_until(borya, METER_MOVES)
    switch(borya, "camera")
    expect_rising(anya, energy=1, frames=1, sent=0)
    expect(row(anya, "Боря")).to_contain_class("speaking")
    expect(anya.locator(".tile", has_text="Боря")).to_contain_class("speaking")
    expect(row(anya, "Аня")).not_to_contain_class("speaking")
    assert [each["maxBitrate"] for each in borya.evaluate(SENDING)] == [32_000, 500_000]

    video = anya.locator(".tile video").element_handle()
    borya.click("[data-seat=blue-captain]")
    expect(anya.locator("[data-team=blue] video")).to_be_visible()
    anya.set_viewport_size(DESKTOP)
    anya.get_by_role("button", name="Увеличить: Боря").click()
    wait_until(anya, "() => document.querySelector('.tile video')?.clientWidth >= 400")
    anya.locator(".close-up button").click()
    assert video.evaluate("(video) => !video.paused")
    assert video.evaluate("(video) => video.isConnected"), "a redraw has replaced the element"

    switch(borya, "microphone", on=False)
    expect_rising(anya, energy=0, frames=1)
    expect(row(anya, "Боря")).not_to_contain_class("speaking")
    switch(borya, "microphone")
    switch(anya, "microphone")
    reload(borya)
    expect_rising(anya, energy=1, frames=1)
    expect_rising(borya, energy=1)

    switch(borya, "camera", on=False)
    expect(anya.locator(".tile video")).to_have_count(0)
    assert live_captures(borya) == ["audio"]

    action(anya, "voice-sheet").click()
    anya.get_by_label("Громкость: Боря").fill("40")
    wait_until(anya, "() => document.querySelector('audio').volume === 0.4")
    (other,) = anya.locator("[data-gear=microphone]").select_option(index=2)
    wait_until(anya, "(id) => captured.at(-1).getSettings().deviceId === id", other)
    expect_rising(borya, energy=1)
    assert live_captures(anya) == ["audio"]
    assert barriers(anya) == []

    action(anya, "mute").click()
    expect(action(borya, "microphone")).to_have_attribute("aria-pressed", "false")
    expect_rising(anya, energy=0)
    assert borya.evaluate(SENDING) == []


def test_moves_land_while_media_flows_and_removal_stops_it_both_ways(device):
    device.expect_error(NETWORK_NOISE)
    anya, borya, vera = gather(device, ("Аня", "Боря", "Вера"), **CALLER)
    gosha = join(device(anya.url, init_script=NO_WEBRTC), "Гоша")
    game = Game([anya, borya, vera, gosha]).start()

    switch(vera, "microphone")
    switch(borya, "microphone")
    switch(borya, "camera")
    expect_rising(anya, energy=2, frames=1)
    expect_rising(vera, energy=1, frames=1, sent=2)
    expect(gosha.locator(".talk-note")).to_contain_text("TURN")

    wait_until(game.captain, IN_REACH)
    game.give_clue()
    game.open(game.closed(game.team)[0])
    wait_until(game.operative, IN_REACH)
    vera.set_viewport_size(DESKTOP)
    expect(vera.locator(".chat-dock")).to_be_visible()
    wait_until(vera, IN_REACH)
    expect_rising(vera, energy=1, frames=1)

    open_menu(anya)
    action(person(anya, "Боря"), "remove").click()
    confirm(anya)
    expect_status(borya, "removed")
    assert live_captures(borya) == []
    expect_rising(vera, energy=0, frames=0, sent=1)
    expect_rising(borya, energy=0, frames=0, sent=0)
    assert barriers(vera) == []


def test_a_latecomer_with_a_denied_microphone_and_blocked_sound_hears_sees_and_plays(device):
    device.expect_error(NETWORK_NOISE)
    (anya,) = gather(device, ("Аня",), **CALLER)
    switch(anya, "microphone")
    switch(anya, "camera")
    borya = join(device(anya.url, init_script=WATCH_CONNECTIONS + DENY + BLOCK_AUTOPLAY), "Боря")

    action(borya, "microphone").click()
    expect(borya.locator(".notice")).to_contain_text("Нет доступа к микрофону")
    expect(action(borya, "microphone")).to_have_attribute("aria-pressed", "false")

    borya.get_by_role("button", name="Включить звук").click()
    expect(action(borya, "unblock")).to_have_count(0)
    expect_rising(borya, energy=1, frames=1, sent=0)

    borya.evaluate("() => { delete Navigator.prototype.mediaDevices; }")  # as in a messenger's browser
    action(borya, "microphone").click()
    expect(borya.locator(".notice")).to_contain_text("Микрофон не найден")
    borya.click("[data-seat=red-captain]")
    expect(anya.locator(".lobby-team[data-team=red]")).to_contain_text("Боря")


def test_a_call_whose_offer_is_lost_is_made_again(device):
    device.expect_error(NETWORK_NOISE)
    (anya,) = gather(device, ("Аня",), **CALLER)
    switch(anya, "microphone")
    borya = join(device(anya.url, init_script=WATCH_CONNECTIONS + LOSE_AN_OFFER), "Боря")
    wait_until(borya, "() => window.offerLost")
    expect_rising(borya, energy=1)
