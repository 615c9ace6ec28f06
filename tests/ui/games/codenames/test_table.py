"""The word game at a table, through its controls, on the made-up network."""

import pytest

from engine.codenames.cards import Colour, Team
from engine.codenames.options import Timers
from engine.codenames.turns import Pause
from tests.support.codenames import WORDS, Party, word_of
from tests.support.device import asked, name_of, text_of
from tests.support.network import Network
from tests.support.table_device import create, join, wait
from ui.core.effects import Cue, Sound


@pytest.fixture
def party():
    return Party().start()


def texts(device, name):
    return [text_of(node) for node in device.with_class(name)]


def colours_shown(device):
    return sum("data-colour" in card.attributes for card in device.with_class("card"))


def test_a_lone_host_fills_up_with_bots_and_starts_in_one_tap():
    host = create(Network(), route="/table/codenames")
    host.press("Добрать ботами и начать")
    host.wait(1)
    assert (len(host.with_class("card")), len(host.with_class("player"))) == (25, 4)


def test_the_host_moves_someone_and_the_captain_whose_seat_it_was_stays_in_the_team():
    party = Party()
    party.press(party.host, "Пересадить: Вера", "Стать капитаном")
    assert [each.captain for each in party.start().sight.standing.seats if each.team == 0] == [False, True]


def test_a_captain_alone_has_the_key_and_the_list_of_remaining_words(party):
    assert [colours_shown(device) for device in party.devices] == [25, 25, 0, 0, 0]
    own = sorted(card.word for card in party.game.cards if card.colour is Colour.BLUE)
    assert [texts(party.devices[n], "team-words") for n in (1, 3)] == [["Ваши слова" + ", ".join(own)], []]


def test_one_tap_only_marks_a_card_with_the_players_name_and_a_second_control_opens_it(party):
    party.clue()
    party.press(operative := party.operative, WORDS[0])
    assert (party.game.cards[0].opened, texts(party.host, "card-mark")) == (False, [operative.seat.name])
    party.press(operative, f"Открыть «{WORDS[0]}»")
    assert party.game.cards[0].opened


def test_a_captains_taps_count_cards_and_a_waiting_operatives_note_them_and_nobody_sees_either(party):
    before = party.devices[3].page
    party.press(party.captain, *WORDS[:2])
    party.press(party.devices[2], WORDS[0])
    assert (party.devices[3].page, len(party.devices[2].with_class("noted"))) == (before, 1)
    party.clue()
    assert (party.game.turn.clue.number, party.game.turn.clue.meant) == (2, (0, 1))


def test_a_closed_word_is_refused_with_the_reason_and_a_shared_root_only_warned_of(party):
    party.clue("елка")
    assert "Это слово лежит на поле." in party.captain.text
    party.clue("котёнок")
    assert "Тот же корень, что «кот»?" in party.captain.text
    party.press(party.captain, "Всё же дать")
    assert "Капитан молчит" in party.captain.text


@pytest.mark.parametrize(("typed", "number"), [("океан.", 1), ("океан 3", 3), ("океан ∞", None)])
def test_the_form_forgives_a_full_stop_and_reads_a_typed_number(party, typed, number):
    party.clue(typed)
    assert (party.game.turn.clue.word, party.game.turn.clue.number) == ("океан", number)


def test_a_half_typed_clue_survives_a_latecomer_who_takes_a_seat(party):
    party.captain.type("Подсказка", "оке")
    party.devices.append(late := join(party.host, "Даша"))
    party.wait()
    party.press(late, "Синие")
    assert len(party.game.members(Team.BLUE)) == 3
    assert party.captain.with_class("input")[0].attributes["value"] == "оке"


def test_a_latecomer_relieves_a_bot_captain_after_being_asked(party):
    party.press(party.host, "Меню игры", "Сменить капитана", "Бот", "Назначить")
    party.devices.append(late := join(party.host, "Даша"))
    party.wait()
    party.press(late, "Сесть вместо бота", "Сесть")
    assert (colours_shown(late), party.sight.standing.bots) == (25, set())


