"""The guest's side of joining by six digits (net.finding.pairing): what to send, and when."""

from dataclasses import dataclass, replace

from net.finding import pairing
from net.finding.pairing import Commit, HostOffer, Meeting, Queued, Reveal
from net.secure.crypto import Offer
from ui.core.screen import Context
from ui.friends.effects import Post

_FIRST_PAUSE, _PAUSE_WHEN_ANSWERED, _LONGEST_PAUSE = 2.0, 15.0, 30.0
_DOUBT_DIGITS_AFTER, _DOUBT_HOST_AFTER = 15.0, 30.0


@dataclass(frozen=True)
class Attempt:
    """`via` is the relay that the host was last heard by. `unanswered` counts the letters sent since."""

    meeting: Meeting
    own: Offer
    name: str
    heard_at: float
    found: bool = False
    host_offer: str | None = None
    via: str | None = None
    unanswered: int = 0
    due_at: float = 0.0

    @property
    def commitment(self) -> str:
        return pairing.commitment(self.own.public)

    def silence(self, ctx: Context) -> float:
        return ctx.now - max(self.heard_at, ctx.shown_at)

    def is_in_doubt(self, ctx: Context) -> bool:
        """The relays may only be busy, so the asking goes on."""
        return self.silence(ctx) >= (_DOUBT_HOST_AFTER if self.found else _DOUBT_DIGITS_AFTER)


def ask(attempt: Attempt, ctx: Context) -> tuple[Attempt, list[Post]]:
    """If a letter is due. One that got no answer is followed by other relays, ever more slowly."""
    if ctx.now < attempt.due_at:
        return attempt, []
    letter = Reveal(attempt.own.public) if attempt.host_offer else Commit(attempt.commitment, attempt.name)
    post = Post("digits", attempt.meeting, letter, None if attempt.unanswered else attempt.via)
    due_at = _later(min(_FIRST_PAUSE * 2**attempt.unanswered, _LONGEST_PAUSE), ctx)
    return replace(attempt, unanswered=attempt.unanswered + 1, due_at=due_at), [post]


def hear(attempt: Attempt, letter: HostOffer | Queued, via: str | None, ctx: Context) -> Attempt:
    attempt = replace(attempt, heard_at=ctx.now, found=True, via=via, unanswered=0)
    # Only the first offer counts: a later one would be chosen knowing ours.
    if isinstance(letter, HostOffer) and attempt.host_offer is None:
        return replace(attempt, host_offer=letter.offer, due_at=ctx.now)
    return replace(attempt, due_at=_later(_PAUSE_WHEN_ANSWERED, ctx))


def _later(seconds: float, ctx: Context) -> float:
    """Unevenly, so that a room does not repeat itself in step."""
    return ctx.now + seconds * ctx.rng.uniform(0.75, 1.25)
