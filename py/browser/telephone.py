"""Loads assets/js/lazy/ink.js, which follows the finger by itself."""

from browser import site
from ui.app import Reply
from ui.games.telephone.effects import LiftPen, TakePen


async def perform(effect: TakePen | LiftPen, reply: Reply) -> None:
    try:
        ink = await site.load_module("ink")
    except OSError:
        ink = None
    if isinstance(effect, TakePen):
        reply(effect.then(ink is not None))
        return
    if ink is not None:
        ink.lift()
    reply(effect.then)
