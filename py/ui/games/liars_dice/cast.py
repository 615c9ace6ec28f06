"""Who sits in each seat, as this screen shows them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from engine.liars_dice.room import Played, RoomView

from base.game import bot_id, bot_number
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.liars_dice import characters
from ui.kit.avatar import avatar
from ui.kit.icons import icon
from ui.play.contract import Scene
from ui.play.people import People

YOU = Text("Вы", "You")

_STAR = h("span.liar-emblem.liar-star", icon("star"))
_EMBLEMS = [h("span.liar-emblem", characters.head(each)) for each in range(len(characters.CHARACTERS))]


class Player(NamedTuple):
    seat: int
    id: str
    name: str
    emblem: Node  # small, to sign a bid with
    character: int | None = None  # a bot's
    you: bool = False
    away: bool = False
    speaking: bool = False
    camera: Child = None
    sign: Child = None  # the table's, by their name


Cast = tuple[Player, ...]


def of(match: Played, scene: Scene[RoomView], ctx: Context) -> Cast:
    people, viewer = scene.people, scene.view.you
    present = scene.view.room.seating.members.present

    def player(seat: int, who: str) -> Player:
        if match.seats[seat].bot:
            return _bot(seat, who, ctx)
        if people.local and who == viewer:
            return _you(who, ctx)
        name = people.display_name(who, ctx)
        return Player(
            seat,
            who,
            name,
            h("span.liar-emblem", avatar(who, name)),
            you=who == viewer,
            away=who not in present,
            speaking=who in people.speaking,
            camera=people.slots.faces([who]),
            sign=people.slots.beside.get(who),
        )

    return tuple(map(player, range(len(match.ids)), match.ids))


def against_the_computer(opponents: int, ctx: Context) -> Cast:
    return _you("", ctx), *(_bot(seat, bot_id(seat), ctx) for seat in range(1, opponents + 1))


def with_characters(people: People) -> People:
    """For the shared lobby, so that it shows this game's bots."""
    faces = partial(_faces, people)
    return replace(people, bot_names=characters.NAMES, slots=replace(people.slots, faces=faces))


def _faces(people: People, ids: Iterable[str]) -> Child:
    ids = list(ids)
    return [characters.head(_character(who)) for who in ids if bot_number(who)] or people.slots.faces(ids)


def _you(who: str, ctx: Context) -> Player:
    return Player(0, who, ctx.say(YOU), _STAR, you=True)


def _bot(seat: int, who: str, ctx: Context) -> Player:
    character = _character(who)
    return Player(seat, who, ctx.say(characters.NAMES[character]), _EMBLEMS[character], character)


def _character(who: str) -> int:
    return ((bot_number(who) or 1) - 1) % len(characters.CHARACTERS)
