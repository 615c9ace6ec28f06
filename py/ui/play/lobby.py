"""What the games without teams share: the lobby with its people, and the ways to play again."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import count

from base.game import Action
from engine import seating as seatings
from engine.seating import AddBot, Limits, RemoveBot, Seat, Seating, SeatRefusal, SetPlaying
from ui.core.effects import Ask
from ui.core.node import Child, Message, Node, h
from ui.core.preferences import MAX_NAME
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit import common
from ui.kit.avatar import avatar
from ui.kit.widgets import Look, button, folded, icon_button
from ui.play.contract import Act
from ui.play.local import Labels, SetPeople
from ui.play.people import PLAYER, People, person_id

PLAYERS = Text("Играют: {n} из {most}", "Playing: {n} of {most}")
ONLOOKERS = Text("Смотрят", "Watching")
YOU = Text("вы", "you")
HOST = Text("хозяин", "host")
AWAY = Text("нет связи", "away")
NO_SEAT = Text("не хватило места", "no seat left")
WATCH = Text("В зрители: {name}", "{name} watches")
PLAY = Text("В игру: {name}", "{name} plays")
REMOVE = Text("Убрать: {name}", "Remove {name}")
ADD_PLAYER = Text("Добавить игрока", "Add a player")
ADD_BOT = Text("Добавить бота", "Add a bot")
START = Text("Начать игру", "Start the game")
FILL_AND_START = Text("Добрать ботами и начать", "Fill up with bots and start")
NEEDS_MORE = Text("Нужно игроков: от {n}.", "It takes {n} or more players.")
HOST_STARTS = Text("Игру начнёт хозяин стола.", "The host will start the game.")
HOST_RESTARTS = Text("Новую игру начнёт хозяин стола.", "The host will start the next game.")
REMATCH = Text("Реванш", "Rematch")
NEW_GAME = Text("Новая игра", "New game")
PREVIOUS = Text("Итог прошлой партии", "The last game's result")
END = Text("Закончить партию", "End the game")
END_QUESTION = Text("Закончить партию для всех?", "End the game for everyone?")
END_DETAIL = Text(
    "Она пропадёт, и в счёт вечера не пойдёт.", "It will be lost, and will not count in the score."
)

REFUSALS: Mapping[str, Text] = {
    SeatRefusal.TOO_FEW_PLAYERS: Text("Не хватает игроков на связи.", "Too few players are connected."),
    SeatRefusal.NO_FREE_SEAT: Text("Все места заняты.", "Every seat is taken."),
}


_LARGE_CARDS = 4  # more than this stand three to a row


def face(seat: Seat, people: People, ctx: Context) -> Child:
    """Their camera's picture, or else their avatar."""
    return people.slots.faces([seat.id]) or avatar(seat.id, people.display_name(seat.id, ctx), bool(seat.bot))


def is_host(seating: Seating, people: People) -> bool:
    return seating.members.host in people.here


def view(
    seating: Seating,
    limits: Limits,
    people: People,
    ctx: Context,
    *,
    start: Callable[[bool], Message],
    role: Text,
    summary: str,
    settings: Child,
    question: Child = None,
    notice: Child = None,
    obstacle: str = "",
    bot_level: str | None = None,
    players: Child = None,
) -> Node:
    """`start` is told whether bots should make up the numbers. `summary` stands on the folded `settings`.

    `role` tells someone who has a seat at a table what they will do.
    A `question` holds up the start, so it stands where nobody must scroll to it.
    `notice` is for what must be seen before the start, and `obstacle` is the game's own reason to wait.
    A game that arranges its `players` itself draws them with `row`.
    """
    seats = seatings.lineup(seating, limits)
    draw = _local_row if people.local else row
    onlookers = [who for who in seating.people if Seat(who) not in seats]
    rest = [row(Seat(who), seating, people, ctx, playing=False) for who in onlookers]
    seated = not people.local and any(seat.id in people.here for seat in seats)
    return h(
        ".gathering",
        h(
            "section.gathering-people",
            None if ctx.site.wide else question,
            players
            or [
                h("h2.label", ctx.say(PLAYERS, n=len(seats), most=limits.most)),
                seat_list([draw(seat, seating, people, ctx) for seat in seats], seating, people, ctx),
                _additions(seating, limits, people, bot_level, ctx) if len(seats) < limits.most else None,
            ],
            h("p.hint.lobby-role", ctx.say(role)) if seated else None,
            [
                h("h2.label", ctx.say(ONLOOKERS)),
                seat_list(rest, seating, people, ctx),
            ]
            if rest
            else None,
        ),
        h(
            ".gathering-side",
            question if ctx.site.wide else None,
            people.slots.head,
            notice,
            folded(ctx.say(common.SETTINGS), summary, settings)
            if settings
            else summary and h("p.hint", summary),
        ),
        h(".dock", _start(seating, limits, people, start, obstacle, ctx)),
        key="lobby",
        classes={"local": people.local},
    )


