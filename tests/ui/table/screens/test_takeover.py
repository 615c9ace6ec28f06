from base.game import HOST
from engine.codenames.actions import CallBot, GiveClue, SetPaused
from engine.codenames.cards import Team
from net.table.commands import HandOver, PlayAs
from tests.support.device import text_of
from tests.support.table_device import join


def test_without_the_host_the_board_stays_the_clock_stops_and_a_captain_may_carry_on(playing):
    host, captain, operative, _ = playing
    operative.wait(20)
    host.seat.close()
    operative.wait(10)
    assert "Ждём хозяина стола" in operative.text
    assert len(operative.with_class("card")) == 25
    assert 38 <= int(text_of(operative.with_class("game-clock")[0])[-2:]) <= 43
    assert not captain.can_press("Принять стол")
    operative.wait(12)
    assert not operative.can_press("Принять стол")
    captain.press("Принять стол")
    operative.wait(2)
    assert "Теперь хозяин стола — Боря" in operative.text
    assert "Ждём хозяина стола" not in operative.text


def test_when_only_the_host_had_the_key_anyone_may_start_afresh_after_a_warning(playing):
    host, _, operative, other = playing
    host.seat.play(CallBot(Team.BLUE, captain=True), HOST)
    host.wait(1)
    host.seat.close()
    operative.wait(10)
    assert "можно будет начать новую партию" in operative.text
    operative.wait(12)
    operative.press("Принять стол")
    assert "она пропадёт" in operative.text
    operative.press("Принять стол")
    other.wait(4)
    assert "Прежней партии больше нет" in other.text
    assert other.with_class("gathering")
    assert "Прежней партии" not in operative.text


def active_pair(devices):
    blue = devices[0].seat.view.turn.team is Team.BLUE
    return devices[blue], devices[2 + blue]


def test_when_a_split_table_joins_up_those_who_lose_moves_are_told(network, host):
    guests = [join(host, name) for name in ("Боря", "Вера", "Гоша")]
    players = [*guests, host]
    network.start_game(*(device.seat for device in players))
    players.append(join(host, "Даша"))
    captain, _ = active_pair(players)
    (heir,) = (device for device in guests[:2] if device is not captain)
    host.seat.side = captain.seat.side = 1
    captain.seat.play(GiveClue("намёк", 1))
    heir.wait(22)
    heir.press("Принять стол")
    heir.wait(20)
    heir.press("Пауза")
    host.seat.side = captain.seat.side = 0
    heir.wait(40)
    assert network.host is heir.seat
    assert ["Отменён 1 ход" in device.text for device in players] == [
        device in (host, captain) for device in players
    ]
    host.press("Понятно")
    assert "Отменён" not in host.text


def test_a_host_who_lost_a_save_and_cannot_get_it_back_is_told_like_everyone_else(playing):
    host, captain, operative, _ = playing
    host.seat.play(CallBot(Team.BLUE, captain=True), HOST)
    host.seat.play(SetPaused(False), HOST)
    host.seat.can_store = False
    if host.seat.view.turn.team is Team.BLUE:
        host.seat.obey(PlayAs(min(host.seat.sight.standing.bots), GiveClue("намёк", 1), host.seat.moment))
    else:
        host.seat.play(GiveClue("намёк", 1))
    host.wait(1)
    host = host.reload()
    host.wait(12)
    assert ["Отменён 1 ход" in device.text for device in (host, captain, operative)] == [True] * 3
    host.press("Понятно")
    assert "Отменён" not in host.text


def test_once_a_table_has_had_all_its_hosts_nobody_is_promised_a_takeover(network, host, monkeypatch):
    for module in ("net.host.host", "ui.table.screens.banners"):
        monkeypatch.setattr(f"{module}.MAX_SUCCESSIONS", 1)
    heir = join(host, "Боря")
    host.seat.obey(HandOver(heir.seat.id))
    host.wait(3)
    heir.seat.close()
    host.wait(60)
    assert "Принять этот стол нельзя" in host.text
    assert not host.can_press("Принять стол")


def test_a_move_that_is_made_again_for_the_new_host_is_not_reported_as_undone(network, host):
    guests = [join(host, name) for name in ("Боря", "Вера", "Гоша")]
    network.start_game(*(device.seat for device in (*guests, host)))
    captain, _ = active_pair([*guests, host])
    (heir,) = (device for device in guests[:2] if device is not captain)
    heir.seat.side = 1
    captain.seat.play(GiveClue("намёк", 1))
    host.wait(1)
    host.seat.close()
    heir.seat.side = 0
    heir.wait(25)
    heir.press("Принять стол")
    heir.wait(10)
    assert heir.seat.view.turn.clue.word == "намёк"
    assert not any("Отмен" in device.text for device in guests)
