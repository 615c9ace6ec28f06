"""The question that guards the 18+ pack. One answer holds for everyone at a device."""

from dataclasses import replace
from typing import Any

from engine.room.actions import ChooseWords, ConfirmAge, End
from engine.words.choice import ADULT_PACK, WordChoice
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.widgets import button
from ui.play.contract import Act
from ui.play.people import listed
from ui.play.scene import Scene

ADULTS = Text("Слова 18+", "Words for adults")
ARE_YOU = Text(
    "В этой партии слова для взрослых. Вам есть 18 лет?", "This game has adult words. Are you 18 or over?"
)
ARE_ALL = Text(
    "В этой партии слова для взрослых. Всем у экрана есть 18 лет?",
    "This game has adult words. Is everyone at this screen 18 or over?",
)
YES = Text("Да, есть 18", "Yes, 18 or over")
NO = Text("Нет", "No")
DECLINED = Text("Тогда эти слова вам не покажут.", "Then these words will not be shown to you.")
OTHER_WORDS = Text("Играть с другими словами", "Play with other words")
END = Text("Закончить эту партию", "End this game")
UNANSWERED = Text("Ждём ответа: {names}", "Yet to answer: {names}")
UNDER_AGE = Text("Младше 18: {names}", "Under 18: {names}")
ALL_ADULT = Text("Возраст подтвердили все.", "Everyone has confirmed their age.")
SCREEN = Text("экран", "the screen")


def question(scene: Scene[Any], ctx: Context, *, for_start: bool = False) -> Node:
    """A start waits for every device's answer, so there it also says whose is missing."""
    room, own = scene.room, scene.room.ages.get(scene.sight.member)

    def others(text: Text, answer: bool | None) -> Node | None:
        members = sorted(
            each for each in room.present - {scene.sight.member} if room.ages.get(each) is answer
        )
        names = [scene.name(each, ctx) if room.at(each) else ctx.say(SCREEN) for each in members]
        return h("p", ctx.say(text, names=listed(names, ctx))) if names and for_start else None

    asking = [
        h("p", ctx.say(ARE_YOU if len(scene.here) == 1 and scene.table else ARE_ALL)),
        h("p.hint", ctx.say(DECLINED)) if own is False else None,
        h(
            ".row",
            button(ctx.say(NO), Act(ConfirmAge(False))),
            button(ctx.say(YES), Act(ConfirmAge(True)), look="primary"),
        ),
    ]
    waiting = [others(UNANSWERED, None), others(UNDER_AGE, False)]
    declined = own is False or waiting[1] is not None
    return h(
        "section.panel.on-paper.lobby-age",
        h("h2", ctx.say(ADULTS)),
        None if own else asking,
        waiting,
        h("p", ctx.say(ALL_ADULT)) if own and for_start and not any(waiting) else None,
        _way_out(scene, ctx) if declined and scene.hosting and (for_start or scene.sight.is_gated) else None,
        key="age",
    )


def for_families(words: WordChoice) -> WordChoice:
    rest = replace(words, packs=words.packs - {ADULT_PACK})
    return rest if (rest.packs and rest.levels) or rest.lists else WordChoice()


def _way_out(scene: Scene[Any], ctx: Context) -> Node:
    if scene.sight.match:
        return button(ctx.say(END), Act(End()), data_action="other-words", data_guarded=True)
    return button(
        ctx.say(OTHER_WORDS), Act(ChooseWords(for_families(scene.room.words))), data_action="other-words"
    )
