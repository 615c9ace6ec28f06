"""A device's records, for every game that names some.

It keeps results, not bests, each under a name that follows from the match. So a match counts once however
often it is seen, an overturned verdict replaces its own result, and two sets of results are simply united.
"""

import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from base.saves import Format, unite_by_key
from ui.core.effects import Effect, Save
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.icons import icon
from ui.kit.widgets import folded
from ui.play.scene import Scene

V = TypeVar("V")
Mark = tuple[float, ...]  # the greater is the better, so what should be few is negative

TITLE = Text("Рекорды", "Records")
NEW = Text("Новый рекорд!", "A new record!")
BEST = Text("Рекорд: {mark}", "Record: {mark}")

_RECENT = 20  # results that are kept though they hold no record, since they may be seen again


@dataclass(frozen=True)
class Result:
    at: float
    marks: Mapping[str, Mark]


Results = Mapping[str, Result]
RESULTS = Format[Results]("records", Results, merge=unite_by_key)


@dataclass(frozen=True)
class Feat(Generic[V]):
    """One thing to be good at. `measure` gets a finished match that was played here, and may pass it over."""

    key: str  # it is stored, and is its own among all the games
    title: Text
    measure: Callable[[Scene[V]], Mark | None]
    say: Callable[[Mark, Context], str] = lambda mark, _ctx: f"{abs(mark[0]):g}"
    in_headline: bool = False  # so a result does not tell it again
    streak: bool = False  # a mark of 1 adds to the last one, and 0 ends it
    released: Callable[[Context], Mark | None] = lambda _ctx: None  # the best that an earlier release kept


@dataclass(frozen=True)
class Records(Generic[V]):
    feats: Callable[[Scene[V]], Sequence[Feat[V]]]
    """Those of the match, or in a lobby those of the next one."""
    identity: Callable[[V], object]
    """Words or numbers that tell a finished match from any other, whatever verdicts are overturned."""

    def observe(self, before: Scene[V] | None, scene: Scene[V], ctx: Context) -> list[Effect]:
        """A match that a verdict has opened again takes its result back."""
        if not (_was_played(scene) or (before and _was_played(before) and scene.sight.in_game)):
            return []
        old, name = ctx.load(RESULTS) or {}, self._name(scene)
        others = {each: result for each, result in old.items() if each != name}
        # A clock that was put back must not put this match before the last.
        at = old[name].at if name in old else max([ctx.unix_time, *(it.at + 1 for it in old.values())])
        marks = {}
        for feat in self.feats(scene) if _was_played(scene) else ():
            if mark := feat.measure(scene):
                run = _marks(feat, old, at)[-1:] if feat.streak and any(mark) else []
                marks[feat.key] = (mark[0] + run[0][0],) if run else mark
        if marks == (old[name].marks if name in old else {}):
            return []
        return [Save(RESULTS, {**_worth_keeping(others), **({name: Result(at, marks)} if marks else {})})]

    def on_result(self, scene: Scene[V], ctx: Context) -> Child:
        """Each of this match's marks, beside the record or as the new one."""
        results = ctx.load(RESULTS) or {}
        own = results.get(self._name(scene)) if _was_played(scene) else None
        lines, rows = [], []
        for feat in self.feats(scene):
            if own and any(mark := own.marks.get(feat.key, ())):
                best = _best(feat, results, ctx)
                if mark == best and mark > _best(feat, results, ctx, own.at):
                    note = h("span.new-record", icon("cup"), ctx.say(NEW))
                else:
                    note = h("span.hint", ctx.say(BEST, mark=feat.say(best, ctx)))
                if feat.in_headline:
                    lines.append(h("p.record", note))
                else:
                    rows.append(_row(feat, mark, ctx, note))
        return [lines, h("dl.records", rows) if rows else None]

    def in_lobby(self, scene: Scene[V], ctx: Context) -> Child:
        results = ctx.load(RESULTS) or {}
        bests = [(feat, best) for feat in self.feats(scene) if any(best := _best(feat, results, ctx))]
        if len(bests) == 1:
            feat, best = bests[0]
            return h("p.hint", f"{ctx.say(feat.title)}. {ctx.say(BEST, mark=feat.say(best, ctx))}")
        rows = h("dl.records", [_row(*each, ctx) for each in bests])
        return h("", folded(ctx.say(TITLE), "", rows), key="records") if bests else None

    def _name(self, scene: Scene[V]) -> str:
        return f"{scene.room.game}-{zlib.crc32(repr(self.identity(scene.view)).encode()):x}"


def _was_played(scene: Scene[Any]) -> bool:
    """To its end, by somebody at this screen."""
    return scene.standing.winners is not None and not scene.standing.seated.isdisjoint(scene.here)


def _marks(feat: Feat[Any], results: Results, until: float) -> list[Mark]:
    """The earliest first."""
    earlier = sorted((each for each in results.values() if each.at < until), key=lambda each: each.at)
    return [each.marks[feat.key] for each in earlier if feat.key in each.marks]


def _best(feat: Feat[Any], results: Results, ctx: Context, until: float = float("inf")) -> Mark:
    return max([feat.released(ctx) or (), *_marks(feat, results, until)])


def _worth_keeping(results: Results) -> dict[str, Result]:
    """The recent ones, and for each feat the best and the last."""
    names = sorted(results, key=lambda name: results[name].at)
    kept = set(names[-_RECENT:])
    for key in {key for result in results.values() for key in result.marks}:
        marks = {name: results[name].marks[key] for name in names if key in results[name].marks}
        kept |= {max(marks, key=marks.__getitem__), [*marks][-1]}
    return {name: results[name] for name in names if name in kept}


def _row(feat: Feat[Any], mark: Mark, ctx: Context, note: Child = None) -> Node:
    return h("", h("dt", ctx.say(feat.title)), h("dd", h("b", feat.say(mark, ctx)), " ", note))
