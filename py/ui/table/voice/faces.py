"""People's faces: a camera's picture, or else an avatar."""

from collections.abc import Iterable, Mapping
from math import ceil, sqrt

from engine.room.room import INKS
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.kit.avatar import avatar
from ui.kit.icons import icon
from ui.kit.widgets import captioned_button, dialog
from ui.table.shared.info import TableInfo
from ui.table.voice import controls, texts
from ui.table.voice.floor import on_air
from ui.table.voice.model import Call, Enlarge, FillScreen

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
    return h(".tiles", tiles, key=("tiles", tiles[0].key)) if tiles else None


def people(call: Call, info: TableInfo) -> list[str]:
    """Oneself last. A display has a face only while it is its room's camera or microphone."""
    members = (*info.others, info.roster.find(info.me))
    return [it.id for it in members if it and (not it.display or call.floor.sources(it.id))]


def filler(call: Call, info: TableInfo, ctx: Context) -> Node | None:
    if info.in_game or not on_camera(call, info):
        return None
    caption, label = ctx.say(texts.FILL), ctx.say(texts.FILL_SCREEN)
    return captioned_button("expand", caption, label, FillScreen(True), data_action="fill-screen")


def close_up(call: Call, info: TableInfo, ctx: Context) -> Node | None:
    """One face over the page, which stays in use; or between games, all of them in its place."""
    filmed = on_camera(call, info)
    chosen = [call.enlarged] if call.enlarged in filmed else []
    shown = chosen or (people(call, info) if call.fills_screen else [])
    tiles = [_tile(who, call, info, ctx, filmed=who in filmed, close_up=True) for who in shown]
    if not call.fills_screen:
        return h(".close-up", tiles, key="close-up") if tiles else None
    across = ceil(sqrt(len(tiles) or 1))
    wall = h(".face-wall", tiles, style={"--more": across, "--fewer": max(1, ceil(len(tiles) / across))})
    return dialog(ctx, ctx.say(texts.FACES), wall, close=FillScreen(False))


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
    close_up: bool = False,
) -> Node:
    """A picture is an empty slot, into which the browser puts a video element that it keeps alive.

    There is one element for each member, so a close-up takes it from the small tile.
    """
    name, team, ink = info.label(who), info.colour(who), info.inks.get(who, INKS - 1)
    is_large = call.enlarged == who
    has_picture = filmed and (close_up or not (is_large or call.fills_screen))
    zoom = h(
        "button.tile-zoom",
        icon("close") if is_large and close_up else None,
        type="button",
        click=Enlarge(None if is_large else who),
        aria_label=ctx.say(texts.SHRINK if is_large else texts.ENLARGE, name=name),
        key="zoom",
    )
    return h(
        "figure.tile",
        avatar(who, name, ink),  # under a picture it shows until the first frame comes
        h(".tile-picture", data_picture=who, key="picture") if has_picture else None,
        sticker,
        zoom if filmed else None,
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
