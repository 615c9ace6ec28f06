from urllib.parse import parse_qs, urlsplit

import pytest

from engine.room.actions import End
from net.table.commands import CloseTable
from tests.support.device import Device, refusing_writes, walk
from tests.support.social_device import start_game
from ui.core.effects import Copy, Share
from ui.friends.book import FRIENDS


def friends_of(device):
    return FRIENDS.load(device.storage["friends"]) if "friends" in device.storage else ()


def ask(device, name):
    device.act("table-menu")
    device.tap(f"Добавить в друзья: {name}", "Закрыть")


@pytest.fixture
def friends(party, pair):
    """Аня at her table, and Боря, who is reachable, at home."""
    anya, borya = pair
    ask(anya, "Боря")
    borya.tap("Дружить", "Быть на связи")
    anya.tap("Отмена")
    borya.go("/")
    party.wait(15)
    return anya, borya


def invite(anya):
    if not anya.with_class("invite-ways"):
        anya.act("invite")
    anya.tap("Позвать: Боря")


def test_two_guests_become_friends_and_the_host_learns_no_secret(four):
    anya, borya, vera, _ = four
    ask(borya, "Вера")
    assert not friends_of(borya)
    vera.tap("Дружить")
    (his,), (hers,) = friends_of(borya), friends_of(vera)
    assert (his.name, hers.name, his.inbox) == ("Вера", "Боря", hers.outbox)
    assert his.secret not in str(anya.seat.events)
    assert not friends_of(anya)
    assert not borya.lines  # being reachable is a separate choice


def test_asking_each_other_at_the_same_instant_makes_one_friendship(party, pair):
    for device in pair:
        device.act("table-menu")
    for device in pair:
        device.press("Добавить в друзья")
    party.wait(2)
    assert friends_of(pair[0])[0].inbox == friends_of(pair[1])[0].outbox


def test_after_not_now_a_later_request_is_shown_but_not_at_once(party, pair):
    anya, borya = pair
    ask(anya, "Боря")
    party.wait(30)
    borya.tap("Не сейчас")
    ask(anya, "Боря")
    assert "предлагает дружить" not in borya.text
    party.wait(30)
    borya.tap("Дружить")
    assert friends_of(anya)[0].inbox == friends_of(borya)[0].outbox


def test_a_request_that_was_put_off_does_not_come_back_by_itself(party, pair):
    anya, borya = pair
    ask(anya, "Боря")
    borya.tap("Не сейчас")
    party.wait(60)
    assert "предлагает дружить" not in borya.text
    assert not friends_of(anya)


def test_a_change_of_mind_after_declining_needs_no_second_request(party, pair):
    anya, borya = pair
    ask(anya, "Боря")
    borya.tap("Не сейчас")
    ask(borya, "Аня")
    party.wait(2)
    assert friends_of(anya)[0].inbox == friends_of(borya)[0].outbox


def test_during_a_game_a_request_waits_in_the_menu(party, four):
    captain, operative, _ = start_game(party, four)
    ask(operative, captain.seat.name)
    assert not captain.can_press("Дружить")
    captain.act("table-menu")
    captain.tap("Дружить")
    assert friends_of(operative)[0].inbox == friends_of(captain)[0].outbox


def are_friends(one, other):
    return (
        [friend.inbox for friend in friends_of(one)] == [friend.outbox for friend in friends_of(other)] != []
    )


@pytest.mark.parametrize(("asker", "other"), [(0, 1), (1, 0), (1, 2), (2, 1)])
def test_both_have_the_friend_if_the_asker_reloads_before_the_answer(party, four, asker, other):
    ask(four[asker], four[other].seat.name)
    reloaded = four[asker].reload()
    party.wait(15)
    four[other].tap("Дружить")
    assert are_friends(reloaded, four[other])


@pytest.mark.parametrize(("asker", "other"), [(1, 2), (2, 1)])
def test_an_answer_given_while_the_asker_is_gone_counts_once_they_are_back(party, four, asker, other):
    ask(four[asker], four[other].seat.name)
    four[asker].seat.close()
    four[other].tap("Дружить")
    assert not friends_of(four[other])
    reloaded = four[asker].reload()
    party.wait(5)
    assert are_friends(reloaded, four[other])


def test_whoever_said_not_now_is_not_asked_again_by_a_reload(party, pair):
    anya, borya = pair
    ask(anya, "Боря")
    borya.tap("Не сейчас")
    assert "предлагает дружить" not in borya.reload().text


def test_friends_made_during_a_game_are_offered_to_be_reachable_after_it(party, four):
    captain, operative, _ = start_game(party, four)
    ask(operative, captain.seat.name)
    captain.act("table-menu")
    captain.tap("Дружить", "Закрыть")
    operative = operative.reload()
    assert not operative.can_press("Быть на связи")
    four[0].seat.play(End())
    party.wait(1)
    for device in (captain, operative):
        device.tap("Быть на связи")
        assert "waiting" in device.lines
        assert "reachable-offer" not in device.storage


