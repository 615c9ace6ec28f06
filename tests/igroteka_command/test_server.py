import asyncio
import json
import ssl
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import aiohttp
import pytest
from nostr_sdk import EventBuilder, Keys, Kind

from igroteka import lan
from igroteka.server import make_app, running


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("parent") / "site"
    (folder / "static").mkdir(parents=True)
    (folder / "index.html").write_text("home")
    (folder / "network.json").write_text('{"nostr": ["wss://public.example"]}')
    (folder / "static" / "runtime.1234.wasm").write_text("wasm")
    (folder / ".hidden").write_text("secret")
    (folder.parent / "secret.txt").write_text("secret")
    return folder


@pytest.fixture(scope="module")
def port(site):
    with running(make_app(site)) as port:
        yield port


def get(port, path):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.headers, response.read()


def test_hashed_files_are_cached_for_good_and_the_page_is_not(port):
    _, headers, body = get(port, "/static/runtime.1234.wasm")
    assert (body, headers["Content-Type"]) == (b"wasm", "application/wasm")
    assert "immutable" in headers["Cache-Control"]
    _, headers, body = get(port, "/")
    assert (body, headers["Cache-Control"]) == (b"home", "no-cache")


def test_the_relay_list_names_this_machine_alone(port):
    _, headers, body = get(port, "/network.json")
    assert json.loads(body) == {"nostr": ["relay"], "mqtt": [], "stun": [], "turn": []}
    assert headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    "path",
    [
        "/missing.js",
        "/static",
        "/static/",
        "/.hidden",
        "/../secret.txt",
        "/%2e%2e%2fsecret.txt",
        "/a%00",
        "/" + "a" * 300,
    ],
)
def test_only_the_sites_files_are_served(port, path):
    assert get(port, path)[0] == 404


async def pass_through_relay(url, count, tls=True):
    """Send `count` events from one socket, and give the contents that another receives."""
    keys = Keys.generate()
    async with (
        asyncio.timeout(60),
        aiohttp.ClientSession() as session,
        session.ws_connect(url, ssl=tls) as listener,
        session.ws_connect(url, ssl=tls) as speaker,
    ):
        await listener.send_json(["REQ", "table", {"kinds": [22000]}])
        assert (await listener.receive_json())[0] == "EOSE"
        received = []
        for number in range(count):
            event = EventBuilder(Kind(22000), str(number)).finalize(keys)
            await speaker.send_json(["EVENT", json.loads(event.as_json())])
            received.append((await listener.receive_json())[2]["content"])
        return received


def in_own_loop(coroutine):
    """Playwright, in the same process, may be holding this thread's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def test_the_relay_shares_the_port_and_carries_a_whole_game(port):
    assert in_own_loop(pass_through_relay(f"ws://127.0.0.1:{port}/relay", 200)) == list(map(str, range(200)))


def test_the_relay_works_over_the_generated_certificate(site, tmp_path):
    with running(make_app(site), tls=lan.tls_context(["127.0.0.1"], tmp_path)) as port:
        trusting = ssl.create_default_context(cafile=tmp_path / "lan.pem")
        assert in_own_loop(pass_through_relay(f"wss://127.0.0.1:{port}/relay", 1, trusting)) == ["0"]
