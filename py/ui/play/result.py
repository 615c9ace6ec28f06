"""After a match: who won, the tasks, the score and the ways to play again. And the last result, later on."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from base import codec
from base.errors import Malformed
from base.game import PUBLIC, AnyRules
from engine.room.actions import End
from engine.room.room import Match, Person
from engine.room.sight import Result, Sight
from ui.core.effects import Announce, Ask, Cue, Effect, Sound
from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit import common, dice
from ui.kit.widgets import Look, button, confetti, dialog, icon_button
from ui.play import age, catalogue, remarks, score, texts
from ui.play.contract import Act, Begin, Frame, Show
from ui.play.scene import Scene
from ui.play.tasks import sheet as task_sheets
from ui.play.tasks import showing

WINS = Text("Побеждает {names}!", "{names} wins!")
WIN = Text("Побеждают {names}!", "{names} win!")
ALL_WIN = Text("Ничья: победили все!", "A tie: everyone wins!")
NOBODY_WINS = Text("Никто не победил", "Nobody has won")
REMATCH = Text("Реванш", "Rematch")
HOST_RESTARTS = Text("Новую игру начнёт хозяин стола.", "The host will start the next game.")
END = Text("Закончить партию", "End the game")
END_QUESTION = Text("Закончить партию для всех?", "End the game for everyone?")
RESTART_QUESTION = Text("Начать заново?", "Start again?")
END_DETAIL = Text(
    "Она пропадёт, и в счёт вечера не пойдёт.", "It will be lost, and will not count in the score."
)


def headline(scene: Scene[Any], ctx: Context) -> str:
    if own := catalogue.game(scene.room.game).headline:
        return own(scene, ctx)
    winners = scene.standing.winners or frozenset()
    if not winners or (winners == scene.standing.seated and len(winners) > 1):
        return ctx.say(ALL_WIN if winners else NOBODY_WINS)
    return ctx.say(WIN if len(winners) > 1 else WINS, names=scene.names(winners, ctx))


def fanfare(scene: Scene[Any], ctx: Context) -> list[Effect]:
    return [Sound(Cue.WIN if _is_happy(scene) else Cue.LOSE), Announce(headline(scene, ctx))]


def page(scene: Scene[Any], ctx: Context, picture: Child = None, harmless: Child = None) -> Frame:
    """`picture` stands in place of the rosette."""
    happy = _is_happy(scene)
    triumph = h(
        ".result-head", picture or (happy and dice.rosette()), h("h2", headline(scene, ctx)), data_result=True
    )
    game = catalogue.game(scene.room.game)
    records = game.records.on_result(scene, ctx) if game.records else None
    news = [game.events and remarks.on_winning(scene, ctx), records]
    own = [None if ctx.site.wide else news, game.result(scene, ctx)]
    task = None if ctx.site.wide else showing.on_show(scene, ctx)  # below the places, nobody would see it
    rest = [news if ctx.site.wide else None, aside(scene, ctx, with_task=ctx.site.wide)]
    columns = h(".result", h(".stack", task, triumph, own, tabindex=0), h(".stack", rest, tabindex=0))
    return Frame(
        [confetti() if happy else None, columns, foot(scene, ctx, harmless)],
        "result-page",
        title=ctx.say(texts.RESULTS),
    )


def aside(scene: Scene[Any], ctx: Context, with_task: bool = True) -> Child:
    """The tasks and the score."""
    task = showing.on_show(scene, ctx) if with_task else None
    return [task, showing.lists(scene, ctx, live=bool(scene.here)), score.view(scene, ctx)]


def foot(scene: Scene[Any], ctx: Context, harmless: Child = None, onward: Child = None) -> Node | None:
    """The last move's button stood at the very bottom, so a `harmless` one does now.

    `onward` is a better thing for the host to do than a rematch.
    """
    if not scene.here:
        return None
    reveal = showing.reveal_button(scene, ctx)
    look: Look = "quiet" if onward else "paper" if reveal else "primary"
    buttons = h(
        ".row",
        button(
            ctx.say(texts.NEW_GAME),
            showing.minding(Act(End()), scene, ctx),
            look="quiet",
            data_action="new-game",
        ),
        button(
            ctx.say(REMATCH),
            showing.minding(Begin(), scene, ctx),
            look=look,
            data_action="rematch",
            data_next=False,
        ),
    )
    tasks = task_sheets.opener(scene.room.tasks, ctx) if scene.sight.owed else None
    return h(
        ".dock.again",
        [onward, buttons] if scene.hosting else h("p.lobby-reason", ctx.say(HOST_RESTARTS)),
        h(".again-foot", reveal or harmless or tasks),
        key="again",
    )


def ask_to_end(ctx: Context) -> Message:
    return Ask(ctx.say(END_QUESTION), ctx.say(END), Act(End()), ctx.say(END_DETAIL))


def ask_to_restart(ctx: Context) -> Message:
    return Ask(ctx.say(RESTART_QUESTION), ctx.say(common.RESTART), Begin(), ctx.say(END_DETAIL))


def has_previous(scene: Scene[Any]) -> bool:
    last = scene.room.results.get(scene.room.game)
    return last is not None and (last.adult or last.parcels[0] in scene.parcels)


def previous_button(ctx: Context) -> Node:
    return icon_button("cup", ctx.say(texts.PREVIOUS), Show("previous"), data_action="previous")


def previous(scene: Scene[Any]) -> Scene[Any] | None:
    """The game's last finished match, as a scene of its own."""
    room, rules = scene.room, scene.sight.rules
    last = room.results.get(room.game)
    opened = (
        _open(scene.parcels[last.parcels[0]], rules) if last and last.parcels[0] in scene.parcels else None
    )
    if opened is None:
        return None
    result, view = opened
    # On one device a name is typed over when someone else takes the place, so the result keeps its own.
    players = (
        replace(room.by_id.get(who, Person(who, gone=True)), name=name) for who, name in result.names.items()
    )
    room = replace(room.having(*players), tasks=replace(room.tasks, dealt=result.dealt))
    match = Match(players=tuple(result.names), winners=rules.standing(view).winners or frozenset())
    table = scene.table and replace(scene.table, faces=lambda _who: None)
    return replace(
        scene,
        sight=Sight(rules, scene.sight.member, room, match, {PUBLIC: view}),
        lifted=None,
        table=table,
        is_past=True,
    )


def previous_dialog(scene: Scene[Any], ctx: Context) -> Node | None:
    last, body = scene.room.results.get(scene.room.game), list[Child]()
    if last and last.adult and not scene.room.ages.get(scene.sight.member):
        body = [age.question(scene, ctx)]
    elif past := previous(scene):
        own = catalogue.game(scene.room.game).result(past, ctx)
        body = [h("h3", headline(past, ctx)), own, showing.lists(past, ctx, live=False)]
    return dialog(ctx, ctx.say(texts.PREVIOUS), body, close=Show(None)) if body else None


@lru_cache(maxsize=2)
def _open(text: str, rules: AnyRules) -> tuple[Result, Any] | None:
    try:
        result = codec.loads(Result, text)
        return result, rules.views.decode(result.view)
    except Malformed:
        return None


def _is_happy(scene: Scene[Any]) -> bool:
    """Someone here has won; or nobody here played, and somebody has."""
    winners, played = scene.standing.winners or frozenset(), scene.standing.seated.intersection(scene.here)
    return bool(winners & played if played else winners)
