"""Who sits in each seat, and from which of them this screen sees the table."""

from typing import NamedTuple

from base.game import bot_id, bot_number
from engine.liars_dice.played import Seen
from engine.liars_dice.table import NO_SEAT, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.icons import icon
from ui.play import characters
from ui.play.scene import Scene

YOU = Text("Вы", "You")

_STAR = h("span.liar-emblem.liar-star", icon("star"))


class Player(NamedTuple):
    seat: int
    id: str
    name: str
    emblem: Node  # small, to sign a bid with
    character: int | None = None  # a bot's
    you: bool = False  # the only one who plays at this screen
    away: bool = False
    speaking: bool = False
    camera: Child = None
    sign: Child = None  # the table's, by their name
    ink: int = 0


Cast = tuple[Player, ...]


def of(scene: Scene[Seen], ctx: Context) -> Cast:
    own = ours(scene)

    def player(seat: int, who: str) -> Player:
        if bot_number(who):
            return _bot(seat, who, ctx)
        solo = is_solo(scene)
        return Player(
            seat,
            who,
            ctx.say(YOU) if solo else scene.name(who, ctx),
            _STAR if solo else h("span.liar-emblem", scene.avatar(who, ctx)),
            you=own == [seat],
            away=seat not in scene.view.played.left and scene.room.is_away(who),
            speaking=scene.is_speaking(who),
            camera=scene.camera(who),
            sign=scene.signs(who),
            ink=scene.room.inks.get(who, 0),
        )

    return tuple(player(*each) for each in enumerate(scene.view.played.ids))


def learner_and_fox(ctx: Context) -> Cast:
    return Player(0, "", ctx.say(YOU), _STAR, you=True), _bot(1, bot_id(1), ctx)


def ours(scene: Scene[Seen]) -> list[int]:
    """The seats that are played from this device."""
    played, people = scene.view.played, scene.room.by_id
    return [
        seat
        for seat, who in enumerate(played.ids)
        if who in people and people[who].member == scene.sight.member and seat not in played.left
    ]


def is_solo(scene: Scene[Seen]) -> bool:
    """Whether someone at this screen plays against bots alone."""
    return bool(ours(scene)) and sum(not bot_number(who) for who in scene.view.played.ids) == 1


def seen(scene: Scene[Seen]) -> View:
    """A shared device faces whoever has lifted their cover, or else the next of its people to speak."""
    played, own = scene.view.played, ours(scene)
    if scene.lifted or len(own) == 1:
        return scene.view.by(scene.lifted or played.ids[own[0]])
    public = played.seen_from(NO_SEAT)
    speaker = public.showdown.challenger if public.showdown else public.turn or 0
    still_in = (seat for seat in own if (public.showdown or public).counts[seat])
    return played.seen_from(min(still_in, key=lambda it: (it - speaker) % len(played.ids), default=NO_SEAT))


def _bot(seat: int, who: str, ctx: Context) -> Player:
    character = characters.of(who) or 0
    name, head = characters.CHARACTERS[character].name, characters.head(character)
    return Player(seat, who, ctx.say(name), h("span.liar-emblem", head), character)
