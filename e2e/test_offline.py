"""The service worker and the memory snapshot: offline use, updates, and living beside other apps."""

from dataclasses import dataclass

import pytest
from aiohttp import web
from playwright.sync_api import expect

from e2e.support.devices import reload, wait_for_snapshot, wait_ready, wait_until
from e2e.support.server import serving
from sitebuild import build

NEIGHBOUR = """async () => {
    await (await caches.open("other-app")).put("/other/data", new Response("theirs"));
    await (await caches.open("igroteka:/a-fork/:files")).put("/a-fork/data", new Response("theirs"));
    localStorage.setItem("other-app", "theirs");
}"""
NEIGHBOURS_DATA = """async () => [
    await (await caches.match("/other/data")).text(),
    await (await caches.match("/a-fork/data")).text(),
    localStorage.getItem("other-app"),
]"""
CHECK_FOR_UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
}"""


def how_started(page):
    return page.locator("html").get_attribute("data-start")


def read(page, name):
    return page.evaluate("async name => new TextDecoder().decode(await igroteka.readFile(name))", name)


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_after_one_visit_everything_works_with_no_network(device, site):
    with serving(site) as server:
        page = device(server.url, service_workers=True)
        expect(page.get_by_text("Работает без интернета")).to_be_visible()
        wait_for_snapshot(page)
        tools = page.context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        obstacles = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    forget_http_cache(page)

    page = device.tab(page, server.url + "?from=a-messenger#/liar")
    assert how_started(page) == "snapshot"
    expect(page.get_by_role("heading", name="Лжец", level=1)).to_be_visible()
    names = page.evaluate("Object.keys(JSON.parse(document.getElementById('site-files').text).files)")
    assert {"words/ru/general.tsv", "assets/bots/liars_dice.bin"} <= set(names)
    for name in names:
        assert page.evaluate("async name => (await igroteka.readFile(name)).length", name), name
    # The relay list of a local server is never taken from a cache.
    device.expect_error("ERR_CONNECTION_REFUSED.*network.json")
    assert page.evaluate("igroteka.readFile('network.json').then(() => 'read', () => 'refused')") == "refused"


def test_a_bad_snapshot_falls_back_to_a_plain_start_and_is_made_again(device):
    page = device(service_workers=True)
    url = wait_for_snapshot(page)
    spoil = """async (url) => {
        const memory = new Uint8Array(await (await caches.match(url)).arrayBuffer());
        const name = (await caches.keys()).find((name) => name.endsWith(":snapshot"));
        await (await caches.open(name)).put(url, new Response(memory.fill(0xff, 1 << 20)));
    }"""
    page.evaluate(spoil, url)
    device.expect_error("fatal|RuntimeError|Stack|Traceback")
    assert how_started(reload(page)) == "plain"
    wait_for_snapshot(page)
    assert how_started(reload(page)) == "snapshot"


@dataclass
class Publisher:
    folder: object

    def publish(self, edition):
        return build(self.folder, extra={name: f"{name} {edition}".encode() for name in ("a.txt", "b.txt")})


@pytest.fixture
def publisher(tmp_path):
    return Publisher(tmp_path)


def test_an_update_waits_for_the_player_and_never_mixes_two_builds(device, serve, publisher):
    server = serve(folder=publisher.publish("old"))
    page = device(server.url, service_workers=True)
    page.evaluate(NEIGHBOUR)
    wait_for_snapshot(page)
    update = page.get_by_role("button", name="Обновить")

    async def drop_one_file(request, path):
        return web.Response(status=503) if path.startswith("static/b.") else None

    # An interrupted download leaves the old build whole.
    publisher.publish("new")
    server.interfere = drop_one_file
    device.expect_error("503|did not download")
    forget_http_cache(page)
    server.requests.clear()
    page.evaluate(CHECK_FOR_UPDATE)
    reload(page)
    page.evaluate(CHECK_FOR_UPDATE)
    assert [read(page, "a.txt"), read(page, "b.txt")] == ["a.txt old", "b.txt old"]
    expect(update).to_have_count(0)

    # The finished one is offered on the home screen alone.
    page.locator('a[href="#/liar"]').click()
    expect(page.get_by_role("heading", name="Лжец", level=1)).to_be_visible()
    server.interfere = None
    page.evaluate(CHECK_FOR_UPDATE)
    expect(update).to_have_count(0)
    assert read(page, "b.txt") == "b.txt old"
    fetched = [path.split(".")[0] for path in server.requests if path.startswith("static/")]
    assert set(fetched) == {"static/a", "static/b"}
    assert fetched.count("static/a") == 1

    # Another tab takes it; this one goes on with its own build.
    other = device.tab(page, server.url)
    with other.expect_navigation(wait_until="commit"):
        other.get_by_role("button", name="Обновить").click()
    wait_ready(other)
    assert [read(other, "a.txt"), read(other, "b.txt")] == ["a.txt new", "b.txt new"]
    wait_for_snapshot(other)
    assert read(page, "a.txt") == "a.txt old"
    other.close()

    page.go_back()
    with page.expect_navigation(wait_until="commit"):
        update.click()
    wait_ready(page)
    copies = """async () => {
        const cache = await caches.open(`igroteka:${location.pathname}:files`);
        return (await cache.keys()).filter(({ url }) => url.includes("/static/a.")).length === 1;
    }"""
    wait_until(page, copies)
    assert read(page, "a.txt") == "a.txt new"
    assert page.evaluate(NEIGHBOURS_DATA) == ["theirs"] * 3
