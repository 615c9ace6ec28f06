"""The table's dialog: the link, who is here and how they are connected, and the host's powers."""

from engine.room.actions import PassControls, SetTogether
from net.table.commands import Claim, CloseTable, HandOver, Leave, Remove, SetEntry, SetPassword
from net.table.events import Door, Seen
from net.table.roster import Member
from ui.core.effects import Ask
from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import (
    TO_HOME,
    alert,
    button,
    captioned_button,
    choice,
    dialog,
    icon_button,
    language_choice,
    loud_turn_switch,
    sound_switch,
    switch,
)
from ui.play import people
from ui.play.contract import Act
from ui.table.befriend import controls as befriend
from ui.table.invite import calls, sheet
from ui.table.screens import fields
from ui.table.screens.model import (
    BecomeDisplay,
    EditName,
    EditPassword,
    SavePassword,
    Seated,
    SendName,
    ShowMenu,
)
from ui.table.shared import texts
from ui.table.shared.effects import Dispatch
from ui.table.voice import texts as call_texts
from ui.table.voice.model import ShowSheet

SHOW_PASSWORD = Text("Пароль стола", "The table's password")
SET_PASSWORD = Text("Поставить пароль", "Set a password")
DROP_PASSWORD = Text("Снять пароль", "Remove the password")
PASSWORD_UNKNOWN = Text(
    "На этом устройстве он не сохранён. Спросите тех, кто его вводил.",
    "It is not stored on this device. Ask someone who has typed it.",
)


def opener(table: Seated, ctx: Context) -> Node:
    label = ctx.say(texts.TABLE_BUTTON, link=ctx.say(_own_link(table)))
    return captioned_button(
        "people",
        ctx.say(texts.TABLE),
        label,
        ShowMenu(True),
        data_action="table-menu",
        data_link=table.snapshot.link,
    )


def view(table: Seated, seen: Seen, ctx: Context) -> Node:
    hosting, door, roster = table.snapshot.hosting, table.snapshot.door, seen.roster
    together = seen.sight.room.together
    return dialog(
        ctx,
        ctx.say(texts.TABLE),
        befriend.request(table.social.befriending, table.social.info, ctx) if table.social else None,
        _connection(table, ctx),
        _invitation(table, seen, ctx),
        seen.leads
        and switch(
            ctx.say(texts.TOGETHER),
            together,
            Act(SetTogether(not together)),
            hint=ctx.say(texts.TOGETHER_HINT),
        ),
        not together
        and button(ctx.say(call_texts.TITLE), ShowSheet(True), look="quiet", sign="settings", key="call"),
        sound_switch(ctx),
        loud_turn_switch(ctx),
        h("h3.label", ctx.say(texts.PEOPLE, n=len(seen.sight.room.company))),
        h("ul.table-people", [_person(member, table, seen, ctx) for member in roster.members]),
        _about_handing_over(seen, ctx) if hosting and not table.display and len(roster.members) > 1 else None,
        _door(door, table, seen, ctx) if door else None,
        language_choice(ctx),
        name_form(table, ctx),
        h(".row", _own_actions(table, seen, ctx)),
        close=ShowMenu(False),
    )


def name_form(table: Seated, ctx: Context) -> Node | None:
    if table.new_name is None:
        return None
    return h(
        "form.stack",
        fields.name_field(table.new_name, EditName, table.name_problem, ctx, focus=True),
        h(
            ".row",
            button(ctx.say(common.CANCEL), EditName(None), look="quiet"),
            button(ctx.say(common.DONE), None),
        ),
        submit=SendName(),
        key="name",
    )


def _invitation(table: Seated, seen: Seen, ctx: Context) -> Node:
    link = table.link(ctx)
    return h(
        ".table-invitation",
        h(
            "input.input",
            value=link,
            readonly=True,
            aria_label=ctx.say(texts.INVITATION),
            data_invitation=True,
        ),
        icon_button("copy", ctx.say(texts.COPY), calls.copy(link, ctx)),
        sheet.opener(ctx, first_thing=False),
        h("p.hint", ctx.say(texts.PRIVATE)) if seen.roster.private else None,
        key="invitation",
    )


