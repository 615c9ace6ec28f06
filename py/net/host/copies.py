"""Checks the copy of the table that a member sends to a host who is behind."""

from base.errors import Malformed
from net.host.host import Host
from net.host.recovery import Offered
from net.secure.crypto import device_id
from net.secure.handshake import Handshake
from net.wire.limits import MAX_SUCCESSIONS
from net.wire.messages import Copy


async def checked(copy: Copy, key: str, host: Host, handshake: Handshake) -> Offered:
    """Raises Malformed unless the holder of `key` hosted this copy, or could have taken over with it."""
    update, claim = copy.update, copy.claim
    if update.estate and len(claim.warrants) < MAX_SUCCESSIONS:
        claim = claim.passed_on(update.estate.warrant)
    if update.roster is None or claim.key != key or device_id(key) in host.roster.banned:
        raise Malformed("not the sender's copy")
    if not await claim.is_genuine(handshake.crypto, handshake.invitation):
        raise Malformed("a forged warrant")
    sight = update.sight(host.games, "")
    if sight.keeps == "lobby":
        raise Malformed("a copy without the game")
    revoked = claim.is_revoked_for(host.settled_claim)
    return Offered(copy, update.roster, sight, revoked)
