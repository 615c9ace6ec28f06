"""The person's record on this device: how it is counted, kept and shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from base.saves import Format
from bots.liars_dice import Level
from bots.liars_dice.coach import bluffs
from engine.liars_dice.played import Options
from engine.liars_dice.table import View
from engine.room.room import Count
from ui.core.effects import Return, Save
from ui.core.node import Node, h
from ui.core.screen import Context, still
from ui.core.text import Text
from ui.games.liars_dice import pieces, texts
from ui.kit.widgets import page

WINS = Text("Победы", "Matches won")
STREAKS = Text("Победы подряд", "Wins in a row")
NOW = Text("Сейчас", "Now")
BEST = Text("Рекорд", "Best")
MOVES = Text("Удачные ходы", "Moves that worked")
BLUFFS = Text("Блеф сошёл с рук", "Bluffs that worked")
CHALLENGES = Text("Обвинение подтвердилось", "Challenges won")
OUT_OF = Text("{won} из {tried}", "{won} of {tried}")
ABOUT = Text(
    "Блеф — заявка, которая скорее ложна, причём другой грани у вас больше. Брошенная партия не считается.",
    "A bluff is a bid that is probably false, when you hold more of another face. "
    "An abandoned match does not count.",
)


@dataclass(frozen=True)
class Tally:
    won: Count = 0
    tried: Count = 0

    def __post_init__(self) -> None:
        if self.won > self.tried:
            raise ValueError("more wins than tries")

    def plus(self, won: bool) -> "Tally":
        return Tally(self.won + won, self.tried + 1)


@dataclass(frozen=True)
class Record:
    matches: Mapping[Level, Tally] = field(default_factory=dict)
    streak: Count = 0
    best_streak: Count = 0
    bluffs: Tally = Tally()
    challenges: Tally = Tally()


def _merge(own: Record, imported: Record) -> Record:
    """The fuller of each pair of tallies. A sum would count twice what both had from one device."""

    def fuller(*tallies: Tally) -> Tally:
        return max(tallies, key=lambda tally: (tally.tried, tally.won))

    levels = {**own.matches, **imported.matches}
    return Record(
        {level: fuller(own.matches.get(level, Tally()), tally) for level, tally in levels.items()},
        own.streak if own.matches else imported.streak,
        max(own.best_streak, imported.best_streak),
        fuller(own.bluffs, imported.bluffs),
        fuller(own.challenges, imported.challenges),
    )


RECORD = Format[Record]("liar-record", Record, merge=_merge)


def load(ctx: Context) -> Record:
    return ctx.load(RECORD) or Record()


def after_showdown(seen: View, options: Options, ctx: Context) -> Save[Record]:
    """Count the round that has just ended, and the match if that round decided the person's place."""
    record, showdown, you, level = load(ctx), seen.rounds[-1], seen.seat, Level(options.level)
    for move, bluffed in enumerate(bluffs(showdown)):
        if bluffed and showdown.speaker(move) == you:
            caught = move == len(showdown.bids) - 1 and not showdown.bid_holds
            record = replace(record, bluffs=record.bluffs.plus(not caught))
    if showdown.challenger == you:
        record = replace(record, challenges=record.challenges.plus(not showdown.bid_holds))
    if showdown.cups[you] and you in seen.places:
        won = seen.winner == you
        streak = record.streak + 1 if won else 0
        matches = {**record.matches, level: record.matches.get(level, Tally()).plus(won)}
        record = replace(record, matches=matches, streak=streak, best_streak=max(streak, record.best_streak))
    return Save(RECORD, record)


def view(_path: str, ctx: Context) -> Node:
    record = load(ctx)

    def tally(label: Text, counted: Tally) -> Node:
        share = counted.won / counted.tried if counted.tried else 0
        return h(
            ".liar-tally",
            h("span", ctx.say(label)),
            h("b", ctx.say(OUT_OF, won=counted.won, tried=counted.tried) if counted.tried else "—"),
            pieces.gauge(share),
        )

    streaks = [
        h("p", h("b", str(length)), " ", ctx.say(label))
        for label, length in ((NOW, record.streak), (BEST, record.best_streak))
    ]
    by_level = [tally(name, record.matches.get(level, Tally())) for level, name in texts.LEVELS.items()]
    moves = [tally(BLUFFS, record.bluffs), tally(CHALLENGES, record.challenges)]
    return page(
        ctx,
        ctx.say(texts.RECORD),
        h("section.panel", h("h2", ctx.say(WINS)), by_level),
        h("section.panel", h("h2", ctx.say(STREAKS)), h(".liar-streaks", streaks)),
        h("section.panel", h("h2", ctx.say(MOVES)), moves),
        h("p.hint", ctx.say(ABOUT)),
        back=Return("/liar", anywhere=True),
    )


SCREEN = still(texts.RECORD, view)