def again(
    hosting: bool, rematch: Message, new_game: Message, harmless: Child, ctx: Context, *, urgent: bool = False
) -> Node:
    """The foot of a result. The last move's button stood at the very bottom, so a `harmless` one does now.

    If that one is `urgent`, it is the thing to do next, and the rematch is not.
    """
    look: Look = "paper" if urgent else "primary"
    buttons = h(
        ".row",
        button(ctx.say(NEW_GAME), new_game, look="quiet", data_action="new-game"),
        button(ctx.say(REMATCH), rematch, look=look, data_action="rematch", data_next=False),
    )
    waiting = h("p.lobby-reason", ctx.say(HOST_RESTARTS))
    return h(".dock.again", buttons if hosting else waiting, h(".again-foot", harmless), key="again")


def end_button(new_game: Action, ctx: Context, *, local: bool = False) -> Node:
    """For the host's header, during a match. One device has no evening's score to warn of."""
    ask = Ask(ctx.say(END_QUESTION), ctx.say(END), Act(new_game), "" if local else ctx.say(END_DETAIL))
    return icon_button("restart", ctx.say(END), ask, data_action="end-game")


def seat_list(rows: Child, seating: Seating, people: People, ctx: Context) -> Node:
    """At a table the rows become cards with the face on top, on a wide screen or once anyone is on camera."""
    ids = seating.people
    cards = not people.local and (ctx.site.wide or people.slots.faces(ids))
    return h("ul.seats", rows, classes={"cards": cards, "crowd": len(ids) + len(seating.bots) > _LARGE_CARDS})


def row(
    seat: Seat, seating: Seating, people: People, ctx: Context, playing: bool = True, more: Child = None
) -> Node:
    """Someone in a lobby, with any `more` controls of the game's."""
    who, members, shown = seat.id, seating.members, people.display_name(seat.id, ctx)
    watching, away = who in seating.watching, not seat.bot and who not in members.present
    facts = {
        YOU: who in people.here,
        HOST: who == members.host,
        AWAY: away,
        NO_SEAT: not (playing or watching or away),
    }
    note = ", ".join(ctx.say(text) for text, holds in facts.items() if holds)
    control = None
    if seat.bot and is_host(seating, people):
        control = icon_button("close", ctx.say(REMOVE, name=shown), Act(RemoveBot(who)))
    elif not away and (who in people.here or is_host(seating, people)):
        label, move = ctx.say(PLAY if watching else WATCH, name=shown), Act(SetPlaying(who, watching))
        control = icon_button(
            "plus" if watching else "eye", label, move, data_action="play" if watching else "watch"
        )
    return h(
        "li.seat",
        h(".seat-face", face(seat, people, ctx)),
        h(
            "span.seat-name",
            h("bdi", shown),
            people.slots.beside.get(who),
            h("small", " ", note) if note else None,
        ),
        h(".seat-tools", more, control) if more or control else None,
        key=who,
        classes={"away": away, "speaking": who in people.speaking},
    )


def _local_row(seat: Seat, seating: Seating, people: People, ctx: Context) -> Node:
    if seat.bot:
        return row(seat, seating, people, ctx)
    others = {who: label for who, label in people.labels.items() if who != seat.id}
    remove = ctx.say(REMOVE, name=people.display_name(seat.id, ctx))
    return h(
        "li.seat",
        h(".seat-face", face(seat, people, ctx)),
        name_field(seat.id, people, ctx),
        icon_button("close", remove, SetPeople(others)) if others else None,
        key=seat.id,
    )


def name_field(who: str, people: People, ctx: Context) -> Node:
    """For someone at this device."""
    default = ctx.say(PLAYER, number=list(people.labels).index(who) + 1)
    return h(
        "input.input",
        value=people.labels[who],
        edit=partial(_renamed, people.labels, who),
        placeholder=default,
        aria_label=default,
        maxlength=MAX_NAME,
        autocomplete="off",
    )


def _renamed(labels: Labels, who: str, typed: str) -> SetPeople:
    return SetPeople({**labels, who: typed[:MAX_NAME]})


def _additions(
    seating: Seating, limits: Limits, people: People, level: str | None, ctx: Context
) -> Node | None:
    if not is_host(seating, people):
        return None
    free = next(who for who in map(person_id, count()) if who not in people.labels)
    person = button(
        ctx.say(ADD_PLAYER),
        SetPeople({**people.labels, free: ""}),
        look="quiet",
        sign="plus",
        data_repeat=True,
    )
    bots = [
        button(
            ctx.say(ADD_BOT),
            Act(AddBot(each)),
            look="quiet",
            sign="bot",
            data_action="add-bot",
            data_repeat=True,
        )
        for each in ([level] if level else limits.levels[:1])
    ]
    return h(".row", person if people.local else None, bots)


def _start(
    seating: Seating,
    limits: Limits,
    people: People,
    start: Callable[[bool], Message],
    obstacle: str,
    ctx: Context,
) -> Child:
    short = len(seatings.lineup(seating, limits)) < limits.least
    if short and not limits.levels:
        obstacle = ctx.say(NEEDS_MORE, n=limits.least)
    if not is_host(seating, people):
        return h("p.lobby-reason", obstacle or ctx.say(HOST_STARTS), role="status")
    label = FILL_AND_START if short and limits.levels else common.PLAY if people.local else START
    return [
        h("p.lobby-reason", obstacle, role="status"),
        button(ctx.say(label), start(short), look="primary", disabled=bool(obstacle), data_action="start"),
    ]
