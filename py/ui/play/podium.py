"""The end of an evening: up to three steps, a title for everyone, and the way into the next evening."""

from functools import partial
from typing import Any

from engine.room.actions import NewEvening, PlayOn
from ui.core.effects import Announce, Ask, Cue, Effect, Notify, SharePicture, Sound
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.widgets import button, confetti
from ui.play import honours, podium_picture, score
from ui.play.contract import Act, Frame
from ui.play.honours import Line
from ui.play.scene import Scene

TITLE = Text("Итоги вечера", "The evening's honours")
SHARE = Text("Поделиться картинкой", "Share as a picture")
NOT_SHARED = Text("Не получилось сделать картинку.", "The picture could not be made.")
PLAY_ON = Text("Играть дальше", "Play on")
NEW_EVENING = Text("Новый вечер", "A new evening")
NEW_QUESTION = Text("Начать новый вечер?", "Start a new evening?")
NEW_DETAIL = Text("Счёт начнётся с нуля.", "The score will start from nothing.")

_REVEALED_AT = {3: 0.4, 2: 1.4, 1: 3.0}  # seconds, by place
_CROWD = 8


def fanfare(ctx: Context) -> list[Effect]:
    sounds = [Sound(Cue.WIN if place == 1 else Cue.LIFT, at) for place, at in _REVEALED_AT.items()]
    return [*sounds, Announce(ctx.say(TITLE))]


def page(scene: Scene[Any], ctx: Context) -> Frame:
    lines = honours.standings(scene, ctx)
    titles = honours.titles(lines, scene.room)

    def person(line: Line) -> Node:
        words = [h("bdi", line.name), h("b", ctx.say(titles[line.who]))]
        wins = h("small", line.wins(ctx)) if line.played and line.place not in _REVEALED_AT else None
        return h("li", scene.avatar(line.who, ctx), h("p", words, wins), key=line.who)

    def step(place: int) -> Node:
        own = [line for line in lines if line.place == place]
        return h(
            ".podium-step",
            h("ul", map(person, own)),
            h("p.podium-block", h("b", str(place)), " ", ctx.say(honours.WON, n=own[0].won)),
            data_place=place,
            style={"--at": f"{_REVEALED_AT[place]}s", "--people": len(own)},
        )

    others = [person(line) for line in lines if line.place not in _REVEALED_AT]
    body = h(
        ".podium",
        None if scene.here else h("h2", ctx.say(TITLE)),
        h(".podium-steps", map(step, sorted(_REVEALED_AT.keys() & {line.place for line in lines}))),
        h("ul.podium-others", others) if others else None,
        h("p.hint", ctx.say(score.PLAYED, games=", ".join(score.games_played(scene, ctx)))),
        confetti(),
        key="podium",
        classes={"crowd": len(lines) > _CROWD},
        style={"--at": f"{_REVEALED_AT[1]}s", "--above": len(lines) - len(others), "--below": len(others)},
        data_score=True,
    )
    picture = partial(podium_picture.draw, ctx.say(TITLE), lines, titles, ctx)
    share = SharePicture(ctx.say(TITLE), picture, Notify(ctx.say(NOT_SHARED)))
    foot = _foot(share, scene, ctx) if scene.here else None
    return Frame([body, foot], "podium-page", title=ctx.say(TITLE))


def _foot(share: SharePicture, scene: Scene[Any], ctx: Context) -> Node:
    again = Ask(ctx.say(NEW_QUESTION), ctx.say(NEW_EVENING), Act(NewEvening()), ctx.say(NEW_DETAIL))
    onward = [
        button(ctx.say(PLAY_ON), Act(PlayOn()), look="quiet", data_action="play-on"),
        button(ctx.say(NEW_EVENING), again, look="quiet", data_action="new-evening"),
    ]
    return h(
        ".dock",
        h(".row", onward) if scene.hosting else None,
        button(ctx.say(SHARE), share, look="primary", sign="share", data_action="share-podium"),
        key="onward",
    )
