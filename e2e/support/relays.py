"""Real servers on loopback, besides the site's own: a second Nostr relay, an MQTT broker, and TURN."""

import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from e2e.support.server import serving

TURN_LOGIN = {"username": "guest", "credential": "open-sesame"}
# What a page says on its console about servers and peers that a test takes away.
NETWORK_NOISE = r"WebSocket connection to|Trystero peer error"


def unused_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def _process(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def nostr_relay(port=0):
    with tempfile.TemporaryDirectory() as no_site, serving(Path(no_site), port=port) as server:
        yield server.relay_url


@contextmanager
def mqtt_broker(port=0):
    script = Path(__file__).with_name("broker.mjs")
    with _process("node", script, str(port), stdout=subprocess.PIPE) as broker:
        yield f"ws://127.0.0.1:{int(broker.stdout.readline())}/mqtt"


@contextmanager
def turn_server():
    """Gives "host:port". coturn answers STUN there too."""
    port = unused_port()
    with tempfile.TemporaryDirectory() as folder:
        options = [
            "-n",
            "--listening-ip=127.0.0.1",
            f"--listening-port={port}",
            "--relay-ip=127.0.0.1",
            "--allow-loopback-peers",
            "--lt-cred-mech",
            "--realm=igroteka.test",
            "--user={username}:{credential}".format(**TURN_LOGIN),
            "--no-cli",
            "--no-tls",
            "--no-dtls",
            f"--userdb={folder}/users",
            f"--pidfile={folder}/pid",
            "--log-file=stdout",
        ]
        with _process("turnserver", *options, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
            while not _is_listening(port):
                assert server.poll() is None, "coturn did not start"
                time.sleep(0.05)
            yield f"127.0.0.1:{port}"


def _is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False
