"""MQTT 3.1.1 at QoS 0. A table needs seven of its packets, and a library for all of them is 350 kB."""

from collections.abc import Collection
from hashlib import sha256

from base.errors import Malformed
from net.relay.dialect import MAX_FRAME, Delivery, Frame, Notice

_CONNECT, _CONNACK, _PUBLISH, _SUBSCRIBE, _SUBACK = 0x10, 0x20, 0x30, 0x82, 0x90
_UNSUBSCRIBE, _PINGREQ = 0xA2, 0xC0
_CLEAN_SESSION, _HAS_LOGIN, _RETAIN, _FAILURE = 0x02, 0xC0, 0x01, 0x80
_KEEP_ALIVE_SECONDS = 120
_PREFIX = "igroteka/"


class Mqtt:
    subprotocols: tuple[str, ...] = ("mqtt",)

    def __init__(self, client_id: str, login: tuple[str, str] | None = None) -> None:
        self._client_id, self._login = client_id, login
        self._unread = bytearray()
        self._packet_id = 0
        self._topics: frozenset[str] = frozenset()

    def greeting(self) -> Frame:
        flags = _CLEAN_SESSION | (_HAS_LOGIN if self._login else 0)
        head = _text("MQTT") + bytes([4, flags]) + _KEEP_ALIVE_SECONDS.to_bytes(2, "big")
        return _packet(_CONNECT, head + b"".join(map(_text, (self._client_id, *(self._login or ())))))

    def subscription(self, topics: Collection[str]) -> list[Frame]:
        old, self._topics = self._topics, frozenset(topics)
        changes = ((_UNSUBSCRIBE, old - self._topics, b""), (_SUBSCRIBE, self._topics - old, b"\0"))
        return [self._request(kind, changed, quality) for kind, changed, quality in changes if changed]

    def _request(self, kind: int, topics: Collection[str], quality: bytes) -> bytes:
        self._packet_id = self._packet_id % 0xFFFF + 1
        filters = (
            _text(_PREFIX + topic + below) + quality for topic in sorted(topics) for below in ("", "/+")
        )
        return _packet(kind, self._packet_id.to_bytes(2, "big") + b"".join(filters))

    def ping(self) -> Frame:
        return _packet(_PINGREQ, b"")

    async def publication(self, topic: str, data: bytes, unix_time: float, *, keep: bool = False) -> Frame:
        if keep:  # a broker retains one message a topic, so each gets its own, one level down
            return _packet(
                _PUBLISH | _RETAIN, _text(f"{_PREFIX}{topic}/{sha256(data).hexdigest()[:8]}") + data
            )
        return _packet(_PUBLISH, _text(_PREFIX + topic) + data)

    def read(self, frame: Frame) -> list[Delivery | Notice]:
        """A WebSocket frame may hold several packets, or part of one."""
        if isinstance(frame, str):
            raise Malformed("MQTT is binary")
        self._unread += frame
        return [said for packet in iter(self._next_packet, None) if (said := _understand(*packet))]

    def _next_packet(self) -> tuple[int, bytes] | None:
        unread, length = self._unread, 0
        for place, byte in enumerate(unread[1:5]):
            length |= (byte & 0x7F) << (7 * place)
            if length > MAX_FRAME or (place == 3 and byte & 0x80):
                raise Malformed("an oversized packet")
            if not byte & 0x80:
                start = place + 2
                if len(unread) < start + length:
                    return None
                packet = unread[0] & 0xF0, bytes(unread[start : start + length])
                del unread[: start + length]
                return packet
        return None


def _understand(kind: int, body: bytes) -> Delivery | Notice | None:
    if kind == _PUBLISH:
        end = 2 + int.from_bytes(body[:2], "big")
        topic = body[2:end].decode(errors="replace").removeprefix(_PREFIX)
        return Delivery(topic.partition("/")[0], body[end:])
    if kind == _CONNACK:
        return Notice.WELCOMED if body[1:] == b"\0" else Notice.TURNED_AWAY
    if kind == _SUBACK:
        # Every second filter has a wildcard, which a broker may refuse at no great loss.
        return Notice.TURNED_AWAY if _FAILURE in body[2::2] else Notice.SUBSCRIBED
    return None


def _text(text: str) -> bytes:
    data = text.encode()
    return len(data).to_bytes(2, "big") + data


def _packet(kind: int, body: bytes) -> bytes:
    head, length = bytearray([kind]), len(body)
    while length > 0x7F:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*head, length]) + body
