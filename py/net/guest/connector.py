"""Looking for the host: knocking until a genuine one answers. Hosts knock too, to find a rival."""

from math import inf

from base import codec
from net.secure.crypto import Offer
from net.secure.handshake import Answer, Greeting, Handshake, Knock
from net.secure.host_claim import Rank
from net.secure.packet import Packet, Ways
from net.secure.session import Session
from net.wire.messages import Copy, Hello, Holding, ToHost

_PAUSES = (2.0, 2.0, 3.0, 5.0, *[10.0] * 12, 20.0)
_HOST_PAUSES = (2.0, 4.0, 10.0, 20.0)
_MIN_PAUSE = 1.0  # on any one relay
_WIDE_KNOCKS = 4  # the first few go by two relays
_OFFER_LIFE = 25.0


def send(session: Session, message: ToHost) -> None:
    """`Holding` leaves with the receipt for its update, and needs no receipt of its own."""
    text = codec.dumps(ToHost, message).encode()
    session.stream.write(text, compress=isinstance(message, Copy), urgent=not isinstance(message, Holding))


class Connector:
    def __init__(self, handshake: Handshake) -> None:
        self._handshake = handshake
        self._offer: Offer | None = None
        self._offered_at = 0.0
        self._answers: set[str] = set()  # each may open one session only, or its packets could be replayed
        self._up: tuple[str, ...] = ()
        self._prompted: set[str] = set()
        self._knocked_at: dict[str, float] = {}
        self._attempts = 0

    @property
    def is_answered(self) -> bool:
        return bool(self._answers)

    def prompt(self, relay: str | None = None) -> None:
        """Knock soon on that relay, or on the next few, even if the present host still answers."""
        self._prompted.update([relay] if relay else self._longest_unused(self._up)[:3])
        self._attempts = 0

    async def knocks(self, ways: Ways, rank: Rank | None, now: float, *, connected: bool) -> list[Packet]:
        """Those that are due. A host passes its `rank`. Whoever comes up is tried at once."""
        if connected:
            self._attempts = 0
        else:
            self._prompted.update(set(ways.up) - set(self._up))
        self._up = ways.up
        self._prompted.intersection_update(ways.up)
        rested = [each for each in ways.ready if now - self._knocked_at.get(each, -inf) >= _MIN_PAUSE]
        relays = [each for each in rested if each in self._prompted]
        pauses = _HOST_PAUSES if rank else _PAUSES
        idle = now - max(self._knocked_at.values(), default=-inf)
        if rested and not (relays or connected) and idle >= pauses[min(self._attempts, len(pauses) - 1)]:
            relays = self._longest_unused(rested)[: 2 if self._attempts < _WIDE_KNOCKS and not rank else 1]
            self._attempts += 1
        if not relays:
            return []
        if self._offer is None or self._answers or now - self._offered_at > _OFFER_LIFE:
            self._offer, self._offered_at, self._answers = await self._handshake.crypto.offer(), now, set()
        self._prompted.difference_update(relays)
        self._knocked_at.update(dict.fromkeys(relays, now))
        knock = await self._handshake.write(Knock(self._offer.public, rank))
        return [Packet(None, knock, relay) for relay in relays]

    def expects(self, answer: Answer) -> bool:
        return (
            self._offer is not None
            and answer.knock == self._offer.public
            and answer.offer not in self._answers
        )

    async def connect(self, address: str, answer: Answer, relay: str, now: float) -> Session | None:
        """A session with whoever sent `answer`, if they are who they say."""
        handshake, crypto, offer = self._handshake, self._handshake.crypto, self._offer
        greeting = Greeting(
            handshake.invitation.table, handshake.address, answer.knock, address, answer.offer
        )
        signed = await crypto.verify(answer.claim.key, greeting.answer(answer.claim), answer.signature)
        if not (offer and signed and await answer.claim.is_genuine(crypto, handshake.invitation)):
            return None
        session = await greeting.session(offer, relay, now, hosting=False)
        self._answers.add(answer.offer)
        self._prompted.clear()
        send(session, Hello(crypto.public_key, await crypto.sign(greeting.statement("hello"))))
        return session

    def _longest_unused(self, relays: list[str] | tuple[str, ...]) -> list[str]:
        return sorted(relays, key=lambda relay: self._knocked_at.get(relay, -inf))
