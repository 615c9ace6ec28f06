from dataclasses import replace

from engine.codenames import game as games
from engine.codenames.actions import (
    Abandon,
    Appoint,
    EndTurn,
    GiveClue,
    Mark,
    NewGame,
    Open,
    Rematch,
    SetPaused,
    SetTimers,
    Start,
)
from engine.codenames.cards import Team
from engine.codenames.players import Role, find
from engine.codenames.settings import Timers
from engine.codenames.view import Over, Permit, Playing
from tests.support.codenames import WORDS

PEOPLE = range(4, 11)


def offered(view, rng):
    stage = view.stage
    closed = (
        [n for n, card in enumerate(stage.cards) if not card.opened] if isinstance(stage, Playing) else [0]
    )
    actions = {
        Permit.START: [Start(WORDS)],
        Permit.SET_UP: [SetTimers(Timers(rng.choice([None, 30]), rng.choice([None, 60])))],
        Permit.GIVE_CLUE: [GiveClue("намёк", rng.choice([0, 1, 2, None]))],
        Permit.MARK: [Mark(rng.choice(closed), True)],
        Permit.OPEN: [Open(card) for card in rng.sample(closed, min(3, len(closed)))],
        Permit.END_TURN: [EndTurn()],
        Permit.RESUME: [SetPaused(False)],
        Permit.REMATCH: [Rematch(WORDS)],
        Permit.NEW_GAME: [NewGame()] if isinstance(stage, Over) else [],
    }
    return [action for permit, some in actions.items() if permit in view.may for action in some]


def disguise(room, who, rng):
    game, player = room.game, find(room.players, who)
    if not isinstance(game, games.Game) or (player and player.role is Role.CAPTAIN):
        return room
    key, closed = list(game.deal.key), sorted(set(range(25)) - games.opened(game))
    for card, colour in zip(closed, rng.sample([key[card] for card in closed], len(closed)), strict=True):
        key[card] = colour
    return replace(room, game=replace(game, deal=replace(game.deal, key=tuple(key))))


def reseating(view, rng):
    """Latecomers sit down, and the host replaces a captain, or gives up on a team that stays short."""
    if not isinstance(view.stage, Playing):
        return []
    if Permit.APPOINT not in view.may:
        return list(view.seats)
    appointments = [Appoint(team, each.id) for team in Team for each in view.players if each.may_lead(team)]
    return [*view.seats, *appointments, *[Abandon()] * (rng.random() < 0.02)]
