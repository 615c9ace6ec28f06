"""One board, from the deal to the win. Secret: the game in full is a captain's view, with the key in it."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import assert_never

from base.game import Refusal, require
from engine.codenames import actions as a
from engine.codenames.actions import TeamRefusal
from engine.codenames.cards import Card, Colour, Team, colours
from engine.codenames.options import Options, Timers
from engine.codenames.players import Player
from engine.codenames.turns import MAX_UNKNOWN, Clue, Ending, Guess, Marker, Pause, Turn
from engine.codenames.view import View
from engine.words.cards import BOARD_SIZE, MAX_NUMBER, MAX_WORD
from engine.words.compare import check_clue, fold
from engine.words.refusals import WordRefusal

AGENT_BONUS_SECONDS = 15
IDLE_LIMIT = 4


def begin(options: Options, players: tuple[Player, ...], words: tuple[str, ...], rng: Random) -> View:
    require(_is_a_board(words), WordRefusal.BAD_WORDS)
    starter = rng.choice(list(Team))
    cards = tuple(map(Card, words, rng.sample(colours(starter), BOARD_SIZE)))
    return View(options, players, cards, Turn(starter), time_left=options.timers.clue)


def swap(game: View, words: tuple[str, ...], rng: Random) -> View:
    """With no new word to be had, the board stays as it is."""
    board = tuple(words[0] if words and card == game.swapping else old for card, old in enumerate(game.words))
    if board == game.words or not _is_a_board(board):
        return replace(game, swapping=None)
    return replace(begin(game.options, game.players, board, rng), pause=game.pause, former=game.former)


def play(game: View, player: Player, move: a.Move) -> View:
    turn, giving = game.turn, isinstance(move, a.GiveClue | a.SayClue)
    require(player.team is turn.team and player.captain == giving, Refusal.NOT_YOUR_MOVE)
    require(not game.pause, TeamRefusal.PAUSED)
    require(giving or turn.clue, TeamRefusal.NO_CLUE_YET)
    only_advises = player.bot and player not in game.movers
    require(not only_advises or isinstance(move, a.Mark | a.Puzzled))
    match move:
        case a.GiveClue(word, number, meant):
            return _give(game, Clue(check_clue(word, game.closed_words), number, meant))
        case a.SayClue(number, meant):
            require(game.may_be_spoken)
            return _give(game, Clue("", number, meant))
        case a.Mark(card, on):
            _require_closed(game, card)
            marker = Marker(card, player.id)
            others = tuple(other for other in game.markers if other != marker)
            return replace(game, markers=(*others, marker) if on else others)
        case a.Open(card):
            return _open(game, Guess(card, player.id))
        case a.EndTurn():
            return end_turn(game, Ending.PASSED)
        case a.Puzzled():
            require(player == game.thinker and game.may_puzzle)
            assert turn.clue
            turn = replace(turn, unknown=(*turn.unknown, turn.clue.word)[-MAX_UNKNOWN:])
            if only_advises:
                return replace(game, turn=turn)
            return _next(game, replace(turn, clue=None))
        case _:
            assert_never(move)


def end_turn(game: View, ending: Ending) -> View:
    idle_turns = game.idle_turns + 1 if ending is Ending.EXPIRED else 0
    return replace(
        _next(game, Turn(game.turn.team.other)),
        past=(*game.past, replace(game.turn, ending=ending)),
        idle_turns=idle_turns % IDLE_LIMIT,
        pause=Pause.IDLE if idle_turns == IDLE_LIMIT else None,
    )


def retime(game: View, timers: Timers) -> View:
    """The running timer restarts if it is the one that changed."""
    before, after = (it.guess if game.turn.clue else it.clue for it in (game.options.timers, timers))
    game = replace(game, options=replace(game.options, timers=timers))
    return game if before == after else replace(game, time_left=after)


def finish(game: View, winner: Team | None) -> View:
    ended = _next(game, replace(game.turn, ending=Ending.GAME_OVER))
    return replace(ended, winner=winner, time_left=None, pause=None)


def without_key(game: View) -> View:
    """What operatives and spectators see until the game is over."""
    *past, turn = (
        replace(it, clue=replace(it.clue, meant=())) if it.clue and it.clue.meant else it for it in game.turns
    )
    cards = tuple(card if card.opened else _face_down(card.word) for card in game.cards)
    return replace(game, cards=cards, past=tuple(past), turn=turn)


@lru_cache(maxsize=64)
def _face_down(word: str) -> Card:
    """The very same card in each view, so that it is compared and written out once."""
    return Card(word, None)


def _next(game: View, turn: Turn) -> View:
    """On to a clue, or to its guesses."""
    seconds = game.options.timers.guess if turn.clue else game.options.timers.clue
    return replace(game, turn=turn, time_left=seconds, markers=(), stand_in=None, swapping=None)


def _give(game: View, clue: Clue) -> View:
    require(game.turn.clue is None)
    require(clue.number in (None, *range(MAX_NUMBER + 1)), WordRefusal.CLUE_NUMBER)
    return replace(_next(game, replace(game.turn, clue=clue)), idle_turns=0)


def _open(game: View, guess: Guess) -> View:
    _require_closed(game, guess.card)
    team, card = game.turn.team, replace(game.cards[guess.card], opened=True)
    game = replace(
        game,
        cards=(*game.cards[: guess.card], card, *game.cards[guess.card + 1 :]),
        turn=replace(game.turn, guesses=(*game.turn.guesses, guess)),
        markers=tuple(marker for marker in game.markers if marker.card != guess.card),
        idle_turns=0,
        stand_in=None,
    )
    if card.colour is Colour.ASSASSIN:
        return finish(game, team.other)
    if winner := next((side for side in Team if not game.agents_left(side)), None):
        return finish(game, winner)
    if card.colour is not team.colour:
        return end_turn(game, Ending.MISSED)
    if game.turn.guesses_left == 0:
        return end_turn(game, Ending.LIMIT)
    return replace(game, time_left=game.time_left and game.time_left + AGENT_BONUS_SECONDS)


def _is_a_board(words: tuple[str, ...]) -> bool:
    return len(words) == len(set(map(fold, words))) == BOARD_SIZE and max(map(len, words)) <= MAX_WORD


def _require_closed(game: View, card: int) -> None:
    require(card in range(BOARD_SIZE) and not game.cards[card].opened, TeamRefusal.ALREADY_OPEN)
