"""What happens while the screen is at a table: news from it, and the player's wishes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, assert_never

from base.game import Refusal
from net.finding.invitation import Invitation
from net.table.commands import Join, Leave, Play, PlayAs, Reads, Rename, SetPassword, TryPassword
from net.table.events import FINAL, Event, Rejected, Seen, Snapshot
from net.table.roster import clean_name
from net.wire.limits import MAX_PASSWORD
from ui.core.bookmarks import BOOKMARKS
from ui.core.effects import Bookmark, Cue, Effect, Go, KeepAwake, Notify, Return, ShowRoute, Sound
from ui.core.screen import Context, Step
from ui.kit import overlays
from ui.play import shell as shells
from ui.play import texts as room_texts
from ui.play.contract import Act, BotAct
from ui.play.cover import Lift
from ui.play.scene import Scene
from ui.table.screens import fields, model, recent, rollback, slots, social
from ui.table.screens.addresses import address_bar, vouched_route
from ui.table.screens.model import Seated
from ui.table.shared import texts
from ui.table.shared.effects import Disconnect, Dispatch, JoinTable, News, OtherTab
from ui.table.voice.model import Switch


def sit(invitation: Invitation, join: Join, ctx: Context, other_tab: OtherTab = "ask") -> Step[Seated]:
    join = replace(join, language=ctx.preferences.language)
    return Seated(invitation, join.display), [JoinTable(join, invitation, other_tab)]


def close(table: Seated, ctx: Context) -> list[Effect]:
    return [*social.close(table.social, ctx), Disconnect(), KeepAwake(False)]


def update(table: Seated, message: object, ctx: Context) -> Step[Seated]:
    table, effects = _update(table, message, ctx)
    if _leaves_sound_to_a_display(table):
        effects = [replace(each, felt_only=True) if isinstance(each, Sound) else each for each in effects]
    table, telling = _tell_language(table, ctx)
    return table, [*effects, *telling]


def _leaves_sound_to_a_display(table: Seated) -> bool:
    seen = table.snapshot.seen
    if seen is None or table.display or table.snapshot.status != "seated" or not seen.sight.room.together:
        return False
    return any(member.display and member.present for member in seen.roster.members)


def _tell_language(table: Seated, ctx: Context) -> Step[Seated]:
    snapshot, language = table.snapshot, ctx.preferences.language
    me = snapshot.seen.roster.find(snapshot.seen.me) if snapshot.seen else None
    if me is None or me.language == language or snapshot.status != "seated":
        return replace(table, told_language=None) if table.told_language else table, ()
    if table.told_language == (snapshot.session, language):
        return table, ()
    return replace(table, told_language=(snapshot.session, language)), [Dispatch(Reads(language))]


def _update(table: Seated, message: object, ctx: Context) -> Step[Seated]:
    seen, shell = table.snapshot.seen, table.shell
    match message:
        case News():
            return _hear(table, message, ctx)
        case Act(action, who, parcel):
            if seen is None or shell is None:
                return table, ()
            play = Play(action, seen.sight.moment, who or shell.scene.me, parcel)
            return replace(table, shell=shells.acted(shell, message)), [Dispatch(play)]
        case BotAct(who, action, moment):
            return table, [Dispatch(PlayAs(who, action, moment))]
    if isinstance(message, model.Message):
        return _obey(table, message, ctx)
    if isinstance(message, social.Message):
        around, effects = social.update(table.social, message, ctx) if table.social else (None, ())
        return replace(table, social=around), effects
    if shell and shells.handles(shell, message):
        table, effects = _with_shell(table, shells.update(shell, message, ctx))
        table, talking = _tell_social(table, (), ctx) if isinstance(message, Lift) else (table, ())
        return table, [*effects, *talking]
    raise TypeError(f"no handler for {message!r}")


def _obey(table: Seated, message: model.Message, ctx: Context) -> Step[Seated]:
    match message:
        case model.ShowMenu(shown):
            return replace(table, menu_open=shown, new_name=None, password=""), ()
        case model.AcceptRollback():
            return replace(table, abandoned=()), ()
        case model.EditPassword(text):
            return replace(table, password=text), ()
        case model.SendPassword():
            password = fields.clean_password(table.password)
            return table, [Dispatch(TryPassword(password))] if password else ()
        case model.SavePassword():
            password = fields.clean_password(table.password)[:MAX_PASSWORD]
            return replace(table, password=""), [Dispatch(SetPassword(password))] if password else ()
        case model.EditName(text):
            return replace(table, new_name=text, name_problem=""), ()
        case model.SendName():
            return (table, ()) if table.new_name is None else _rename(table, table.new_name, ctx)
        case model.BecomeDisplay():
            voucher = ctx.rng.randbytes(16).hex()
            return table, [
                Dispatch(Leave(voucher)),
                Go(vouched_route(table.invitation, voucher), replace=True),
            ]
        case _:
            assert_never(message)


def _rename(table: Seated, typed: str, ctx: Context) -> Step[Seated]:
    if problem := fields.name_problem(typed, ctx):
        return replace(table, name_problem=problem), ()
    name = clean_name(typed)
    remember = fields.remember_name(name, ctx)
    if table.snapshot.status == "locked":
        again = Seated(table.invitation, wants_microphone=table.wants_microphone)
        return again, [remember, JoinTable(Join(name), table.invitation)]
    return replace(table, new_name=None), [remember, Dispatch(Rename(name))]


def _hear(table: Seated, news: News, ctx: Context) -> Step[Seated]:
    before, table = table.snapshot, replace(table, snapshot=news.snapshot)
    troubles = [Notify(ctx.say(overlays.TROUBLES[trouble])) for trouble in news.troubles]
    effects = [*_consequences(table, before, ctx), *troubles]
    table, showing = _show_view(table, before, ctx)
    table, talking = _tell_social(table, news.events, ctx)
    effects += [*talking, *_as_recent(table, ctx), *showing]
    for event in news.events:
        if isinstance(event, Rejected):
            table, explaining = _explain(table, event.reason, ctx)
            effects += explaining
    return table, effects


def _tell_social(table: Seated, events: Sequence[Event], ctx: Context) -> Step[Seated]:
    around, effects = social.observe(table.social, table.info, events, ctx)
    if around and table.wants_microphone:
        around, switching = social.update(around, Switch("microphone", on=True), ctx)
        table, effects = replace(table, wants_microphone=False), [*effects, *switching]
    return replace(table, social=around), effects


def _as_recent(table: Seated, ctx: Context) -> list[Effect]:
    status, seen = table.snapshot.status, table.snapshot.seen
    if status in ("closed", "removed"):
        return [recent.forget(table.route, ctx)]
    if status != "seated" or seen is None:
        return []
    others = [member.label for member in seen.roster.members if member.id != seen.me and not member.display]
    return recent.remember(table.route, others, ctx)


def _show_view(table: Seated, before: Snapshot, ctx: Context) -> Step[Seated]:
    now, seen, old = table.snapshot, table.snapshot.seen, before.seen
    if seen is None:
        return replace(table, shell=table.shell and shells.stop_bots(table.shell)), ()
    was, is_now = ((each.clocks_ran, each.hosting is None, each.status) for each in (before, now))
    if seen is old and was == is_now:
        return table, ()
    gave_up_the_game = now.hosting and not before.hosting and not before.is_heir  # and was warned
    if not gave_up_the_game:
        table = replace(table, abandoned=rollback.abandoned(table.abandoned, old, seen))
    at = table.shell.scene.at if table.shell and old and seen.at == old.at else ctx.now
    stopped_at = None if now.clocks_ran is None else at + now.clocks_ran
    scene = Scene[Any](seen.sight, at, seen.parcels, slots.facts(table, ctx), stopped_at)
    return _with_shell(
        table, shells.observe(table.shell, scene, now.hosting.bot_views if now.hosting else {}, ctx)
    )


def _explain(table: Seated, refusal: str, ctx: Context) -> Step[Seated]:
    if refusal in texts.REFUSALS or table.shell is None:
        return table, [Notify(ctx.say(texts.REFUSALS.get(refusal, room_texts.REFUSALS[Refusal.NOT_NOW])))]
    return _with_shell(table, shells.refused(table.shell, refusal, ctx))


def _with_shell(table: Seated, step: Step[shells.Shell]) -> Step[Seated]:
    return replace(table, shell=step[0]), step[1]


def _consequences(table: Seated, before: Snapshot, ctx: Context) -> Sequence[Effect]:
    now, effects = table.snapshot, list[Effect]()
    if now.status != before.status:
        if now.status == "seated":
            effects.append(Bookmark(table.route))
        elif now.status in FINAL - {"replaced"} and (ctx.load(BOOKMARKS) or {}).get("table") == table.route:
            effects.append(Bookmark(None))
        if now.status == "left":
            effects.append(Return("/"))
    if (route := address_bar(table, ctx)) and route != address_bar(replace(table, snapshot=before), ctx):
        effects.append(ShowRoute(route))
    if _needs_light(now, table) != _needs_light(before, table):
        effects.append(KeepAwake(_needs_light(now, table)))
    if now.seen and before.seen:
        effects += _news_of_people(before.seen, now.seen, ctx, display=table.display)
    return effects


def _news_of_people(before: Seen, now: Seen, ctx: Context, *, display: bool) -> list[Effect]:
    was, room, effects = before.sight.room, now.sight.room, list[Effect]()
    if display and now.sight.match is None and len(room.company) > len(was.company):
        effects.append(Sound(Cue.GOOD))
    moved = now.roster.host != before.roster.host
    if (moved or (was.leader and was.leader != room.leader)) and (leader := now.roster.find(room.leader)):
        effects.append(
            Notify(ctx.say(texts.YOU_ARE_HOST if now.leads else texts.NEW_HOST, name=leader.label))
        )
    return effects


def _needs_light(snapshot: Snapshot, table: Seated) -> bool:
    """A host's sleeping phone would stop even the lobby, and nobody touches a display."""
    seen = snapshot.seen
    return seen is not None and (table.display or bool(snapshot.hosting) or seen.standing.in_game)
