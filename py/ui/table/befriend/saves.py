"""What a reload must not lose of making friends: a wish not yet met on both sides, an offer not yet made."""

from dataclasses import dataclass

from base.saves import Format, unite
from ui.core.effects import Effect, Erase, Save
from ui.core.screen import Context

_KEPT = 20


@dataclass(frozen=True)
class Wish:
    """It holds only at the table where it was made, so nobody is asked again on another evening."""

    table: str
    device: str


WISHES = Format[tuple[Wish, ...]]("friend-wishes", tuple[Wish, ...], merge=unite, private=True)
# A friend was made during a game, when «Быть на связи» could not be offered.
OFFER_DUE = Format[bool]("reachable-offer", bool, private=True)


def has(wish: Wish, ctx: Context) -> bool:
    return wish in (ctx.load(WISHES) or ())


def put(wish: Wish, wished: bool, ctx: Context) -> Effect:
    others = tuple(each for each in ctx.load(WISHES) or () if each != wish)
    kept = (*others, wish)[-_KEPT:] if wished else others
    return Save(WISHES, kept) if kept else Erase(WISHES)
