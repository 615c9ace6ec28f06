"""The end of a game: who won, and who does which tasks."""

from functools import partial

from engine.seven_eight_nine.game import Over
from engine.seven_eight_nine.room import NewGame, Played, Start, View
from ui.core.effects import Go
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit import dice
from ui.kit.icons import icon
from ui.kit.widgets import confetti, link
from ui.play import lobby
from ui.play.contract import Act, Scene
from ui.play.people import People
from ui.play.tasks import editor, showing
from ui.play.tasks import sheet as task_sheets

WINS = Text("Побеждает {name}!", "{name} wins!")
WIN = Text("Побеждают {names} и {last}!", "{names} and {last} win!")
ALL_WIN = Text("Ничья: победили все!", "A tie: everyone wins!")
NO_TASKS = Text("без заданий", "no tasks")
LET_OFF = Text("{tasks}, но выполнять не нужно", "{tasks}, but none to do")


def view(played: Played, scene: Scene[View], ctx: Context) -> Child:
    room, people, tasks = scene.view.room, scene.people, scene.view.room.tasks
    name, hosting = partial(people.display_name, ctx=ctx), lobby.is_host(room.seating, people)
    watching = scene.view.you in room.seating.members.displays
    reveal = showing.reveal_button(tasks, played.owed, name, ctx)
    own_tasks = (
        link(ctx.say(editor.OUR_TASKS), "/789/tasks") if people.local else task_sheets.opener(tasks, ctx)
    )
    rematch = showing.minding(tasks, Act(Start()), ctx)
    new_game = Go("/789", replace=True) if people.local else showing.minding(tasks, Act(NewGame()), ctx)
    triumph = h(".dice-triumph", dice.rosette(), h("h2", headline(played, people, ctx)), data_result=True)
    task = showing.on_show(tasks, name, lambda holder: hosting or holder in people.here, ctx)
    places = standings(played, people, ctx, live=not watching, exhausted=not tasks.undealt())
    return [
        confetti(),
        h(".seven-result", h("", triumph, task, tabindex=0), h("", places, people.slots.score, tabindex=0)),
        None
        if watching
        else lobby.again(hosting, rematch, new_game, reveal or own_tasks, ctx, urgent=bool(reveal)),
    ]


def headline(played: Played, people: People, ctx: Context) -> str:
    *others, last = (people.display_name(who, ctx) for who in _winners(played))
    if len(others) + 1 == len(played.ids):
        return ctx.say(ALL_WIN)
    return ctx.say(WIN, names=", ".join(others), last=last) if others else ctx.say(WINS, name=last)


def standings(played: Played, people: People, ctx: Context, *, live: bool, exhausted: bool) -> Node:
    """Everyone from fewest points to most. `exhausted` means that no task is left to show."""
    points, rows = dict(zip(played.ids, played.table.points, strict=True)), []
    for who in sorted(points, key=points.__getitem__):
        won, score = who in _winners(played), ctx.say(showing.TASK_COUNT, n=points[who])
        if won:
            score = ctx.say(LET_OFF, tasks=score) if points[who] else ctx.say(NO_TASKS)
        name = h("b", people.display_name(who, ctx))
        head = h(".dice-placing-head", icon("star") if won else None, name, h("span", score))
        short = played.owed.get(who, 0) - sum(card.who == who for card in played.dealt) if exhausted else 0
        rows.append(
            h(
                "li.dice-placing",
                head,
                showing.to_do(played.dealt, who, short, ctx, live=live),
                classes={"won": won},
            )
        )
    return h("ol.dice-placings", rows)


def _winners(played: Played) -> list[str]:
    phase = played.table.phase
    return [played.ids[seat] for seat in phase.winners] if isinstance(phase, Over) else []
