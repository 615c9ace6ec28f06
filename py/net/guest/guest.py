"""One member's side of the table. It never holds more than that member's view."""

from dataclasses import replace

from base import codec
from base.errors import Malformed, Refused
from base.evening import Moment
from base.game import Action, Games
from net.events import FINAL, Event, Seen, Status
from net.limits import MAX_GUEST_MESSAGE, MAX_UNCONFIRMED
from net.messages import Confirmed, Crown, Denied, Holding, Join, Move, Rejected, ToGuest, ToHost, Update
from net.refusals import TableRefusal
from net.saves import Seat
from net.secure.host_claim import HostClaim

_ASK_AGAIN_AFTER = 5.0
_WORTH_ASKING_AGAIN = (None, "locked", "full", "too_many_guesses", "awaiting_approval")


class Guest:
    """What it has to say waits in `letters`, and what the person should learn in `events`."""

    def __init__(self, games: Games, device: str, join: Join, seat: Seat | None, now: float) -> None:
        self.join = join
        self.seat: Seat | None = None
        self.seen: Seen | None = None
        self.denial: Status | None = None
        self.admitted = False
        self.crowned = False
        self.letters: list[ToHost] = []
        self.events: list[Event] = []
        self._games = games
        self._device = device
        self._number = 0
        self._asked_at = now
        if seat:
            self._keep(seat, now)

    @property
    def has_warrant(self) -> bool:
        return self.seat is not None and self.seat.update.estate is not None

    @property
    def is_heir(self) -> bool:
        """Whether a takeover would keep the game, and not just the table."""
        seen = self.seen
        return (
            self.has_warrant
            and seen is not None
            and self._games(seen.evening.game).keeps(seen.view) != "lobby"
        )

    def connected(self, now: float) -> None:
        """A session has opened, with the same host or a new one."""
        self.admitted = False
        self.letters = []
        self.ask(now)

    def ask(self, now: float) -> None:
        self.letters.append(self.join)
        self._asked_at = now

    def tick(self, now: float, *, hears_host: bool) -> None:
        if not hears_host:
            self.admitted = False  # until a fresh update: the last one's times left are no longer true
        may_ask = hears_host and not self.admitted and self.denial in _WORTH_ASKING_AGAIN
        if may_ask and now - self._asked_at > _ASK_AGAIN_AFTER:
            self.ask(now)

    def play(self, action: Action, seen: Moment, *, hosting: bool) -> None:
        if self.seat is None or not self.admitted:
            raise Refused(TableRefusal.HOST_AWAY)
        move = Move(self._number + 1, seen, codec.dumps(self._games(seen.game).action_type, action))
        if not hosting and not _fits(move):
            raise Refused(TableRefusal.TOO_LARGE)
        self._number = move.number
        self.letters.append(move)
        if _fits(move):
            self.seat = replace(self.seat, unconfirmed=(*self.seat.unconfirmed, move)[-MAX_UNCONFIRMED:])

    def receive(self, message: ToGuest, reign: HostClaim, now: float) -> None:
        """Raises Malformed, and then nothing has changed."""
        match message:
            case Update():
                self._update(message, reign, now)
            case Denied(reason):
                self.denial, self.admitted = reason, False
                if reason == "wrong_password":
                    self.join = replace(self.join, password=None)
                if reason in FINAL and reason != "replaced":
                    self.seat = self.seen = None
            case Confirmed(number) if self.seat:
                waiting = tuple(move for move in self.seat.unconfirmed if move.number > number)
                self.seat = replace(self.seat, unconfirmed=waiting)
            case Rejected(number) if self.seat:
                waiting = tuple(move for move in self.seat.unconfirmed if move.number != number)
                self.seat = replace(self.seat, unconfirmed=waiting)
                self.events.append(message)
            case Crown():
                self.crowned = self.is_heir
            case Confirmed() | Rejected():
                pass
            case _:
                self.events.append(message)

    def _update(self, update: Update, reign: HostClaim, now: float) -> None:
        before = self.seen
        roster = update.roster or (before.roster if before else None)
        if roster is None:
            raise Malformed("an update without a roster")
        member = roster.owner(self._device)
        same_seat = self.seat and before and member and before.me == member.id
        unconfirmed = self.seat.unconfirmed if self.seat and same_seat else ()
        seen = self._keep(
            Seat(replace(reign, term=roster.term), replace(update, roster=roster), unconfirmed), now
        )
        if not self.admitted:
            self.letters += [move for move in unconfirmed if move.number > update.applied.get(seen.me, 0)]
        if update.estate:
            self.letters.append(Holding(update.serial))
        self.admitted, self.denial = True, None

    def _keep(self, seat: Seat, now: float) -> Seen:
        roster = seat.update.roster
        member = roster.owner(self._device) if roster else None
        if roster is None or member is None:
            raise Malformed("not on the roster")
        evening, rules = seat.update.evening, self._games(seat.update.evening.game)
        same_game = self.seen and self.seen.evening.game == evening.game
        if self.seat and self.seen and same_game and self.seat.update.view == seat.update.view:
            view = self.seen.view
        else:
            view = codec.loads(rules.view_type, seat.update.view)
        self.seen = Seen(member.id, roster, evening, view, rules.standing(view), now)
        self.seat = seat
        made = (move.number for move in seat.unconfirmed)
        self._number = max(self._number, seat.update.applied.get(member.id, 0), *made)
        return self.seen


def _fits(move: Move) -> bool:
    return len(codec.dumps(ToHost, move).encode()) <= MAX_GUEST_MESSAGE
