"""A table that starts on a big screen, and is run from the first phone."""

from random import Random

import pytest

from engine.room.actions import AddPerson, ChooseGame, Dismiss, Start
from net.finding import pairing
from net.table.commands import CloseTable, Remove, SetPassword
from tests.support.device import asked, walk
from tests.support.games import support
from tests.support.room import offered, words
from ui.core.effects import Sound
from ui.core.site_status import SiteStatus
from ui.play import catalogue
from ui.table.voice.texts import UNBLOCK


def attribute(device, name):
    return next((node.attributes[name] for node, _ in walk(device.page) if name in node.attributes), None)


def scan(tv, name):
    phone = tv.party.open(attribute(tv, "data-table-link").partition("#")[2])
    phone.type("Ваше имя", name)
    phone.tap("Сесть за стол")
    tv.party.wait(1)
    return phone


@pytest.fixture
def tv(party):
    return party.open("/screen")


@pytest.fixture
def phones(tv):
    return scan(tv, "Аня"), scan(tv, "Боря")


def test_the_screen_holds_the_table_and_the_first_to_join_has_the_controls(tv, phones):
    anya, borya = phones
    assert tv.seat.is_host
    assert tv.route.endswith("/tv")
    assert tv.with_class("qr")
    assert [person.name for person in tv.seat.sight.room.company] == ["Аня", "Боря"]
    assert "Игрой управляет Аня" in tv.text
    assert [attribute(each, "data-game") is not None for each in (tv, anya, borya)] == [False, True, False]


def test_the_screen_shows_every_game_until_someone_comes(tv):
    assert len(tv.with_class("lid")) == len(catalogue.NAMES)
    scan(tv, "Аня")
    assert len(tv.with_class("lid")) == 1


def test_the_menu_counts_people_with_no_phone_and_not_the_screen(tv, phones):
    anya, borya = phones
    for name in ("Бабушка", "Дед"):
        anya.seat.play(AddPerson(name))
    tv.party.wait(1)
    borya.tap("Стол")
    assert "За столом: 4" in borya.text
    assert "Аня, Бабушка и Дед" in borya.text


def test_the_leader_is_told_that_it_is_the_screen_that_has_gone(tv, phones):
    tv.go("/")
    tv.party.wait(20)
    assert "Ждём большой экран" in phones[0].text


def test_a_reload_of_the_screen_keeps_the_table_and_its_leader(tv, phones):
    tv = tv.reload()
    tv.party.wait(10)
    assert tv.seat.is_host
    assert "Игрой управляет Аня" in tv.text
    assert attribute(tv, "data-digits")


def test_the_controls_are_passed_on_with_the_powers(tv, phones):
    anya, borya = phones
    anya.tap("Стол", "Передать управление: Боря", "Передать управление")
    assert "Игрой управляет Боря" in tv.text
    assert tv.seat.is_host
    assert not anya.can_press("Закрыть стол")
    borya.tap("Стол", "Удалить: Аня", "Удалить")
    assert anya.seat.status == "removed"


def test_anyone_may_take_the_controls_from_a_leader_who_is_away_and_only_then(tv, phones):
    anya, borya = phones
    assert not borya.can_press("Взять управление")
    anya.go("/")
    tv.party.wait(1)
    borya.tap("Взять управление")
    assert "Игрой управляет Боря" in tv.text


def test_the_leader_keeps_the_door(tv, phones):
    anya, borya = phones
    anya.tap("Стол", "Спрашивать")
    vera = scan(tv, "Вера")
    assert ("Вера просится" in anya.text, "Вера" in borya.text) == (True, False)
    anya.tap("Пустить")
    assert vera.seat.status == "seated"


def test_the_leader_sets_a_password_that_outlives_the_screen_and_takes_it_off(party, tv, phones):
    anya, borya = phones
    anya.tap("Стол")
    anya.type("Пароль", "сезам ")
    anya.tap("Поставить пароль")
    assert anya.texts("table-password") == ["сезам"]
    assert "сезам" not in tv.text
    vera = scan(tv, "Вера")
    tv.seat.close()
    party.wait(35)
    borya.tap("Принять стол", "Стол")
    party.wait(30)
    assert (vera.seat.status, borya.texts("table-password")) == ("password_needed", ["сезам"])
    vera.type("Пароль", "сезам")
    vera.tap("Войти")
    assert vera.seat.status == "seated"
    borya.tap("Снять пароль")
    assert party.guest(borya, "Гоша").seat.status == "seated"


def test_the_leader_closes_the_table(tv, phones):
    phones[0].tap("Стол", "Закрыть стол", "Закрыть стол")
    assert {each.seat.status for each in (tv, *phones)} == {"closed"}


def test_the_host_refuses_the_powers_to_anyone_else(party, tv, phones):
    anya, borya = phones
    for power in (Remove(anya.id), SetPassword("мак", "мак"), CloseTable()):
        borya.seat.peer._send(power)
    party.wait(1)
    assert borya.seat.refusals == ["not_host"] * 3
    assert (anya.seat.status, tv.seat.roster.private, borya.seat.snapshot.door) == ("seated", False, None)


def test_a_screen_counts_towards_a_majority_only_while_it_hosts(party, tv, phones):
    anya, borya = phones
    assert tv.seat.roster.voters == {each.seat.device for each in (tv, *phones)}
    tv.seat.close()
    party.wait(35)
    borya.tap("Принять стол")
    tv = tv.reload()
    party.wait(20)
    assert (tv.seat.status, tv.seat.is_host, attribute(tv, "data-digits")) == ("seated", False, None)
    assert tv.seat.roster.voters == {anya.seat.device, borya.seat.device}
    assert borya.seat.snapshot.seen.leads


