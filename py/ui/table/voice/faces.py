"""People's faces: a camera's picture, or else an avatar."""

from collections.abc import Iterable, Mapping

from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.kit.avatar import avatar
from ui.kit.icons import icon
from ui.table.shared.info import TableInfo
from ui.table.voice import controls, texts
from ui.table.voice.floor import on_air
from ui.table.voice.model import Call

_TEAM_SHAPES = ("red", "blue")
_TWO_ROWS = 6  # of avatars in the rail
_EQUAL_TILES = 4  # with more cameras than this, the last speaker's tile is the large one


def on_camera(call: Call, info: TableInfo) -> set[str]:
    own = {info.me} if "camera" in call.live else set()
    return (set(on_air("camera", call.floor, info)) - call.report.unreached) | own


def pictures(call: Call, info: TableInfo, ctx: Context, people: Iterable[str]) -> Child:
    """Of those among `people` who are on camera, for a game that places faces itself."""
    filmed = on_camera(call, info)
    tiles = [_tile(who, call, info, ctx, filmed=True) for who in people if who in filmed]
    return h(".tiles", tiles, key="tiles") if tiles else None


def gallery(
    call: Call, info: TableInfo, people: Iterable[str], stickers: Mapping[str, Node], ctx: Context
) -> Node:
    """The page's style orders and sizes the tiles: moving a video element would make it stutter."""
    people = list(people)
    filmed = on_camera(call, info) & set(people)
    signs = controls.signs(call, info, ctx)
    lead = None
    if len(filmed) > _EQUAL_TILES or len(filmed) % 2:
        lead = next(who for who in (call.last_speaker, *people) if who in filmed)
    tiles = [
        _tile(who, call, info, ctx, signs.get(who), stickers.get(who), filmed=who in filmed, lead=who == lead)
        for who in people
    ]
    return h(
        ".faces",
        tiles,
        key="faces",
        classes={
            "filmed": filmed,
            "crowd": len(filmed) > _EQUAL_TILES,
            "pairs": len(tiles) in (2, 4),
            "many": len(tiles) > _TWO_ROWS,
        },
        role="group",
        aria_label=ctx.say(texts.FACES),
        tabindex=0 if tiles else None,
    )


def _tile(
    who: str,
    call: Call,
    info: TableInfo,
    ctx: Context,
    sign: Child = None,
    sticker: Child = None,
    *,
    filmed: bool,
    lead: bool = False,
) -> Node:
    """A picture is an empty slot, into which the browser puts a video element that it keeps alive."""
    name, team = info.label(who), info.colour(who)
    return h(
        "figure.tile",
        avatar(who, name),  # under a picture it shows until the first frame comes
        h(".tile-picture", data_picture=who, key="picture") if filmed else None,
        sticker,
        h("figcaption", icon(team) if team in _TEAM_SHAPES else None, h("bdi", name), sign, key="name"),
        key=who,
        classes={
            "filmed": filmed,
            "lead": lead,
            "speaking": who in call.report.speaking,
            "last-speaker": who == call.last_speaker,
            "own": who == info.me,
        },
        data_side=team,
        aria_label=ctx.say(texts.PICTURE_OF, name=name) if filmed else None,
    )