def _door(door: Door, table: Seated, seen: Seen, ctx: Context) -> Child:
    """The password is folded, since the screen may be in others' sight."""
    entries = [(entry, ctx.say(name)) for entry, name in texts.DOORS.items()]
    if seen.roster.private:
        password = h(
            ".stack",
            h("p.table-password", door.password) if door.password else h("p", ctx.say(PASSWORD_UNKNOWN)),
            button(ctx.say(DROP_PASSWORD), Dispatch(SetPassword(None)), look="quiet"),
        )
    else:
        field = fields.password_field(ctx.say(texts.PASSWORD), table.password, EditPassword)
        password = h("form.stack", field, button(ctx.say(SET_PASSWORD), None), submit=SavePassword())
    summary = h("summary", icon("lock"), " ", ctx.say(SHOW_PASSWORD))
    return [
        choice(ctx.say(texts.DOOR), entries, seen.roster.door, lambda entry: Dispatch(SetEntry(entry))),
        h("details.table-secret", summary, password, key="password"),
    ]


def _about_handing_over(seen: Seen, ctx: Context) -> Node:
    hint = texts.HAND_OVER_HINT if seen.standing.in_game else texts.HAND_OVER_LEGEND
    return h("p.hint", icon("crown"), " ", ctx.say(hint))


def _own_link(table: Seated) -> Text:
    return texts.YOU_HOST if table.snapshot.hosting else texts.OWN_LINK[table.snapshot.link]


def _connection(table: Seated, ctx: Context) -> Child:
    snapshot = table.snapshot
    relay_hint = texts.RELAY_HINT if snapshot.link == "relay" else None
    hint = texts.YOU_HOST_HINT if snapshot.hosting else relay_hint
    words = h("span", ctx.say(_own_link(table)), hint and h("span.hint", ctx.say(hint)))
    return [
        h("p.table-connection", icon("signal"), words),
        None if snapshot.online else alert(ctx.say(texts.NO_RELAYS)),
        alert(f"{ctx.say(texts.MAY_SLEEP)}. {ctx.say(texts.MAY_SLEEP_ADVICE)}")
        if snapshot.hosting and ctx.site.may_sleep
        else None,
    ]


def _person(member: Member, table: Seated, seen: Seen, ctx: Context) -> Node:
    is_host = member.id == seen.roster.host
    link = table.snapshot.link if is_host else member.link
    facts = [
        texts.YOU if member.id == seen.me else None,
        texts.HOST if member.id == seen.sight.room.leader else None,
        texts.DISPLAY if member.display else None,
        None if is_host and link != "away" else texts.LINKS[link],
    ]
    about = h("span.hint", " · ".join(ctx.say(fact) for fact in facts if fact))
    room = seen.sight.room
    beside = [people.names(room.people, ctx)[who] for who in room.at(member.id) if who != member.id]
    offers = (_powers if table.snapshot.door and not is_host else _claim)(member, table, seen, ctx)
    return h(
        "li",
        h("span.table-person", h("bdi", people.listed([member.label, *beside], ctx)), about),
        befriend.control(table.social.befriending, member, ctx)
        if table.social and member.id != seen.me
        else None,
        None if member.id == seen.me else offers,
        key=member.id,
        data_link=link,
    )


def _claim(member: Member, table: Seated, seen: Seen, ctx: Context) -> Node | None:
    playing = seen.me in seen.standing.seated and seen.standing.phase != "lobby"
    if member.present or member.display or table.display or playing:
        return None
    me = seen.roster.find(seen.me)
    if me and seen.roster.has_played_elsewhere(me.device, member.id, seen.standing):
        return None
    return button(ctx.say(texts.MY_SEAT), Dispatch(Claim(member.id)), look="quiet")


