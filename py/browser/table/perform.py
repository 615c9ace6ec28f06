"""Carries out the table screen's effects. A page sits at one table at a time."""

import asyncio
import os
import time
from contextlib import suppress
from dataclasses import replace
from random import SystemRandom

from base.env import Env
from base.errors import Malformed
from browser import packs
from browser.table import webcrypto
from browser.table.equipment import Unequipped, equipment
from browser.table.loop import PeerLoop
from browser.table.tabs import HeldElsewhere, Tab, first_slot
from engine.room.parcels import Parcels
from net.finding.invitation import Invitation
from net.peer.peer import Handshake, Peer
from net.secure.crypto import device_id
from net.table.saves import Saved
from ui.app import Reply
from ui.core.effects import Effect
from ui.play import catalogue
from ui.table.shared.effects import (
    Created,
    CreateTable,
    Disconnect,
    Dispatch,
    ForgetDevice,
    JoinTable,
    OpenElsewhere,
    Prepare,
    Unable,
)


class _Current:
    def __init__(self) -> None:
        self.loop: PeerLoop | None = None
        self.wanted: JoinTable | CreateTable | None = None
        self.taken = asyncio.Lock()


_current = _Current()


def current() -> PeerLoop | None:
    """The loop of the table that is open in this page."""
    return _current.loop


def perform(effect: Effect, reply: Reply) -> object:
    match effect:
        case JoinTable() | CreateTable():
            _disconnect()
            _current.wanted = effect
            return _connect(effect, reply)
        case Prepare(game):
            return _prepare(game)
        case Dispatch(command):
            if _current.loop:
                _current.loop.obey(command)
        case Disconnect():
            _disconnect()
        case ForgetDevice():
            return webcrypto.forget_device()
        case _:
            raise TypeError(f"no handler for {effect!r}")
    return None


def _disconnect() -> None:
    if _current.loop:
        _current.loop.stop()
    _current.loop = _current.wanted = None


async def _prepare(game: str) -> None:
    with suppress(Unequipped, OSError):  # sitting down will try again, and say what is wrong
        await asyncio.gather(equipment(), _all_rules())
        await webcrypto.device_crypto()
        await packs.load_for(lambda: catalogue.game(game))


async def _connect(effect: JoinTable | CreateTable, reply: Reply) -> None:
    def tell(message: object) -> None:
        if _current.wanted is effect:
            reply(message)

    async with _current.taken:
        try:
            await _sit(effect, tell)
        except Unequipped as lack:
            tell(lack.message)
        except HeldElsewhere:
            tell(OpenElsewhere())
        except Exception:
            tell(Unable("failed"))
            raise


async def _sit(effect: JoinTable | CreateTable, tell: Reply) -> None:
    asyncio.gather(_all_rules(), return_exceptions=True)  # under way meanwhile; `make_peer` hears the outcome
    library, site_servers = await equipment()
    invitation = await _invitation(effect)
    tab = Tab(invitation.table, display=effect.join.display)
    await tab.take_slot(effect.other_tab if isinstance(effect, JoinTable) else "ask")

    async def make_peer() -> Peer:
        joining = effect
        if tab.beside is not None:
            joining = replace(effect, join=replace(effect.join, beside=await _device(tab.beside)))
        handshake = await Handshake.enter(invitation, library.selfId, await webcrypto.device_crypto(tab.slot))
        await _all_rules()
        peer = await _peer(joining, handshake, *tab.load())
        if isinstance(effect, CreateTable):
            tell(Created(invitation))
        return peer

    loop = PeerLoop(invitation, tab, tell)
    if _current.wanted is effect:
        _current.loop = loop
    else:
        loop.stop()
    await loop.run(library, invitation.servers.over(site_servers), make_peer)


async def _device(slot: int) -> str:
    return device_id((await webcrypto.device_crypto(slot)).public_key)


async def _all_rules() -> None:
    """A peer cannot stop halfway through a move to fetch any, and may be taken to any game."""
    try:
        await packs.load_rules()
    except OSError as error:
        raise Unequipped(Unable("no_files")) from error


async def _invitation(effect: JoinTable | CreateTable) -> Invitation:
    if isinstance(effect, JoinTable):
        return effect.invitation
    founder = await _device(first_slot(display=effect.join.display))
    return Invitation(os.urandom(16).hex(), founder, effect.servers)


async def _peer(
    effect: JoinTable | CreateTable, handshake: Handshake, saved: Saved, parcels: Parcels
) -> Peer:
    try:
        peer = Peer(catalogue.rules, handshake, effect.join, saved, parcels, time.monotonic())
    except Malformed:  # saved for a key that this device has lost; the host can still give the seat back
        peer = Peer(catalogue.rules, handshake, effect.join, Saved(), parcels, time.monotonic())
    if isinstance(effect, CreateTable):
        await peer.found(effect.game, effect.password, Env(time.monotonic(), SystemRandom()))
    return peer
