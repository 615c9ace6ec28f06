"""What happens while the screen is at a table: news from it, and the player's wishes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.codenames.view import Playing, View
from net.commands import Play, PlayAs, TryPassword
from net.events import FINAL, Event, Seen, Snapshot
from net.invitation import Invitation
from net.messages import Join, Leave, Rejected, Rename
from net.roster import clean_name
from ui.core.bookmarks import BOOKMARKS
from ui.core.effects import Bookmark, Effect, Go, KeepAwake, Notify, Return
from ui.core.screen import Context, Step
from ui.games.codenames import bot_turns, player, station
from ui.kit import overlays
from ui.table.screens import fields, model, recent, rollback, social
from ui.table.screens.game import CODENAMES
from ui.table.screens.model import Seated
from ui.table.screens.slots import people_of
from ui.table.shared import texts
from ui.table.shared.effects import Disconnect, Dispatch, JoinTable, News


def sit(invitation: Invitation, name: str, *, display: bool) -> Step[Seated]:
    return Seated(invitation, display), [JoinTable(CODENAMES, Join(name, display), invitation)]


def close(table: Seated, ctx: Context) -> list[Effect]:
    return [*social.close(table.social, ctx), Disconnect(), KeepAwake(False)]


def update(table: Seated, message: Any, ctx: Context) -> Step[Seated]:
    seen = table.snapshot.seen
    match message:
        case News():
            return _hear(table, message, ctx)
        case _ if isinstance(message, station.Message) and seen:
            people = people_of(table, ctx)
            return _with_station(table, station.update(table.station, message, seen.view, people, ctx))
        case _ if isinstance(message, social.Message) and table.social:
            around, effects = social.update(table.social, message, ctx)
            return replace(table, social=around), effects
        case model.ShowMenu(shown):
            return replace(table, menu_open=shown, new_name=None), ()
        case model.AcceptRollback():
            return replace(table, abandoned=None), ()
        case model.EditPassword(text):
            return replace(table, password=text), ()
        case model.SendPassword() if password := fields.clean_password(table.password):
            return table, [Dispatch(TryPassword(password))]
        case model.EditName(text):
            return replace(table, new_name=text, name_problem=""), ()
        case model.SendName() if table.new_name is not None:
            return _rename(table, table.new_name, ctx)
        case model.BecomeDisplay():
            return table, [
                Dispatch(Leave()),
                Go(model.route_of(table.invitation, display=True), replace=True),
            ]
    return table, ()


def _rename(table: Seated, typed: str, ctx: Context) -> Step[Seated]:
    if problem := fields.name_problem(typed, ctx):
        return replace(table, name_problem=problem), ()
    name = clean_name(typed)
    remember = fields.remember_name(name, ctx)
    if table.snapshot.status == "locked":
        return Seated(table.invitation), [remember, JoinTable(CODENAMES, Join(name), table.invitation)]
    return replace(table, new_name=None), [remember, Dispatch(Rename(name))]


def _hear(table: Seated, news: News, ctx: Context) -> Step[Seated]:
    before, table = table.snapshot, replace(table, snapshot=news.snapshot)
    troubles = [Notify(ctx.say(overlays.TROUBLES[trouble])) for trouble in news.troubles]
    effects = [*_consequences(table, before, ctx), *troubles]
    table, talking = _tell_social(table, news.events, ctx)
    table, showing = _show_view(table, before.seen, ctx)
    effects += [*talking, *_as_recent(table, ctx), *showing]
    for event in news.events:
        if isinstance(event, Rejected):
            table, explaining = _explain(table, event.reason, ctx)
            effects += explaining
    return table, effects


def _tell_social(table: Seated, events: Sequence[Event], ctx: Context) -> Step[Seated]:
    around, effects = social.observe(table.social, table.info, events, ctx)
    return replace(table, social=around), effects


def _as_recent(table: Seated, ctx: Context) -> list[Effect]:
    status, seen = table.snapshot.status, table.snapshot.seen
    if status in ("closed", "removed"):
        return [recent.forget(table.route, ctx)]
    if status != "seated" or seen is None:
        return []
    others = [member.label for member in seen.roster.members if member.id != seen.me and not member.display]
    return recent.remember(table.route, others, ctx)


def _show_view(table: Seated, before: Seen[View] | None, ctx: Context) -> Step[Seated]:
    hosting, seen = table.snapshot.hosting, table.snapshot.seen
    if seen is None or seen is before:
        return (table, ()) if hosting else _with_station(table, station.stop_bots(table.station, ctx))
    old = before.view if before else None
    if old and not (hosting and old.host != seen.me):  # whoever takes over has chosen to
        table = replace(table, abandoned=rollback.abandoned(table.abandoned, old, seen.view))
    bots = [player.id for player in seen.view.players if player.bot]
    views = [CODENAMES.view(hosting.room, bot, hosting.now) for bot in bots] if hosting else []
    people = people_of(table, ctx)
    return _with_station(table, station.observe(table.station, old, seen.view, views, people, ctx))


def _explain(table: Seated, refusal: str, ctx: Context) -> Step[Seated]:
    if refusal in texts.REFUSALS:
        return table, [Notify(ctx.say(texts.REFUSALS[refusal]))]
    return _with_station(table, station.refused(table.station, refusal, ctx))


def _with_station(table: Seated, step: Step[station.Station]) -> Step[Seated]:
    changed, effects = step
    return replace(table, station=changed), [*map(_as_command, effects)]


def _as_command(effect: Effect) -> Effect:
    match effect:
        case player.Act(action, step):
            return Dispatch(Play(action, step))
        case bot_turns.ActAs(who, action, step):
            return Dispatch(PlayAs(who, action, step))
    return effect


def _consequences(table: Seated, before: Snapshot[Any, View], ctx: Context) -> Sequence[Effect]:
    now, effects = table.snapshot, list[Effect]()
    if now.status != before.status:
        if now.status == "seated":
            effects.append(Bookmark(table.route))
        elif now.status in FINAL - {"replaced"} and (ctx.load(BOOKMARKS) or {}).get("table") == table.route:
            effects.append(Bookmark(None))
        if now.status == "left":
            effects.append(Return("/"))
    if _needs_light(now, table) != _needs_light(before, table):
        effects.append(KeepAwake(_needs_light(now, table)))
    if now.seen and before.seen and now.seen.roster.host != before.seen.roster.host:
        host = now.seen.roster.find(now.seen.roster.host)
        words = texts.YOU_ARE_HOST if now.hosting else texts.NEW_HOST
        effects.append(Notify(ctx.say(words, name=host.label if host else "")))
    return effects


def _needs_light(snapshot: Snapshot[Any, View], table: Seated) -> bool:
    """A host's sleeping phone would stop even the lobby, and nobody touches a display."""
    seen = snapshot.seen
    return seen is not None and (
        table.display or bool(snapshot.hosting) or isinstance(seen.view.stage, Playing)
    )
