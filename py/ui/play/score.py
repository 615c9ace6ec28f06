"""The room's score."""

from typing import Any

from engine.room.actions import EndEvening
from ui.core.effects import Announce, Copy, Notify, Share
from ui.core.node import Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.widgets import button, icon_button
from ui.play import catalogue, honours
from ui.play.contract import Act
from ui.play.scene import Scene
from ui.play.tasks import showing

SCORE = Text("Счёт вечера", "The evening's score")
PLAYED = Text("Играли: {games}", "Played: {games}")
SHARE = Text("Поделиться счётом", "Share the score")
COPIED = Text("Счёт скопирован", "Score copied")
NOT_COPIED = Text("Не получилось скопировать счёт.", "The score could not be copied.")
END_EVENING = Text("Закончить вечер", "End the evening")


def view(scene: Scene[Any], ctx: Context) -> Node | None:
    lines = _lines(scene, ctx)
    if not lines:
        return None
    rows = [
        h(
            "li",
            scene.avatar(line.who, ctx),
            h("bdi", line.name),
            h(
                "span",
                ctx.say(honours.OUT_OF, won=line.won, played=line.played),
                role="img",
                aria_label=line.wins(ctx),
            ),
            key=line.who,
            classes={"leading": line.place == 1},
        )
        for line in lines
    ]
    share = icon_button("share", ctx.say(SHARE), _share(as_text(scene, ctx), ctx), data_action="share-score")
    end = showing.minding(Act(EndEvening()), scene, ctx, END_EVENING)
    return h(
        "section.evening-score",
        h("header", h("h2.label", ctx.say(SCORE)), share if scene.here else None),
        h("ol", rows),
        scene.hosting
        and not scene.sight.in_game
        and button(ctx.say(END_EVENING), end, look="quiet", sign="cup", data_action="end-evening"),
        key="score",
        data_score=True,
    )


def games_played(scene: Scene[Any], ctx: Context) -> list[str]:
    played = {tally.game for tally in scene.room.score}
    return [ctx.say(catalogue.box(name).title) for name in catalogue.NAMES if name in played]


def as_text(scene: Scene[Any], ctx: Context) -> str:
    rows = [f"{line.name}: {line.wins(ctx)}" for line in _lines(scene, ctx)]
    return "\n".join([ctx.say(SCORE), *rows, ctx.say(PLAYED, games=", ".join(games_played(scene, ctx)))])


def _lines(scene: Scene[Any], ctx: Context) -> list[honours.Line]:
    return [line for line in honours.standings(scene, ctx) if line.played]


def _share(text: str, ctx: Context) -> Message:
    copy = Copy(text, lambda copied: Notify(ctx.say(COPIED if copied else NOT_COPIED)))
    return Share(text, "", lambda shared: Announce(ctx.say(SCORE)) if shared else copy)
