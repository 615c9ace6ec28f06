from typing import get_args

import pytest

from engine.codenames.actions import AddBot, GiveClue, NewGame, SetPaused
from engine.codenames.cards import Team
from engine.codenames.players import Style
from engine.codenames.settings import Timers
from net.commands import HandOver, PlayAs
from net.events import Status
from net.servers import Servers, Turn
from tests.support.device import Device, text_of
from tests.support.network import Network
from tests.support.table_device import TableDevice, create, join
from ui.core.effects import Copy, KeepAwake
from ui.core.site_status import SiteStatus
from ui.table.screens import notices
from ui.table.screens.probes import Listened, Probe, Probed, ProbeMicrophone, Probing
from ui.table.shared.effects import CreateTable, JoinTable, Unable


@pytest.fixture
def network():
    return Network()


@pytest.fixture
def host(network):
    return create(network)


@pytest.fixture
def playing(network, host):
    """The host and Боря are the captains."""
    devices = [host, *(join(host, name) for name in ("Боря", "Вера", "Гоша"))]
    network.start_game(*(device.seat for device in devices), timers=Timers(clue=60))
    return devices


def asked(device, kind):
    return [effect for effect, _ in device.effects if isinstance(effect, kind)]


def labels(device):
    return [member.label for member in device.seat.roster.members]


def test_every_way_of_not_being_at_the_table_has_its_words():
    statuses = {status for part in get_args(Status) for status in get_args(part)}
    assert statuses - notices.STATUSES.keys() == {"seated", "left", "password_needed", "wrong_password"}


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u3164"])
def test_a_table_is_not_made_without_a_name(name):
    device = Device("/table")
    device.type("Ваше имя", name)
    device.press("Создать стол")
    assert "Напишите, как вас называть" in device.text
    assert not asked(device, CreateTable)


def test_a_double_tap_makes_one_table():
    device = Device("/table")
    device.type("Ваше имя", "Аня")
    device.press("Создать стол")
    device.press("Создать стол")
    assert len(asked(device, CreateTable)) == 1


@pytest.mark.parametrize(
    ("field", "text", "problem"),
    [
        ("Nostr", "relay.example.org", "«relay.example.org» не подходит"),
        ("MQTT", "ws://mqtt.example.org", "не подходит"),
        ("STUN", " ".join(f"stun:s{n}.example" for n in range(9)), "не больше 8"),
        ("Серверы TURN", "turn:example.org", "нужны логин и пароль"),
    ],
)
def test_a_mistyped_server_is_named_and_nothing_typed_is_lost(field, text, problem):
    device = Device("/table")
    device.type("Ваше имя", "Аня")
    device.press("Свои серверы")
    device.type(field, text)
    device.press("Создать стол")
    assert problem in device.text
    assert text in [node.attributes["value"] for node in device.with_class("input")]
    assert not asked(device, CreateTable)


def test_own_servers_go_to_the_table_and_are_kept_for_the_next():
    device = Device("/table")
    device.type("Ваше имя", "Аня")
    device.press("Свои серверы")
    for field, text in [
        ("Серверы TURN", "turn:a.example, turns:a.example"),
        ("Логин", "я"),
        ("Пароль TURN", "п"),
    ]:
        device.type(field, text)
    device.press("Создать стол")
    again = device.reload()
    again.press("Создать стол")
    servers = Servers(turn=(Turn("turn:a.example", "я", "п"), Turn("turns:a.example", "я", "п")))
    assert [asked(each, CreateTable)[0].servers for each in (device, again)] == [servers, servers]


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


def test_a_damaged_link_and_a_page_without_https_say_so(host):
    assert "Ссылка повреждена" in Device(host.route[:-1]).text
    device = Device(host.route + "/tv")
    device.effects[-1][1](Unable("insecure"))
    assert "Нужен адрес с https" in device.text


