"""The people in a lobby: who plays, in which team, and who watches."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from base.game import MAX_PEOPLE, Action, bot_number
from engine.room import lineup as lineups
from engine.room.actions import AddBot, AddPerson, Dismiss, DrawTeams, Name, Sit, Watch
from engine.room.room import MAX_NAME, Person, Role
from ui.core.effects import After, Effect
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.core.text import Plural, Text
from ui.kit.widgets import bare_field, button, dialog, icon_button
from ui.play import catalogue, texts
from ui.play.contract import Act
from ui.play.people import TEAM_COLOURS, team_badge
from ui.play.scene import Scene

PLAYERS = Text("Играют: {n} из {most}", "Playing: {n} of {most}")
ONLOOKERS = Text("Смотрят", "Watching")
UNDECIDED = Text("Без команды: решит жребий", "No team yet: chance will decide")
BOTS_FILL = Plural(
    ("Сядет {n} бот", "Сядут {n} бота", "Сядут {n} ботов"), ("{n} bot will join", "{n} bots will join")
)
YOU = Text("вы", "you")
HOST = Text("хозяин", "host")
AWAY = Text("нет связи", "away")
SHARES = Text("устройство: {name}", "on {name}'s device")
NO_SEAT = Text("первым в следующей партии", "first in the next game")
ROLES: Mapping[Role | None, Text] = {
    "captain": Text("капитан", "captain"),
    "operative": Text("оперативник", "operative"),
}
TAKE: Mapping[Role | None, Text] = {
    "captain": Text("Стать капитаном", "Be the captain"),
    "operative": Text("Стать оперативником", "Be an operative"),
    None: Text("В эту команду", "Join this team"),
}
WATCH = Text("В зрители: {name}", "{name} watches")
JUST_WATCH = Text("Только смотреть", "Just watch")
BY_LOT = Text("По жребию", "Any team")
MOVE = Text("Пересадить: {name}", "Move {name}")
REMOVE = Text("Убрать: {name}", "Remove {name}")
ADD_PERSON = Text("Добавить игрока", "Add a player")
ADD_PHONELESS = Text("Игрок без телефона", "A player with no phone")
ADD_BOT = Text("Добавить бота", "Add a bot")
SHUFFLE = Text("Перемешать команды", "Shuffle the teams")
BY_DEVICE = Text("По устройствам", "By device")

_LARGE_CARDS = 4  # more than this stand three to a row
_TYPING_PAUSE = 0.5


@dataclass(frozen=True)
class Seating:
    """`drafts` are names as they are being typed, which a table is told of only after a pause."""

    drafts: Mapping[str, str] = field(default_factory=dict)
    moving: str | None = None
    known: frozenset[str] | None = None  # who was here when someone was last added


@dataclass(frozen=True)
class Typed:
    who: str
    text: str


@dataclass(frozen=True)
class Paused:
    who: str
    text: str


@dataclass(frozen=True)
class Move:
    """Opens the dialog of someone's place."""

    who: str | None


Message = Typed | Paused | Move


def update(model: Seating, message: Message, scene: Scene[Any]) -> Step[Seating]:
    if isinstance(message, Move):
        return replace(model, moving=message.who), ()
    who, text = message.who, message.text[:MAX_NAME]
    if scene.table is None:
        return model, [Act(Name(who, text))]
    if isinstance(message, Typed):
        return replace(model, drafts={**model.drafts, who: text}), [After(_TYPING_PAUSE, Paused(who, text))]
    return model, unsent(model, scene) if model.drafts.get(who) == text else ()


def unsent(model: Seating, scene: Scene[Any]) -> list[Effect]:
    names = {who: scene.room.by_id[who].name for who in scene.here}
    return [Act(Name(who, text)) for who, text in model.drafts.items() if names.get(who, text) != text]


