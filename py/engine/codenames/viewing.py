"""From the secret state to one person's view, field by field; and back, for whoever takes over a table."""

from functools import lru_cache

from engine import clock as clocks
from engine.codenames import game as games
from engine.codenames import permits
from engine.codenames.actions import Sit
from engine.codenames.cards import Team
from engine.codenames.game import Deal, Finished, Game
from engine.codenames.players import Player, Role, find
from engine.codenames.state import Room
from engine.codenames.turns import Clue, Turn
from engine.codenames.view import AgeGate, Card, Lobby, Over, Playing, View

_SEATS = [Sit(team, captain) for team in Team for captain in (True, False)]


def view(room: Room, who: str, now: float) -> View:
    """Someone the room has not heard of sees what a display does."""
    you = find(room.players, who) or Player(who, Role.DISPLAY)
    own_seat = Sit(you.team, you.role is Role.CAPTAIN) if you.team and you.seated else None
    return View(
        step=room.step,
        you=you,
        host=room.host,
        players=room.players,
        settings=room.settings,
        stage=_stage(room, you, now),
        may=permits.granted(room, you),
        seats=tuple(
            seat for seat in _SEATS if seat != own_seat and not permits.seat_objection(room, you, seat)
        ),
        relievable=tuple(
            p.id for p in room.players if p.bot and not permits.relief_objection(room, you, p.id)
        ),
    )


def _stage(room: Room, you: Player, now: float) -> Lobby | AgeGate | Playing | Over:
    game = room.game
    if game is None:
        return Lobby(permits.obstacle(room))
    if permits.gated(room, you):
        return AgeGate()
    if isinstance(game, Finished):
        return Over(_cards(game, with_key=True), game.past, game.winner)
    with_key = you.role is Role.CAPTAIN
    return Playing(
        cards=_cards(game, with_key),
        past=game.past if with_key else tuple(map(_public, game.past)),
        turn=game.turn if with_key else _public(game.turn),
        red_left=games.agents_left(game, Team.RED),
        blue_left=games.agents_left(game, Team.BLUE),
        markers=game.markers,
        pause=game.pause,
        time_left=clocks.time_left(game.clock, now),
        ticking=isinstance(game.clock, clocks.Running),
        idle_turns=game.idle_turns,
        keyholders=game.keyholders,
        departed=game.departed,
    )


def _cards(game: Game | Finished, with_key: bool) -> tuple[Card, ...]:
    return _laid_out(game.deal, games.opened(game), with_key)


@lru_cache(maxsize=2)  # with and without the key, for every view of one position
def _laid_out(deal: Deal, opened: frozenset[int], with_key: bool) -> tuple[Card, ...]:
    return tuple(
        Card(word, colour if with_key or card in opened else None, card in opened)
        for card, (word, colour) in enumerate(zip(deal.words, deal.key, strict=True))
    )


def _public(turn: Turn) -> Turn:
    clue = turn.clue and Clue(turn.clue.word, turn.clue.number)
    return Turn(turn.team, clue, turn.guesses, turn.ending, turn.unknown)


def can_inherit(seen: View) -> bool:
    """Whether this view holds all that the host knew."""
    if seen.you.role is Role.DISPLAY or isinstance(seen.stage, AgeGate):
        return False
    return isinstance(seen.stage, Lobby) or _deal(seen.stage.cards) is not None


def rebuild(seen: View) -> Room:
    """The room behind a view that `can_inherit`, with its clock stopped."""
    stage = seen.stage
    game: Game | Finished | None = None
    if isinstance(stage, Playing | Over) and (deal := _deal(stage.cards)):
        if isinstance(stage, Over):
            game = Finished(deal, stage.past, stage.winner)
        else:
            clock = clocks.wind(stage.time_left)
            game = Game(
                deal,
                stage.turn,
                stage.past,
                stage.markers,
                clock,
                stage.pause,
                stage.idle_turns,
                stage.keyholders,
                stage.departed,
            )
    return Room(seen.settings, seen.players, seen.you.id, game, seen.step)


def _deal(cards: tuple[Card, ...]) -> Deal | None:
    try:
        return Deal(tuple(card.word for card in cards), tuple(card.colour for card in cards if card.colour))
    except ValueError:
        return None
