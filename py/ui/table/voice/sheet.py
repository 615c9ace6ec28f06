"""The call's dialog: devices, everyone's volume, and the host's powers."""

from net.table.roster import Member
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.kit.icons import icon
from ui.kit.widgets import alert, button, dialog, icon_button, switch, text_field
from ui.table.shared.info import TableInfo
from ui.table.voice import controls, texts
from ui.table.voice.effects import Gear, Source
from ui.table.voice.floor import bar
from ui.table.voice.model import (
    FULL_VOLUME,
    Call,
    Choose,
    EditLink,
    Listen,
    Mute,
    PinLink,
    QuietCaptains,
    SetVolume,
    ShowSheet,
    Switch,
    UnpinLink,
)
from ui.table.voice.outside import MAX_LINK
from ui.table.voice.saves import GEAR


def view(call: Call, info: TableInfo, ctx: Context) -> Node | None:
    if not call.sheet_open:
        return None
    cut_off = controls.cut_off(call, info) or (info.by_relay and not call.report.reached)
    people = [
        _person(it, call, info, ctx)
        for it in info.others
        if not it.display or call.floor.sources(it.id) or it.id in call.floor.muted
    ]
    return dialog(
        ctx,
        ctx.say(texts.TITLE),
        _pinned_link(call, info, ctx),
        alert(ctx.say(texts.NEEDS_TURN_DETAIL)) if cut_off else None,
        people and [h("h3.label", ctx.say(texts.VOLUMES)), h("ul.table-people", people)],
        [_source(source, call, info, ctx) for source in controls.SOURCES],
        switch(
            ctx.say(texts.LISTEN), call.listening, Listen(not call.listening), hint=ctx.say(texts.LISTEN_HINT)
        ),
        _picker("speaker", call, ctx),
        _captains(call, info, ctx),
        info.hosting and not call.floor.link and _link_form(call, ctx),
        close=ShowSheet(False),
    )


def _captains(call: Call, info: TableInfo, ctx: Context) -> Child:
    quiet, hidden = call.floor.quiet_captains, call.floor.hidden_captains
    if not info.hosting:
        return quiet and h(
            "p.hint", ctx.say(texts.CAPTAINS_ARE_HIDDEN if hidden else texts.CAPTAINS_ARE_QUIET)
        )
    return [
        switch(ctx.say(texts.QUIET_CAPTAINS), quiet, QuietCaptains(not quiet)),
        quiet and switch(ctx.say(texts.HIDE_CAPTAINS), hidden, QuietCaptains(True, cameras_too=not hidden)),
    ]


def _pinned_link(call: Call, info: TableInfo, ctx: Context) -> Node | None:
    """The whole address is shown as text before the button that opens it."""
    if not (link := call.floor.link):
        return None
    opener = h(
        "a.button.paper",
        icon("link"),
        h("span", ctx.say(texts.OPEN_LINK)),
        href=link,
        target="_blank",
        rel="noopener noreferrer",
    )
    return h(
        ".panel.outside-call",
        h("h3.label", ctx.say(texts.OUTSIDE)),
        h("p", link, dir="ltr"),
        h("p.hint", ctx.say(texts.OUTSIDE_WARNING)),
        h(".row", opener, info.hosting and button(ctx.say(texts.UNPIN), UnpinLink(), look="quiet")),
        key="pinned",
    )


def _link_form(call: Call, ctx: Context) -> Node:
    problem = ctx.say(texts.NOT_A_LINK, n=MAX_LINK) if call.link_refused else ""
    field = text_field(
        ctx.say(texts.OUTSIDE),
        call.link_draft,
        EditLink,
        problem=problem,
        hint=ctx.say(texts.OUTSIDE_HINT),
        name="call-link",
        inputmode="url",
        autocapitalize="none",
    )
    return h(
        "form.stack", field, button(ctx.say(texts.PIN), None, data_action="pin"), submit=PinLink(), key="pin"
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
    via = controls.carriers(call, info).get(who)
    if who in controls.cut_off(call, info):
        state = texts.NO_WAY
    elif barred := bar(who, "microphone", call.floor, info):
        state = texts.UNHEARD[barred]
    elif via:
        state = texts.CARRIED
    else:
        state = texts.MICROPHONE_ON if who in call.floor.microphones else texts.MICROPHONE_OFF
    return h(
        "li",
        h("span.table-person", h("bdi", name), h("span.hint", ctx.say(state, name=info.label(via or "")))),
        _volume(member, call, ctx),
        info.hosting
        and icon_button(
            "microphone-off" if muted else "microphone",
            ctx.say(texts.MUTE, name=name),
            Mute(who, not muted),
            aria_pressed=muted,
            data_action="mute",
        ),
        key=who,
    )


def _volume(member: Member, call: Call, ctx: Context) -> Node:
    who, volume = member.id, call.volumes.get(member.id, FULL_VOLUME)
    if not call.report.has_volume:
        label, toggle = ctx.say(texts.HEAR, name=member.label), SetVolume(who, 0 if volume else FULL_VOLUME)
        return icon_button("sound" if volume else "muted", label, toggle, aria_pressed=volume > 0)
    return h(
        "input.voice-volume",
        type="range",
        min=0,
        max=FULL_VOLUME,
        step=5,
        value=volume,
        edit=lambda text: SetVolume(who, int(text)),
        aria_label=ctx.say(texts.VOLUME_OF, name=member.label),
    )
