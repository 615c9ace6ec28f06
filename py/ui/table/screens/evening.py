"""What carries on between games: the choice of the next one, and the score."""

from collections import Counter
from dataclasses import dataclass

from net.table.commands import ChooseGame
from net.table.events import Seen
from ui.core.effects import Announce, Copy, Notify, Share
from ui.core.node import Message, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.kit.avatar import avatar
from ui.kit.widgets import icon_button
from ui.play import catalogue
from ui.table.shared.effects import Dispatch

GAME = Text("Во что играем", "What to play")
SCORE = Text("Счёт вечера", "The evening's score")
WON = Plural(("{n} победа", "{n} победы", "{n} побед"), ("{n} win", "{n} wins"))
OUT_OF = Text("{won} из {played}", "{won} out of {played}")
PLAYED = Text("Играли: {games}", "Played: {games}")
SHARE = Text("Поделиться счётом", "Share the score")
COPIED = Text("Счёт скопирован", "Score copied")
NOT_COPIED = Text("Не получилось скопировать счёт.", "The score could not be copied.")


@dataclass(frozen=True)
class _Line:
    who: str
    name: str
    won: int
    played: int


def games(seen: Seen, hosting: bool, ctx: Context) -> Node:
    """The host chooses; a guest reads how the chosen game is played."""
    if not hosting:
        box = catalogue.box(seen.evening.game)
        return h(".lobby-cover", box.picture(), h("p", ctx.say(box.pitch)), key="games")
    options = [
        h(
            "button.game-option",
            catalogue.box(name).picture(),
            h("span", ctx.say(catalogue.box(name).title)),
            type="button",
            click=None if name == seen.evening.game else Dispatch(ChooseGame(name)),
            aria_pressed=name == seen.evening.game,
            data_game=name,
        )
        for name in catalogue.NAMES
    ]
    return h("fieldset.field", h("legend.label", ctx.say(GAME)), h(".game-options", options), key="games")


def score(seen: Seen, ctx: Context, *, shareable: bool) -> Node | None:
    lines = _lines(seen)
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
    share = icon_button("share", ctx.say(SHARE), _share(as_text(seen, ctx), ctx), data_action="share-score")
    return h(
        "section.evening-score",
        h("header", h("h2.label", ctx.say(SCORE)), share if shareable else None),
        h("ol", rows),
        key="score",
    )


def as_text(seen: Seen, ctx: Context) -> str:
    played = {tally.game for tally in seen.evening.score}
    titles = ", ".join(ctx.say(catalogue.box(name).title) for name in catalogue.NAMES if name in played)
    rows = [f"{line.name}: {_wins(line, ctx)}" for line in _lines(seen)]
    return "\n".join([ctx.say(SCORE), *rows, ctx.say(PLAYED, games=titles)])


def _lines(seen: Seen) -> list[_Line]:
    """Best first. Someone who has left keeps their score, and it shows again when they return."""
    won, played = Counter[str](), Counter[str]()
    for tally in seen.evening.score:
        won[tally.who] += tally.won
        played[tally.who] += tally.played
    lines = [_Line(each.id, each.label, won[each.id], played[each.id]) for each in seen.roster.members]
    return sorted((line for line in lines if line.played), key=lambda line: (-line.won, line.played))


def _wins(line: _Line, ctx: Context) -> str:
    return ctx.say(OUT_OF, won=ctx.say(WON, n=line.won), played=line.played)


def _share(text: str, ctx: Context) -> Message:
    copy = Copy(text, lambda copied: Notify(ctx.say(COPIED if copied else NOT_COPIED)))
    return Share(text, "", lambda shared: Announce(ctx.say(SCORE)) if shared else copy)