def view(model: Seating, scene: Scene[Any], ctx: Context, below_players: Child = None) -> Child:
    room, seats = scene.room, scene.sight.seats
    players = lineups.players(room, seats)
    onlookers = [person for person in room.company if person not in players]
    rows = partial(_rows, model, scene, ctx)
    playing: Child
    if seats.teams:
        undecided = [person for person in players if lineups.team_of(person, seats) is None]
        panels = [_team(team, players, model, scene, ctx) for team in range(seats.teams)]
        playing = [
            h(".lobby-teams", panels) if len(undecided) < len(players) or len(scene.here) == 1 else None,
            [h("h2.label", ctx.say(UNDECIDED)), rows(undecided)] if undecided else None,
        ]
    else:
        playing = [h("h2.label", ctx.say(PLAYERS, n=len(players), most=seats.most)), rows(players)]
    return [
        playing,
        below_players,
        [h("h2.label", ctx.say(ONLOOKERS)), rows(onlookers, playing=False)] if onlookers else None,
    ]


def sheet(model: Seating, scene: Scene[Any], ctx: Context) -> Node | None:
    person, seats = scene.room.by_id.get(model.moving or ""), scene.sight.seats
    if person is None or person.gone:
        return None
    who, name = person.id, scene.name(person.id, ctx)
    places = [
        h(".field", _badge(team, scene, ctx), h(".row", _take(person, team, scene, ctx)))
        for team in range(seats.teams)
    ]
    others = [
        button(ctx.say(BY_LOT), Act(Sit(who)), look="quiet"),
        not bot_number(who)
        and button(ctx.say(JUST_WATCH), Act(Watch(who)), look="quiet", data_action="watch"),
        who != person.member
        and button(ctx.say(REMOVE, name=name), Act(Dismiss(who)), look="quiet", data_action="dismiss"),
    ]
    return dialog(ctx, ctx.say(MOVE, name=name), places, h(".row", others), close=Move(None))


def _team(team: int, players: list[Person], model: Seating, scene: Scene[Any], ctx: Context) -> Node:
    """As it would play: with whoever would lead it, and the bots that would fill it."""
    seats = [seat for seat in lineups.line_up(scene.room, scene.sight.seats).seats if seat.team == team]
    leader = next((seat.id for seat in seats if seat.captain), None)
    members = [
        replace(each, role=each.role or "captain") if each.id == leader else each
        for each in players
        if each.team == team
    ]
    members.sort(key=lambda it: (it.role != "captain", it.joined))
    bots = len({seat.id for seat in seats} - {each.id for each in players})
    own = scene.room.by_id[scene.here[0]] if len(scene.here) == 1 and not scene.frozen else None
    return h(
        "section.lobby-team",
        h("h2", _badge(team, scene, ctx)),
        _rows(model, scene, ctx, members),
        h("p.hint", ctx.say(BOTS_FILL, n=bots)) if bots else None,
        h(".lobby-take", _take(own, team, scene, ctx)) if own else None,
        key=team,
        data_team=TEAM_COLOURS[team],
    )


def _badge(team: int, scene: Scene[Any], ctx: Context) -> Node:
    return team_badge(team, ctx.say(catalogue.game(scene.room.game).team_names[team]))


def _take(person: Person, team: int, scene: Scene[Any], ctx: Context) -> list[Node]:
    roles: tuple[Role | None, ...] = ("captain", "operative") if scene.sight.seats.captains else (None,)
    led = any((it.team, it.role) == (team, "captain") for it in scene.room.company)
    return [
        button(
            ctx.say(TAKE[role]),
            Act(Sit(person.id, team, role)),
            look="quiet",
            key=role,
            data_seat=f"{TEAM_COLOURS[team]}-{role or 'operative'}",
        )
        for role in roles
        if not (person.team == team and role in (None, person.role))
        if not (role == "captain" and led and not scene.hosting)
    ]


def _rows(
    model: Seating, scene: Scene[Any], ctx: Context, people: Iterable[Person], playing: bool = True
) -> Child:
    """At a table the rows become cards with the face on top, on a wide screen or once anyone is on camera."""
    room, rows = scene.room, [_row(person, playing, model, scene, ctx) for person in people]
    cards = scene.table and ((ctx.site.wide and scene.here) or scene.table.faces(room.present))
    crowd = len(room.company) + len(room.bots) > _LARGE_CARDS or scene.sight.seats.teams
    return h("ul.seats", rows, classes={"cards": cards, "crowd": crowd}) if rows else None


