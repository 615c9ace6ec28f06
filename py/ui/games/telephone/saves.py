"""What a device keeps of «Испорченный телефон»: its match, and the pages that are not yet handed in."""

from dataclasses import dataclass

from base.saves import Format
from engine.telephone.drawing import STROKE, Drawing
from engine.telephone.match import MOST, Match
from engine.telephone.pages import Content
from ui.core.effects import Effect, Erase, Save
from ui.core.screen import Context
from ui.play import company


@dataclass(frozen=True)
class Draft:
    token: int
    step: int
    who: str
    phrase: str = ""
    strokes: Drawing = ()
    undone: Drawing = ()

    def __post_init__(self) -> None:
        if not all(map(STROKE.fullmatch, self.strokes + self.undone)):
            raise ValueError("not a stroke")

    def content(self, match: Match) -> Content:
        return self.strokes if match.draws(self.who) else self.phrase


GAME = company.match_format("telephone-game")
DRAFTS = Format[tuple[Draft, ...]]("telephone-drafts", tuple[Draft, ...], private=True)


def draft(match: Match, who: str, ctx: Context) -> Draft:
    key = (match.token, match.step, who)
    return next((it for it in ctx.load(DRAFTS) or () if (it.token, it.step, it.who) == key), None) or Draft(
        *key
    )


def keep(new: Draft, ctx: Context) -> Effect:
    others = (it for it in ctx.load(DRAFTS) or () if (it.token, it.who) != (new.token, new.who))
    return Save(DRAFTS, (*others, new)[-MOST:])


def forget(match: Match, ctx: Context) -> list[Effect]:
    """Those of steps that are past. Until then a page may have to be handed in again, to a new host."""
    old = ctx.load(DRAFTS) or ()
    kept = tuple(it for it in old if it.token != match.token or it.step >= match.step)
    return [] if kept == old else [Save(DRAFTS, kept) if kept else Erase(DRAFTS)]
