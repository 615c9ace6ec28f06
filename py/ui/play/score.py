"""The room's score."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from engine.room.actions import ClearScore
from ui.core.effects import Announce, Ask, Copy, Notify, Share
from ui.core.node import Message, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.kit.avatar import avatar
from ui.kit.widgets import icon_button
from ui.play import catalogue
from ui.play.contract import Act
from ui.play.scene import Scene

SCORE = Text("Счёт вечера", "The evening's score")
WON = Plural(("{n} победа", "{n} победы", "{n} побед"), ("{n} win", "{n} wins"))
OUT_OF = Text("{won} из {played}", "{won} out of {played}")
PLAYED = Text("Играли: {games}", "Played: {games}")
SHARE = Text("Поделиться счётом", "Share the score")
COPIED = Text("Счёт скопирован", "Score copied")
CLEAR = Text("Обнулить счёт", "Clear the score")
CLEAR_QUESTION = Text("Начать счёт заново?", "Start the score afresh?")
NOT_COPIED = Text("Не получилось скопировать счёт.", "The score could not be copied.")


@dataclass(frozen=True)
class _Line:
    who: str
    name: str
    won: int
    played: int


def view(scene: Scene[Any], ctx: Context) -> Node | None:
    lines = _lines(scene, ctx)
    if not lines:
        return None
    rows = [
        h(
            "li",
            avatar(line.who, line.name),
            h("bdi", line.name),
            h(
                "span",
                ctx.say(OUT_OF, won=line.won, played=line.played),
                role="img",
                aria_label=_wins(line, ctx),
            ),
            key=line.who,
            classes={"leading": line.won and line.won == lines[0].won},
        )
        for line in lines
    ]
    share = icon_button("share", ctx.say(SHARE), _share(as_text(scene, ctx), ctx), data_action="share-score")
    ask = Ask(ctx.say(CLEAR_QUESTION), ctx.say(CLEAR), Act(ClearScore()))
    clear = (
        scene.hosting
        and not scene.sight.match
        and icon_button("trash", ctx.say(CLEAR), ask, data_action="clear-score")
    )
    return h(
        "section.evening-score",
        h("header", h("h2.label", ctx.say(SCORE)), h(".tools", share, clear) if scene.here else None),
        h("ol", rows),
        key="score",
        data_score=True,
    )


def as_text(scene: Scene[Any], ctx: Context) -> str:
    played = {tally.game for tally in scene.room.score}
    titles = ", ".join(ctx.say(catalogue.box(name).title) for name in catalogue.NAMES if name in played)
    rows = [f"{line.name}: {_wins(line, ctx)}" for line in _lines(scene, ctx)]
    return "\n".join([ctx.say(SCORE), *rows, ctx.say(PLAYED, games=titles)])


def _lines(scene: Scene[Any], ctx: Context) -> list[_Line]:
    """Best first. Someone who has left keeps their name and their score."""
    won, played = Counter[str](), Counter[str]()
    for tally in scene.room.score:
        won[tally.who] += tally.won
        played[tally.who] += tally.played
    lines = [
        _Line(each.id, scene.name(each.id, ctx), won[each.id], played[each.id]) for each in scene.room.people
    ]
    return sorted((line for line in lines if line.played), key=lambda line: (-line.won, line.played))


def _wins(line: _Line, ctx: Context) -> str:
    return ctx.say(OUT_OF, won=ctx.say(WON, n=line.won), played=line.played)


def _share(text: str, ctx: Context) -> Message:
    copy = Copy(text, lambda copied: Notify(ctx.say(COPIED if copied else NOT_COPIED)))
    return Share(text, "", lambda shared: Announce(ctx.say(SCORE)) if shared else copy)
