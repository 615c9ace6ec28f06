"""The three ways to become a host: by founding a table, from one's own save, and by taking over."""

from dataclasses import replace

from base import codec
from base.authority import Authority
from base.env import Env
from base.game import Games
from net.host.admission import random_id
from net.host.host import Host
from net.host.recovery import without_game
from net.secure.handshake import Handshake
from net.secure.host_claim import HostClaim
from net.table.events import Seen
from net.table.roster import Member, Roster
from net.table.saves import Hosted, Seat
from net.wire.messages import Credentials


async def found(games: Games, game: str, name: str, password: str, handshake: Handshake, env: Env) -> Host:
    claim, authority = HostClaim(handshake.crypto.public_key), Authority.start(games, game)
    me = Member(random_id(env), name, claim.hosts[0], handshake.address)
    digest = await handshake.stretch(password) if password else None
    roster = Roster((me,), me.id, private=bool(password))
    table = Hosted(claim, roster, authority.save(), digest, {}, typed_password=password or None)
    return Host(games, table, authority, env.now)


def resume(games: Games, table: Hosted, now: float) -> Host:
    """Raises Malformed."""
    return Host(games, table, Authority.load(games, table.game), now)


def take_over(games: Games, seat: Seat, seen: Seen, credentials: Credentials, age: float, env: Env) -> Host:
    """`age`: for how long the clocks ran after the view that was `seen`."""
    authority = Authority.rebuild(games, seen.evening, seen.view, age, env.rng)
    views = [(each.at, codec.loads(games(each.at.game).view_type, each.view)) for each in seat.last_views]
    authority = authority.with_results_seen(views, env.rng)
    keeps_game = authority.rules.keeps(seen.view) != "lobby"
    table = Hosted(
        seat.reign.passed_on(credentials.warrant),
        replace(seen.roster, host=seen.me, term=0),
        authority.save(),
        credentials.password,
        seat.update.applied,
        typed_password=credentials.typed_password,
        progress=seat.update.progress if keeps_game else without_game(seat.update.progress),
    )
    return Host(games, table, authority, env.now)
