"""What a device keeps of «Напарники»."""

from dataclasses import dataclass
from typing import Annotated

from base.codec import Between
from base.saves import Format
from engine.partners.game import ALLOWANCES, Allowance, Game
from engine.partners.keys import AGENTS
from engine.partners.missions import Mission
from ui.core.effects import Effect, Save
from ui.core.screen import Context
from ui.play import company
from ui.words import released


@dataclass(frozen=True)
class Settings(released.Settings):
    """As earlier releases stored them."""

    allowance: Allowance = 11


@dataclass(frozen=True)
class Score:
    """A best result, as earlier releases stored them."""

    allowance: Allowance
    found: Annotated[int, Between(0, AGENTS)]
    turns: Annotated[int, Between(0, max(ALLOWANCES))]


def _best_of(one: tuple[Score, ...], other: tuple[Score, ...]) -> tuple[Score, ...]:
    """One for each difficulty. More agents are better, and then fewer turns."""
    worst_first = sorted((*one, *other), key=lambda each: (each.allowance, each.found, -each.turns))
    return tuple({each.allowance: each for each in worst_first}.values())


PAIR_GAME = company.match_format("partners-pair", company.share_the_room)
SOLO_GAME = company.match_format("partners-solo", company.share_the_room)
LAST_SETTINGS = released.settings_format("partners-settings", Settings)
BEST = Format[tuple[Score, ...]]("partners-best", tuple[Score, ...], merge=_best_of)
MISSIONS = Format[frozenset[int]]("partners-missions", frozenset[Mission], merge=frozenset.union)


def record_mission(game: Game, ctx: Context) -> list[Effect]:
    done = ctx.load(MISSIONS) or frozenset()
    is_new = game.won and game.mission not in done
    return [Save(MISSIONS, done | {game.mission})] if game.mission and is_new else []