def test_an_invited_guest_can_switch_language_before_joining(host):
    guest = TableDevice(host.network, host.route)
    guest.type("Ваше имя", "Bob")
    guest.press("English")
    guest.press("Join the table")
    guest.wait(1)
    assert guest.can_press("Be the captain")
    assert labels(host) == ["Аня", "Bob"]


def test_a_new_version_is_offered_between_games_and_never_during_one(playing):
    host, guest, *_ = playing
    guest.app.set_site(SiteStatus(update_waiting=True))
    assert not guest.can_press("Обновить")
    host.seat.play(NewGame())
    host.wait(1)
    assert guest.can_press("Обновить")


def test_a_tv_joins_without_a_name(host):
    tv = TableDevice(host.network, host.route)
    tv.press("Подключить как экран")
    tv.wait(1)
    assert (tv.route, tv.seat.view.you.role.value, labels(host)) == (
        host.route + "/tv",
        "display",
        ["Аня", "Экран"],
    )


@pytest.mark.parametrize("ending", ["/tv.", "/TV", "/codenames/Ann/tv"])
def test_a_tv_link_from_a_sentence_or_a_remote_control_still_makes_a_display(host, ending):
    assert [sit.join.display for sit in asked(Device(host.route + ending), JoinTable)] == [True]


def test_the_host_is_asked_about_newcomers_when_the_door_says_so(host):
    host.press("Стол. Стол работает")
    host.press("Спрашивать")
    host.press("Закрыть")
    guest = join(host, "Боря")
    assert "Ждём ответа хозяина" in guest.text
    assert "Боря просится за стол" in host.text
    host.press("Пустить")
    host.wait(1)
    assert labels(guest) == ["Аня", "Боря"]


@pytest.mark.parametrize("dialog", ["Стол. Стол работает", "Позвать", "Чат", "Звонок"])
def test_the_host_answers_a_knock_from_inside_an_open_dialog(host, dialog):
    for control in ("Стол. Стол работает", "Спрашивать", "Закрыть", dialog):
        host.press(control)
    guest = join(host, "Боря")
    assert host.in_reach()[0][0].tag == "dialog"
    host.press("Пустить")
    host.wait(1)
    assert labels(guest) == ["Аня", "Боря"]


def test_the_host_can_look_up_the_password_after_a_reload(network):
    host = create(network, password="Сим-сим").reload()
    host.wait(5)
    assert "Сим-сим" not in host.text
    host.press("Стол. Стол работает")
    assert [text_of(node) for node in host.with_class("table-password")] == ["Сим-сим"]


def test_at_a_locked_table_ones_old_name_asks_for_ones_old_seat(playing):
    host, captain, *_ = playing
    host.press("Стол. Стол работает")
    host.press("Не пускать")
    host.press("Закрыть")
    captain.seat.close()
    host.wait(10)
    phone = join(host, "Борис")
    assert "Вход закрыт" in phone.text
    phone.press("Сменить имя")
    phone.type("Ваше имя", "Боря")
    phone.press("Готово")
    phone.wait(1)
    host.press("Вернуть место")
    assert "у капитана — ключ" in host.text
    host.press("Вернуть место")
    host.wait(1)
    assert phone.seat.view.you.role.value == "captain"


@pytest.mark.parametrize(
    ("control", "question"),
    [
        ("Удалить: Вера", "Удалить игрока «Вера»?"),
        ("Передать стол: Боря", "Передать стол игроку «Боря»?"),
        ("Закрыть стол", "Закрыть стол для всех?"),
    ],
)
def test_each_risky_power_asks_first(playing, control, question):
    host, before = playing[0], playing[0].seat.roster.members
    host.press("Стол. Стол работает")
    host.press(control)
    assert question in host.text
    host.press("Отмена")
    host.wait(1)
    assert (host.seat.is_host, [each.id for each in host.seat.roster.members]) == (
        True,
        [each.id for each in before],
    )


