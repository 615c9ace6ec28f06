"""Joining without a link."""

import pytest

from net.finding import pairing
from net.finding.pairing import Commit, HostOffer, Reveal
from ui.friends.effects import Heard


@pytest.fixture
def host(party):
    host = party.host()
    host.act("invite")
    host.act("show-digits")
    return host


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
    party.wait(9)
    assert guest.route == host.route


def tell(device, letter):
    (meeting,), reply = device.lines["digits"]
    reply(Heard(meeting, letter))


def test_a_code_that_is_tried_too_often_is_withdrawn(host):
    for number in range(pairing.MAX_REQUESTS + 1):
        tell(host, Commit(f"{number:032}", "Бот"))
    assert "отменён" in host.text
    assert "digits" not in host.lines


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
