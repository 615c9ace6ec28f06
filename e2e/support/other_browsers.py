"""Debian's Firefox through Playwright, and its WebKitGTK through Selenium."""

import os
import shutil
import subprocess
from contextlib import closing, contextmanager
from glob import glob

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.ui import WebDriverWait

from e2e.support.devices import START_TIMEOUT_MS

FIREFOX_PREFERENCES = {
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    "media.navigator.permission.disabled": True,
    "media.navigator.streams.fake": True,
    "network.dns.disabled": True,  # With no names, the browser can reach nothing but the test's server.
    "ui.prefersReducedMotion": 1,
}


def program(name):
    """Its path. CI has installed it; elsewhere the test is skipped without it."""
    path = shutil.which(name)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def firefox(playwright):
    browser = playwright.firefox.launch(
        channel="moz-firefox", executable_path=program("firefox-esr"), firefox_user_prefs=FIREFOX_PREFERENCES
    )
    return closing(browser)


class WebKitPage:
    """The little of Playwright's page that autoplay needs."""

    def __init__(self, driver):
        self._driver = driver

    def open(self, url):
        self._driver.get("about:blank")
        self._driver.get(url)
        settled = "html[data-ready], #loader [role=alert]"
        WebDriverWait(self._driver, START_TIMEOUT_MS / 1000).until(lambda _: self._all(settled))
        assert self._all("html[data-ready]"), self._all("#loader")[0].text

    def evaluate(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, selector, timeout):
        """Tries once, and fails as Playwright would have after `timeout`."""
        try:
            self._driver.find_element(By.CSS_SELECTOR, selector).click()
        except WebDriverException as error:
            raise PlaywrightTimeout(f"cannot click {selector}: {error.msg}") from error

    def _all(self, selector):
        return self._driver.find_elements(By.CSS_SELECTOR, selector)


@contextmanager
def _virtual_display():
    with subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"],
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


@contextmanager
def webkit():
    driver_path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = max(glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser"))
    options.add_argument("--automation")
    with _virtual_display() as display:
        variables = os.environ | {"DISPLAY": display, "NO_AT_BRIDGE": "1", "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(driver_path, env=variables)
        service.start()
        try:
            # `webdriver.WebKitGTK` would make this connection in a way that Selenium itself has deprecated.
            connection = RemoteConnection(client_config=ClientConfig(service.service_url))
            with webdriver.Remote(connection, options=options) as driver:
                yield WebKitPage(driver)
        finally:
            service.stop()
