"""Publishing and subscribing on public relays, lightly. The browser supplies nothing but WebSockets."""

from net.relay.dialect import Frame
from net.relay.line import Line
from net.relay.nostr import Author
from net.relay.pool import Listener, Pool
from net.relay.socket import Socket
from net.relay.trial import Trial

__all__ = ["Author", "Frame", "Line", "Listener", "Pool", "Socket", "Trial"]
