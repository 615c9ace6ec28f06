"""The call on the page: its buttons, its one line of news, and the signs by the names."""

from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.icons import icon
from ui.kit.widgets import button, captioned_button
from ui.table.shared.info import TableInfo
from ui.table.voice import bridges, outside, texts
from ui.table.voice.effects import Source, Unblock
from ui.table.voice.floor import Bar, bar
from ui.table.voice.model import Call, ShowSheet, Switch

SOURCES: tuple[Source, ...] = ("microphone", "camera")


def buttons(call: Call, info: TableInfo, ctx: Context) -> Child:
    return [
        [_switch(source, call, info, ctx) for source in SOURCES],
        captioned_button(
            "settings", ctx.say(texts.CALL), ctx.say(texts.TITLE), ShowSheet(True), data_action="voice-sheet"
        ),
    ]


def meter() -> Node:
    """The browser sets its `--level` from this device's microphone, with no redraw."""
    return h("span.meter", data_meter=True, key="meter", aria_hidden=True)


def unblock(call: Call, ctx: Context) -> Child:
    return call.report.blocked and button(
        ctx.say(texts.UNBLOCK), Unblock(), look="primary", data_action="unblock", data_next=False
    )


def note(call: Call, info: TableInfo, ctx: Context) -> Node | None:
    """It leads to the dialog, which has the details."""
    link = call.floor.link
    if text := _trouble(call, info):
        words = ctx.say(text)
    elif link:
        words = ctx.say(texts.OUTSIDE_AT, site=outside.site(link))
    else:
        return None
    opener = h("button", words, type="button", click=ShowSheet(True), data_action="voice-note")
    return h("p.talk-note", opener, key="note", role="status")


def carriers(call: Call, info: TableInfo) -> dict[str, str]:
    """From each member who is heard through another, to that other."""
    carried = bridges.carried_by(call.bridges, info.me)
    return {who: via for via, speakers in carried.items() for who in speakers}


def cut_off(call: Call, info: TableInfo) -> frozenset[str]:
    """Those whom this member can hear neither directly nor through anyone."""
    return call.report.unreached - carriers(call, info).keys()


def signs(call: Call, info: TableInfo, ctx: Context) -> dict[str, Child]:
    """By the name of whoever has a microphone on, has been muted, or cannot be reached."""
    unheard = cut_off(call, info)

    def sign(who: str) -> Node:
        if who in unheard:
            return h("span.voice-sign", icon("warning"), role="img", aria_label=ctx.say(texts.NO_WAY))
        barred = bar(who, "microphone", call.floor, info)
        return h(
            "span.voice-sign",
            icon("microphone-off" if barred else "microphone"),
            role="img",
            aria_label=ctx.say(texts.UNHEARD[barred] if barred else texts.MICROPHONE_ON),
        )

    present = {info.me, *(member.id for member in info.others)}
    microphones = {
        who for who in call.floor.microphones if bar(who, "microphone", call.floor, info) != Bar.ONLOOKER
    }
    return {who: sign(who) for who in (microphones | call.floor.muted | unheard) & present}


def _switch(source: Source, call: Call, info: TableInfo, ctx: Context) -> Node:
    on, name = source in call.wished, ctx.say(texts.GEAR[source])
    barred = bar(info.me, source, call.floor, info)
    return captioned_button(
        source if on and not barred else f"{source}-off",
        name,
        name,
        Switch(source, not on),
        source == "microphone" and source in call.live and meter(),
        aria_pressed=on,
        data_action=source,
        classes={"barred": barred, "live": source in call.live},
    )


def _trouble(call: Call, info: TableInfo) -> Text | None:
    for source in call.wished:
        if reason := bar(info.me, source, call.floor, info):
            return texts.BARS[reason]
    company = call.plan.send.keys() if call.plan else set()
    alone = not call.report.reached and (info.by_relay or company <= call.report.unreached)
    if company and alone and not call.floor.link:  # whoever reaches someone leaves the worry to the other end
        return texts.NEEDS_TURN
    return texts.STRAINED if call.report.strained and call.live else None
