"""The call on the page: its buttons, the signs by the names, and the places for pictures."""

from collections.abc import Iterable

from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.icons import icon
from ui.kit.widgets import button, icon_button
from ui.table.shared.info import TableInfo
from ui.table.voice import texts
from ui.table.voice.call import Call, ShowSheet, Switch
from ui.table.voice.effects import Source, Unblock
from ui.table.voice.floor import bar, on_air

SOURCES: tuple[Source, ...] = ("microphone", "camera")


def buttons(call: Call, info: TableInfo, ctx: Context) -> Child:
    is_display = info.is_display(info.me)
    note = _note(call, info)
    return [
        [_switch(source, call, info, ctx) for source in SOURCES if not is_display],
        icon_button("settings", ctx.say(texts.TITLE), ShowSheet(True), data_action="voice-sheet"),
        button(ctx.say(texts.UNBLOCK), Unblock(), look="primary", data_action="unblock", data_next=False)
        if call.report.blocked
        else note and h("p.talk-note", ctx.say(note), role="status"),
        _speakers(call, info),
    ]


def needs_turn(call: Call, info: TableInfo) -> bool:
    return info.by_relay or bool(call.report.unreached)


def signs(call: Call, info: TableInfo, ctx: Context) -> dict[str, Child]:
    """By the name of whoever has a microphone on, has been muted, or cannot be reached."""

    def sign(who: str) -> Node:
        if who in call.report.unreached:
            return h("span.voice-sign", icon("warning"), role="img", aria_label=ctx.say(texts.NO_WAY))
        barred = bar(who, "microphone", call.floor, info)
        return h(
            "span.voice-sign",
            icon("microphone-off" if barred else "microphone"),
            role="img",
            aria_label=ctx.say(texts.SILENCED if barred else texts.MICROPHONE_ON),
        )

    present = {info.me, *(member.id for member in info.others)}
    return {
        who: sign(who)
        for who in (call.floor.microphones | call.floor.muted | call.report.unreached) & present
    }


def tiles(call: Call, info: TableInfo, ctx: Context, people: Iterable[str]) -> Child:
    """Each tile holds an empty slot, into which the browser puts a video element that it keeps alive."""
    shown = on_air("camera", call.floor, info)
    if "camera" in call.live:
        shown.append(info.me)
    figures = [
        h(
            "figure.tile",
            h(".tile-picture", data_picture=who),
            h("figcaption", h("bdi", info.label(who))),
            key=who,
            classes={"speaking": who in call.report.speaking, "own": who == info.me},
            aria_label=ctx.say(texts.PICTURE_OF, name=info.label(who)),
        )
        for who in people
        if who in shown and who not in call.report.unreached
    ]
    return h(".tiles", figures, key="tiles") if figures else None


def _switch(source: Source, call: Call, info: TableInfo, ctx: Context) -> Node:
    on = source in call.wished
    barred = bar(info.me, source, call.floor, info)
    talking = source == "microphone" and info.me in call.report.speaking
    return icon_button(
        source if on and not barred else f"{source}-off",
        ctx.say(texts.GEAR[source]),
        Switch(source, not on),
        aria_pressed=on,
        data_action=source,
        classes={"barred": barred, "live": source in call.live, "speaking": talking},
    )


def _speakers(call: Call, info: TableInfo) -> Node | None:
    """On a phone the highlighted names are below the board, so the header repeats them."""
    names = [member.label for member in info.others if member.id in call.report.speaking]
    if not (names and info.in_game):
        return None
    return h(".talk-speakers", icon("microphone"), h("bdi", ", ".join(names)), aria_hidden=True)


def _note(call: Call, info: TableInfo) -> Text | None:
    for source in call.wished:
        if reason := bar(info.me, source, call.floor, info):
            return texts.BARS[reason]
    company = call.plan.send.keys() if call.plan else set()
    if company and (info.by_relay or company <= call.report.unreached):  # else it is the other's trouble
        return texts.NEEDS_TURN
    return texts.STRAINED if call.report.strained and call.live else None
