from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from e2e.support.devices import NO_OPTIMISER, Devices, launch
from e2e.support.server import serving
from e2e.support.snapshot import lending_script
from sitebuild import build


@pytest.fixture(scope="session")
def site():
    """The folder of the built site."""
    return build()


@pytest.fixture(scope="session")
def server(site):
    with serving(site) as server:
        yield server


@pytest.fixture
def serve(site):
    """Start a server of the test's own: `serve(network={...})` sends another network.json."""
    with ExitStack() as stack:
        yield lambda network=None, folder=site: stack.enter_context(serving(folder, network))


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    with closing(launch(playwright, NO_OPTIMISER)) as browser:
        yield browser


@pytest.fixture(scope="session")
def quick_start(request, site, playwright, chromium, server):
    """Taking a snapshot costs about three starts, which a short run would not win back."""
    if sum("chromium" in test.fixturenames for test in request.session.items) < 6:
        return None
    return lending_script(site, Devices(playwright, chromium, server.url))


def _devices(playwright, chromium, server, quick_start):
    with closing(Devices(playwright, chromium, server.url, quick_start, [NO_OPTIMISER])) as devices:
        yield devices
        assert not devices.problems, "\n".join(devices.problems)


@pytest.fixture
def device(playwright, chromium, server, quick_start):
    """`device("#/liar")` opens a new phone. Any page error or outside request fails the test."""
    yield from _devices(playwright, chromium, server, quick_start)


@pytest.fixture(scope="module")
def module_device(playwright, chromium, server, quick_start):
    """The same, for pages that a module's tests share."""
    yield from _devices(playwright, chromium, server, quick_start)
