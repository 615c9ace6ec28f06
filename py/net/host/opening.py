"""The three ways to become a host: by founding a table, from one's own save, and by taking over."""

from dataclasses import replace

from base.env import Env
from base.game import Games
from engine.room.authority import Authority
from engine.room.parcels import Parcels
from engine.room.room import Room
from engine.room.saves import SavedRoom
from net.host.admission import random_id
from net.host.host import Host
from net.host.recovery import without_game
from net.secure.handshake import Handshake
from net.secure.host_claim import HostClaim
from net.table.events import Seen
from net.table.roster import Member, Roster
from net.table.saves import Hosted, Seat
from net.wire.messages import Credentials, Join, Promote


async def found(games: Games, game: str, join: Join, password: str, handshake: Handshake, env: Env) -> Host:
    """Those who gather round a display are taken to be in one room."""
    claim = HostClaim(handshake.crypto.public_key)
    authority = Authority.load(games, SavedRoom(Room(game, together=join.display)))
    me = Member(random_id(env), join.name, claim.hosts[0], handshake.address, display=join.display)
    digest = await handshake.stretch(password) if password else None
    roster = Roster((me,), me.id, private=bool(password))
    table = Hosted(claim, roster, authority.save(), digest, {}, typed_password=password or None)
    return Host(games, table, authority, env.now)


def resume(games: Games, table: Hosted, parcels: Parcels, now: float) -> Host:
    """Raises Malformed."""
    return Host(games, table, Authority.load(games, table.game, parcels), now)


def rebuilt(games: Games, seat: Seat, seen: Seen, age: float, env: Env) -> Promote:
    """What a lost host would have passed on, as one member knows it. The clocks ran `age` seconds more."""
    game, update = Authority.rebuild(games, seen.sight, {}, age, env.rng).save(), seat.update
    if seen.sight.keeps != "lobby":
        return Promote(game, seen.history, update.applied, update.progress)
    history = seen.history.without_match(seen.sight.room.number) if seen.sight.in_game else seen.history
    return Promote(game, history, update.applied, without_game(update.progress))


def take_over(
    games: Games,
    seat: Seat,
    seen: Seen,
    credentials: Credentials,
    passed: Promote,
    parcels: Parcels,
    now: float,
) -> Host:
    """Raises Malformed."""
    table = Hosted(
        seat.reign.passed_on(credentials.warrant),
        replace(seen.roster, host=seen.me, term=0),
        passed.game,
        credentials.password,
        passed.applied,
        typed_password=credentials.typed_password,
        progress=passed.progress,
        history=passed.history,
    )
    return resume(games, table, parcels, now)
