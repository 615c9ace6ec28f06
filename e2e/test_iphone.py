"""What Safari on an iPhone does otherwise, imitated in Chromium."""

import pytest
from playwright.sync_api import expect

from e2e.support import table
from e2e.support.accessibility import barriers
from e2e.support.devices import PHONE, reload, wait_for_snapshot, wait_until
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
IOS_18 = "delete WebAssembly.Suspending; delete WebAssembly.promising;" + CRASH_ON_THE_TRAMPOLINE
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
KEYBOARD = """([top, height]) => {
    Object.defineProperty(visualViewport, "offsetTop", { value: top, configurable: true });
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
RUN = "async code => { await (await igroteka.interpreter.loadPyodide()).runPythonAsync(code) }"


@pytest.fixture(scope="module")
def ios_site(tmp_path_factory):
    """An init script does not reach a worker, so this build's worker begins with the imitation."""
    worker = IOS_18.encode() + bundle().files["snapshot-worker.js"]
    return build(tmp_path_factory.mktemp("ios"), extra={"snapshot-worker.js": worker})


@pytest.mark.parametrize("agent", [IPHONE, IPAD], ids=["iPhone", "iPad"])
def test_ios_starts_plainly_and_from_its_own_snapshot(device, serve, ios_site, agent):
    url = serve(folder=ios_site).url + "#/liar"
    page = device(url, service_workers=True, init_script=IOS_18, user_agent=agent, has_touch=True)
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