def test_the_last_ten_seconds_warn_whoever_has_the_move_and_a_counted_card_is_let_go_once_open():
    party = Party(Timers(clue=30)).start()
    captain, operative = party.captain, party.operative
    captain.press(word_of(party.game, Colour.NEUTRAL))
    party.wait(22)
    assert operative.with_class("urgent")
    assert [Sound(Cue.TICK) in asked(each, Sound) for each in (captain, operative)] == [True, False]
    party.wait(9)
    party.clue()
    party.open(Colour.NEUTRAL)
    assert captain.can_press("Дать подсказку")
    assert not captain.with_class("chosen")


def test_the_host_is_asked_and_warned_before_making_the_only_operative_a_captain(party):
    party.press(party.host, "Меню игры", "Сменить капитана", "Вера")
    assert "Отгадывать будет некому" in party.host.text
    assert party.game.pause is None
    party.press(party.host, "Назначить")
    assert (party.game.pause, colours_shown(party.devices[2])) == (Pause.NEW_CAPTAIN, 25)
    assert "уже видели секрет" in party.host.text


@pytest.mark.parametrize("control", ["Закончить партию", "Уйти в зрители"])
def test_what_spoils_a_game_asks_first(party, control):
    before = party.game
    party.press(party.host, "Меню игры", control, "Отмена")
    assert party.game == before


def test_the_result_shows_the_key_the_winners_the_best_clue_the_fatal_card_and_what_was_meant(party):
    losers, game = (party.captain, party.operative), party.game
    own, assassin = (word_of(game, colour) for colour in (game.turn.team.colour, Colour.ASSASSIN))
    party.captain.press(own)
    party.clue()
    party.open(game.turn.team.colour)
    party.open(Colour.ASSASSIN)
    party.wait(4)
    tv = party.devices[-1]
    assert colours_shown(tv) == 25
    assert all(
        (each.seat.name in texts(tv, "code-winners")[0]) != (each in losers) for each in party.devices[:4]
    )
    assert all(part in texts(tv, "code-facts")[0] for part in ("намёк", own, assassin))
    assert f"Загадано: {own}" in tv.text
    party.press(party.host, "Реванш")
    assert [colours_shown(device) for device in party.devices] == [0, 0, 25, 25, 0]


def test_a_chosen_card_is_not_ready_to_open_in_a_later_turn(party):
    party.clue()
    party.press(party.operative, "мост", "Закончить ход")
    party.clue()
    party.press(party.operative, "Закончить ход")
    party.clue()
    assert not party.operative.can_press("Открыть")


def test_no_card_takes_a_tap_while_the_host_is_away_and_a_chosen_one_stays_chosen(party):
    party.clue()
    party.press(operative := party.operative, WORDS[0])
    party.host.seat.close()
    operative.network.until(lambda: operative.seat.snapshot.status == "host_away", within=40)
    assert all("aria-disabled" in card.attributes for card in operative.with_class("card"))
    party.host = party.devices[0] = party.host.reload()
    party.wait(20)
    party.press(operative, f"Открыть «{WORDS[0]}»")
    assert party.game.cards[0].opened


def test_a_phone_that_a_captain_shares_has_the_cover_the_code_and_the_one_tap_clue():
    host = create(Network(), route="/table/codenames")
    guest = join(host, "Боря")
    for device in (host, guest):
        device.press("Игрок без телефона")
    wait([host, guest], 1)
    for control in ("По устройствам", "Играть"):
        host.press(control)
        wait([host, guest], 1)
    for device in (host, guest):
        assert (len(device.with_class("qr")), colours_shown(device)) == (1, 0)
        device.press("Готово")
    mover, other = (host, guest) if host.can_press("Сказано вслух") else (guest, host)
    other.press("Ключ")
    word = name_of(mover.with_class("card")[0])
    mover.press(word)
    wait([host, guest], 1)
    assert (colours_shown(mover), colours_shown(other), len(other.with_class("marked"))) == (0, 25, 1)
    assert mover.can_press(f"Открыть «{word}»")
