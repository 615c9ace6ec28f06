"""A display's page. The game has all of it, but for a call's faces and a corner with the menu."""

from ui.core.effects import Cue, Sound
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.kit.widgets import button
from ui.play.contract import Frame
from ui.table.chat import reactions
from ui.table.screens import menu, talk
from ui.table.screens.model import Seated
from ui.table.screens.social import Social
from ui.table.voice import controls, faces, texts


def page(table: Seated, social: Social, frame: Frame, title: str, body: Child, ctx: Context) -> Node:
    call, info = social.call, social.info
    people, filmed = faces.people(call, info), faces.on_camera(call, info)
    people = (
        talk.unplaced(people, filmed, info) if frame.places_faces else [it for it in people if it in filmed]
    )
    stickers = reactions.stickers(social.reacting, ctx)
    corner = h(
        "header.stage-corner",
        h("h1.unseen", title),
        talk.sticker_feed({who: it for who, it in stickers.items() if who not in people}, info),
        controls.unblock(call, ctx) or _wake_sound(ctx),
        faces.filler(call, info, ctx),
        menu.opener(table, ctx),
    )
    return h(
        f".page.stage.{frame.kind}",
        corner,
        h("main", body, tabindex=-1, key="main"),
        h("aside.stage-faces", faces.gallery(call, info, people, stickers, ctx)) if people else None,
        key=frame.kind,
        classes={"with-faces": people},
        data_table_link=table.link(ctx),
    )


def _wake_sound(ctx: Context) -> Child:
    """The phones leave the sounds to this screen, which after a reload is mute until it is clicked."""
    is_mute = ctx.site.untouched and ctx.preferences.sound
    return is_mute and button(ctx.say(texts.UNBLOCK), Sound(Cue.GOOD), sign="muted", key="sound")
