"""Carries out the table screen's effects. A page sits at one table at a time."""

import asyncio
import os
import time
from random import SystemRandom
from typing import Any

from base.env import Env
from base.errors import Malformed
from browser.table import webcrypto
from browser.table.equipment import Unequipped, equipment
from browser.table.session import Session
from browser.table.tabs import Tab
from net.invitation import Invitation
from net.peer import Node
from net.saves import Saved
from net.secure.crypto import device_id
from net.secure.handshake import Hall
from ui.app import Reply
from ui.core.effects import Effect
from ui.table.shared.effects import Disconnect, Do, ForgetDevice, Found, Founded, Sit, Unable


class _Chair:
    def __init__(self) -> None:
        self.session: Session | None = None
        self.wanted: Sit | Found | None = None
        self.taken = asyncio.Lock()


_chair = _Chair()


def current() -> Session | None:
    """The session of the table that is open in this page."""
    return _chair.session


def perform(effect: Effect, reply: Reply) -> object:
    match effect:
        case Sit() | Found():
            _stand_up()
            _chair.wanted = effect
            return _sit(effect, reply)
        case Do(command):
            if _chair.session:
                _chair.session.obey(command)
        case Disconnect():
            _stand_up()
        case ForgetDevice():
            return webcrypto.forget_device()
        case _:
            raise TypeError(f"no handler for {effect!r}")
    return None


def _stand_up() -> None:
    if _chair.session:
        _chair.session.stop()
    _chair.session = _chair.wanted = None


async def _sit(effect: Sit | Found, reply: Reply) -> None:
    def tell(message: object) -> None:
        if _chair.wanted is effect:
            reply(message)

    async with _chair.taken:
        try:
            running = await _start(effect, tell)
        except Unequipped as lack:
            tell(lack.message)
        except Exception:
            tell(Unable("failed"))
            raise
        else:
            await running


async def _start(effect: Sit | Found, tell: Reply) -> "asyncio.Task[Any]":
    library, site_servers = await equipment()
    invitation = await _invitation(effect)
    tab = Tab(invitation.table, display=effect.join.display)
    await tab.take_slot()
    hall = await Hall.enter(invitation, library.selfId, await webcrypto.device_crypto(tab.slot))
    session = Session(await _node(effect, hall, tab.load()), hall, tab, tell)
    running = await session.start(library, invitation.servers.over(site_servers))
    if _chair.wanted is effect:
        _chair.session = session
    else:
        session.stop()
    if isinstance(effect, Found):
        tell(Founded(invitation))
    return running


async def _invitation(effect: Sit | Found) -> Invitation:
    if isinstance(effect, Sit):
        return effect.invitation
    founder = device_id((await webcrypto.device_crypto()).public_key)
    return Invitation(os.urandom(16).hex(), founder, effect.servers)


async def _node(effect: Sit | Found, hall: Hall, saved: Saved) -> Node[Any, Any]:
    try:
        node = Node(effect.game, hall, effect.join, saved, time.monotonic())
    except Malformed:  # saved for a key that this device has lost; the host can still give the seat back
        node = Node(effect.game, hall, effect.join, Saved(), time.monotonic())
    if isinstance(effect, Found):
        await node.found(effect.password, Env(time.monotonic(), SystemRandom()))
    return node
