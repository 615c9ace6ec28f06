"""Messages in order and exactly once, over packets that may be lost, repeated or overtaken.

Every frame starts at the first byte that the other side has not acknowledged. So any one frame makes up
for all earlier ones, and the receiver has nothing to reorder.
"""

import struct
import zlib

from base.errors import Malformed

CHUNK = 4_000
_FRAME = struct.Struct(">IIH")  # bytes received so far, where the data starts, its length
_MESSAGE = struct.Struct(">?I")  # compressed?, length
_PADDING = 128


class Stream:
    def __init__(self, max_incoming: int) -> None:
        self._max_incoming = max_incoming
        self._unacknowledged = bytearray()
        self._acknowledged = 0
        self._sent = 0
        self._partial = bytearray()
        self._received = 0
        self._deflate = zlib.compressobj()
        self._inflate = zlib.decompressobj()
        self._urgent_until = 0

    @property
    def backlog(self) -> int:
        return len(self._unacknowledged)

    @property
    def has_news(self) -> bool:
        """Whether the next frame would bring something urgent that no frame has carried yet."""
        return min(self._urgent_until, self._acknowledged + CHUNK) > self._sent

    @property
    def awaits_receipt(self) -> bool:
        return self._urgent_until > self._acknowledged

    @property
    def frame_size(self) -> int:
        data = min(self.backlog, CHUNK)
        return _FRAME.size + data + -data % _PADDING

    def write(self, message: bytes, *, compress: bool = False, urgent: bool = True) -> None:
        """A message that is not `urgent` rides on whatever frames are sent anyway.

        Compressed messages share a dictionary, so a view costs little more than what changed in it. Other
        people's free text must stay out of that dictionary, or sizes would betray what else is there.
        """
        if compress:
            message = self._deflate.compress(message) + self._deflate.flush(zlib.Z_SYNC_FLUSH)
        self._unacknowledged += _MESSAGE.pack(compress, len(message)) + message
        if urgent:
            self._urgent_until = self._acknowledged + self.backlog

    def frame(self) -> bytes:
        data = bytes(self._unacknowledged[:CHUNK])
        self._sent = self._acknowledged + len(data)
        return (
            _FRAME.pack(self._received, self._acknowledged, len(data)) + data + bytes(-len(data) % _PADDING)
        )

    def read(self, frame: bytes) -> list[bytes]:
        """The messages that `frame` completes. After Malformed the stream is of no further use."""
        if len(frame) < _FRAME.size:
            raise Malformed("a short frame")
        receipt, start, length = _FRAME.unpack_from(frame)
        if receipt > self._sent or start > self._received:
            raise Malformed("a frame from the future")
        if receipt > self._acknowledged:
            del self._unacknowledged[: receipt - self._acknowledged]
            self._acknowledged = receipt
        fresh = frame[_FRAME.size : _FRAME.size + length][self._received - start :]
        self._partial += fresh
        self._received += len(fresh)
        return list(iter(self._next_message, None))

    def _next_message(self) -> bytes | None:
        if len(self._partial) < _MESSAGE.size:
            return None
        compressed, length = _MESSAGE.unpack_from(self._partial)
        if length > self._max_incoming:
            raise Malformed("an oversized message")
        end = _MESSAGE.size + length
        if len(self._partial) < end:
            return None
        message = bytes(self._partial[_MESSAGE.size : end])
        del self._partial[:end]
        return self._inflated(message) if compressed else message

    def _inflated(self, message: bytes) -> bytes:
        try:
            message = self._inflate.decompress(message, self._max_incoming + 1)
        except zlib.error as error:
            raise Malformed("not compressed") from error
        if len(message) > self._max_incoming or self._inflate.eof:
            raise Malformed("an oversized message")
        return message
