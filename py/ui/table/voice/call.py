"""Keeps the call in step with the player's wishes, the host's floor and the browser's reports."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from net.table.events import Event
from ui.core.effects import After, Effect, Notify, Save
from ui.core.screen import Context, Step
from ui.table.shared.info import TableInfo
from ui.table.voice import bridges, outside, texts
from ui.table.voice import plan as plans
from ui.table.voice.bridges import BRIDGES, REACH, Reach
from ui.table.voice.effects import Failed, HangUp, Report, Tune
from ui.table.voice.floor import FLOOR, SOURCES, Floor, bar, on_air
from ui.table.voice.model import (
    Call,
    Choose,
    EditLink,
    Enlarge,
    FillScreen,
    Listen,
    Message,
    Mute,
    PinLink,
    Pulse,
    QuietCaptains,
    SetVolume,
    ShowSheet,
    Switch,
    UnpinLink,
)
from ui.table.voice.saves import CALLS, GEAR, Left

_SAVE_EVERY = 20.0
# Later than this it is a new visit and not a reload, so nothing switches itself on.
_RESUME_WITHIN = 120.0
_CALLS_KEPT = 8


def start(info: TableInfo, ctx: Context) -> Call:
    # A TV stands in a room with live microphones, which would send everyone's voice back to them.
    call = Call(listening=not info.is_display(info.me))
    left = _left(info, ctx)
    if left is None:
        return call
    reloaded = 0 <= ctx.unix_time - left.unix_time <= _RESUME_WITHIN
    wished = left.wished if reloaded else frozenset()
    listening = call.listening or "microphone" in wished
    return replace(call, wished=wished, listening=listening, floor=left.floor, volumes=left.volumes)


def is_on(call: Call, info: TableInfo) -> bool:
    return bool(call.wished or on_air("microphone", call.floor, info) or on_air("camera", call.floor, info))


def close(call: Call, info: TableInfo, ctx: Context) -> list[Effect]:
    return [*([HangUp()] if call.plan else []), *_save(replace(call, wished=frozenset()), info, ctx)]


def observe(
    call: Call, before: TableInfo | None, info: TableInfo, events: Sequence[Event], ctx: Context
) -> Step[Call]:
    floor, unsure = call.floor, [member.id for member in info.arrivals(before)]
    for event in events:
        if asked := SOURCES.asked(event):
            floor = floor.with_sources(*asked)
            unsure.append(asked[0])
        elif not info.hosting:
            floor = FLOOR.heard(event) or floor
    catching_up: list[Effect] = []
    if info.hosting:
        floor = floor.among(info.roster)
        catching_up = [FLOOR.announce(floor, to=who) for who in unsure if floor == call.floor]
    if info.resumes(before):
        call = replace(call, told=None, told_reach=Reach())
        if not info.hosting:  # the answer is the floor, which may have changed meanwhile
            call, catching_up = replace(call, told=call.live), [SOURCES.ask(call.live)]
    if before and (info.together or (info.in_game and not before.in_game)):
        call = replace(call, enlarged=None, fills_screen=False)
    if info.together:  # no microphone outlives its button
        call = replace(call, wished=frozenset(), sheet_open=False)
    call, effects = _with_floor(call, floor, info, ctx)
    call, bridging = _follow_bridges(call, info, events, unsure)
    return _settle(call, info, ctx, *catching_up, *effects, *bridging)


def update(call: Call, message: Message, info: TableInfo, ctx: Context) -> Step[Call]:
    effects: Sequence[Effect] = ()
    chosen = None
    match message:
        case Switch(source, on=False):
            call = replace(call, wished=call.wished - {source})
        case Switch() if info.together:
            pass
        case Switch(source) if reason := bar(info.me, source, call.floor, info):
            effects = [Notify(ctx.say(texts.BARS[reason]))]
        case Switch(source):
            # A display that is its room's microphone is its loudspeaker too.
            listening = call.listening or (source == "microphone" and info.is_display(info.me))
            call = replace(call, wished=call.wished | {source}, listening=listening, failure=None)
        case Failed(source, reason):
            call = replace(call, wished=call.wished - {source}, failure=message)
            effects = [Notify(ctx.say(texts.FAILURES[source][reason]))]
        case Report():
            talks_on = call.last_speaker in message.speaking
            others = message.speaking - {info.me}
            speaker = min(others) if others and not talks_on else call.last_speaker
            call = replace(call, report=message, last_speaker=speaker)
        case Choose(gear, device):
            chosen = {**(ctx.load(GEAR) or {}), gear: device}
            effects = [Save(GEAR, chosen)]
        case SetVolume(who, percent):
            call = replace(call, volumes={**call.volumes, who: percent})
        case Listen(on):
            call = replace(call, listening=on)
        case Mute(who, muted) if info.hosting:
            call, effects = _with_floor(call, call.floor.with_muted(who, muted), info, ctx)
        case QuietCaptains(on, cameras_too) if info.hosting:
            floor = replace(call.floor, quiet_captains=on, hidden_captains=on and cameras_too)
            call, effects = _with_floor(call, floor, info, ctx)
        case EditLink(text):
            call = replace(call, link_draft=text, link_refused=False)
        case PinLink() if info.hosting:
            link = outside.read(call.link_draft)
            call = replace(call, link_draft="" if link else call.link_draft, link_refused=not link)
            call, effects = _with_floor(call, replace(call.floor, link=link or call.floor.link), info, ctx)
        case UnpinLink() if info.hosting:
            call, effects = _with_floor(call, replace(call.floor, link=""), info, ctx)
        case ShowSheet(shown):
            call = replace(call, sheet_open=shown)
        case Enlarge(face):
            call = replace(call, enlarged=face)
        case FillScreen(on):
            call = replace(call, fills_screen=on, enlarged=None)
        case Pulse():
            call = replace(call, pulsing=False, told=None)
    return _settle(call, info, ctx, *effects, chosen=chosen)


def _follow_bridges(
    call: Call, info: TableInfo, events: Sequence[Event], unsure: Sequence[str]
) -> Step[Call]:
    if not info.hosting:
        heard = [each for each in map(BRIDGES.heard, events) if each is not None]
        return replace(call, bridges=heard[-1]) if heard else call, ()
    told = {**call.reaches, **dict(filter(None, map(REACH.asked, events)))}
    reaches = {who: reach for who, reach in told.items() if info.roster.find(who)}
    assigned = bridges.assign(call.bridges, reaches, info)
    if assigned != call.bridges:
        return replace(call, reaches=reaches, bridges=assigned), [BRIDGES.announce(assigned)]
    return replace(call, reaches=reaches), [BRIDGES.announce(assigned, to=who) for who in unsure]


def _with_floor(call: Call, floor: Floor, info: TableInfo, ctx: Context) -> Step[Call]:
    effects: list[Effect] = []
    if info.hosting and floor != call.floor:
        effects.append(FLOOR.announce(floor))
    muted = info.me in floor.muted
    if muted != (info.me in call.floor.muted):
        effects.append(Notify(ctx.say(texts.YOU_ARE_MUTED if muted else texts.YOU_MAY_SPEAK)))
    # Switched off, not just held back: lifting the mute must not open someone else's microphone.
    return replace(call, floor=floor, wished=call.wished - {"microphone"} if muted else call.wished), effects


def _settle(
    call: Call, info: TableInfo, ctx: Context, *first: Effect, chosen: Mapping[str, str] | None = None
) -> Step[Call]:
    """Bring the browser, the host and the save into line with `call`."""
    effects = [*first, *_save(call, info, ctx)]
    plan = plans.make(call, info, chosen or ctx.load(GEAR) or {})
    if plan != call.plan and (call.plan or plan.capture or plan.send or call.sheet_open):
        call = replace(call, plan=plan)
        effects.append(Tune(plan))
    agreed = call.floor.sources(info.me) == call.live
    if agreed:
        call = replace(call, told=None)
    elif info.connected and call.told != call.live:
        call = replace(call, told=call.live)
        effects.append(SOURCES.ask(call.live))
    report = call.report
    reach = Reach(report.reached, report.unreached) if report.unreached else Reach()
    if info.connected and reach != call.told_reach:
        call = replace(call, told_reach=reach)
        effects.append(REACH.ask(reach))
    # The pulse keeps the save's time fresh, and repeats a switch that the host dropped as part of a flood.
    if (call.wished or not agreed) and not call.pulsing:
        call = replace(call, pulsing=True)
        effects.append(After(_SAVE_EVERY, Pulse()))
    return call, effects


def _left(info: TableInfo, ctx: Context) -> Left | None:
    calls = ctx.load(CALLS) or ()
    return next((left for left in calls if (left.table, left.member) == (info.table, info.me)), None)


def _save(call: Call, info: TableInfo, ctx: Context) -> list[Effect]:
    old = _left(info, ctx) or Left(info.table, info.me, ctx.unix_time)
    # A guest is sent the floor again on returning; a stale copy of their own would only mislead them.
    new = replace(
        old, wished=call.wished, floor=call.floor if info.hosting else Floor(), volumes=call.volumes
    )
    if new == old and not (call.wished and abs(ctx.unix_time - old.unix_time) >= _SAVE_EVERY / 2):
        return []
    others = [left for left in ctx.load(CALLS) or () if left is not old]
    return [Save(CALLS, (replace(new, unix_time=ctx.unix_time), *others)[:_CALLS_KEPT])]
