"""What outlasts a match: which game is on, the score, and the other games' settings. All of it is public."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from base.codec import Between, Length

GameName = Annotated[str, Length(1, 40)]
Count = Annotated[int, Between(0, 2**53)]

_MAX_TALLIES = 300


@dataclass(frozen=True)
class Moment:
    """Where play stood when someone looked. A move names it, so that it cannot land in a later match."""

    game: GameName
    match: Count
    step: Count

    def is_after(self, other: "Moment") -> bool:
        return (self.match, self.step) > (other.match, other.step)


@dataclass(frozen=True)
class Tally:
    """One person's finished matches of one game."""

    who: str
    game: GameName
    played: Count = 0
    won: Count = 0


@dataclass(frozen=True)
class Evening:
    """`match` rises with each start and each change of game. `lobbies` has the saves of games put away."""

    game: GameName
    match: Count = 0
    score: Annotated[tuple[Tally, ...], Length(0, _MAX_TALLIES)] = ()
    scored: Count | None = None  # the last match that the score counts
    lobbies: Mapping[GameName, str] = field(default_factory=dict)

    def with_result(self, players: Collection[str], winners: Collection[str]) -> "Evening":
        tallies = {(tally.who, tally.game): tally for tally in self.score}
        for who in players:
            old = tallies.pop((who, self.game), Tally(who, self.game))
            tallies[who, self.game] = replace(old, played=old.played + 1, won=old.won + (who in winners))
        return replace(self, score=tuple(tallies.values())[-_MAX_TALLIES:], scored=self.match)