def test_the_digits_stay_up_and_the_leader_compares_the_word(party, tv, phones):
    anya, borya = phones
    first = attribute(tv, "data-digits")
    tv.time += pairing.LIFETIME
    party.wait(6)
    assert attribute(tv, "data-digits") not in (first, None)
    vera = party.open("/join")
    vera.type("Ссылка или код", attribute(tv, "data-digits"))
    vera.type("Ваше имя", "Вера")
    vera.tap("Войти")
    party.wait(3)
    assert vera.texts("check-word") == tv.texts("check-word") == anya.texts("check-word") != []
    assert not borya.texts("check-word")
    anya.tap("Пустить")
    party.wait(2)
    assert (vera.seat.status, anya.texts("check-word")) == ("seated", [])


def heard(device):
    return [sound for sound in asked(device, Sound) if not sound.felt_only]


def test_in_one_room_there_is_no_call_or_chat_and_only_the_screen_makes_sounds(party, tv, phones):
    anya, borya = phones
    assert not any(each.can_press(name) for each in phones for name in ("Микрофон", "Чат"))
    anya.seat.play(ChooseGame("seven_eight_nine"))
    party.wait(1)
    tv.effects.clear()
    anya.act("start")
    next(each for each in phones if each.id in tv.seat.standing.awaited).act("roll")
    party.wait(3)
    assert heard(tv)
    assert asked(borya, Sound)
    assert not heard(anya) + heard(borya)


def test_a_screen_that_may_not_play_sounds_yet_asks_for_a_click(tv):
    assert not tv.can_press(UNBLOCK.ru)
    tv.app.set_site(SiteStatus(untouched=True))
    assert tv.can_press(UNBLOCK.ru)


def test_gathering_in_one_room_switches_every_microphone_off_for_good(pair):
    host, guest = pair
    guest.act("microphone")
    assert guest.plan.capture
    assert host.hears
    host.tap("Мы в одной комнате")
    assert not (guest.plan.capture)
    assert not (host.hears)
    assert not (guest.can_press("Микрофон"))
    host.tap("Мы в одной комнате")
    assert guest.can_press("Микрофон")
    assert not guest.plan.capture


def test_the_screen_can_be_its_rooms_camera_and_microphone_during_a_game(party, tv, phones):
    anya, borya = phones
    anya.tap("Мы в одной комнате")
    anya.seat.play(ChooseGame("seven_eight_nine"))
    party.wait(1)
    anya.act("start")
    tv.tap("Стол", "Звонок", "Микрофон", "Камера")
    borya.act("microphone")
    assert (borya.hears, tv.hears) == ({tv.id}, {borya.id})
    assert attribute(borya, "data-picture") == tv.id


def outline(node):
    """All but the clocks, which two screens read at different moments."""
    if isinstance(node, str):
        return node
    is_clock = node.attributes.get("role") == "timer"
    return None if is_clock else (node.tag, dict(node.attributes), [*map(outline, node.children)])


@pytest.mark.parametrize("game", catalogue.NAMES)
def test_the_screen_that_holds_every_secret_shows_what_a_display_with_none_does(party, tv, game):
    """With as few people as the game takes, so that the screen runs bots wherever there are any."""
    rng, people = Random(0), [scan(tv, "Аня")]
    other, leader = party.open(tv.route), people[0].seat
    leader.play(ChooseGame(game))
    party.wait(1)
    leader.play(support(game).OPTIONS[0])
    party.wait(1)
    while not leader.sight.in_game:
        assert len(people) < 6, leader.refusals
        leader.play(Start(words(leader.sight, rng)))
        party.wait(1)
        people += [] if leader.sight.in_game else [scan(tv, f"Гость {len(people)}")]
    for _ in range(8):
        if moves := [(each.seat, move) for each in people for move in offered(each.seat.sight, rng)]:
            seat, move = rng.choice(moves)
            seat.obey(move)
        party.wait(1)
        if tv.seat.moment == other.seat.moment:
            shown = [each.with_class("stage")[0].children[1] for each in (tv, other)]
            assert tv.seat.sight.views == other.seat.sight.views
            assert outline(shown[0]) == outline(shown[1])


def test_an_invitation_offers_a_microphone_only_where_there_is_a_call(tv, phones):
    def invitation():
        return tv.party.open(attribute(tv, "data-table-link").partition("#")[2]).text

    assert catalogue.box(catalogue.NAMES[0]).pitch.ru in invitation()
    assert "микрофон" not in invitation()
    phones[0].act("together")
    tv.party.wait(1)
    assert "Сесть с микрофоном" in invitation()


def test_people_differ_in_colour_on_every_screen_and_keep_it(tv, phones):
    def inks(device):
        return {each.children[0]: each.attributes["data-ink"] for each in device.with_class("avatar")}

    leader = phones[0].seat
    for name in ("Вера", "Гоша", "Даша", "Ева", "Женя", "Зоя"):
        leader.play(AddPerson(name))
    tv.party.wait(1)
    before = inks(tv)
    assert len(set(before.values())) == 8
    leader.play(Dismiss(leader.sight.here[1]))
    leader.play(ChooseGame("telephone"))
    newcomer = scan(tv, "Ия")
    before["И"] = before.pop("В")
    assert inks(tv) == inks(newcomer) == before
