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


@dataclass(frozen=True)
class Record:
    """Points a minute. The `latest` match is kept apart, since its marks may yet be changed."""

    earlier: float = 0.0
    token: int = 0
    latest: float = 0.0

    @property
    def best(self) -> float:
        return max(self.earlier, self.latest)


def _better(own: Mapping[str, Record], other: Mapping[str, Record]) -> Mapping[str, Record]:
    return dict(sorted([*other.items(), *own.items()], key=lambda item: item[1].best))


GAME = company.match_format("explain-game")
POCKET = Format[Pocket]("explain-pocket", Pocket, private=True)
RECORDS = Format[Mapping[str, Record]]("explain-records", Mapping[str, Record], merge=_better)


def pocket(match: Match, ctx: Context) -> Pocket:
    kept = ctx.load(POCKET)
    return kept if kept and kept.token == match.token else Pocket(match.token)
