"""«Напарники» from lobby to lobby, as everyone sees it; one member's view; and the actions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import auto

from base.errors import Reason
from base.game import bot_id, bot_number
from engine import seating as seatings
from engine.partners.game import Allowance, Game, Meant, Sides
from engine.partners.keys import SIDES, Key, Place, Side
from engine.seating import Limits, PlayerId, Seating, SetPlaying
from engine.words.age import Ages
from engine.words.cards import ClueNumber, Word
from engine.words.choice import ChooseWords, ConfirmAge, WordChoice

LIMITS = Limits(2, 10, ("partner",))


class PartnerRefusal(Reason):
    CARD_SPENT = auto()
    GUESS_FIRST = auto()
    SAW_OTHER_KEY = auto()


@dataclass(frozen=True)
class Settings:
    words: WordChoice = WordChoice()
    allowance: Allowance = 11


@dataclass(frozen=True)
class Room:
    """With no `game`, everyone is in the lobby. A game keeps its own seats, so `seating` fixes none."""

    settings: Settings = Settings()
    seating: Seating = Seating()
    chosen: Mapping[PlayerId, Side] = field(default_factory=dict)
    ages: Ages = field(default_factory=dict)
    game: Game | None = None
    marks: Mapping[PlayerId, Place] = field(default_factory=dict)  # the card that each guesser points at
    stand_ins: frozenset[PlayerId] = frozenset()  # absent people for whom a bot plays
    previous: Game | None = None  # the last finished game before this one
    step: int = 0

    @property
    def playing(self) -> Game | None:
        return self.game if self.game and not self.game.reveal else None

    @property
    def lineup(self) -> Sides:
        """Who would play if a game began now. The undecided even the sides, and an empty one is a bot's."""
        people = [seat.id for seat in seatings.lineup(self.seating, LIMITS)]
        sides = [[who for who in people if self.chosen.get(who) == side] for side in SIDES]
        for who in people:
            if who not in self.chosen:
                min(sides, key=len).append(who)
        return tuple(tuple(sides[side]) or (bot_id(2 - side),) for side in SIDES)

    @property
    def sides(self) -> Sides:
        return self.game.sides if self.game else self.lineup

    @property
    def bots(self) -> frozenset[str]:
        return frozenset(who for side in self.sides for who in side if bot_number(who)) | self.stand_ins

    def is_deserted(self, side: int) -> bool:
        """Whether nobody, not even a bot, is there to move for this side."""
        return (self.seating.members.present | self.bots).isdisjoint(self.sides[side])

    def may_join(self, who: str) -> bool:
        """Someone who has seen neither key may sit down in the middle of a game."""
        members, game = self.seating.members, self.playing
        if game is None or who not in members.ids or who in members.displays or game.side_of(who) is not None:
            return False
        seated = sum(each in members.ids for side in game.sides for each in side)
        return seated < LIMITS.most and (not game.adult or self.ages.get(who, False))


@dataclass(frozen=True)
class View:
    """`key` is the viewer's side's, and `meant` has the cards that this side counted, turn by turn.

    If `gated`, the game is for adults and its words are blanked out.
    """

    you: str
    room: Room
    key: Key | None = None
    meant: tuple[Meant, ...] = ()
    gated: bool = False
    previous_gated: bool = False  # there is a last result, but it too waits for the viewer's age

    @property
    def side(self) -> int | None:
        return self.room.game.side_of(self.you) if self.room.game and not self.gated else None


@dataclass(frozen=True)
class ChooseSide:
    """In the lobby the host may say so for anyone. During a game it seats an onlooker."""

    who: PlayerId
    side: Side


@dataclass(frozen=True)
class SetAllowance:
    allowance: Allowance


@dataclass(frozen=True)
class Start:
    """From the lobby, or from a result as a rematch."""

    words: tuple[Word, ...]


@dataclass(frozen=True)
class NewGame:
    """Back to the lobby."""


@dataclass(frozen=True)
class AskBot:
    """The host has a bot play a deserted side until one of its people is back."""

    side: Side


@dataclass(frozen=True)
class GiveClue:
    """With no `word`, it was said aloud. The cards `meant` are shown only when the game is over."""

    word: str | None
    number: ClueNumber
    meant: Meant = ()


@dataclass(frozen=True)
class Mark:
    card: Place | None


@dataclass(frozen=True)
class Open:
    card: Place


@dataclass(frozen=True)
class EndTurn:
    pass


@dataclass(frozen=True)
class Puzzled:
    """A bot does not know the clue's word, and asks for another."""


Move = GiveClue | Open | EndTurn | Puzzled
Setting = ChooseWords | SetAllowance | SetPlaying | ChooseSide | ConfirmAge
Action = Move | Mark | Start | NewGame | AskBot | Setting
