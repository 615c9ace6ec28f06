"""A call through real NATs, against a server that is set up from the files in deploy/."""

import json
import os
import shlex
import shutil
import subprocess
import time
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from e2e.support.devices import FLAGS, NO_OPTIMISER, Devices, reload, wait_ready
from e2e.support.media import WATCH_CONNECTIONS, expect_rising, switch
from e2e.support.namespaces import SERVER, internet
from e2e.support.relays import NETWORK_NOISE
from e2e.support.table import action, create, join, person
from environment import ROOT, find_chromium

NAME = "igroteka.test"
TOOLS = ("unshare", "nsenter", "setpriv", "ip", "ss", "nft", "turnserver", "mosquitto", "caddy")
# Caddy signs its own certificate here, and asks no authority for one.
OFFLINE_CADDY = "{\nlocal_certs\nskip_install_trust\nadmin off\n}\n"
CONNECTED = "connections.filter((each) => each.connectionState === 'connected').length"
# For each address that STUN has reported, whether the NAT kept the socket's port.
PORTS_KEPT = r"""() => connections
    .map((each) => each.localDescription?.sdp ?? "")
    .flatMap((sdp) => [...sdp.matchAll(/(\d+) typ srflx \S+ \S+ rport (\d+)/g)])
    .map(([, outside, inside]) => outside === inside)"""


def obstacle():
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        return f"needs {', '.join(missing)}"
    if os.geteuid() or subprocess.run(["unshare", "--net", "true"], capture_output=True).returncode:
        return "needs root, with the right to make network namespaces"
    return ""


pytestmark = pytest.mark.skipif(bool(obstacle()), reason=obstacle())


def follow_recipe(server, site, folder):
    """Only the name and the paths differ from docs/own-server.md."""
    changes = {"example.org": NAME, "/srv/igroteka": f"{folder}/site", "/etc/mosquitto": str(folder)}
    for path in (ROOT / "deploy").iterdir():
        text = path.read_text()
        for old, new in changes.items():
            text = text.replace(old, new)
        preamble = {"Caddyfile": OFFLINE_CADDY, "mosquitto.conf": "user root\n"}.get(path.name, "")
        (folder / path.name).write_text(preamble + text)
    shutil.copytree(site, folder / "site")
    home = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    commands = {
        443: ["caddy", "run"],
        9001: ["mosquitto", "-c", "mosquitto.conf"],
        3478: ["turnserver", "-c", f"{folder}/turnserver.conf", "--userdb=users", "--pidfile=pid"],
    }
    for port, command in commands.items():
        process, deadline = server.start(*command, cwd=folder, env=home), time.monotonic() + 30
        while not server.listens(port):
            assert process.poll() is None, f"{command[0]} has stopped"
            assert time.monotonic() < deadline, f"{command[0]} does not listen"
            time.sleep(0.05)


@pytest.fixture
def network(site, tmp_path):
    with internet() as network:
        follow_recipe(network.server, site, tmp_path)
        yield network


@pytest.fixture
def phone(playwright, network, tmp_path):
    """`phone(host, route)` starts a browser in that host's namespace, and does not wait for the page."""
    opened = []
    with ExitStack() as stack:

        def open_on(host, route):
            launcher = tmp_path / f"chromium-{host.pid}"
            launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*host.enter, str(find_chromium())])} "$@"\n')
            launcher.chmod(0o700)
            flags = [*FLAGS, f"--host-resolver-rules=MAP {NAME}* {SERVER}, MAP * ~NOTFOUND, EXCLUDE 198.18.*"]
            browser = stack.enter_context(
                closing(playwright.chromium.launch(executable_path=launcher, args=[*flags, NO_OPTIMISER]))
            )
            opened.append(stack.enter_context(closing(Devices(playwright, browser, f"https://{NAME}/"))))
            opened[-1].expect_error(rf"{NETWORK_NOISE}|outside request: \w+://{NAME}/")
            return opened[-1](route, init_script=WATCH_CONNECTIONS, ignore_https_errors=True, wait=False)

        yield open_on
        assert [problem for devices in opened for problem in devices.problems] == []


def test_a_third_member_carries_voices_between_two_nats_until_there_is_turn(network, phone, tmp_path):
    servers, published = json.loads((tmp_path / "network.json").read_text()), tmp_path / "site/network.json"
    published.write_text(json.dumps({**servers, "turn": []}))
    anya = phone(network.open_host(), "#/table")
    borya = phone(network.host_behind_nat(random_ports=False), "")
    vera = phone(network.host_behind_nat(random_ports=True), "")
    link = create(wait_ready(anya))
    for guest, name in ((borya, "Боря"), (vera, "Вера")):
        wait_ready(guest).goto(link)
        join(guest, name)

    switch(borya, "microphone")
    expect_rising(vera, energy=1, sent=0)
    expect(vera.locator(".seat.speaking bdi")).to_have_text("Боря")
    assert (set(borya.evaluate(PORTS_KEPT)), set(vera.evaluate(PORTS_KEPT))) == ({True}, {False})
    assert [page.evaluate(CONNECTED) for page in (anya, borya, vera)] == [2, 1, 1]

    switch(vera, "microphone")
    expect_rising(borya, energy=1)
    action(anya, "voice-sheet").click()
    action(person(anya, "Боря"), "mute").click()
    expect_rising(anya, energy=1, sent=1)
    expect_rising(vera, energy=0)

    published.write_text(json.dumps(servers))
    reload(vera)
    expect_rising(vera, sent=2)
    expect_rising(anya, energy=1, sent=0)
    expect_rising(borya, energy=1)
