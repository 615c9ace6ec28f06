"""Strips above the game for what cannot wait: a lost connection, people at the door, one's own move."""

from engine.room.actions import PassControls
from net.table.commands import Approve, Claim, Decline, GiveSeat, TakeOver
from net.table.events import Seen, Snapshot
from net.table.roster import Member
from net.wire.limits import MAX_SUCCESSIONS
from ui.core.effects import Ask
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import button, link
from ui.play import catalogue
from ui.play.contract import Act
from ui.table.befriend import controls as befriend
from ui.table.invite import poster
from ui.table.screens import menu, notices, rollback
from ui.table.screens.model import AcceptRollback, Seated, ShowMenu
from ui.table.screens.social import AcceptSleep
from ui.table.shared import texts
from ui.table.shared.effects import Dispatch


def view(table: Seated, seen: Seen, ctx: Context) -> Child:
    strips = [
        _connection(table, seen, ctx) or _rollback(table, seen, ctx) or _sleep(table, seen, ctx),
        *([] if table.menu_open else requests(table, seen, ctx)[:1]),  # the menu has them all
        _own_claim(seen, ctx),
        _leader_away(table, seen, ctx),
    ]
    if table.social and not table.social.info.in_game:  # in a game it would push the board down
        strips.append(befriend.request(table.social.befriending, table.social.info, ctx))
    status = table.snapshot.status
    banners = h(
        ".table-banners",
        strips,
        key="banners",
        role="status",
        data_status=status,
        data_link=table.snapshot.link,
    )
    return [banners, _turn_signal(table)]


def _turn_signal(table: Seated) -> Node | None:
    """A frame round the screen for as long as any game awaits this player, since a sound may go unheard."""
    info = table.info
    awaited = info and info.connected and info.in_game and info.me in info.standing.awaited
    return h(".your-turn", key="your-turn", aria_hidden=True) if awaited else None


def _strip(sign: str, title: str, detail: str = "", actions: Child = None, *, key: object) -> Node:
    words = h("p", icon(sign), h("span", h("b", title), h("span.hint", detail) if detail else None))
    return h(".table-banner.on-paper", words, h(".row", actions) if actions else None, key=key)


def _connection(table: Seated, seen: Seen, ctx: Context) -> Node | None:
    snapshot = table.snapshot
    if snapshot.status == "seated":
        alone = snapshot.hosting and not snapshot.online and not seen.standing.in_game
        check = link(ctx.say(common.CHECK_CONNECTION), "/check")
        advice = ctx.say(texts.NO_RELAYS_ADVICE)
        return _strip("warning", ctx.say(texts.NO_RELAYS), advice, check, key="offline") if alone else None
    notice = notices.STATUSES[snapshot.status]
    title, detail, actions = notice.title, ctx.say(notice.advice), notices.offers(notice, ctx)
    holder = seen.roster.find(seen.roster.host)
    if snapshot.status == "host_away" and holder and holder.display:
        title = texts.SCREEN_AWAY  # to players, the host is whoever has the controls
    if snapshot.status == "host_away" and snapshot.may_take_over:
        own = catalogue.box(seen.game).takeover if snapshot.keeps == "round" else None
        detail = ctx.say(own or texts.TAKE_OVER_HINTS[snapshot.keeps])
        actions = [_take_over(snapshot.is_heir, ctx)]
    elif snapshot.status == "host_away":
        detail += " " + ctx.say(_prospect(snapshot, seen))
    return _strip(notice.sign, ctx.say(title), detail, actions, key="connection")


def _take_over(keeps_the_game: bool, ctx: Context) -> Node:
    label, take = ctx.say(texts.TAKE_OVER), Dispatch(TakeOver())
    if keeps_the_game:
        return button(label, take, look="primary", data_action="take-over")
    ask = Ask(ctx.say(texts.NO_KEY_QUESTION), label, take, ctx.say(texts.NO_KEY_DETAIL))
    return button(label, ask, data_action="take-over")


def _prospect(snapshot: Snapshot, seen: Seen) -> Text:
    others = (each for each in seen.roster.members if each.id != seen.roster.host and not each.display)
    if seen.takeovers >= MAX_SUCCESSIONS or not any(others):
        return texts.NOBODYS
    if not snapshot.has_warrant or snapshot.in_reserve:
        return texts.SOMEONE_ELSES
    return texts.SOON_YOURS if snapshot.is_heir else texts.SOON_A_NEW_GAME


