import pytest

from engine.codenames.actions import GiveClue, Open
from engine.room.actions import ChooseGame
from net.table.commands import HandOver, Remove
from net.wire.messages import Side
from tests.support.device import text_of
from tests.support.social_device import start_game
from ui.table.voice.effects import Device, Plan, Report, Unblock
from ui.table.voice.floor import FLOOR, Floor


def ids(*devices):
    return {device.id for device in devices}


def test_nothing_is_captured_sent_or_stored_until_someone_asks(party, four):
    party.wait(10)
    assert all(device.plan == Plan() and "voice-calls" not in device.storage for device in four)


def test_a_microphone_reaches_everyone_and_only_while_it_is_on(four):
    anya, borya, *rest = four
    borya.act("microphone")
    assert borya.speaks_to == ids(anya, *rest)
    assert all(other.hears == ids(borya) and not other.plan.capture for other in (anya, *rest))
    borya.act("microphone")
    assert not borya.speaks_to
    assert not any(other.hears for other in four)


def test_a_latecomer_hears_everyone(party, pair):
    for device in pair:
        device.act("microphone")
    vera = party.guest(pair[0], "Вера")
    assert vera.hears == ids(*pair)
    assert all(vera.id in device.speaks_to for device in pair)


def test_someone_at_the_door_is_sent_nothing(party):
    host = party.host(password="тайна")
    host.act("microphone")
    outsider = party.guest(host, "Чужой")
    assert outsider.seat.status == "password_needed"
    assert not host.plan.send


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_the_call_returns_after_a_reload(party, pair, who):
    for device in pair:
        device.act("microphone")
    pair[who].act("camera")
    party.wait(300)
    back, other = pair[who].reload(), pair[not who]
    party.wait(10)
    assert back.plan.capture == {"microphone", "camera"}
    assert (back.hears, other.hears, other.plan.pictures) == (ids(other), ids(back), ids(back))


def test_nothing_switches_itself_on_at_a_later_visit(party, pair):
    anya, borya = pair
    borya.act("camera")
    party.devices.remove(borya)
    borya.seat.close()
    party.wait(130)
    back = party.open(anya.route, borya.storage, borya.seat)
    party.wait(5)
    assert not back.plan.capture
    assert not anya.plan.pictures


def test_leaving_the_screen_switches_everything_off(party, pair):
    anya, borya = pair
    borya.act("microphone")
    borya.go("/")
    assert borya.plan == Plan()
    borya.go(anya.route)
    party.wait(3)
    assert not borya.plan.capture
    assert not anya.hears


def test_removal_stops_media_both_ways(party, four):
    anya, borya, vera, _ = four
    for device in four:
        device.act("microphone")
    gone = borya.id
    anya.seat.obey(Remove(gone))
    party.wait(1)
    assert borya.plan == Plan()
    assert gone not in {*anya.plan.send, *vera.plan.send, *anya.hears, *vera.hears}


@pytest.mark.parametrize(("reason", "words"), [("denied", "Нет доступа"), ("missing", "не найден")])
def test_without_a_microphone_one_still_hears(pair, reason, words):
    anya, borya = pair
    anya.act("microphone")
    borya.refuses = reason
    borya.act("microphone")
    assert words in borya.text
    assert borya.hears == ids(anya)
    assert not anya.hears


def test_the_hosts_mute_holds_at_both_ends_and_lifting_it_opens_nothing(party, four):
    anya, borya, vera, _ = four
    borya.act("microphone")
    anya.tap("Звонок", "Заглушить для всех: Боря")
    borya = borya.reload()
    borya.act("microphone")
    assert "выключен хозяином" in borya.text
    assert not borya.speaks_to

    borya.seat.obey(Side("sources", '["microphone"]'))  # a page that ignores the mute
    party.wait(0.5)
    assert not vera.hears

    anya.tap("Заглушить для всех: Боря")
    assert not borya.plan.capture
    borya.act("microphone")
    assert vera.hears == ids(borya)


def test_a_mute_outlives_the_hosts_reload_and_a_hand_over(party, four):
    anya, borya, vera, _ = four
    anya.tap("Звонок", "Заглушить для всех: Боря")
    anya = anya.reload()
    party.wait(10)
    anya.seat.obey(HandOver(vera.id))
    party.wait(10)
    assert vera.seat.is_host
    borya.act("microphone")
    assert not borya.speaks_to


