"""What to capture, send, carry and play, given the player's wishes and the table's rules."""

from collections.abc import Mapping

from ui.table.shared.info import TableInfo
from ui.table.voice import bridges
from ui.table.voice.budget import Share, share_upload
from ui.table.voice.effects import Plan
from ui.table.voice.floor import bar, on_air
from ui.table.voice.model import FULL_VOLUME, Call


def make(call: Call, info: TableInfo, chosen: Mapping[str, str]) -> Plan:
    floor, others = call.floor, [member.id for member in info.others]
    allowed = frozenset(source for source in call.wished if not bar(info.me, source, floor, info))
    voices, faces = on_air("microphone", floor, info), on_air("camera", floor, info)
    lanes_out, lanes_in = bridges.to_carry(call.bridges, info.me), bridges.carried_by(call.bridges, info.me)
    # A muted speaker keeps their lane, empty, so that the others' lanes do not shift.
    carry = {
        listener: tuple(who if who in voices else None for who in speakers)
        for listener, speakers in lanes_out.items()
        if listener in others
    }
    carried = [who for speakers in carry.values() for who in speakers if who]
    shares = share_upload(
        [who for who in others if info.takes_part(who)],
        [who for who in others if not info.takes_part(who)],
        len(carried),
    )
    company = set(others) if allowed else {*voices, *faces}
    if company & call.report.unreached:  # anyone may turn out to be the carrier
        company = set(others)
    company |= carry.keys() | lanes_in.keys()
    send = {
        who: Share(
            share.voice if "microphone" in allowed else None,
            share.picture if "camera" in allowed else None,
            share.voice if who in carry else None,
        )
        for who, share in shares.items()
        if who in company
    }
    # A browser passes on only a voice that it is playing, if silently.
    volumes = dict.fromkeys(carried, 0.0)
    if call.listening:
        volumes |= {who: call.volumes.get(who, FULL_VOLUME) / FULL_VOLUME for who in voices}
    return Plan(info.me, allowed, chosen, send, volumes, frozenset(faces), carry, lanes_in)