def _sleep(table: Seated, seen: Seen, ctx: Context) -> Node | None:
    hosting = table.snapshot.hosting
    if not (hosting and ctx.site.may_sleep) or (table.social and table.social.accepts_sleep):
        return None
    heirs = [member for member in seen.roster.members if member.id in hosting.heirs - {seen.me}]
    hand_over = menu.hand_over(heirs[0], ctx) if len(heirs) == 1 else ShowMenu(True)
    actions = [
        button(ctx.say(common.GOT_IT), AcceptSleep(), look="quiet", key="accept"),
        bool(heirs) and button(ctx.say(texts.HAND_OVER), hand_over, key="hand-over"),
    ]
    return _strip("phone", ctx.say(texts.MAY_SLEEP), ctx.say(texts.MAY_SLEEP_ADVICE), actions, key="sleep")


def _leader_away(table: Seated, seen: Seen, ctx: Context) -> Node | None:
    leader = seen.roster.find(seen.sight.room.leader)
    if leader is None or leader.present or table.display or table.snapshot.status != "seated":
        return None
    take = button(ctx.say(texts.TAKE_CONTROLS), Act(PassControls(seen.me)), data_action="take-controls")
    return _strip("crown", ctx.say(texts.LEADER_AWAY, name=leader.label), actions=take, key="leader")


def _rollback(table: Seated, seen: Seen, ctx: Context) -> Node | None:
    if not table.abandoned:
        return None
    if any(map(seen.history.lacks_match, table.abandoned)):
        title, detail = ctx.say(texts.GAME_LOST), texts.GAME_LOST_DETAIL
    else:
        undone = rollback.moves_undone(table.abandoned, seen)
        title, detail = ctx.say(texts.MOVES_UNDONE, n=undone), texts.MOVES_UNDONE_DETAIL
    understood = button(ctx.say(common.GOT_IT), AcceptRollback(), data_action="understood")
    return _strip("warning", title, ctx.say(detail), understood, key="rollback")


def requests(table: Seated, seen: Seen, ctx: Context) -> list[Node]:
    door, roster = table.snapshot.door, seen.roster
    if door is None:
        return []
    claims = [
        _request(member.device, member.label, seat, ctx, admitted=True)
        for member in roster.members
        if member.present and (seat := _claimed(member, seen))
    ]
    knocks = (
        poster.knocks(table.social.inviting, table.invitation.code, ctx)
        if table.social and not table.display
        else []
    )
    return (
        claims
        + knocks
        + [
            _request(each.device, each.name, _vacant(each.claim, seen), ctx, admitted=False)
            for each in door.applicants
        ]
    )


def _claimed(member: Member, seen: Seen) -> Member | None:
    """The request of someone who has sat down since waits for the end of the match."""
    seat = _vacant(member.claim, seen)
    return None if seat and seen.roster.has_played_elsewhere(member.device, seat.id, seen.standing) else seat


def _vacant(seat: str | None, seen: Seen) -> Member | None:
    member = seen.roster.find(seat)
    return member if member and not member.present else None


def _request(device: str, name: str, seat: Member | None, ctx: Context, *, admitted: bool) -> Node:
    actions = [button(ctx.say(texts.DECLINE), Dispatch(Decline(device)), look="quiet", data_action="decline")]
    if not admitted:
        actions.append(
            button(ctx.say(texts.LET_IN), Dispatch(Approve(device)), key="approve", data_action="approve")
        )
    if seat is None:
        return _strip("people", ctx.say(texts.WANTS_IN, name=name), actions=actions, key=device)
    question = ctx.say(texts.GIVE_SEAT_QUESTION, seat=seat.label)
    ask = Ask(
        question,
        ctx.say(texts.GIVE_SEAT),
        Dispatch(GiveSeat(seat.id, device)),
        ctx.say(texts.GIVE_SEAT_DETAIL),
    )
    actions.append(button(ctx.say(texts.GIVE_SEAT), ask, data_action="give-seat"))
    return _strip("phone", ctx.say(texts.WANTS_SEAT, name=name, seat=seat.label), actions=actions, key=device)


def _own_claim(seen: Seen, ctx: Context) -> Node | None:
    me = seen.roster.find(seen.me)
    seat = _claimed(me, seen) if me and me.id != seen.roster.host else None
    if seat is None:
        return None
    withdraw = button(ctx.say(texts.NOT_MY_SEAT), Dispatch(Claim(None)), look="quiet")
    return _strip("clock", ctx.say(texts.SEAT_ASKED, seat=seat.label), actions=withdraw, key="claim")
