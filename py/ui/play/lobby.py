"""Before a match: the people, the game with its options, and the start."""

from typing import Any

from engine.room import lineup as lineups
from engine.room.actions import ChooseGame, PlayForTasks, RoomRefusal
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import button, folded, switch
from ui.play import age, catalogue, score, seats, texts
from ui.play.box import Box
from ui.play.contract import Act, Begin, Dealing, Game
from ui.play.scene import Scene
from ui.play.tasks import sheet as tasks

GAME = Text("Во что играем", "What to play")
FILL_AND_START = Text("Добрать ботами и начать", "Fill up with bots and start")
WITH_BOTS = Text("Играть с ботами", "Play with bots")
NEEDS_MORE = Text("Нужно игроков: от {n}.", "It takes {n} or more players.")
TEAM_NEEDS = Text("В каждой команде нужно игроков: от {n}.", "Each team needs {n} or more players.")
HOST_STARTS = Text("Игру начнёт хозяин стола.", "The host will start the game.")
FOR_TASKS = Text("На задания", "For tasks")
FOR_TASKS_HINT = Text("Проигравшие получают весёлые задания", "Those who lose are dealt cheerful tasks")

_CROWD = 8


def view(
    game: Game[Any, Any], words: Dealing | None, seating: seats.Seating, scene: Scene[Any], ctx: Context
) -> Node:
    """The 18+ question holds up the start, so it stands where nobody must scroll to it."""
    question = (
        age.question(scene, ctx, for_start=True) if scene.room.is_for_adults(scene.sight.rules) else None
    )
    if not scene.here:
        return _stage(seating, question, scene, ctx)
    head = scene.table.head if scene.table else None  # inviting comes first only while nobody has come
    filmed, additions = _is_filmed(scene), seats.additions(scene, ctx)
    cramped = filmed and not ctx.site.wide  # faces leave a phone room for the games, and no more
    games = [_games(scene, ctx), additions if cramped else None]
    return h(
        ".gathering",
        h(
            "section.gathering-people",
            None if ctx.site.wide else question,
            scene.table.warning if scene.table else None,
            None if scene.hosting else _waiting(scene, ctx),
            seats.view(seating, scene, ctx, None if cramped else additions),
        ),
        h(
            ".gathering-side",
            question if ctx.site.wide else None,
            [head, games] if len(scene.room.company) == 1 else [games, head],
            words.line(scene, ctx) if words else None,
            _options(game, scene, ctx),
            h("p.hint.lobby-role", ctx.say(game.role)) if scene.table else None,
            game.links(scene, ctx),
            score.view(scene, ctx),
        ),
        h(".dock", _start(words, scene, ctx)) if scene.hosting else None,
        key="lobby",
        classes={"filmed": filmed},
    )


def _is_filmed(scene: Scene[Any]) -> bool:
    return bool(scene.table and scene.table.faces(scene.room.present))


def _stage(seating: seats.Seating, question: Child, scene: Scene[Any], ctx: Context) -> Node:
    """The way in on one side; the game, its people and the score on the other."""
    crowd, filmed = len(scene.room.company) > _CROWD, _is_filmed(scene)
    chosen = [
        question or _lid(catalogue.box(scene.room.game), ctx),
        seats.view(seating, scene, ctx),
        score.view(scene, ctx),
        _waiting(scene, ctx),
    ]
    return h(
        ".gathering",
        h(".gathering-side", scene.table.head if scene.table else None),
        h("section.gathering-people", chosen if scene.room.company or question else _shelf(ctx)),
        key="lobby",
        classes={"busy": scene.room.score or crowd or filmed, "crowd": crowd, "filmed": filmed},
    )


def _lid(box: Box, ctx: Context) -> Node:
    words = h(".lid-words", h("h2", ctx.say(box.title)), h("p", ctx.say(box.tagline)))
    return h(f".lid.lid-{box.front}", words, box.picture(), key=box.front)


def _shelf(ctx: Context) -> Node:
    """Until someone has come to choose a game, a stage shows them all."""
    return h(
        ".shelf", h("h2", ctx.say(common.BOX)), [_lid(box, ctx) for box in catalogue.boxes()], key="shelf"
    )


def obstacle(scene: Scene[Any], ctx: Context) -> str:
    """Why the room would refuse a start."""
    room, wanted = scene.room, scene.sight.seats
    match lineups.obstacle(lineups.line_up(room, wanted), wanted):
        case RoomRefusal.TOO_FEW_PLAYERS:
            return ctx.say(NEEDS_MORE, n=wanted.least if wanted.bots == "never" else 1)
        case RoomRefusal.TEAM_TOO_SMALL:
            return ctx.say(TEAM_NEEDS, n=wanted.team_size)
    unconfirmed = room.is_for_adults(scene.sight.rules) and not all(map(room.ages.get, room.present))
    return ctx.say(texts.REFUSALS[RoomRefusal.AGE_UNCONFIRMED]) if unconfirmed else ""


def _games(scene: Scene[Any], ctx: Context) -> Node:
    """The host chooses; a guest reads how the chosen game is played."""
    chosen = scene.room.game
    if not scene.hosting:
        box = catalogue.box(chosen)
        return h(".lobby-cover", box.picture(), h("p", ctx.say(box.pitch)), key="games")
    options = [
        h(
            "button.game-option",
            catalogue.box(name).picture(),
            h("span", ctx.say(catalogue.box(name).title)),
            type="button",
            click=None if name == chosen else Act(ChooseGame(name)),
            aria_pressed=name == chosen,
            data_game=name,
        )
        for name in catalogue.NAMES
    ]
    return h("fieldset.field", h("legend.label", ctx.say(GAME)), h(".game-options", options), key="games")


def _options(game: Game[Any, Any], scene: Scene[Any], ctx: Context) -> Child:
    options, for_tasks = scene.sight.options, scene.room.is_for_tasks(scene.sight.rules)
    summary = " · ".join(filter(None, [game.summary(options, ctx), ctx.say(FOR_TASKS) if for_tasks else ""]))
    own_tasks = tasks.opener(scene.room.tasks, ctx) if for_tasks else None
    if not scene.hosting:
        return [h("p.hint", summary) if summary else None, own_tasks]
    controls = [
        game.options(options, ctx),
        switch(ctx.say(FOR_TASKS), for_tasks, Act(PlayForTasks(not for_tasks)), hint=ctx.say(FOR_TASKS_HINT)),
        tasks.deck_chips(scene.room.tasks.decks, ctx) if for_tasks else None,
    ]
    return [folded(ctx.say(common.SETTINGS), summary, controls), own_tasks]


def _waiting(scene: Scene[Any], ctx: Context) -> Node:
    return h("p.lobby-reason", obstacle(scene, ctx) or ctx.say(HOST_STARTS), role="status", key="waiting")


def _start(words: Dealing | None, scene: Scene[Any], ctx: Context) -> Child:
    reason = obstacle(scene, ctx) or (words.obstacle(scene, ctx) if words else "")
    room, wanted = scene.room, scene.sight.seats
    filling = len(lineups.line_up(room, wanted).seats) > len(lineups.players(room, wanted))
    label = (FILL_AND_START if scene.table else WITH_BOTS) if filling else common.PLAY
    action = "fill-and-start" if filling and scene.table and wanted.captains else "start"
    return [
        h("p.lobby-reason", reason, role="status"),
        button(ctx.say(label), Begin(), look="primary", disabled=bool(reason), data_action=action),
    ]
