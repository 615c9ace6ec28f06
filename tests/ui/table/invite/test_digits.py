"""Joining without a link."""

import pytest

from net.finding import pairing
from net.finding.pairing import Commit, HostOffer, Reveal
from tests.support import digits_load
from tests.support.digits_load import join_by_digits, show_code
from tests.support.network import Network
from tests.support.relays import Server, one_room
from tests.support.social_device import Party
from ui.friends.effects import Heard, Online


@pytest.fixture
def host(party):
    return show_code(party)


def digits(host):
    return host.texts("join-digits")[0]


def knock(party, typed, name="Боря"):
    guest = party.open("/")
    guest.press("Войти")
    guest.type("Ссылка или код", typed)
    guest.type("Ваше имя", name)
    guest.tap("Войти")
    return guest


def test_the_host_lets_in_someone_whose_screen_shows_the_same_word(party, host):
    guest = knock(party, digits(host))
    assert guest.texts("check-word") == host.texts("check-word") != []
    party.wait(60)
    assert guest.route == "/join"
    host.tap("Пустить")
    party.wait(2)
    assert (guest.route, guest.seat.status) == (host.route, "seated")
    assert not any(party.network.invitation.code.encode() in data for _, data in party.letters)


def test_each_person_is_approved_apart_with_a_word_of_their_own(party, host):
    first, second = knock(party, digits(host)), knock(party, digits(host), "Вера")
    assert host.texts("check-word") == first.texts("check-word") + second.texts("check-word")
    assert len(set(host.texts("check-word"))) == 2
    host.tap("Отказать", "Пустить")
    assert "вас не пустил" in first.text
    assert (first.route, second.route) == ("/join", host.route)


def test_a_tv_needs_no_name(party, host):
    tv = party.open("/join")
    tv.type("Ссылка или код", digits(host))
    tv.tap("Подключить как экран", "Войти")
    host.tap("Пустить")
    assert tv.route == f"{host.route}/tv"


@pytest.mark.parametrize("ending", ["closed", "expired", "wrong"])
def test_a_code_works_only_while_shown_and_for_ten_minutes(party, host, ending):
    code = digits(host)
    if ending == "closed":
        host.tap("Закрыть", "Позвать")
    elif ending == "expired":
        party.wait(pairing.LIFETIME)
    guest = knock(party, f"{(int(code.replace(' ', '')) + (ending == 'wrong')) % 10**6:06}")
    party.wait(20)
    assert "никто не отвечает" in guest.text
    assert not host.with_class("check-word")


def test_a_lost_letter_is_sent_again(party, host, monkeypatch):
    publish, count = party.publish, iter(range(1000))
    monkeypatch.setattr(party, "publish", lambda *letter: next(count) in (0, 2, 7) or publish(*letter))
    guest = knock(party, digits(host))
    party.wait(9)
    host.tap("Пустить")
    party.wait(20)
    assert guest.route == host.route


def tell(device, letter):
    (meeting,), reply = device.lines["digits"]
    reply(Heard(meeting, letter))


def test_a_code_whose_tries_all_came_to_nothing_is_withdrawn(party, host):
    for number in range(pairing.MAX_TRIES + 5):
        tell(host, Commit(f"{number:032}", "Бот"))
    requests = host.app._front.model.social.inviting.code.requests.values()
    assert sum(request.own is not None for request in requests) == pairing.MAX_TRIES
    party.wait(pairing.SILENCE + 5)
    assert "отменён" in host.text
    party.wait(pairing.PATIENCE + 5)
    assert "digits" not in host.lines


def test_a_request_goes_when_its_guest_has_and_comes_back_with_them(party, host):
    guest = knock(party, digits(host))
    party.devices.remove(guest)  # a locked phone
    party.wait(pairing.SILENCE + 5)
    assert not host.can_press("Пустить")
    party.devices.append(guest)
    party.wait(20)
    assert host.texts("check-word") == guest.texts("check-word")


def test_silence_after_the_check_word_is_not_blamed_on_the_digits(party, host):
    guest = knock(party, digits(host))
    party.devices.remove(host)
    for seconds in (30, pairing.PATIENCE):
        party.wait(seconds)
        assert "хозяин стола перестал отвечать" in guest.texts("problem")[0]
    assert guest.can_press("Войти")


def test_closing_the_dialog_keeps_a_lost_yes_and_tells_the_rest_no(party, host, monkeypatch):
    first, second = knock(party, digits(host)), knock(party, digits(host), "Вера")
    with monkeypatch.context() as lossy:
        lossy.setattr(party, "publish", lambda *_letter: None)
        host.tap("Пустить", "Закрыть")
    party.wait(20)
    assert (first.route, "вас не пустил" in second.text) == (host.route, True)


def test_with_no_relay_a_guest_is_pointed_to_wi_fi_or_one_device(party):
    guest = knock(party, "123456")
    guest.lines["digits"][1](Online(False))
    assert "Wi-Fi или играйте на одном устройстве" in guest.text


@pytest.mark.parametrize(
    "servers",
    [one_room(), one_room(says_so=False, freezes_after=16_000), [Server(per_minute=60, one_address=True)]],
    ids=["published", "silent and freezing", "one relay"],
)
def test_twenty_guests_behind_one_address_are_all_let_in(servers):
    assert join_by_digits(servers, 20, sitting=False).failed == 0


def test_a_letter_is_answered_once_and_a_host_on_one_relay_is_found():
    servers = one_room()
    party = Party(Network(servers=servers))
    host = show_code(party)
    guest = digits_load.knock(party, digits(host))
    party.wait(60)
    letters = [who for server in servers for _, who in server.published]
    assert letters.count(host.radio) <= letters.count(guest.radio) <= 10
    for server in servers[1:]:
        server.blocked.add(host.radio)
    late = digits_load.knock(party, digits(host), "Вера")
    party.wait(20)
    assert late.texts("check-word")[0] in host.texts("check-word")


def test_neither_side_can_choose_its_half_of_the_key_after_seeing_the_others(party, host):
    guest = knock(party, digits(host))
    word = guest.texts("check-word")
    tell(host, Reveal("12345"))
    tell(guest, HostOffer(pairing.commitment(guest.app._front.model.attempt.own.public), "12345"))
    assert guest.texts("check-word") == host.texts("check-word") == word


def test_only_the_host_can_show_a_code(party, host):
    guest = party.guest(host, "Боря")
    guest.act("invite")
    assert not guest.can_press("Показать код")


@pytest.mark.parametrize(
    "pasted", ["{link}", " Сыграем? {link}/codenames/Ann. Жду!", "{link}?from=chat", "{code}", "«{link}»"]
)
def test_a_pasted_link_opens_its_table(party, host, pasted):
    code = party.network.invitation.code
    assert knock(party, pasted.format(link=f"{host.address}#{host.route}", code=code)).route == host.route


@pytest.mark.parametrize("typed", ["", "12345", "1234567", "https://example.test/#/table/abc", "a" * 60])
def test_anything_else_is_refused_with_what_is_needed(party, typed):
    assert "шесть цифр" in knock(party, typed).texts("problem")[0]
