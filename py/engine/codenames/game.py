"""One board, from the deal to the win. Secret: it holds the key. Who may move is checked elsewhere."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from base.codec import Length
from base.errors import Refused
from engine import clock as clocks
from engine.codenames.cards import BOARD_SIZE, Colour, Team, Word, colours
from engine.codenames.players import Player, PlayerId
from engine.codenames.refusals import TeamRefusal
from engine.codenames.settings import Timers
from engine.codenames.turns import MAX_UNKNOWN, Clue, Ending, Guess, Marker, Pause, Turn
from engine.words.compare import fold
from engine.words.refusals import WordRefusal

AGENT_BONUS_SECONDS = 15
IDLE_LIMIT = 4


@dataclass(frozen=True)
class Deal:
    words: Annotated[tuple[Word, ...], Length(BOARD_SIZE, BOARD_SIZE)]
    key: tuple[Colour, ...]

    def __post_init__(self) -> None:
        counted = sorted(self.key, key=lambda colour: colour.value)
        if not any(counted == sorted(colours(team), key=lambda colour: colour.value) for team in Team):
            raise ValueError("not a key")


@dataclass(frozen=True)
class Game:
    """Every function here leaves a new clock wound but stopped; the room sets it running."""

    deal: Deal
    turn: Turn
    past: tuple[Turn, ...] = ()
    markers: tuple[Marker, ...] = ()
    clock: clocks.Clock = None
    pause: Pause | None = None
    idle_turns: int = 0
    keyholders: frozenset[PlayerId] = frozenset()
    departed: tuple[Player, ...] = ()  # left the table with a team, which is theirs again if they return


@dataclass(frozen=True)
class Finished:
    deal: Deal
    past: Annotated[tuple[Turn, ...], Length(1, 10_000)]
    winner: Team | None


def begin(words: tuple[str, ...], timers: Timers, rng: Random) -> Game:
    if not len(words) == len(set(map(fold, words))) == BOARD_SIZE:
        raise Refused(WordRefusal.BAD_WORDS)
    starter = rng.choice(list(Team))
    key = tuple(rng.sample(colours(starter), BOARD_SIZE))
    return Game(Deal(words, key), Turn(starter), clock=clocks.wind(timers.clue))


def opened(game: Game | Finished) -> frozenset[int]:
    turns = (*game.past, game.turn) if isinstance(game, Game) else game.past
    return frozenset({guess.card for turn in turns for guess in turn.guesses})


def closed_words(game: Game) -> list[str]:
    seen = opened(game)
    return [word for card, word in enumerate(game.deal.words) if card not in seen]


def agents_left(game: Game, team: Team) -> int:
    key, colour = game.deal.key, team.colour
    return key.count(colour) - [key[card] for card in opened(game)].count(colour)


def give_clue(game: Game, clue: Clue, timers: Timers) -> Game:
    return replace(game, turn=replace(game.turn, clue=clue), clock=clocks.wind(timers.guess), idle_turns=0)


def note_unknown(game: Game) -> Game:
    assert game.turn.clue
    unknown = (*game.turn.unknown, game.turn.clue.word)[-MAX_UNKNOWN:]
    return replace(game, turn=replace(game.turn, unknown=unknown))


def take_back_clue(game: Game, timers: Timers) -> Game:
    return replace(game, turn=replace(game.turn, clue=None), markers=(), clock=clocks.wind(timers.clue))


def mark(game: Game, marker: Marker, on: bool) -> Game:
    _require_closed(game, marker.card)
    others = tuple(other for other in game.markers if other != marker)
    return replace(game, markers=(*others, marker) if on else others)


def open_card(game: Game, guess: Guess, timers: Timers) -> Game | Finished:
    _require_closed(game, guess.card)
    team, colour = game.turn.team, game.deal.key[guess.card]
    game = replace(
        game,
        turn=replace(game.turn, guesses=(*game.turn.guesses, guess)),
        markers=tuple(marker for marker in game.markers if marker.card != guess.card),
        idle_turns=0,
    )
    if colour is Colour.ASSASSIN:
        return finish(game, team.other)
    if winner := next((side for side in Team if not agents_left(game, side)), None):
        return finish(game, winner)
    if colour is not team.colour:
        return end_turn(game, Ending.MISSED, timers)
    if game.turn.guesses_left == 0:
        return end_turn(game, Ending.LIMIT, timers)
    return replace(game, clock=clocks.extend(game.clock, AGENT_BONUS_SECONDS))


def end_turn(game: Game, ending: Ending, timers: Timers) -> Game:
    idle_turns = game.idle_turns + 1 if ending is Ending.EXPIRED else 0
    return replace(
        game,
        past=(*game.past, replace(game.turn, ending=ending)),
        turn=Turn(game.turn.team.other),
        markers=(),
        clock=clocks.wind(timers.clue),
        idle_turns=idle_turns % IDLE_LIMIT,
        pause=Pause.IDLE if idle_turns == IDLE_LIMIT else None,
    )


def retime(game: Game, old: Timers, new: Timers) -> Game:
    """The running timer restarts if it is the one that changed."""
    before, after = (old.guess, new.guess) if game.turn.clue else (old.clue, new.clue)
    return game if before == after else replace(game, clock=clocks.wind(after))


def finish(game: Game, winner: Team | None) -> Finished:
    return Finished(game.deal, (*game.past, replace(game.turn, ending=Ending.GAME_OVER)), winner)


def _require_closed(game: Game, card: int) -> None:
    if card not in range(BOARD_SIZE) or card in opened(game):
        raise Refused(TeamRefusal.ALREADY_OPEN)
