"""The call as this member sees it: their wishes, the host's floor, and the plan that follows from both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from net.events import Event
from net.media import Share, share_upload
from ui.core.effects import After, Effect, Notify, Save
from ui.core.screen import Context, Step
from ui.table.shared.info import TableInfo
from ui.table.voice import texts
from ui.table.voice.effects import Failed, Gear, HangUp, Plan, Report, Source, Tune
from ui.table.voice.floor import FLOOR, SOURCES, Floor, bar, on_air
from ui.table.voice.saves import CALLS, GEAR, Left

FULL_VOLUME = 100

_PULSE = 3.0
_SAVE_EVERY = 20.0
# Later than this it is a new visit and not a reload, so nothing switches itself on.
_RESUME_WITHIN = 120.0
_CALLS_KEPT = 8


@dataclass(frozen=True)
class Call:
    wished: frozenset[Source] = frozenset()
    floor: Floor = field(default_factory=Floor)
    volumes: Mapping[str, int] = field(default_factory=dict)
    listening: bool = True
    report: Report = field(default_factory=Report)
    failure: Failed | None = None
    sheet_open: bool = False
    plan: Plan | None = None  # the last one that the browser was given
    told: frozenset[Source] | None = None  # what the host was told, until the floor shows it
    pulsing: bool = False

    @property
    def live(self) -> frozenset[Source]:
        return self.wished & self.report.live


@dataclass(frozen=True)
class Switch:
    source: Source
    on: bool


@dataclass(frozen=True)
class Choose:
    gear: Gear
    device: str


@dataclass(frozen=True)
class SetVolume:
    who: str
    percent: int


@dataclass(frozen=True)
class Listen:
    on: bool


@dataclass(frozen=True)
class Mute:
    who: str
    muted: bool


@dataclass(frozen=True)
class QuietCaptains:
    on: bool


@dataclass(frozen=True)
class ShowSheet:
    open: bool


@dataclass(frozen=True)
class Pulse:
    pass


Message = Switch | Choose | SetVolume | Listen | Mute | QuietCaptains | ShowSheet | Pulse | Report | Failed


def start(info: TableInfo, ctx: Context) -> Call:
    # A TV stands in a room with live microphones, which would send everyone's voice back to them.
    call = Call(listening=not info.is_display(info.me))
    left = _left(info, ctx)
    if left is None:
        return call
    reloaded = 0 <= ctx.unix_time - left.unix_time <= _RESUME_WITHIN
    wished = left.wished if reloaded else frozenset()
    return replace(call, wished=wished, floor=left.floor, volumes=left.volumes)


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
    elif before and info.connected and not before.connected:
        catching_up = [SOURCES.ask(call.live)]  # the answer is the floor, which may have changed meanwhile
    call, effects = _with_floor(call, floor, info, ctx)
    return _settle(call, info, ctx, *catching_up, *effects)


def update(call: Call, message: Message, info: TableInfo, ctx: Context) -> Step[Call]:
    effects: Sequence[Effect] = ()
    chosen = None
    match message:
        case Switch(source, on=False):
            call = replace(call, wished=call.wished - {source})
        case Switch(source) if reason := bar(info.me, source, call.floor, info):
            effects = [Notify(ctx.say(texts.BARS[reason]))]
        case Switch(source):
            call = replace(call, wished=call.wished | {source}, failure=None)
        case Failed(source, reason):
            call = replace(call, wished=call.wished - {source}, failure=message)
            effects = [Notify(ctx.say(texts.FAILURES[source][reason]))]
        case Report():
            call = replace(call, report=message)
        case Choose(gear, device):
            chosen = {**(ctx.load(GEAR) or {}), gear: device}
            effects = [Save(GEAR, chosen)]
        case SetVolume(who, percent):
            call = replace(call, volumes={**call.volumes, who: percent})
        case Listen(on):
            call = replace(call, listening=on)
        case Mute(who, muted) if info.hosting:
            call, effects = _with_floor(call, call.floor.with_muted(who, muted), info, ctx)
        case QuietCaptains(on) if info.hosting:
            call, effects = _with_floor(call, replace(call.floor, quiet_captains=on), info, ctx)
        case ShowSheet(shown):
            call = replace(call, sheet_open=shown)
        case Pulse():
            call = replace(call, pulsing=False, told=None)
    return _settle(call, info, ctx, *effects, chosen=chosen)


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
    plan = _plan(call, info, chosen or ctx.load(GEAR) or {})
    if plan != call.plan and (call.plan or plan.capture or plan.send or call.sheet_open):
        call = replace(call, plan=plan)
        effects.append(Tune(plan))
    agreed = call.floor.sources(info.me) == call.live
    if agreed:
        call = replace(call, told=None)
    elif info.connected and call.told != call.live:
        call = replace(call, told=call.live)
        effects.append(SOURCES.ask(call.live))
    # A side message can be lost, so it is repeated until the floor agrees.
    if (call.wished or not agreed) and not call.pulsing:
        call = replace(call, pulsing=True)
        effects.append(After(_PULSE, Pulse()))
    return call, effects


def _plan(call: Call, info: TableInfo, chosen: Mapping[str, str]) -> Plan:
    floor, others = call.floor, [member.id for member in info.others]
    allowed = frozenset(source for source in call.wished if not bar(info.me, source, floor, info))
    voices, faces = on_air("microphone", floor, info), on_air("camera", floor, info)
    shares = share_upload(
        [who for who in others if who in info.standing.seated],
        [who for who in others if who not in info.standing.seated],
    )
    send = {
        who: Share(
            share.voice if "microphone" in allowed else None, share.picture if "camera" in allowed else None
        )
        for who, share in shares.items()
        if allowed or who in voices or who in faces
    }
    volumes = {who: call.volumes.get(who, FULL_VOLUME) / FULL_VOLUME for who in voices if call.listening}
    return Plan(info.me, allowed, chosen, send, volumes, frozenset(faces))


def _left(info: TableInfo, ctx: Context) -> Left | None:
    calls = ctx.load(CALLS) or ()
    return next((left for left in calls if (left.table, left.member) == (info.table, info.me)), None)


def _save(call: Call, info: TableInfo, ctx: Context) -> list[Effect]:
    old = _left(info, ctx) or Left(info.table, info.me, ctx.unix_time)
    # A guest is sent the floor again on returning; a stale copy of their own would only mislead them.
    new = replace(
        old, wished=call.wished, floor=call.floor if info.hosting else Floor(), volumes=call.volumes
    )
    if new == old and not (call.wished and abs(ctx.unix_time - old.unix_time) >= _SAVE_EVERY):
        return []
    others = [left for left in ctx.load(CALLS) or () if left is not old]
    return [Save(CALLS, (replace(new, unix_time=ctx.unix_time), *others)[:_CALLS_KEPT])]
