"""How players get into seats and out of them."""

from dataclasses import replace
from itertools import count, cycle
from random import Random

from base import game
from base.errors import Reason
from engine.codenames.actions import Sit
from engine.codenames.cards import Team
from engine.codenames.players import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    MIN_TEAM,
    Company,
    Player,
    Players,
    Role,
    Style,
    by_seniority,
    captain,
    find,
    members,
)
from engine.codenames.refusals import TeamRefusal


def bot_number(bot: Player) -> int:
    """Bots are numbered from 1, so that each can be given a name."""
    return game.bot_number(bot.id) or 1


def free_seats(players: Players) -> int:
    return MAX_PLAYERS - sum(player.seated for player in players)


def gather(players: Players, company: Company, newcomer: Role) -> Players:
    """People come first, in order of arrival, so a person is made captain before a bot is."""

    def person(who: str) -> Player:
        player = find(players, who) or Player(who, newcomer)
        if who in company.displays:
            player = replace(player, role=Role.DISPLAY)
        elif player.role is Role.DISPLAY:
            player = replace(player, role=newcomer)
        return replace(player, present=who in company.present)

    return (*map(person, company.members), *(player for player in players if player.bot))


def put(players: Players, who: str, role: Role, team: Team | None) -> Players:
    last = max((player.joined for player in players), default=0)

    def moved(player: Player) -> Player:
        stays = player.seated and player.team is team
        return replace(player, role=role, team=team, joined=player.joined if stays else last + 1)

    return tuple(moved(player) if player.id == who else player for player in players)


def sit(players: Players, who: str, seat: Sit) -> Players:
    """A captain whose seat this was goes to watch; a bot just goes."""
    old = captain(players, seat.team) if seat.captain else None
    if old and old.id != who:
        players = remove(players, old.id) if old.bot else put(players, old.id, Role.SPECTATOR, old.team)
    return put(players, who, Role.CAPTAIN if seat.captain else Role.OPERATIVE, seat.team)


def remove(players: Players, who: str) -> Players:
    return tuple(player for player in players if player.id != who)


def add_bot(players: Players, seat: Sit, style: Style, taken: frozenset[str]) -> Players:
    """`taken` holds ids that must not be used again on this board."""
    ids = map(game.bot_id, count(1))
    bot = Player(
        next(who for who in ids if who not in taken and not find(players, who)), adult=True, bot=style
    )
    return sit((*players, bot), bot.id, seat)


def obstacle(players: Players) -> Reason | None:
    """Why these players cannot start a game."""
    players = _without_absentees(players)
    undecided = len(_undecided(players))
    if undecided + sum(player.seated and player.present for player in players) < MIN_PLAYERS:
        return TeamRefusal.TOO_FEW_PLAYERS
    if undecided < sum(max(0, MIN_TEAM - len(members(players, team))) for team in Team):
        return TeamRefusal.TEAM_TOO_SMALL
    return None


def line_up(players: Players, rng: Random) -> Players:
    """Choices stand; the undecided, shuffled, each join the smaller team; whoever is left over watches."""
    players = _without_absentees(players)
    undecided = _undecided(players)
    for player in rng.sample(undecided, len(undecided)):
        sizes = {team: len(members(players, team)) for team in rng.sample(list(Team), 2)}
        players = put(players, player.id, Role.OPERATIVE, min(sizes, key=sizes.__getitem__))
    return fill_captains(
        tuple(replace(p, role=Role.SPECTATOR) if p.role is Role.UNDECIDED else p for p in players)
    )


def shuffle(players: Players, rng: Random) -> Players:
    """Deal everyone who wants to play into two even teams, each with a captain."""
    willing = [player for player in players if player.seated] + _undecided(players)
    teams = cycle(rng.sample(list(Team), 2))
    # Those who are away come last, so that neither captain is one of them.
    order = sorted(rng.sample(willing, len(willing)), key=lambda player: not player.present)
    for place, player in enumerate(order):
        players = put(players, player.id, Role.CAPTAIN if place < len(Team) else Role.OPERATIVE, next(teams))
    return players


def fill_captains(players: Players) -> Players:
    """A team with none gets its earliest member, but someone who is away only if no person is there."""
    for team in Team:
        if (side := by_seniority(players, team)) and not captain(players, team):
            heir = next((player for player in side if player.present and not player.bot), side[0])
            players = put(players, heir.id, Role.CAPTAIN, team)
    return players


def pass_captaincy(players: Players) -> Players:
    """The same teams, each led by its next member who is here."""
    for team in Team:
        side, old = by_seniority(players, team), captain(players, team)
        after = side.index(old) + 1 if old else 0
        heir = next((player for player in (*side[after:], *side[:after]) if player.present), None)
        if old and heir:
            players = put(put(players, old.id, Role.OPERATIVE, team), heir.id, Role.CAPTAIN, team)
    return tuple(player if player.seated else replace(player, team=None) for player in players)


def fill_with_bots(players: Players) -> Players:
    """Add operatives until a game can start, each to the team that has fewer people who are here."""
    while obstacle(players) and free_seats(players):
        here = _without_absentees(players)
        smaller = min(Team, key=lambda team: len(members(here, team)))
        players = add_bot(players, Sit(smaller), Style.CAREFUL, frozenset())
    return players


def clear(players: Players) -> Players:
    """People choose afresh; bots and displays stay as the host set them."""
    return tuple(
        player
        if player.bot or player.role is Role.DISPLAY
        else replace(player, role=Role.UNDECIDED, team=None)
        for player in players
    )


def _without_absentees(players: Players) -> Players:
    return tuple(
        replace(player, role=Role.SPECTATOR, team=None) if player.seated and not player.present else player
        for player in players
    )


def _undecided(players: Players) -> list[Player]:
    """As many of them as there are seats for."""
    waiting = [player for player in players if player.role is Role.UNDECIDED and player.present]
    return waiting[: free_seats(players)]
