"""Faces, the call's buttons and the chat for any game: a strip under the header, or a rail on the right."""

from collections.abc import Mapping

from ui.core.node import Child, Node, h
from ui.core.reuse import reused
from ui.core.screen import Context
from ui.table.chat import panel, reactions
from ui.table.screens.social import Social, has_rail
from ui.table.shared.info import TableInfo
from ui.table.voice import controls, faces


@reused
def view(social: Social, ctx: Context, *, placed: bool) -> tuple[Child, dict[str, object]]:
    """With the classes by which the page makes room. `placed`: the game shows its players' faces itself."""
    info, call, wide = social.info, social.call, ctx.site.wide
    if info.together:
        return None, {}
    stickers = reactions.stickers(social.reacting, ctx)
    if wide and not has_rail(social, ctx):
        tools = h(".talk-tools", controls.buttons(call, info, ctx), panel.opener(social.chat, info, ctx))
        return h(".talk.idle", sticker_feed(stickers, info), tools, key="talk"), {}
    people = faces.people(call, info)
    filmed, in_lobby = faces.on_camera(call, info), info.standing.phase == "lobby"
    if placed:
        people = unplaced(people, filmed, info)
    elif in_lobby:  # it lists everyone, so an avatar here would be their second
        people = [who for who in people if who in filmed]
    note, cameras = controls.note(call, info, ctx), not filmed.isdisjoint(people)
    talk = h(
        ".talk",
        h(
            ".talk-stage",
            faces.gallery(call, info, people, stickers, ctx),
            sticker_feed({who: it for who, it in stickers.items() if who not in people}, info),
            None if wide else panel.fresh_line(social.chat),
            controls.unblock(call, ctx),
        ),
        h(
            ".talk-tools",
            controls.buttons(call, info, ctx),
            faces.filler(call, info, ctx),
            None if wide else panel.opener(social.chat, info, ctx),
        ),
        note,
        panel.docked(social.chat, info, ctx) if wide else None,
        key="talk",
        classes={"rail": wide, "strip": not wide, "faceless": not people, "filmed": cameras},
        data_phase=info.standing.phase,
    )
    return talk, {
        "with-rail" if wide else "with-strip": True,
        "with-cameras": cameras,
        "with-note": note,
        "no-faces": not people,
        "between-games": info.standing.phase != "playing",
    }


def unplaced(people: list[str], filmed: set[str], info: TableInfo) -> list[str]:
    """Those on camera for whom a page that places faces has no place. A lobby has one for every person."""
    placed = set(people) if info.standing.phase == "lobby" else info.standing.seated
    return [who for who in people if who in filmed and (who not in placed or info.is_display(who))]


def sticker_feed(stickers: Mapping[str, Node], info: TableInfo) -> Node | None:
    news = [h("span", sticker, h("bdi", info.label(who)), key=who) for who, sticker in stickers.items()]
    return h(".sticker-feed", news, key="feed") if news else None
