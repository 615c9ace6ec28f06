"""The guest's end of a session: knocking until a genuine host answers."""

from base import codec
from net.messages import Hello, ToHost
from net.secure.crypto import Offer
from net.secure.handshake import Answer, Greeting, Handshake, Knock
from net.secure.host_claim import HostClaim, Rank
from net.secure.session import Packet, Session

_PAUSES = (1.0, 1.0, 2.0, 2.0, *[3.0] * 20, 6.0)
_HOST_PAUSES = (1.0, 3.0, 10.0, 20.0)
_MIN_PAUSE = 0.5
_OFFER_LIFE = 25.0


class Connector:
    def __init__(self, handshake: Handshake) -> None:
        self.pair: Session | None = None
        self.reign: HostClaim | None = None  # that of the host at the other end of `pair`
        self._handshake = handshake
        self._offer: Offer | None = None
        self._offered_at = 0.0
        self._answers: set[str] = set()  # each may open one pair only, or its packets could be replayed
        self._knocked_at = float("-inf")
        self._attempts = 0
        self._prompted = False

    def prompt(self) -> None:
        """Knock soon, even if the present host still answers."""
        self._prompted = True
        self._attempts = 0

    def hang_up(self) -> None:
        self.pair = self.reign = None
        self.prompt()

    def is_connected(self, now: float) -> bool:
        return self.pair is not None and not self.pair.is_quiet(now)

    async def knock(self, now: float, rank: Rank | None) -> Packet | None:
        """The knock that is due, if any. A host passes its `rank`."""
        if self.is_connected(now) and not self._prompted:
            self._attempts = 0
            return None
        pauses = _HOST_PAUSES if rank else _PAUSES
        pause = pauses[min(self._attempts, len(pauses)) - 1] if self._attempts else _MIN_PAUSE
        if now - self._knocked_at < pause:
            return None
        if self._offer is None or self._answers or now - self._offered_at > _OFFER_LIFE:
            self._offer, self._offered_at, self._answers = await self._handshake.crypto.offer(), now, set()
        self._knocked_at, self._prompted = now, False
        self._attempts += 1
        return await self._handshake.write(None, Knock(self._offer.public, rank))

    def would_switch(self, address: str, answer: Answer, now: float) -> bool:
        """A host who can be heard is left only for their successor, or a better answer to the same knock."""
        if self._offer is None or answer.knock != self._offer.public or answer.offer in self._answers:
            return False
        if self.pair is None or self.reign is None or self.pair.is_quiet(now):
            return True
        if self._answers:
            return answer.reign.rank > self.reign.rank
        return address != self.pair.address and answer.reign.continues(self.reign)

    async def connect(self, address: str, answer: Answer, way: str, now: float) -> bool:
        """Open a pair with whoever sent `answer`, if they are who they say."""
        handshake, crypto = self._handshake, self._handshake.crypto
        if self._offer is None:
            return False
        greeting = Greeting(
            handshake.invitation.table, handshake.address, answer.knock, address, answer.offer
        )
        signed = await crypto.verify(answer.reign.key, greeting.answer(answer.reign), answer.signature)
        if not signed or not await answer.reign.is_genuine(crypto, handshake.invitation):
            return False
        self.pair, self.reign = await greeting.pair(self._offer, way, now, hosting=False), answer.reign
        self._answers.add(answer.offer)
        self._prompted = False
        self.send(Hello(crypto.public_key, await crypto.sign(greeting.statement("hello"))))
        return True

    def send(self, message: ToHost) -> None:
        if self.pair:
            self.pair.stream.write(codec.dumps(ToHost, message).encode())
