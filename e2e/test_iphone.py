"""What Safari on an iPhone does otherwise, imitated in Chromium."""

import pytest
from playwright.sync_api import expect

from e2e.support import table
from e2e.support.accessibility import barriers
from e2e.support.devices import PHONE, reload, wait_for_snapshot, wait_until
from e2e.support.relays import NETWORK_NOISE
from sitebuild import build
from sitebuild.bundles import bundle

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {SAFARI} Mobile/15E148 Safari/604.1"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15"  # It claims to be a Mac.

CRASH_ON_THE_TRAMPOLINE = """WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, [module, imports]) {
        if (WebAssembly.Module.exports(module).some(({ name }) => name === "trampoline_call"))
            throw new WebAssembly.RuntimeError("iOS 18 crashes here");
        return new Instance(module, imports);
    },
});"""
CRASH_ON_THE_OTHER_MODULE = """WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    apply(instantiate, _, [module, imports]) {
        const exports = module instanceof WebAssembly.Module ? WebAssembly.Module.exports(module) : [];
        if (exports.length === 2 && exports.some(({ name }) => name === "JsvError_Check"))
            throw new WebAssembly.RuntimeError("iOS 18 may crash here");
        return instantiate(module, imports);
    },
});"""
NO_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
IOS_18 = NO_JSPI + CRASH_ON_THE_TRAMPOLINE + CRASH_ON_THE_OTHER_MODULE
# Some of what came after Safari 16.4, Chrome 112 or Firefox 121.
OLDEST = """delete Promise.withResolvers; delete Promise.try; delete Object.groupBy; delete Array.fromAsync;
delete AbortSignal.any; delete URL.canParse; delete Set.prototype.union; delete String.prototype.isWellFormed;
delete Uint8Array.fromBase64; delete Uint8Array.prototype.toBase64;"""
IN_SAFARI = "navigator.standalone = false;"

# Safari grants these only for a tap.
NEEDS_A_TAP = """if (location.protocol === "http:") {
const inTap = () => ["pointerup", "click"].includes(window.event?.type);
window.locks = [];
navigator.wakeLock.request = async () => {
    if (!inTap()) throw new DOMException("no tap", "NotAllowedError");
    locks.push({ released: false, async release() { this.released = true; this.onrelease?.({}); } });
    return locks.at(-1);
};
window.notes = 0;
window.AudioContext = class extends AudioContext {
    constructor() { super(); window.speakers = this; this.become(inTap() ? "running" : "suspended"); }
    get state() { return this.shown; }
    become(state) { this.shown = state; setTimeout(() => this.dispatchEvent(new Event("statechange"))); }
    async resume() { if (inTap()) this.become("running"); }
    createOscillator() { notes += 1; return super.createOscillator(); }
};
window.askedToPersist = 0;
navigator.storage.persist = async () => Boolean(++askedToPersist);
}"""
SAFARIS_SOUND = """Object.defineProperty(HTMLMediaElement.prototype, "volume", {
    get() { return this.asked ?? 1; },
    set(volume) { this.asked = volume; setTimeout(() => delete this.asked); },
});
window.sinks = [];
HTMLMediaElement.prototype.setSinkId = async (id) => {
    if (!window.event?.isTrusted) throw new DOMException("no tap", "NotAllowedError");
    sinks.push(id);
};"""
KEYBOARD = """([top, height]) => {
    Object.defineProperty(visualViewport, "offsetTop", { value: top, configurable: true });
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
RUN = "async code => { await (await igroteka.interpreter.loadPyodide()).runPythonAsync(code) }"


@pytest.fixture(scope="module")
def ios_site(tmp_path_factory):
    """An init script does not reach a worker, so this build's worker begins with the imitation."""
    worker = (IOS_18 + OLDEST).encode() + bundle().files["snapshot-worker.js"]
    return build(tmp_path_factory.mktemp("ios"), extra={"snapshot-worker.js": worker})


@pytest.mark.parametrize("agent", [IPHONE, IPAD], ids=["iPhone", "iPad"])
def test_ios_starts_plainly_and_from_its_own_snapshot(device, serve, ios_site, agent):
    url = serve(folder=ios_site).url + "#/liar"
    page = device(url, service_workers=True, init_script=IOS_18 + OLDEST, user_agent=agent, has_touch=True)
    wait_for_snapshot(page)
    expect(reload(page).locator("html")).to_have_attribute("data-start", "snapshot")
    expect(page.get_by_role("heading", name="Лжец", level=1)).to_be_visible()