def test_stepping_out_of_a_game_asks_first_and_the_screen_stays_awake_until_then(playing):
    operative = playing[2]
    assert asked(operative, KeepAwake)[-1].on
    operative.press("Назад")
    assert operative.route != "/"
    operative.press("Выйти")
    assert not asked(operative, KeepAwake)[-1].on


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
    host.seat.play(AddBot(Team.BLUE, True, Style.BOLD))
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
    assert other.can_press("Стать капитаном")
    assert "Прежней партии" not in operative.text


def active_pair(devices):
    blue = devices[0].seat.view.stage.turn.team is Team.BLUE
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
    host.seat.play(AddBot(Team.BLUE, True, Style.BOLD))
    host.seat.play(SetPaused(False))
    host.seat.can_store = False
    if host.seat.view.stage.turn.team is Team.BLUE:
        host.seat.obey(PlayAs(min(host.seat.standing.bots), GiveClue("намёк", 1), host.seat.moment))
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
    assert heir.seat.view.stage.turn.clue.word == "намёк"
    assert not any("Отмен" in device.text for device in guests)


def test_the_host_moves_the_computer_players_for_everyone(network, host):
    guest = join(host, "Боря")
    for team in Team:
        for captain in (True, False):
            host.seat.play(AddBot(team, captain, Style.BOLD))
    host.wait(1)
    host.press("Начать")
    host.wait(8)
    assert guest.seat.view.step >= 2


def test_taking_a_bots_seat_during_a_game_asks_first(host):
    for team in Team:
        for captain in (True, False):
            host.seat.play(AddBot(team, captain, Style.BOLD))
    host.wait(1)
    host.press("Начать")
    guest = join(host, "Боря")
    guest.press("Сесть вместо бота: Винтик")
    guest.wait(1)
    assert "Вы увидите ключ" in guest.text
    assert not guest.seat.view.you.seated
    guest.press("Сесть")
    guest.wait(1)
    assert guest.seat.view.you.role.value == "captain"


def test_the_microphone_is_checked_once_at_a_time():
    device = Device("/check")
    device.press("Проверить микрофон")
    device.press("Проверить микрофон")
    assert len(asked(device, ProbeMicrophone)) == 1
    device.effects[-1][1](Listened("silent"))
    device.press("Проверить микрофон")
    assert len(asked(device, ProbeMicrophone)) == 2


def test_the_connection_check_says_what_each_result_means():
    device = Device("/check")
    assert not device.effects
    device.press("Начать проверку")
    reply = device.effects[-1][1]
    dead, alive, webrtc = (
        Probe("relay", "wss://a.example"),
        Probe("relay", "wss://b.example"),
        Probe("webrtc"),
    )
    reply(Probing((dead, alive, webrtc)))
    reply(Probed(dead, None))
    assert "Играть" not in device.text
    for message in (Probed(alive, 0.12), Probed(webrtc, None), Listened("denied")):
        reply(message)
    for words in (
        "не отвечает",
        "120 мс",
        "Играть можно",
        "но без голоса",
        "Игре TURN не нужен",
        "Доступ запрещён",
    ):
        assert words in device.text


def test_the_connection_check_shows_progress_before_the_sites_server_has_answered():
    device = Device("/check")
    device.press("Начать проверку")
    assert "Загружаем список серверов" in device.text
    assert "не проверено" not in device.text


@pytest.mark.parametrize(
    ("flaw", "words"), [("freezes", "замораживает соединения"), ("drops", "теряют данные")]
)
def test_a_relay_that_answers_but_has_a_flaw_is_not_called_good(flaw, words):
    device = Device("/check")
    device.press("Начать проверку")
    reply, relay = device.effects[-1][1], Probe("relay", "wss://a.example")
    reply(Probing((relay,)))
    reply(Probed(relay, 0.1, flaw))
    assert words in device.text
    assert "достаточно одного" not in device.text