def test_a_guest_who_was_offline_learns_that_the_mute_is_lifted(party, pair):
    anya, borya = pair
    anya.tap("Звонок", "Заглушить для всех: Боря")
    borya.seat.frozen = True
    party.wait(1)
    anya.tap("Заглушить для всех: Боря")
    party.wait(300)
    borya.seat.frozen = False
    party.wait(15)
    borya.act("microphone")
    assert anya.hears == ids(borya)


def test_guests_go_on_talking_while_the_host_is_gone_and_after_a_takeover(party, four):
    anya, borya, vera, _ = four
    for device in (borya, vera):
        device.act("microphone")
    party.devices.remove(anya)
    anya.seat.close()
    party.wait(25)
    assert (borya.seat.status, borya.hears, vera.hears) == ("host_away", ids(vera), ids(borya))
    borya.act("take-over")
    party.wait(15)
    assert (vera.seat.status, borya.hears, vera.hears) == ("seated", ids(vera), ids(borya))


def test_a_guest_cannot_mute_anyone(party, four):
    _, borya, vera, gosha = four
    vera.act("microphone")
    borya.seat.obey(FLOOR.ask(Floor(muted=frozenset([vera.id]))).command)
    borya.seat.obey(Side("sources", "[1, {"))
    party.wait(1)
    assert gosha.hears == ids(vera)


def test_a_captain_is_muted_only_while_their_own_team_guesses(party, four):
    four[0].tap("Звонок", "Капитан молчит", "Закрыть")
    for device in four:
        device.act("microphone")
    captain, operative, rival = start_game(party, four)
    assert captain.id in operative.hears

    captain.seat.play(GiveClue("ъмъ", 1))
    party.wait(1)
    assert not captain.speaks_to
    assert captain.id not in operative.hears
    assert rival.id in operative.hears
    assert "Капитан молчит" in captain.text

    cards = captain.seat.view.cards
    neutral = next(place for place, card in enumerate(cards) if card.colour.value == "neutral")
    operative.seat.play(Open(neutral))
    party.wait(1)
    assert captain.id in operative.hears
    assert operative.id in captain.speaks_to


def test_a_spectator_listens_during_a_game(party, four):
    captain, *_ = start_game(party, four)
    captain.act("microphone")
    spectator = party.guest(four[0], "Даша")
    spectator.act("microphone")
    assert spectator.hears == ids(captain)
    assert not spectator.plan.capture
    assert "только слушают" in spectator.text
    four[0].act("voice-sheet")
    assert "зритель, только слушает" in four[0].text
    assert "заглушён" not in repr(four[0].page)


def test_where_volume_does_nothing_a_voice_is_switched_on_and_off(pair):
    anya, borya = pair
    borya.act("microphone")
    anya.report_call(Report(has_volume=False))
    anya.act("voice-sheet")
    assert not anya.with_class("voice-volume")
    for volume in (0, 1):
        anya.tap("Слушать: Боря")
        assert anya.plan.volumes == {borya.id: volume}


def faces(device):
    """From each name to whether it has a picture."""
    tiles = device.with_class("faces")[0].children
    return {text_of(tile.children[-1]): "filmed" in tile.attributes["class"] for tile in tiles}


def test_everyone_has_one_face_with_a_picture_or_an_avatar(party, four):
    start_game(party, four)
    four[0].act("camera")
    four[1].act("camera")
    assert faces(four[1]) == {"Аня": True, "Вера": False, "Гоша": False, "Боря": True}
    assert len(four[1].with_class("tile-picture")) == 2


def test_the_last_speaker_keeps_the_large_tile(party, four):
    start_game(party, four)
    anya, *rest = four
    for device in rest:
        device.act("camera")
    for speaking in (ids(rest[2]), ids(*rest), ids(anya), ()):
        anya.report_call(Report(speaking=frozenset(speaking)))
        assert [tile.key for tile in anya.with_class("lead")] == [*ids(rest[2])]


def test_a_game_that_places_the_faces_gets_no_second_set(party, pair):
    anya, borya = pair
    borya.act("camera")
    anya.seat.play(ChooseGame("seven_eight_nine"))
    party.wait(1)
    assert faces(anya) == {}
    assert [node.attributes["data-picture"] for node in anya.with_class("tile-picture")] == [borya.id]


