"""Faces, the call's buttons and the chat for any game: a strip under the header, or a rail on the right."""

from ui.core.node import Node, h
from ui.core.screen import Context
from ui.table.chat import panel, reactions
from ui.table.screens.social import Social
from ui.table.voice import controls, faces


def view(social: Social, ctx: Context, *, placed: bool) -> tuple[Node, dict[str, object]]:
    """With the classes by which the page makes room. `placed`: the game shows its players' faces itself."""
    info, call, wide = social.info, social.call, ctx.site.wide
    stickers = reactions.stickers(social.reacting, ctx)
    people = [
        member.id for member in (*info.others, info.roster.find(info.me)) if member and not member.display
    ]
    filmed, in_lobby = faces.on_camera(call, info), info.standing.phase == "lobby"
    if placed:
        people = [] if in_lobby else [who for who in people if who in filmed - info.standing.seated]
    elif in_lobby:  # it lists everyone, so an avatar here would be their second
        people = [who for who in people if who in filmed]
    news = [
        h("span", it, h("bdi", info.label(who)), key=who) for who, it in stickers.items() if who not in people
    ]
    note, cameras = controls.note(call, info, ctx), not filmed.isdisjoint(people)
    talk = h(
        ".talk",
        h(
            ".talk-stage",
            faces.gallery(call, info, people, stickers, ctx),
            h(".sticker-feed", news, key="feed") if news else None,
            None if wide else panel.fresh_line(social.chat),
            controls.unblock(call, ctx),
        ),
        h(
            ".talk-tools",
            controls.buttons(call, info, ctx),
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
