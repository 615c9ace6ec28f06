from engine.room.actions import AddBot, End, Sit
from tests.support.device import asked
from tests.support.table_device import join, labels
from ui.core.effects import Copy, KeepAwake
from ui.core.site_status import SiteStatus


def test_the_lobby_offers_its_link_to_copy(host):
    host.press("Позвать")
    assert "сразу вернитесь сюда" in host.text
    host.press("Копировать")
    assert asked(host, Copy)[0].text == f"{host.address}#{host.route}/codenames/%D0%90%D0%BD%D1%8F"


def test_a_name_is_asked_once_and_can_be_changed(host):
    guest = join(host, "  Боря ").reload()
    guest.wait(1)
    assert labels(host) == ["Аня", "Боря"]
    guest.press("Стол. Связь")
    guest.press("Сменить имя")
    guest.type("Ваше имя", "Борис")
    guest.press("Готово")
    guest.wait(1)
    assert labels(host) == ["Аня", "Борис"]
    assert "Борис" in guest.storage["preferences"]


def test_the_home_screen_offers_the_table_until_one_leaves_it(host):
    guest = join(host, "Боря")
    guest.press("Назад")
    guest.press("Продолжить за столом")
    guest.wait(1)
    guest.press("Стол. Связь")
    guest.press("Покинуть стол")
    assert labels(host) == ["Аня", "Боря"]
    guest.press("Покинуть стол")
    guest.wait(1)
    assert (guest.route, guest.can_press("Продолжить за столом"), labels(host)) == ("/", False, ["Аня"])


def test_a_new_version_is_offered_between_games_and_never_during_one(playing):
    host, guest, *_ = playing
    guest.app.set_site(SiteStatus(update_waiting=True))
    assert not guest.can_press("Обновить")
    host.seat.play(End())
    host.wait(1)
    assert guest.can_press("Обновить")


def test_stepping_out_of_a_game_asks_first_and_the_screen_stays_awake_until_then(playing):
    operative = playing[2]
    assert asked(operative, KeepAwake)[-1].on
    operative.press("Назад")
    assert operative.route != "/"
    operative.press("Выйти")
    assert not asked(operative, KeepAwake)[-1].on


def start_behind_bot_captains(host):
    for team, role in ((0, "captain"), (1, "captain"), (1, "operative")):
        host.seat.play(AddBot(team, role))
    host.seat.play(Sit(host.seat.id, 0, "operative"))
    host.wait(1)
    host.press("Играть")


def test_the_host_moves_the_computer_players_for_everyone(network, host):
    guest = join(host, "Боря")
    start_behind_bot_captains(host)
    host.wait(8)
    assert guest.seat.moment.step >= 1


def test_taking_a_bots_seat_during_a_game_asks_first(host):
    start_behind_bot_captains(host)
    guest = join(host, "Боря")
    guest.press("Сесть вместо бота: Лиса")
    guest.wait(1)
    assert "Вы увидите ключ" in guest.text
    assert guest.seat.id not in guest.seat.standing.seated
    guest.press("Сесть")
    guest.wait(1)
    assert guest.seat.view.player(guest.seat.id).captain
