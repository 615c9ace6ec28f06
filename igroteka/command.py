"""The command line."""

import argparse
import errno
import signal
import sys
import threading
import time
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path

from igroteka import lan
from igroteka.server import LOOPBACK, make_app, running

# A browser keeps saved games for each port apart, so the default never changes.
DEFAULT_PORT = 8000
EVERY_ADDRESS = "0.0.0.0"
PACKAGED_SITE = Path(__file__).parent / "site"


def port_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: use a number from 0 to 65535")
    return int(text)


def parse_arguments(argv: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Serve the Igroteka party games from this machine.")
    parser.add_argument(
        "--port", type=port_number, default=DEFAULT_PORT, help="default: %(default)s; 0 takes any free port"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the page")
    parser.add_argument("--lan", action="store_true", help="let phones on the same Wi-Fi play, over HTTPS")
    return parser.parse_args(argv)


def serve(site: Path, options: argparse.Namespace) -> None:
    """Serve until interrupted."""
    addresses = lan.addresses() if options.lan else [LOOPBACK]
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        try:
            tls = lan.tls_context(addresses) if options.lan else None
            host = EVERY_ADDRESS if options.lan else LOOPBACK
            port = stack.enter_context(running(make_app(site), host, options.port, tls))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                sys.exit(f"Port {options.port} is in use. Stop what holds it, or choose another with --port.")
            sys.exit(f"Cannot serve on port {options.port}: {error}")

        urls = [f"{'https' if tls else 'http'}://{address}:{port}/" for address in addresses]
        usual_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
        stack.callback(signal.signal, signal.SIGTERM, usual_handler)
        print(f"Igroteka is at {urls[0]}")
        if options.lan:
            lan.print_invitation(urls)
        print("Press Ctrl+C to stop.", flush=True)
        if not options.no_browser:
            threading.Thread(target=webbrowser.open, args=[urls[0]], daemon=True).start()
        _wait_for_interrupt()


def _wait_for_interrupt() -> None:
    while True:
        time.sleep(3600)


def main() -> None:
    options = parse_arguments()
    if not PACKAGED_SITE.is_dir():
        sys.exit("This copy holds no built site. In a clone, run: python3 tools/serve.py")
    serve(PACKAGED_SITE, options)
