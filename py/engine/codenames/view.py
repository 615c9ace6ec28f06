"""A match as one person may know it. Screens, computer players and guests get nothing else."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from base.codec import Between, Length
from base.game import PersonId
from engine.codenames.cards import SECOND_AGENTS, STARTING_AGENTS, Board, CardIndex, Colour, Team, colours
from engine.codenames.options import Options
from engine.codenames.players import MAX_PLAYERS, MIN_TEAM, Player
from engine.codenames.turns import Ending, Marker, Pause, Turn

_KNOWN_LETTERS = re.compile("[а-яёa-z]", re.IGNORECASE)


@dataclass(frozen=True)
class View:
    """A team's `players` stand in the order in which they came to it."""

    options: Options
    players: Annotated[tuple[Player, ...], Length(0, MAX_PLAYERS)]
    cards: Board
    turn: Turn
    past: tuple[Turn, ...] = ()
    markers: tuple[Marker, ...] = ()
    time_left: Annotated[float, Between(0, 3600)] | None = None
    pause: Pause | None = None
    idle_turns: int = 0
    former: tuple[Player, ...] = ()  # each as they last sat, which limits where they may sit again
    stand_in: PersonId | None = None  # a bot makes this person's next move
    swapping: CardIndex | None = None  # its new word is on its way
    winner: Team | None = None

    @property
    def is_over(self) -> bool:
        return self.turn.ending is Ending.GAME_OVER

    @property
    def is_live(self) -> bool:
        return not (self.is_over or self.pause)

    @property
    def is_unplayed(self) -> bool:
        return not self.past and self.turn == Turn(self.turn.team)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return (*self.past, self.turn)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(card.word for card in self.cards)

    @property
    def closed_words(self) -> list[str]:
        return [card.word for card in self.cards if not card.opened]

    @property
    def has_key(self) -> bool:
        known, key = [card.colour for card in self.cards], colours(self.turns[0].team)
        return all(known.count(colour) == key.count(colour) for colour in Colour)

    @property
    def assassinated(self) -> bool:
        return Colour.ASSASSIN in [card.colour for card in self.cards if card.opened]

    @property
    def suits_bots(self) -> bool:
        """They read only Russian and English."""
        return any(each.bot for each in self.players) or all(map(_KNOWN_LETTERS.search, self.words))

    @property
    def short_teams(self) -> list[Team]:
        return [team for team in Team if len(self.members(team)) < MIN_TEAM]

    @property
    def movers(self) -> list[Player]:
        """Any one of them makes the next move. A bot beside a person only marks cards."""
        if not self.is_live:
            return []
        side = [each for each in self.members(self.turn.team) if each.captain == (self.turn.clue is None)]
        stand_in = [each for each in side if each.id == self.stand_in]
        return stand_in or [each for each in side if not each.bot] or side[:1]

    @property
    def thinker(self) -> Player | None:
        """The seat that a bot plays just now. They would all think alike, so the first speaks for them."""
        advisers = self.operatives(self.turn.team) if self.is_live and self.turn.clue else []
        return next((it for it in (*self.movers, *advisers) if it.bot or it.id == self.stand_in), None)

    @property
    def may_be_spoken(self) -> bool:
        """This turn's clue. A bot cannot hear one."""
        return self.options.spoken_clues and not all(each.bot for each in self.operatives(self.turn.team))

    @property
    def may_puzzle(self) -> bool:
        """Whether the `thinker` may say that it does not know the clue. An adviser says so once."""
        turn = self.turn
        if not (turn.clue and turn.clue.word) or turn.guesses:
            return False
        return self.thinker in self.movers or turn.clue.word not in turn.unknown

    def player(self, who: str) -> Player | None:
        return next((each for each in self.players if each.id == who), None)

    def members(self, team: Team) -> list[Player]:
        return [each for each in self.players if each.team is team]

    def operatives(self, team: Team) -> list[Player]:
        return [each for each in self.members(team) if not each.captain]

    def captain(self, team: Team) -> Player | None:
        return next((each for each in self.members(team) if each.captain), None)

    def may_lead(self, who: str, team: Team) -> bool:
        """Whether the host may make them this team's captain."""
        seat = next((each for each in (*self.players, *self.former) if each.id == who), None)
        return seat is None or (seat.team is team and seat != self.captain(team))

    def may_relieve(self, who: str, team: Team) -> bool:
        """Whether they may take a bot captain's place. No operative reaches the key by standing up first."""
        captain = self.captain(team)
        is_new = all(each.id != who for each in (*self.players, *self.former))
        return bool(captain and captain.bot and is_new)

    def agents_left(self, team: Team) -> int:
        agents = STARTING_AGENTS if team is self.turns[0].team else SECOND_AGENTS
        return agents - [card.colour for card in self.cards if card.opened].count(team.colour)
