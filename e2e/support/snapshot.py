"""Starting Python is most of a browser test's time, so devices borrow one device's memory snapshot."""

import json
from contextlib import closing

from e2e.support.devices import wait_for_snapshot
from e2e.support.server import PREFIX, SNAPSHOT, SNAPSHOT_PATH
from sitebuild.cache import cached, digest, write

DOWNLOAD = """async (url) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await (await caches.match(url)).blob());
    link.download = "snapshot";
    link.click();
}"""
BORROW = """if (globalThis.caches) {
    const match = caches.match.bind(caches);
    const [stored, lent] = [%s, %s];
    caches.match = (key, options) =>
        String(key).startsWith(stored) ? fetch(key.replace(stored, lent)) : match(key, options);
}"""


def lending_script(site, devices):
    """An init script that makes a page of this build find a snapshot, as on a repeat visit."""

    def take():
        with closing(devices):
            page = devices(service_workers=True)
            url = wait_for_snapshot(page)
            for part in ("memory", "wasm", "stdlib"):
                with page.expect_download() as download:
                    page.evaluate(DOWNLOAD, url if part == "memory" else f"{url}/{part}")
                write(SNAPSHOT / part, download.value.path().read_bytes())
        return url[url.index(PREFIX) :]

    key = cached("test-snapshot", digest((site / "sw.js").read_bytes()), take)
    return BORROW % (json.dumps(key), json.dumps(PREFIX + SNAPSHOT_PATH))
