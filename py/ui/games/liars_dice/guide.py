"""A guided first round, with set dice, on the real table. It saves nothing."""

from dataclasses import dataclass, replace
from typing import assert_never

from engine.liars_dice import practice
from engine.liars_dice.bids import Bid, Challenge, Move
from engine.liars_dice.pace import THINK_SECONDS
from ui.core.effects import After, Return
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.liars_dice import board, cast, controls, narration, texts
from ui.games.liars_dice.controls import Build
from ui.games.liars_dice.seats import Peek
from ui.kit.widgets import button, page, sound_button

FOX = 1

LOOK = Text(
    "У каждого под стаканом пять костей, и каждый видит только свои. Нажмите «Подглядеть».",
    "Everyone has five dice under a cup, and sees only their own. Press “Peek”.",
)
# What the guide says before each of the learner's moves, by the move's number.
LESSONS = {
    0: Text(
        "Заявка — обо всех костях на столе. Красная единица — джокер, "
        "так что три пятёрки у вас уже есть. "
        "Заявите 3 пятёрки.",
        "A bid is about all the dice on the table. The red one is wild, so you already hold three fives. "
        "Now bid 3 fives.",
    ),
    2: Text(
        "Лиса назвала грань старше. А вы поднимите количество: заявите 4 пятёрки. "
        "Хоть одна у неё, скорее всего, есть.",
        "Fox named a higher face. You can raise the quantity instead: bid 4 fives. "
        "Fox probably holds at least one.",
    ),
    4: Text(
        "Восемь? У вас шестёрка и джокер, у Лисы всего пять костей. Больше семи не наберётся — обвиняйте!",
        "Eight? You hold a six and a wild, and Fox has only five dice. That is seven at most, so challenge!",
    ),
}
END = Text(
    "Будь заявка верна, кость потеряли бы вы. Побеждает тот, кто последним останется с костями.",
    "Had the bid been true, you would have lost the die. The last player with dice wins.",
)
PLAY_FOR_REAL = Text("Сыграть по-настоящему", "Play for real")


@dataclass(frozen=True)
class Model:
    step: int = 0
    looked: bool = False
    lifted: bool = False
    draft: Bid | None = None


def update(model: Model, message: Move | Build | Peek, ctx: Context) -> Step[Model]:
    match message:
        case Build(bid):
            return replace(model, draft=bid), ()
        case Peek():
            effects = narration.peek(practice.view(model.step), not model.lifted, ctx)
            return replace(model, looked=True, lifted=not model.lifted), effects
        case Bid() | Challenge():
            seen = practice.view(model.step + 1)
            effects = narration.change(seen, cast.learner_and_fox(ctx), model.lifted, ctx)
            if seen.turn == FOX:
                effects.append(After(THINK_SECONDS, practice.MOVES[model.step + 1]))
            return replace(model, step=model.step + 1, draft=None), effects
        case _:
            assert_never(message)


def view(model: Model, ctx: Context) -> Node:
    seen, players = practice.view(model.step), cast.learner_and_fox(ctx)
    rows: Child
    if model.step == len(practice.MOVES):
        says = ctx.say(END)
        rows = h(".dice-moves", button(ctx.say(PLAY_FOR_REAL), Return("/liar"), look="primary"), key="end")
    else:
        wanted, lesson = (
            (practice.MOVES[model.step], LESSONS.get(model.step)) if model.looked else (None, LOOK)
        )
        says = ctx.say(lesson) if lesson else texts.deed(texts.TO_MOVE, players[FOX], ctx)
        yours = seen.turn == seen.seat
        draft = model.draft or controls.first_draft(seen)
        rows = [
            controls.steppers(sum(seen.counts), draft, yours and isinstance(wanted, Bid), ctx),
            controls.moves(draft, yours and draft == wanted, wanted == Challenge(), ctx),
        ]
    console = controls.panel(h("p.liar-guide.on-paper", says, role="status"), rows)
    return page(
        ctx,
        ctx.say(texts.LEARN),
        board.table(seen, players, ctx, lifted=model.lifted, console=console),
        back=Return("/liar", anywhere=True),
        tools=sound_button(ctx),
        kind="dice-game.liar-table.liar-guided",
    )


SCREEN = Screen[Model](texts.LEARN, lambda _path, _ctx: (Model(), ()), update, view)