def _row(person: Person, playing: bool, model: Seating, scene: Scene[Any], ctx: Context) -> Node:
    who, room, name = person.id, scene.room, scene.name(person.id, ctx)
    away, is_owner = room.is_away(who), who == person.member
    facts = [
        ctx.say(ROLES[person.role]) if person.role and playing and scene.sight.seats.captains else "",
        ctx.say(YOU) if scene.table and who == scene.sight.member else "",
        ctx.say(HOST) if scene.table and who == room.leader else "",
        ctx.say(SHARES, name=scene.name(person.member, ctx))
        if person.member not in (who, "", scene.sight.member)
        else "",
        ctx.say(AWAY) if away else "" if playing or person.watching else ctx.say(NO_SEAT),
    ]
    note = ", ".join(filter(None, facts))
    label: Child = [h("bdi", name), scene.signs(who)]
    if who in scene.here and not (scene.table and is_owner):
        label = bare_field(
            name,
            model.drafts.get(who, person.name),
            partial(Typed, who),
            name="person",
            autofocus=model.known is not None and who not in model.known,
            maxlength=MAX_NAME,
        )
    return h(
        "li.seat",
        h(".seat-face", scene.camera(who) or scene.avatar(who, ctx)),
        h("span.seat-name", label, h("small", " ", note) if note else None),
        h(".seat-tools", _tools(person, name, scene, ctx)) if who in scene.here or scene.hosting else None,
        key=who,
        classes={"away": away, "speaking": scene.is_speaking(who)},
    )


def _tools(person: Person, name: str, scene: Scene[Any], ctx: Context) -> Child:
    who, place = person.id, None
    if scene.sight.seats.teams:
        place = icon_button("swap", ctx.say(MOVE, name=name), Move(who), data_action="place")
    elif person.watching:
        place = icon_button("plus", ctx.say(texts.PLAY, name=name), Act(Sit(who)), data_action="play")
    elif not bot_number(who) and len(scene.room.company) > 1:
        place = icon_button("eye", ctx.say(WATCH, name=name), Act(Watch(who)), data_action="watch")
    remove = icon_button("close", ctx.say(REMOVE, name=name), Act(Dismiss(who)), data_action="dismiss")
    away = scene.room.is_away(who)
    # A team has half a phone's width, so there the dialog of their place removes them.
    removable = who != person.member and (away or lineups.team_of(person, scene.sight.seats) is None)
    return [None if away else place, remove if removable else None]


def additions(scene: Scene[Any], ctx: Context) -> Node:
    room, seats = scene.room, scene.sight.seats
    playing = len(lineups.players(room, seats))
    offers: list[tuple[Text, str, str, Action, object]] = [
        (
            ADD_PHONELESS if scene.table else ADD_PERSON,
            "plus",
            "add-person",
            AddPerson(),
            len(room.company) < MAX_PEOPLE,
        ),
        (
            ADD_BOT,
            "bot",
            "add-bot",
            AddBot(),
            scene.hosting and seats.bots == "always" and playing < seats.most,
        ),
        (SHUFFLE, "shuffle", "shuffle", DrawTeams(), scene.hosting and seats.teams and playing > 2),
        (
            BY_DEVICE,
            "phone",
            "by-device",
            DrawTeams(by_device=True),
            scene.hosting and seats.teams and _shared(scene),
        ),
    ]
    buttons = [
        button(
            ctx.say(label), Act(action), look="quiet", sign=sign, key=name, data_action=name, data_repeat=True
        )
        for label, sign, name, action, offered in offers
        if offered
    ]
    return h(".row.lobby-additions", buttons, key="additions")


def _shared(scene: Scene[Any]) -> bool:
    """Whether there are several devices, and more people than that."""
    willing = scene.room.willing
    return 1 < len({person.member for person in willing}) < len(willing)
