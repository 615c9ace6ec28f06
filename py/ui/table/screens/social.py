"""All that goes on around the game at a table: the call, the chat, invitations and friendships."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from net.events import Event
from ui.core.effects import Effect
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.table.befriend import befriend
from ui.table.chat import log, panel
from ui.table.invite import calls
from ui.table.invite import sheet as invite_sheet
from ui.table.shared.info import TableInfo
from ui.table.voice import call as voice
from ui.table.voice import controls
from ui.table.voice import sheet as voice_sheet

Message = voice.Message | log.Message | calls.Message | befriend.Message


@dataclass(frozen=True)
class Social:
    info: TableInfo
    call: voice.Call
    chat: log.Chat
    inviting: calls.Inviting = field(default_factory=calls.Inviting)
    befriending: befriend.Befriending = field(default_factory=befriend.Befriending)


def observe(
    old: Social | None, info: TableInfo | None, events: Sequence[Event], ctx: Context
) -> Step[Social | None]:
    """`info` is None whenever the table is not on the screen: no microphone outlives its button."""
    if info is None:
        return None, close(old, ctx)
    social = old or Social(info, voice.start(info, ctx), log.start(info, ctx))
    before = old.info if old else None
    call, calling = voice.observe(social.call, before, info, events, ctx)
    chat, chatting = log.observe(social.chat, before, info, events, ctx)
    befriending, asking = befriend.observe(social.befriending, before, info, events, ctx)
    return Social(info, call, chat, social.inviting, befriending), [*calling, *chatting, *asking]


def update(social: Social, message: Message, ctx: Context) -> Step[Social]:
    if isinstance(message, voice.Message):
        call, effects = voice.update(social.call, message, social.info, ctx)
        return replace(social, call=call), effects
    if isinstance(message, log.Message):
        chat, effects = log.update(social.chat, message, social.info, ctx)
        return replace(social, chat=chat), effects
    if isinstance(message, calls.Message):
        inviting, effects = calls.update(social.inviting, message, ctx)
        return replace(social, inviting=inviting), effects
    befriending, effects = befriend.update(social.befriending, message, social.info, ctx)
    return replace(social, befriending=befriending), effects


def close(social: Social | None, ctx: Context) -> list[Effect]:
    return [*voice.close(social.call, social.info, ctx), *calls.close(social.inviting)] if social else []


def strip(social: Social, ctx: Context) -> Node:
    """For the page's header."""
    info = social.info
    return h(
        ".talk",
        controls.buttons(social.call, info, ctx),
        panel.opener(social.chat, info, ctx),
        key="talk",
    )


def dialogs(social: Social, link: str, code: str, ctx: Context) -> Child:
    return [
        voice_sheet.view(social.call, social.info, ctx),
        panel.view(social.chat, social.info, ctx),
        invite_sheet.view(social.inviting, social.info, link, code, ctx),
    ]