def hand_over(member: Member, ctx: Context) -> Ask:
    question, detail = ctx.say(texts.HAND_OVER_QUESTION, name=member.label), ctx.say(texts.HAND_OVER_DETAIL)
    return Ask(question, ctx.say(texts.HAND_OVER), Dispatch(HandOver(member.id)), detail)


def _powers(member: Member, table: Seated, seen: Seen, ctx: Context) -> Child:
    name, detail = member.label, ctx.say(texts.REMOVE_DETAIL)
    if seen.roster.door == "open" and member.present:
        detail += " " + ctx.say(texts.DOOR_WILL_ASK)
    remove = Ask(
        ctx.say(texts.REMOVE_QUESTION, name=name), ctx.say(texts.REMOVE), Dispatch(Remove(member.id)), detail
    )
    return [
        _crown(member, table, seen, ctx),
        icon_button("trash", ctx.say(texts.REMOVE_WHO, name=name), remove, data_action="remove"),
    ]


def _crown(member: Member, table: Seated, seen: Seen, ctx: Context) -> Node | None:
    """A host passes on the table itself. Where a display holds it, the leader passes on only the controls."""
    name, hosting = member.label, table.snapshot.hosting
    if hosting and member.id in hosting.heirs:
        label = ctx.say(texts.HAND_OVER_TO, name=name)
        return icon_button("crown", label, hand_over(member, ctx), data_action="hand-over")
    if hosting or member.display or not member.present:
        return None
    question = ctx.say(texts.PASS_CONTROLS_QUESTION, name=name)
    ask = Ask(question, ctx.say(texts.PASS_CONTROLS), Act(PassControls(member.id)))
    return icon_button("crown", ctx.say(texts.PASS_CONTROLS_TO, name=name), ask, data_action="pass-controls")


def _own_actions(table: Seated, seen: Seen, ctx: Context) -> Child:
    def asking(label: Text, question: Text, detail: Text, then: Message, sign: str) -> Node:
        return button(
            ctx.say(label),
            Ask(ctx.say(question), ctx.say(label), then, ctx.say(detail)),
            look="quiet",
            sign=sign,
            key=label,
        )

    me, hosting = seen.roster.find(seen.me), table.snapshot.hosting
    may_rename = table.new_name is None and not table.display
    return [
        may_rename
        and button(
            ctx.say(texts.RENAME), EditName(me.label if me else ""), look="quiet", sign="edit", key="rename"
        ),
        button(
            ctx.say(texts.COPY_FOR_TV),
            calls.copy(table.link(ctx, display=True), ctx),
            look="quiet",
            sign="tv",
            key="tv-link",
        ),
        table.snapshot.status == "seated"
        and not (hosting or table.display)
        and asking(
            texts.BECOME_DISPLAY,
            texts.BECOME_DISPLAY_QUESTION,
            texts.BECOME_DISPLAY_DETAIL,
            BecomeDisplay(),
            "tv",
        ),
        not hosting
        and asking(texts.LEAVE, texts.LEAVE_QUESTION, texts.LEAVE_DETAIL, Dispatch(Leave()), "exit"),
        bool(hosting or table.snapshot.door)
        and asking(texts.CLOSE, texts.CLOSE_QUESTION, texts.CLOSE_DETAIL, Dispatch(CloseTable()), "exit"),
        table.display
        and button(ctx.say(common.HOME), way_out(table, seen, ctx), look="quiet", sign="back", key="home"),
    ]


def way_out(table: Seated, seen: Seen, ctx: Context) -> Message:
    others_wait = table.snapshot.hosting is not None and len(seen.roster.members) > 1
    if not (others_wait or seen.standing.in_game):
        return TO_HOME
    detail = ctx.say(texts.STEP_OUT_DETAIL)
    if others_wait:
        detail += " " + ctx.say(texts.HOST_STEPS_OUT)
    return Ask(ctx.say(texts.STEP_OUT_QUESTION), ctx.say(common.EXIT), TO_HOME, detail)
