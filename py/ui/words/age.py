"""The question that guards the 18+ pack."""

from collections.abc import Mapping

from engine.words.choice import ConfirmAge
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.widgets import button
from ui.play.contract import Act
from ui.play.people import People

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
UNANSWERED = Text("Ждём ответа: {names}", "Yet to answer: {names}")
UNDER_AGE = Text("Младше 18: {names}", "Under 18: {names}")
ALL_ADULT = Text("Возраст подтвердили все.", "Everyone has confirmed their age.")


def question(
    own: bool | None, answers: Mapping[str, bool | None], people: People, ctx: Context, *, shared: bool
) -> Node:
    """`answers` are those that the start waits for. A `shared` screen asks for everyone at it."""

    def listed(text: Text, answer: bool | None) -> Node | None:
        names = [people.name(who, ctx) for who, given in answers.items() if given is answer]
        return h("p", ctx.say(text, names=", ".join(names))) if names and not people.local else None

    who = next(iter(people.labels)) if people.local else None  # see `for_everyone_here`
    asking = [
        h("p", ctx.say(ARE_ALL if shared else ARE_YOU)),
        h("p.hint", ctx.say(DECLINED)) if own is False else None,
        h(
            ".row",
            button(ctx.say(NO), Act(ConfirmAge(False), who)),
            button(ctx.say(YES), Act(ConfirmAge(True), who), look="primary"),
        ),
    ]
    waiting = [listed(UNANSWERED, None), listed(UNDER_AGE, False)]
    return h(
        "section.panel.on-paper.lobby-age",
        h("h2", ctx.say(ADULTS)),
        None if own else asking,
        waiting,
        h("p", ctx.say(ALL_ADULT)) if own and not any(waiting) else None,
    )


def for_everyone_here(answers: Mapping[str, bool | None], *, just_opened: bool) -> list[Act]:
    """On one device the first person's answer holds for all, and only until the screen is closed.

    Call it with every new scene: it makes one move at a time.
    """
    (first, adult), *others = answers.items()
    if just_opened and adult is not None:
        return [Act(ConfirmAge(None), first)]
    return [Act(ConfirmAge(adult), who) for who, given in others if given != adult][:1]