def test_a_browser_with_jspi_keeps_the_fast_trampoline(device):
    device.expect_error("iOS 18 crashes here")
    page = device(init_script=CRASH_ON_THE_TRAMPOLINE, first_visit=True, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("не запустились")


def perform(page, effect):
    """With no tap, as when another player moves."""
    imports = "import asyncio; from browser.device import perform; from ui.core.effects import *"
    page.evaluate(RUN, f"{imports}; perform({effect}, None); await asyncio.sleep(0.01)")


def tap(page):
    page.get_by_role("heading", name="Игротека").tap()


def test_a_refused_wake_lock_is_asked_for_again_on_a_tap(device):
    page = device(init_script=NEEDS_A_TAP, has_touch=True)
    held = "() => locks.filter((lock) => !lock.released).length"
    perform(page, "KeepAwake(True)")
    assert page.evaluate(held) == 0
    for _ in range(2):
        tap(page)
        assert wait_until(page, held) == 1

    page.evaluate("locks[0].release()")  # As when its owner looks into another app.
    tap(page)
    assert wait_until(page, held) == 1

    perform(page, "KeepAwake(False)")
    tap(page)
    assert page.evaluate(held) == 0


def test_any_tap_unlocks_sound_and_a_missed_cue_is_never_played_late(device):
    page = device(init_script=NEEDS_A_TAP, has_touch=True)
    tap(page)
    perform(page, "Sound(Cue.TURN)")
    assert wait_until(page, "() => notes") == 2

    page.evaluate("speakers.become('interrupted')")
    perform(page, "Sound(Cue.WIN)")
    page.evaluate(RUN, "import time; now = time.monotonic; time.monotonic = lambda: now() + 5")
    tap(page)
    perform(page, "Sound(Cue.TAP)")
    assert wait_until(page, "() => notes > 2 && notes") == 3


@pytest.mark.parametrize(
    "script",
    [NEEDS_A_TAP, "delete Navigator.prototype.wakeLock", "navigator.standalone = true"],
    ids=["refused", "missing", "installed on iOS 18.3"],
)
def test_a_host_is_told_for_as_long_as_the_screen_may_sleep(device, script):
    page = device("#/table", init_script=script, user_agent=IPHONE, has_touch=True)
    table.create(page)
    warning = page.get_by_text("Экран может погаснуть")
    warning.tap()
    expect(warning).to_have_count(int(script != NEEDS_A_TAP))


def test_a_loud_sound_overrides_the_silent_switch_for_a_moment_and_never_under_a_microphone(device):
    session = "window.types = []; navigator.audioSession = { set type(type) { types.push(type); } };"
    page = device("#/table", init_script=session, has_touch=True)
    table.create(page)
    perform(page, "Sound(Cue.TAP)")
    perform(page, "Sound(Cue.TURN, loud=True)")
    assert wait_until(page, "() => types.length == 2 && types") == ["playback", "auto"]
    table.action(page, "microphone").click()
    expect(table.action(page, "microphone")).to_contain_class("live")
    perform(page, "Sound(Cue.TURN, loud=True)")
    assert page.evaluate("types.length") == 2


def test_safari_gets_no_volume_slider_and_changes_the_speaker_at_a_tap(device):
    device.expect_error(NETWORK_NOISE)
    anya, borya = table.gather(device, ("Аня", "Боря"), init_script=SAFARIS_SOUND)
    table.action(borya, "microphone").click()
    table.action(anya, "voice-sheet").click()
    anya.get_by_label("Слушать: Боря").click()
    wait_until(anya, "() => document.querySelector('audio')?.muted")
    (speaker,) = anya.locator("[data-gear=speaker]").select_option(index=1)
    assert anya.evaluate("sinks") == []
    anya.get_by_label("Слушать: Боря").click()
    assert wait_until(anya, "() => !document.querySelector('audio').muted && sinks") == [speaker]


def test_storage_is_made_persistent_once_there_is_something_to_keep(device):
    page = device(init_script=NEEDS_A_TAP)
    page.click("[data-language=en]")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert page.evaluate("askedToPersist") == 0
    page.goto(device.url + "#/table")
    table.create(page)
    assert wait_until(page, "() => askedToPersist") == 1


def test_the_chat_stays_above_the_keyboard(device):
    page = device("#/table")
    table.create(page)
    table.action(page, "chat").click()
    for top, height in [(0, 340), (120, 300), (0, PHONE["height"])]:
        page.evaluate(KEYBOARD, [top, height])
        sheet, field = (page.locator(part).bounding_box() for part in ("dialog", "dialog input"))
        assert sheet["y"] >= top
        assert sheet["y"] + sheet["height"] == pytest.approx(top + height, abs=1)
        assert field["y"] + field["height"] <= top + height


def test_only_an_iphone_outside_its_home_screen_is_advised_to_install(device):
    page = device(init_script=IN_SAFARI, has_touch=True)
    page.get_by_text("Добавьте «Игротеку» на экран «Домой»").tap()
    expect(page.get_by_text("Safari может стереть партии")).to_be_visible()
    assert barriers(page) == []
    installed = device(init_script="navigator.standalone = true", has_touch=True)
    mac = device(init_script=IN_SAFARI)
    for other in (installed, mac):
        expect(other.locator(".install")).to_have_count(0)
