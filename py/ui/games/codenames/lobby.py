"""Before the game: teams, words, timers, the 18+ question and the start."""

from dataclasses import dataclass

from engine.codenames.actions import ConfirmAge, Shuffle
from engine.codenames.cards import Team
from engine.codenames.players import Role
from engine.codenames.view import Lobby, Permit, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.codenames import teams, texts
from ui.games.codenames.people import Do, People
from ui.games.codenames.sheets import Sheet, Show
from ui.kit import common
from ui.kit.qr import qr_code
from ui.kit.widgets import button
from ui.words import choice
from ui.words import dealer as dealers

START = Text("Начать игру", "Start the game")
HOST_STARTS = Text("Игру начнёт хозяин стола.", "The host will start the game.")
SHUFFLE = Text("Перемешать команды", "Shuffle the teams")
CHANGE = Text("Выбрать", "Choose")
SCAN = Text("Наведите камеру, чтобы сесть за стол", "Point your camera here to join")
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


@dataclass(frozen=True)
class Deal:
    pass


def draw(view: View, dealer: dealers.Dealer, people: People, ctx: Context) -> Node:
    return h(
        ".lobby",
        h(".lobby-head", invitation(people, ctx) if view.you.role is Role.DISPLAY else people.head),
        age_question(view, people, ctx) if view.settings.words.adult else None,
        None if people.local else _seats(view, people, ctx),
        h("section.lobby-options", _words(view, dealer, ctx), choice.timers(view, ctx)),
        h(".dock", _start(view, dealer, people, ctx)),
        key="lobby",
        classes={"local": people.local, "display": view.you.role is Role.DISPLAY},
    )


def invitation(people: People, ctx: Context) -> Node | None:
    if not people.invitation:
        return None
    return h(
        "figure.code-invitation", qr_code(people.invitation, ctx.say(SCAN)), h("figcaption", ctx.say(SCAN))
    )


def age_question(view: View, people: People, ctx: Context) -> Node:
    def listed(text: Text, answer: bool | None) -> Node | None:
        names = [people.name(p, ctx) for p in view.players if p.present and p.adult is answer]
        return h("p", ctx.say(text, names=", ".join(names))) if names and not people.local else None

    shared = people.local or view.you.role is Role.DISPLAY
    question = [
        h("p", ctx.say(ARE_ALL if shared else ARE_YOU)),
        h("p.hint", ctx.say(DECLINED)) if view.you.adult is False else None,
        h(
            ".row",
            button(ctx.say(NO), Do(ConfirmAge(False))),
            button(ctx.say(YES), Do(ConfirmAge(True)), look="primary"),
        ),
    ]
    waiting = [listed(UNANSWERED, None), listed(UNDER_AGE, False)] if isinstance(view.stage, Lobby) else []
    return h(
        "section.panel.on-paper.lobby-age",
        h("h2", ctx.say(ADULTS)),
        None if view.you.adult else question,
        waiting,
        h("p", ctx.say(ALL_ADULT)) if view.you.adult and not any(waiting) else None,
    )


def _seats(view: View, people: People, ctx: Context) -> Node:
    return h(
        ".lobby-seats",
        [teams.team_panel(team, view, people, ctx) for team in Team],
        teams.onlookers(view, people, ctx),
        button(ctx.say(SHUFFLE), Do(Shuffle()), look="quiet", sign="shuffle")
        if Permit.SET_UP in view.may
        else None,
    )


def _words(view: View, dealer: dealers.Dealer, ctx: Context) -> Node:
    choosing = Permit.SET_UP in view.may
    return h(
        ".lobby-words",
        h(
            "",
            h("h2.label", ctx.say(texts.WORDS)),
            h("p", choice.summary(view.settings.words, ctx)),
            h("p.hint", dealers.tally(dealer, view, ctx)) if choosing else None,
        ),
        button(ctx.say(CHANGE), Show(Sheet.WORDS), data_action="words") if choosing else None,
    )


def _start(view: View, dealer: dealers.Dealer, people: People, ctx: Context) -> Child:
    assert isinstance(view.stage, Lobby)
    reason = ctx.say(texts.reason(view.stage.obstacle)) if view.stage.obstacle else ""
    if Permit.SET_UP not in view.may:
        return h("p.lobby-reason", reason or ctx.say(HOST_STARTS), role="status")
    reason = reason or dealers.obstacle(dealer, view, ctx)
    label = ctx.say(common.PLAY if people.local else START)
    return [
        h("p.lobby-reason", reason, role="status"),
        button(label, Deal(), look="primary", disabled=bool(reason), data_action="start"),
    ]
