"""A small internet of network namespaces, with real NATs. Nothing links it to the machine's own network.

A namespace has no name: it lasts as long as the processes in it, so even a killed test leaves none behind.
"""

import subprocess
import time
from contextlib import ExitStack, contextmanager
from itertools import count

SERVER = "198.18.0.1"  # from the range that is set aside for test networks

# Without the input chain, an early packet from outside would take the port that the NAT means to keep.
_ROUTER = """table ip router {{
    chain out {{ type nat hook postrouting priority srcnat; oifname "eth0" masquerade {ports}; }}
    chain in {{ type filter hook input priority filter; iifname "eth0" drop; }}
    chain through {{ type filter hook forward priority filter; iifname "eth0" ct state new drop; }}
}}"""


class Host:
    def __init__(self, stack):
        self._stack = stack
        holder = ["unshare", "--net", "sh", "-c", "echo; exec cat"]
        process = stack.enter_context(subprocess.Popen(holder, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        assert process.stdout.readline(), "no network namespace could be made"
        self.pid = process.pid
        self.enter = ["nsenter", f"--net=/proc/{self.pid}/ns/net"]
        # An IPv6 address arrives a second late, and Chromium drops its requests when the network changes.
        self.run("sh", "-c", "f=/proc/sys/net/ipv6/conf/default/disable_ipv6; [ ! -e $f ] || echo 1 > $f")
        self.ip("link set lo up")

    def run(self, *command, text=None):
        return subprocess.run(
            [*self.enter, *command], input=text, text=True, check=True, stdout=subprocess.PIPE
        ).stdout

    def ip(self, *commands):
        self.run("ip", "-batch", "-", text="\n".join(commands))

    def start(self, *command, **options):
        """A server, which is killed with the network or with this process."""
        dying_with_us = ["setpriv", "--pdeathsig", "KILL"]
        process = self._stack.enter_context(
            subprocess.Popen([*self.enter, *dying_with_us, *command], **options)
        )
        self._stack.callback(process.kill)
        return process

    def listens(self, port):
        return bool(self.run("ss", "--no-header", "--listening", "--tcp", f"sport = :{port}"))


class Internet:
    def __init__(self, stack):
        self._stack, self._numbers = stack, count(2)
        self.server = Host(stack)
        self.server.ip("link add net type bridge", f"address add {SERVER}/24 dev net", "link set net up")

    def open_host(self):
        host, number = Host(self._stack), next(self._numbers)
        _cable(self.server, f"port{number}", host, f"198.18.0.{number}", SERVER)
        self.server.ip(f"link set port{number} master net")
        return host

    def host_behind_nat(self, *, random_ports):
        """A home router keeps a socket's port for every destination; a mobile carrier's picks a new one."""
        router, host, home = self.open_host(), Host(self._stack), f"192.168.{next(self._numbers)}"
        _cable(router, "lan", host, f"{home}.2", f"{home}.1")
        router.ip(f"address add {home}.1/24 dev lan")
        router.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
        router.run("nft", "-f", "-", text=_ROUTER.format(ports="fully-random" if random_ports else ""))
        return host


def _cable(upstream, port, host, address, gateway):
    upstream.ip(f"link add {port} type veth peer name eth0 netns {host.pid}", f"link set {port} up")
    host.ip(f"address add {address}/24 dev eth0", "link set eth0 up", f"route add default via {gateway}")
    deadline = time.monotonic() + 10
    while "state UP" not in host.run("ip", "link", "show", "eth0"):
        assert time.monotonic() < deadline, "the link never came up"


@contextmanager
def internet():
    with ExitStack() as stack:
        yield Internet(stack)