def test_a_reachable_friend_joins_with_one_tap_and_the_inviter_sees_it(party, friends):
    anya, borya = friends
    borya = borya.reload()
    borya.go("/789")
    invite(anya)
    assert "приглашение доставлено" in anya.text
    assert "Аня зовёт вас" in borya.text
    borya.tap("Сесть за стол")
    party.wait(2)
    assert borya.seat.status == "seated"
    assert "уже за столом" in anya.text
    assert not any(party.network.invitation.code.encode() in data for _, data in party.letters)


@pytest.mark.parametrize(
    ("route", "moves"), [("/liar", []), ("/789", ["Брос"]), ("/device", []), ("/solo", [])]
)
def test_accepting_an_invitation_in_the_middle_of_a_game_asks_first(party, friends, route, moves):
    anya, borya = friends
    borya.go(route)
    borya.tap("Играть", *moves)
    game = borya.route
    invite(anya)
    borya.tap("Сесть за стол", "Отмена")
    assert borya.route == game
    assert "идёт за стол" not in anya.text
    borya.tap("Сесть за стол", "Сесть за стол")
    assert borya.route == anya.route


def test_accepting_an_invitation_at_another_table_asks_first(party, friends):
    anya, borya = friends
    table, network = anya.route, party.network.invitation
    borya.seat = None
    borya.go("/table")
    borya.tap("Создать стол")
    party.network.invitation = network
    invite(anya)
    borya.tap("Сесть за стол")
    assert "Уйти из-за этого стола?" in borya.text
    assert borya.route != table


def test_after_not_now_a_new_invitation_rings(friends):
    anya, borya = friends
    invite(anya)
    borya.tap("Не сейчас")
    invite(anya)
    assert "Аня зовёт вас" in borya.text


def test_a_declined_invitation_does_not_ring_again_when_a_relay_repeats_it(party, friends):
    anya, borya = friends
    invite(anya)
    borya.tap("Не сейчас")
    party.publish(*party.letters[0])
    assert "сейчас не может" in anya.text
    assert "зовёт" not in borya.text
    party.wait(1900)
    borya = borya.reload()
    party.publish(*party.letters[0])
    assert "зовёт" not in borya.text


@pytest.mark.parametrize("taps", [["Быть на связи"], ["Удалить из друзей: Аня", "Удалить"]])
def test_otherwise_the_inviter_is_offered_the_link(party, friends, taps):
    anya, borya = friends
    borya.tap("Друзья", *taps)
    assert not borya.lines
    assert not borya.reload().lines
    invite(anya)
    party.wait(12)
    assert "не дошло" in anya.text
    anya.press("Отправить ссылку")
    assert anya.route in anya.effects[-1][0].url


def test_the_inviters_line_closes_by_itself_and_on_leaving(party, friends):
    anya, _ = friends
    invite(anya)
    party.wait(121)
    assert not anya.lines
    invite(anya)
    anya.go("/")
    assert not anya.lines


def test_every_way_of_inviting_carries_the_link_and_not_the_password(party):
    host = party.host(password="тайна")
    host.act("invite")
    link = f"{host.address}#{host.route}" + "/codenames/%D0%90%D0%BD%D1%8F"
    (telegram,) = [node.attributes["href"] for node, _ in walk(host.page) if "target" in node.attributes]
    assert telegram.startswith("https://t.me/share/url?")
    assert parse_qs(urlsplit(telegram).query)["url"] == [link]
    assert "Пароля в ссылке нет" in host.text

    host.press("Поделиться")
    share, reply = host.effects[-1]
    assert isinstance(share, Share)
    assert "тайна" not in share.text
    reply(share.then(False))  # no share sheet here
    copy, _ = host.effects[-1]
    assert isinstance(copy, Copy)
    assert share.url == copy.text == link


def test_the_home_screen_is_quiet_at_first():
    assert not Device().with_class("recent")


def test_recent_tables_are_on_the_home_screen_until_forgotten(party, four):
    table = four[0].route
    home = Device("/", dict(four[1].storage))
    assert "Аня, Вера, Гоша" in home.text
    home.press("Убрать из недавних")
    assert not home.with_class("recent")

    four[2].go("/")
    four[2].press("Аня, Боря, Гоша")
    assert four[2].route == table

    four[0].seat.obey(CloseTable())
    party.wait(2)
    four[3].go("/")
    assert not four[3].with_class("recent")


def test_a_friend_whom_the_storage_refuses_is_not_called_kept(pair):
    anya, borya = pair
    ask(anya, "Боря")
    with refusing_writes(borya):
        borya.tap("Дружить")
    assert not friends_of(borya)
    assert "Аня у вас в друзьях, только пока открыта страница" in borya.text
