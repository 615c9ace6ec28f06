"""MQTT 3.1.1 at QoS 0. A table needs five of its packets, and a library for all of them is 350 kB."""

from collections.abc import Collection

from base.errors import Malformed
from net.relay.dialect import MAX_FRAME, Delivery, Frame, Notice

_CONNECT, _CONNACK, _PUBLISH, _SUBSCRIBE, _SUBACK = 0x10, 0x20, 0x30, 0x82, 0x90
_CLEAN_SESSION, _HAS_LOGIN = 0x02, 0xC0
_KEEP_ALIVE_SECONDS = 120
_PREFIX = "igroteka/"


class Mqtt:
    subprotocols: tuple[str, ...] = ("mqtt",)

    def __init__(self, client_id: str, login: tuple[str, str] | None = None) -> None:
        self._client_id, self._login = client_id, login
        self._unread = bytearray()
        self._packet_id = 0

    def greeting(self) -> Frame:
        self._unread.clear()
        flags = _CLEAN_SESSION | (_HAS_LOGIN if self._login else 0)
        head = _text("MQTT") + bytes([4, flags]) + _KEEP_ALIVE_SECONDS.to_bytes(2, "big")
        return _packet(_CONNECT, head + b"".join(map(_text, (self._client_id, *(self._login or ())))))

    def subscription(self, topics: Collection[str]) -> Frame:
        self._packet_id = self._packet_id % 0xFFFF + 1
        filters = b"".join(_text(_PREFIX + topic) + b"\0" for topic in sorted(topics))
        return _packet(_SUBSCRIBE, self._packet_id.to_bytes(2, "big") + filters)

    async def publication(self, topic: str, data: bytes, unix_time: float) -> Frame:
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
        return Delivery(body[2:end].decode(errors="replace").removeprefix(_PREFIX), body[end:])
    if kind == _CONNACK:
        return Notice.WELCOMED if body[1:] == b"\0" else Notice.TURNED_AWAY
    if kind == _SUBACK:
        return Notice.TURNED_AWAY if 0x80 in body[2:] else Notice.SUBSCRIBED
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
