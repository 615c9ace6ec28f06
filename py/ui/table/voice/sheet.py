"""The call's dialog: devices, everyone's volume, and the host's powers."""

from net.roster import Member
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.kit.widgets import alert, dialog, icon_button, switch
from ui.table.shared.info import TableInfo
from ui.table.voice import texts
from ui.table.voice.call import (
    FULL_VOLUME,
    Call,
    Choose,
    Listen,
    Mute,
    QuietCaptains,
    SetVolume,
    ShowSheet,
    Switch,
)
from ui.table.voice.controls import SOURCES, needs_turn
from ui.table.voice.effects import Gear, Source
from ui.table.voice.floor import bar
from ui.table.voice.saves import GEAR


def view(call: Call, info: TableInfo, ctx: Context) -> Node | None:
    if not call.sheet_open:
        return None
    me, quiet = info.roster.find(info.me), call.floor.quiet_captains
    people = [_person(member, call, info, ctx) for member in info.others if not member.display]
    return dialog(
        ctx,
        ctx.say(texts.TITLE),
        needs_turn(call, info) and alert(ctx.say(texts.NEEDS_TURN_DETAIL)),
        people and [h("h3.label", ctx.say(texts.VOLUMES)), h("ul.table-people", people)],
        [_source(source, call, info, ctx) for source in SOURCES if me and not me.display],
        switch(
            ctx.say(texts.LISTEN), call.listening, Listen(not call.listening), hint=ctx.say(texts.LISTEN_HINT)
        ),
        _picker("speaker", call, ctx),
        switch(ctx.say(texts.QUIET_CAPTAINS), quiet, QuietCaptains(not quiet))
        if info.hosting
        else quiet and h("p.hint", ctx.say(texts.CAPTAINS_ARE_QUIET)),
        close=ShowSheet(False),
    )


def _source(source: Source, call: Call, info: TableInfo, ctx: Context) -> Node:
    on, failure = source in call.wished, call.failure
    barred = bar(info.me, source, call.floor, info)
    hint = ctx.say(texts.BARS[barred]) if barred else ""
    return h(
        ".field",
        switch(ctx.say(texts.GEAR[source]), on, Switch(source, not on), hint=hint),
        failure is not None
        and failure.source == source
        and alert(ctx.say(texts.FAILURES[source][failure.reason])),
        _picker(source, call, ctx),
        key=source,
    )


def _picker(gear: Gear, call: Call, ctx: Context) -> Child:
    """A browser names its devices only once one of them has been allowed."""
    labels = {device.id: device.label for device in call.report.devices if device.gear == gear}
    if not labels:
        return None
    chosen = (ctx.load(GEAR) or {}).get(gear, "")
    options = {"": ctx.say(texts.DEFAULT_DEVICE), **labels}
    return h(
        "select.input",
        [h("option", label, value=id, key=id, selected=id == chosen) for id, label in options.items()],
        edit=lambda device: Choose(gear, device),
        aria_label=ctx.say(texts.WHICH[gear]),
        data_gear=gear,
    )


def _person(member: Member, call: Call, info: TableInfo, ctx: Context) -> Node:
    who, name, muted = member.id, member.label, member.id in call.floor.muted
    if who in call.report.unreached:
        state = texts.NO_WAY
    elif bar(who, "microphone", call.floor, info):
        state = texts.SILENCED
    else:
        state = texts.MICROPHONE_ON if who in call.floor.microphones else texts.MICROPHONE_OFF
    return h(
        "li",
        h("span.table-person", h("bdi", name), h("span.hint", ctx.say(state))),
        h(
            "input.voice-volume",
            type="range",
            min=0,
            max=FULL_VOLUME,
            step=5,
            value=call.volumes.get(who, FULL_VOLUME),
            edit=lambda text: SetVolume(who, int(text)),
            aria_label=ctx.say(texts.VOLUME_OF, name=name),
        ),
        info.hosting
        and icon_button(
            "microphone-off",
            ctx.say(texts.MUTE, name=name),
            Mute(who, not muted),
            aria_pressed=muted,
            data_action="mute",
        ),
        key=who,
    )
