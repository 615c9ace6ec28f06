"""All that goes on around the game at a table: the call, the chat, invitations and friendships."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from net.table.events import Event
from ui.core.effects import Effect
from ui.core.node import Child
from ui.core.screen import Context, Step
from ui.table.befriend import befriend
from ui.table.chat import log, panel, reactions
from ui.table.invite import calls, poster
from ui.table.invite import sheet as invite_sheet
from ui.table.shared.info import TableInfo
from ui.table.voice import call as voice
from ui.table.voice import faces
from ui.table.voice import model as calling
from ui.table.voice import sheet as voice_sheet


@dataclass(frozen=True)
class AcceptSleep:
    """The host has read that their screen may go dark."""


Message = calling.Message | log.Message | reactions.Message | calls.Message | befriend.Message | AcceptSleep


@dataclass(frozen=True)
class Social:
    info: TableInfo
    call: calling.Call
    chat: log.Chat
    reacting: reactions.Reactions = field(default_factory=reactions.Reactions)
    inviting: calls.Inviting = field(default_factory=calls.Inviting)
    befriending: befriend.Befriending = field(default_factory=befriend.Befriending)
    accepts_sleep: bool = False


def observe(
    old: Social | None, info: TableInfo | None, events: Sequence[Event], ctx: Context
) -> Step[Social | None]:
    """`info` is None whenever the table is not on the screen: no microphone outlives its button."""
    if info is None:
        return None, close(old, ctx)
    social = old or Social(info, voice.start(info, ctx), log.start(info, ctx))
    before = old.info if old else None
    call, tuning = voice.observe(social.call, before, info, events, ctx)
    chat, chatting = log.observe(social.chat, before, info, events, ctx)
    befriending, asking = befriend.observe(social.befriending, before, info, events, ctx)
    reacting, showing = reactions.observe(social.reacting, info, events, ctx)
    inviting, posting = poster.observe(social.inviting, before, info, events, ctx)
    if info.together or has_rail(social, ctx):
        chat = replace(chat, open=False)
    if info.in_game and before and not before.in_game and ctx.site.may_sleep:
        social = replace(social, accepts_sleep=True)  # they began the game under that warning
    effects = [*tuning, *chatting, *showing, *asking, *posting]
    return replace(
        social, info=info, call=call, chat=chat, reacting=reacting, inviting=inviting, befriending=befriending
    ), effects


def update(social: Social, message: Message, ctx: Context) -> Step[Social]:
    if isinstance(message, AcceptSleep):
        return replace(social, accepts_sleep=True), ()
    if isinstance(message, calling.Message):
        call, effects = voice.update(social.call, message, social.info, ctx)
        return replace(social, call=call), effects
    if isinstance(message, log.Message):
        chat, effects = log.update(social.chat, message, social.info, ctx)
        return replace(social, chat=chat), effects
    if isinstance(message, reactions.Message):
        reacting, effects = reactions.update(social.reacting, message, social.info, ctx)
        if isinstance(message, reactions.React):  # the dialog would hide it
            social = replace(social, chat=replace(social.chat, open=False))
        return replace(social, reacting=reacting), effects
    if isinstance(message, calls.Message):
        inviting, effects = calls.update(social.inviting, message, ctx)
        inviting, telling = poster.tell_leader(inviting, social.info, ctx)
        return replace(social, inviting=inviting), [*effects, *telling]
    befriending, effects = befriend.update(social.befriending, message, social.info, ctx)
    return replace(social, befriending=befriending), effects


def close(social: Social | None, ctx: Context) -> list[Effect]:
    return [*voice.close(social.call, social.info, ctx), *calls.close(social.inviting)] if social else []


def has_rail(social: Social, ctx: Context) -> bool:
    """With no call and no messages, a wide screen gives that column to the game."""
    call, log = social.call, social.chat.log
    return ctx.site.wide and bool(
        voice.is_on(call, social.info) or call.floor.link or log.lines or log.outbox
    )


def dialogs(social: Social, link: str, code: str, ctx: Context) -> Child:
    return [
        voice_sheet.view(social.call, social.info, ctx),
        None if has_rail(social, ctx) else panel.sheet(social.chat, social.info, ctx),
        faces.close_up(social.call, social.info, ctx),
        invite_sheet.view(social.inviting, social.info, link, code, ctx),
    ]
