"""What a device keeps of «Угадай слова»."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from base.saves import Format
from engine.explain.actions import Put
from engine.explain.match import Match
from ui.core.screen import Context
from ui.play import company


@dataclass(frozen=True)
class Pocket:
    """What only this device knows of a match: its people's words in the hat, and its explainer's clock."""

    token: int
    slips: Mapping[str, Put] = field(default_factory=dict)
    step: int = 0
    spent: float = 0.0


GAME = company.match_format("explain-game")
POCKET = Format[Pocket]("explain-pocket", Pocket, private=True)


def pocket(match: Match, ctx: Context) -> Pocket:
    kept = ctx.load(POCKET)
    return kept if kept and kept.token == match.token else Pocket(match.token)
