"""The screen of a match: one's own page, the wait for the others, and then the reveal."""

from dataclasses import replace

from engine.telephone.match import OnlyWrite, View
from ui.core.effects import Announce, ScrollToTop
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.telephone import albums, box, desk, reveal, saves
from ui.games.telephone.desk import Desk
from ui.games.telephone.effects import LiftPen, TakePen
from ui.kit.icons import icon
from ui.kit.widgets import switch
from ui.play import countdown, cover, result
from ui.play.contract import Act, Board, Frame
from ui.play.scene import Scene

STEP = Text("Шаг {n} из {of}", "Step {n} of {of}")
WRITING = Text("Пишем…", "Writing…")
DRAWING = Text("Рисуем…", "Drawing…")
PASS = Text("Передайте дальше: {name}", "Pass it on to {name}")
BEGINS = Text("Начинает {name}", "{name} begins")
TIME_UP = Text("Время вышло", "Time is up")
WORKS, RESTS = Text("ещё работает", "still at work"), Text("готово", "done")
WRITER = Text("{name}: только пишу", "{name}: I only write")


def observe(model: Desk, before: Scene[View] | None, scene: Scene[View], ctx: Context) -> Step[Desk]:
    match = scene.view.match
    effects = saves.forget(match, ctx)
    if before is None and scene.here:
        effects.append(TakePen(desk.PenTaken))
    if before and not match.is_making:
        effects += reveal.news(before.view.match, scene, ctx)
    if _is_collecting(scene) and not (before and _is_collecting(before)):
        effects.append(LiftPen(desk.TimeUp(match.step)))
    if before and (before.me, before.view.match.step) == (scene.me, match.step):
        return replace(model, sent="") if scene.frozen else model, effects
    if scene.me in match.working:
        # Not the page itself: what was announced stays in the document, for the next person to find.
        effects += [ScrollToTop(), Announce(ctx.say(desk.task(scene)))]
    return Desk(), effects


def _is_collecting(scene: Scene[View]) -> bool:
    match = scene.view.match
    return match.time_up and not scene.frozen and not match.working.isdisjoint(scene.here)


def view(model: Desk, scene: Scene[View], ctx: Context) -> Frame:
    match, title = scene.view.match, ""
    if match.is_over:
        return result.page(scene, ctx, picture=albums.favourite(scene, ctx))
    if not match.is_making:
        stage, body = "reveal", reveal.view(scene, ctx)
    elif scene.me in match.working:  # the header says what to do, which leaves a phone's height to the sheet
        title = f"{ctx.say(desk.task(scene))} {match.step + 1}/{match.steps}"
        stage, body = "work", desk.view(model, scene, _clock(scene, ctx), ctx)
    else:
        stage, body = "wait", _waiting(scene, ctx)
    board = h(".phone-board", body, classes={"tv": not scene.here}, key=stage, data_stage=stage)
    return Frame(board, "phone-game", title=title, places_faces=match.is_making, places_covers=True)


def _clock(scene: Scene[View], ctx: Context) -> Node | None:
    left = scene.time_left(ctx.now)
    return None if left is None else countdown.clock(0 if scene.view.match.time_up else left, ctx)


def _waiting(scene: Scene[View], ctx: Context) -> list[Child]:
    match = scene.view.match
    heading = ctx.say(
        TIME_UP if match.time_up else DRAWING if any(map(match.draws, match.working)) else WRITING
    )
    if mover := next((who for who in scene.here if who in match.working), None):
        heading = ctx.say(PASS if match.pages or match.step else BEGINS, name=scene.name(mover, ctx))
    writers = [
        switch(ctx.say(WRITER, name=scene.name(who, ctx)), True, Act(OnlyWrite(False), who))
        for who in scene.here
        if who in match.writers - match.gone
    ]
    return [
        h(".phone-status", h("p", ctx.say(STEP, n=match.step + 1, of=match.steps)), _clock(scene, ctx)),
        h(".phone-call", box.picture(), h("h2", heading), _circle(scene, ctx)),
        h(".dock", writers, cover.view(scene, ctx)) if writers or scene.covered else None,
    ]


def _circle(scene: Scene[View], ctx: Context) -> Node:
    match = scene.view.match

    def person(who: str) -> Node:
        works = who in match.working
        is_done = not works and (len(match.albums) > 1 or match.circle.index(who) < match.step)
        sign = h(
            "i", icon("edit" if works else "check"), role="img", aria_label=ctx.say(WORKS if works else RESTS)
        )
        return h(
            "li",
            scene.camera(who) or scene.avatar(who, ctx),
            h("span.phone-name", scene.name(who, ctx), scene.signs(who)),
            sign if works or is_done else None,
            key=who,
            classes={"working": works},
        )

    return h("ul.phone-circle", map(person, match.players), key="circle")


BOARD = Board[Desk, View](
    view,
    Desk(),
    desk.Message,
    observe,
    desk.update,
    waits=lambda _model, scene: not scene.me,  # while the device changes hands
)
