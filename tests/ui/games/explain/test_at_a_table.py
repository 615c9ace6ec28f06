from engine.explain.actions import Mark, Report, StartClock
from engine.explain.match import COUNT
from net.table.saves import SAVED
from net.wire.limits import TAKEOVER_AFTER
from tests.support import explain as play
from tests.support.device import asked
from tests.support.explain import begin, can, clock, points, stage, swipe, tap, word
from tests.support.network import Network
from tests.support.relays import Server
from ui.core.effects import Cue, Sound


def guests_turn(party):
    """The host's turn is played, and the guest who is next is given."""
    for move in (StartClock(), Report((Mark(0, 0, 60.0),))):
        party.devices[0].seat.play(move)
    party.wait(1)
    return play.explainer(party)


def test_over_a_slow_relay_the_explainer_never_waits_and_25_marks_stay_inside_the_budget():
    relay = Server(per_minute=60, delay=(0.25, 0.25))
    party = play.table(2, Network(servers=[relay]), webrtc=False)
    host, _, tv = party.devices
    guest, seen = guests_turn(party), []
    tap(guest, "begin")
    while not word(guest):
        party.wait(0.25)
    start = party.network.now
    for pause in [0.25] * 5 + [2.75] * 20:
        seen.append(word(guest))
        swipe(guest)
        assert word(guest) not in ("", *seen)
        assert f'"{word(guest)}"' not in SAVED.dump(tv.seat.saved)
        party.wait(pause)
    assert all(each in tv.text for each in seen)
    while stage(guest) != "last":
        party.wait(0.25)
    assert abs(party.network.now - start - 60) <= 0.25
    assert (points(host), relay.refused, guest.seat.refusals) == (["26"], 0, [])


def test_the_tv_shows_the_clock_the_marked_words_and_the_explainers_face_and_sounds_the_end():
    party = play.table(seconds=30)
    host, tv = begin(play.explainer(party)), party.devices[-1]
    marked = word(host)
    swipe(host)
    host.act("camera")
    party.wait(1)
    assert abs(clock(tv) - clock(host)) <= 1
    assert (marked in tv.text, word(tv), sorted(points(tv))) == (True, "", ["0", "1"])
    assert tv.with_class("explain-face")[0].children[0].attributes["class"] == "tiles"
    party.wait(30)
    assert [sound.cue for sound in asked(tv, Sound)][-6:] == [Cue.TICK] * 5 + [Cue.HORN]


def test_a_reload_or_anothers_pause_costs_the_explainer_no_time():
    party = play.table(2)
    guest = begin(guests_turn(party))
    party.wait(5)
    live, left = word(guest), clock(guest)
    guest = guest.reload()
    party.wait(2)
    assert {(stage(device), clock(device)) for device in party.devices} == {("paused", left)}
    assert word(begin(guest)) == live
    party.wait(2)
    tap(party.devices[0], "pause")
    party.wait(2)
    assert {(stage(device), clock(device)) for device in party.devices} == {("paused", left - 3)}


def test_an_explainer_who_drops_out_is_paused_and_their_marks_arrive_when_they_are_back():
    party = play.table(2)
    host, guest = party.devices[0], begin(guests_turn(party))
    guest.seat.side = 1
    swipe(guest)
    party.wait(35)
    assert (stage(host), stage(guest), can(host, "go-on")) == ("paused", "paused", True)
    guest.seat.side = 0
    party.wait(20)
    assert (points(host), clock(host), can(guest, "begin")) == (["2"], clock(guest), True)


def test_at_a_shared_device_the_start_lifts_the_explainers_cover():
    party = play.table(2, shared=1, form="together")
    shared = guests_turn(party)
    tap(shared, "begin")
    party.wait(COUNT + 0.5)
    assert word(shared)


def test_after_a_takeover_each_device_puts_its_words_back_in_the_hat_unasked():
    party = play.table(3, way="hat", slips=3)
    host, heir, other, _ = party.devices
    for number, device in enumerate((host, heir, other)):
        play.write(device, *(f"тайна {number}{place}" for place in range(3)))
    party.wait(1)
    other.reload()
    host.seat.close()
    party.devices.remove(host)
    party.wait(TAKEOVER_AFTER + 10)
    tap(heir, "take-over")
    party.wait(30)
    tap(heir, "go-on")
    party.wait(5)
    device, drawn = begin(play.explainer(party)), set()
    for _ in range(9):
        drawn.add(word(device))
        swipe(device)
        party.wait(0.5)
    assert len(drawn) == 9
    assert drawn >= {f"тайна {number}{place}" for number in (1, 2) for place in range(3)}