def test_captain_muting_can_cover_the_camera(party, four):
    four[0].tap("Звонок", "Капитан молчит", "Камера капитана", "Закрыть")
    for device in four:
        device.act("camera")
    captain, operative, rival = start_game(party, four)
    assert captain.id in operative.plan.pictures
    captain.seat.play(GiveClue("ъмъ", 1))
    party.wait(1)
    assert not captain.plan.capture
    assert operative.plan.pictures & ids(captain, rival) == ids(rival)


def test_a_captain_may_say_the_clue_aloud_once_their_microphone_is_on(party, four):
    captain, operative, _ = start_game(party, four)
    party.wait(1)
    assert not captain.can_press("Сказано вслух")
    captain.act("microphone")
    captain.tap("Сказано вслух")
    assert "Подсказка вслух" in operative.text
    assert operative.id in operative.seat.standing.awaited


def test_a_partner_may_say_the_clue_aloud_once_their_microphone_is_on(party, pair):
    pair[0].seat.play(ChooseGame("partners"))
    party.wait(2)
    pair[0].tap("Играть")
    party.wait(1)
    giver, guesser = sorted(pair, key=lambda each: each.id not in each.seat.standing.awaited)
    assert not giver.can_press("Сказано вслух")
    giver.act("microphone")
    giver.tap("Сказано вслух")
    assert "Подсказка вслух" in guesser.text
    assert guesser.seat.standing.awaited == ids(guesser)


def test_a_guest_tries_the_microphone_and_sits_down_with_it_in_one_tap(party):
    host = party.host()
    guest = party.open(host.route)
    guest.press("Проверить микрофон")
    assert (guest.plan.capture, guest.plan.send) == ({"microphone"}, {})
    guest.report_call(Report(speaking=frozenset([""])))
    assert "Микрофон работает" in guest.text
    guest.type("Ваше имя", "Боря")
    guest.tap("Сесть с микрофоном")
    party.wait(1)
    assert host.hears == ids(guest)
    guest.act("microphone")
    party.wait(5)
    assert not guest.plan.capture


@pytest.mark.parametrize("way_on", ["Сесть за стол", "Назад", "Проверить микрофон"])
def test_a_tried_microphone_is_let_go(party, way_on):
    guest = party.open(party.host().route)
    guest.type("Ваше имя", "Боря")
    guest.tap("Проверить микрофон", way_on)
    assert guest.plan == Plan()


def test_a_microphone_that_fails_its_trial_says_why(party):
    guest = party.open(party.host().route)
    guest.refuses = "denied"
    guest.press("Проверить микрофон")
    assert "Нет доступа к микрофону" in guest.text


def test_volume_and_device_are_the_players_own_and_are_kept(pair):
    anya, borya = pair
    anya.act("microphone")
    borya.tap("Звонок")
    borya.type("Громкость: Аня", "40")
    borya.report_call(Report(devices=(Device("microphone", "usb", "Гарнитура"),)))
    borya.type("Какой микрофон", "usb")
    borya = borya.reload()
    assert (borya.plan.volumes, borya.plan.chosen) == ({anya.id: 0.4}, {"microphone": "usb"})


def test_blocked_sound_gets_one_button(four):
    for device in four[1:]:
        device.act("microphone")
    four[0].report_call(Report(blocked=True))
    assert four[0].text.count("Включить звук") == 1
    four[0].press("Включить звук")
    assert four[0].effects[-1][0] == Unblock()


def test_a_guest_on_a_relay_is_told_that_voice_needs_turn(party, pair):
    anya, borya = pair
    borya.seat.webrtc = False
    party.wait(10)
    assert "TURN" not in borya.text
    anya.act("microphone")
    assert "Для голоса нужен сервер TURN" in borya.text


def test_one_unreachable_member_is_marked_without_alarming_the_rest(four):
    anya, borya, *rest = four
    anya.act("microphone")
    borya.act("camera")
    anya.report_call(Report(live=anya.plan.capture, unreached=frozenset([borya.id])))
    assert not anya.with_class("talk-note") + anya.with_class("tile-picture")
    assert "нет прямой связи" in [sign.attributes["aria-label"] for sign in anya.with_class("voice-sign")]
    anya.report_call(Report(live=anya.plan.capture, unreached=frozenset(ids(borya, *rest))))
    assert "TURN" in anya.text
