"""Members who cannot connect: a carrier for their voices, or else a link to another call."""

from itertools import combinations
from random import Random

import pytest

from base import codec
from net.table.commands import Forward, HandOver, Remove, Side
from net.table.roster import Member, Roster
from net.table.standing import TableStanding
from net.wire.limits import MAX_MEMBERS, MAX_SIDE_BODY
from tests.support.device import walk
from ui.table.shared.info import TableInfo
from ui.table.voice import bridges, outside, plan
from ui.table.voice.bridges import Reach
from ui.table.voice.budget import FOR_MOVES, PICTURE_OVERHEAD, UPLOAD, VOICE_HEADERS
from ui.table.voice.effects import Report
from ui.table.voice.floor import Floor
from ui.table.voice.model import Call


def connect(devices, *cuts):
    """Each browser reports that it reaches all whom its plan names, except across the `cuts`."""
    for _ in range(3):
        for device in devices:
            cut = {other.id for pair in cuts if device in pair for other in pair}
            wanted = frozenset(device.plan.send)
            if wanted:
                device.report_call(Report(device.plan.capture, unreached=wanted & cut, reached=wanted - cut))
        devices[0].party.wait(0.5)


@pytest.fixture
def three(party, pair):
    """Боря and Вера both speak, and cannot connect."""
    devices = [*pair, party.guest(pair[0], "Вера")]
    for device in devices[1:]:
        device.act("microphone")
    connect(devices, devices[1:])
    return devices


def test_whoever_reaches_both_carries_their_voices(three):
    anya, borya, vera = three
    assert anya.plan.carry == {borya.id: (vera.id,), vera.id: (borya.id,)}
    assert all(share.carried and not share.voice for share in anya.plan.send.values())
    assert (borya.plan.carried_by, vera.plan.carried_by) == ({anya.id: (vera.id,)}, {anya.id: (borya.id,)})
    borya.tap("Звонок")
    assert "голос передаёт Аня" in borya.text
    assert "TURN" not in borya.text


def test_carrying_ends_when_the_two_connect(three):
    connect(three)
    assert not any(device.plan.carry or device.plan.carried_by for device in three)


def test_a_muted_voice_is_neither_carried_nor_played(party, three):
    anya, borya, vera = three
    anya.tap("Звонок", "Заглушить для всех: Боря")
    borya.seat.obey(Side("sources", '["microphone"]'))  # a page that ignores the mute
    party.wait(1)
    assert anya.plan.carry == {borya.id: (vera.id,), vera.id: (None,)}
    assert not vera.hears


def test_a_carrier_who_does_not_listen_still_carries(three):
    anya, borya, vera = three
    anya.tap("Звонок", "Слушать стол")
    assert anya.plan.volumes == {borya.id: 0, vera.id: 0}


def test_a_removed_member_is_carried_no_more(party, three):
    anya, borya, vera = three
    anya.seat.obey(Remove(borya.id))
    party.wait(1)
    assert anya.plan.carry == vera.plan.carried_by == {}


def test_carrying_goes_on_under_a_new_host(party, three):
    anya, borya, vera = three
    anya.seat.obey(HandOver(borya.id))
    party.wait(15)
    assert borya.seat.is_host
    assert vera.plan.carried_by == {anya.id: (borya.id,)}


def test_a_silent_guest_carries_when_the_host_is_one_of_the_two(four):
    anya, borya, vera, gosha = four
    anya.act("microphone")
    connect(four, (anya, borya), (vera, borya))
    assert gosha.plan.carry[borya.id] == (anya.id,)
    assert borya.plan.carried_by == {gosha.id: (anya.id,)}


@pytest.mark.parametrize("seed", range(20))
def test_any_table_stays_within_the_upload_and_both_ends_agree_on_the_lanes(seed):
    rng = Random(seed)
    ids = frozenset(rng.randbytes(6).hex() for _ in range(rng.randint(3, MAX_MEMBERS)))
    order, share_cut = sorted(ids), rng.random()
    roster = Roster(tuple(Member(who, who, who, who, "direct") for who in order), order[0])
    cuts = [set(pair) for pair in combinations(order[1:], 2) if rng.random() < share_cut]
    unreached = {who: frozenset(other for other in ids if {who, other} in cuts) for who in ids}
    reaches = {who: Reach(ids - cut - {who}, cut) for who, cut in unreached.items()}
    infos = {who: TableInfo("table", who, roster, "game", TableStanding(0, "lobby", ids)) for who in ids}
    assigned = bridges.assign((), reaches, infos[order[0]])
    assert bool(assigned) == bool(cuts)
    assert bridges.assign(assigned, reaches, infos[order[0]]) == assigned
    assert len(codec.dumps(bridges.Bridges, assigned)) <= MAX_SIDE_BODY

    call = Call(frozenset(["microphone", "camera"]), Floor(ids, ids), bridges=assigned)
    plans = {who: plan.make(call, info, {}) for who, info in infos.items()}
    for who, made in plans.items():
        rates = [share.voice for share in made.send.values()]
        rates += [made.send[to].carried for to, speakers in made.carry.items() for _ in speakers]
        pictures = sum(share.picture.rate * PICTURE_OVERHEAD for share in made.send.values() if share.picture)
        assert min(rates) >= 10_000
        assert sum(rates) + len(rates) * VOICE_HEADERS + pictures <= UPLOAD - FOR_MOVES
        assert all(plans[to].carried_by[who] == speakers for to, speakers in made.carry.items())


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        (" https://call.example/a?b=1#c ", "https://call.example/a?b=1#c"),
        ("call.example/a", "https://call.example/a"),
        ("Заходите: HTTPS://call.example/a. Жду!", "https://call.example/a"),
        ("https://звонок.example/комната", "https://звонок.example/комната"),
        ("", None),
        ("привет", None),
        ("http://call.example", None),
        ("javascript:alert(1)", None),
        ("https://call.example@other.example", None),
        ("https://call.example\\.other.example", None),
        ("https://call.example/\u202egro", None),
        ("https://call.example/" + "a" * outside.MAX_LINK, None),
    ],
)
def test_only_an_https_link_is_read(typed, link):
    assert outside.read(typed) == link


def links(device):
    return [
        node.attributes["href"] for node, _ in walk(device.page) if node.attributes.get("target") == "_blank"
    ]


def test_a_pinned_link_is_shown_as_text_before_it_opens(party, pair):
    anya, borya = pair
    anya.tap("Звонок")
    anya.type("Звонок в другом приложении", "http://call.example/a")
    anya.tap("Закрепить")
    assert "Нужна ссылка" in anya.text
    anya.type("Звонок в другом приложении", "https://call.example/a")
    anya.tap("Закрепить")
    anya = anya.reload()
    party.wait(10)
    for guest in (borya, party.guest(anya, "Вера")):
        assert links(guest) == []
        guest.tap("Хозяин зовёт в звонок: call.example")
        assert links(guest) == ["https://call.example/a"]
        assert "https://call.example/a" in guest.text
        assert not guest.can_press("Открепить")
    anya.tap("Звонок", "Открепить")
    assert "call.example" not in borya.text


def test_a_guest_drops_a_floor_with_another_kind_of_link(party, pair):
    anya, borya = pair
    anya.seat.obey(Forward(Side("floor", '{"link":"javascript:alert(1)"}')))
    party.wait(1)
    assert not borya.with_class("talk-note")
