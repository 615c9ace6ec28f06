"""The call on the page: its buttons, the signs by the names, and the places for pictures."""

from engine.codenames.cards import Team
from engine.codenames.players import Role
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.icons import icon
from ui.kit.widgets import button, icon_button
from ui.table.shared.info import Circle
from ui.table.voice import texts
from ui.table.voice.call import Call, ShowSheet, Switch
from ui.table.voice.effects import Source, Unblock
from ui.table.voice.floor import bar, on_air

SOURCES: tuple[Source, ...] = ("microphone", "camera")


def buttons(call: Call, circle: Circle, ctx: Context) -> Child:
    is_display = circle.player(circle.me).role is Role.DISPLAY
    note = _note(call, circle)
    return [
        [_switch(source, call, circle, ctx) for source in SOURCES if not is_display],
        icon_button("settings", ctx.say(texts.TITLE), ShowSheet(True), data_action="voice-sheet"),
        button(ctx.say(texts.UNBLOCK), Unblock(), look="primary", data_action="unblock", data_next=False)
        if call.report.blocked
        else note and h("p.talk-note", ctx.say(note), role="status"),
        _speakers(call, circle),
    ]


def needs_turn(call: Call, circle: Circle) -> bool:
    return circle.by_relay or bool(call.report.unreached)


def signs(call: Call, circle: Circle, ctx: Context) -> dict[str, Child]:
    """By the name of whoever has a microphone on, has been muted, or cannot be reached."""

    def sign(who: str) -> Node:
        if who in call.report.unreached:
            return h("span.voice-sign", icon("warning"), role="img", aria_label=ctx.say(texts.NO_WAY))
        barred = bar(who, "microphone", call.floor, circle)
        return h(
            "span.voice-sign",
            icon("microphone-off" if barred else "microphone"),
            role="img",
            aria_label=ctx.say(texts.SILENCED if barred else texts.MICROPHONE_ON),
        )

    present = {circle.me, *(member.id for member in circle.others)}
    return {
        who: sign(who)
        for who in (call.floor.microphones | call.floor.muted | call.report.unreached) & present
    }


def tiles(call: Call, circle: Circle, ctx: Context) -> dict[Team | None, Child]:
    """Each tile holds an empty slot, into which the browser puts a video element that it keeps alive."""
    shown = on_air("camera", call.floor, circle)
    if "camera" in call.live:
        shown.append(circle.me)
    by_team: dict[Team | None, list[Node]] = {}
    for player in circle.view.players:
        if player.id in shown and player.id not in call.report.unreached:
            name = circle.label(player.id)
            tile = h(
                "figure.tile",
                h(".tile-picture", data_picture=player.id),
                h("figcaption", h("bdi", name)),
                key=player.id,
                classes={"speaking": player.id in call.report.speaking, "own": player.id == circle.me},
                aria_label=ctx.say(texts.PICTURE_OF, name=name),
            )
            by_team.setdefault(player.team if player.seated else None, []).append(tile)
    return {team: h(".tiles", group, key="tiles") for team, group in by_team.items()}


def _switch(source: Source, call: Call, circle: Circle, ctx: Context) -> Node:
    on = source in call.wished
    barred = bar(circle.me, source, call.floor, circle)
    talking = source == "microphone" and circle.me in call.report.speaking
    return icon_button(
        source if on and not barred else f"{source}-off",
        ctx.say(texts.GEAR[source]),
        Switch(source, not on),
        aria_pressed=on,
        data_action=source,
        classes={"barred": barred, "live": source in call.live, "speaking": talking},
    )


def _speakers(call: Call, circle: Circle) -> Node | None:
    """On a phone the highlighted names are below the board, so the header repeats them."""
    names = [member.label for member in circle.others if member.id in call.report.speaking]
    if not (names and circle.in_game):
        return None
    return h(".talk-speakers", icon("microphone"), h("bdi", ", ".join(names)), aria_hidden=True)


def _note(call: Call, circle: Circle) -> Text | None:
    for source in call.wished:
        if reason := bar(circle.me, source, call.floor, circle):
            return texts.BARS[reason]
    company = call.plan.send.keys() if call.plan else set()
    if company and (circle.by_relay or company <= call.report.unreached):  # else it is the other's trouble
        return texts.NEEDS_TURN
    return texts.STRAINED if call.report.strained and call.live else None
