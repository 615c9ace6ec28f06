from dataclasses import replace

import pytest
from engine.codenames.settings import Timers

from engine.codenames.actions import EndTurn, NewGame, Open, Sit, Start
from engine.codenames.cards import Colour, Team
from engine.codenames.players import Role
from engine.codenames.turns import Pause
from engine.codenames.view import Over, Playing
from tests.support.codenames import WORDS, Table
from tests.support.desks import NAMES, Desks
from tests.support.device import text_of
from ui.core.effects import Cue, Sound
from ui.words import packs
from ui.words.lists.saves import LISTS, WordList
from ui.words.saves import USED_WORDS


def playing(*extra, **options):
    table = Table.playing(*extra, **options)
    return table, Desks(table)


@pytest.fixture
def lobby():
    table = Table(*NAMES)
    return table, Desks(table)


def sounds(device):
    return [effect.cue for effect, _ in device.effects if isinstance(effect, Sound)]


def test_the_lobby_says_why_the_game_cannot_start():
    table = Table(*NAMES)
    for who in ("rc", "ro", "bc"):
        table.do(who, Sit(Team.RED))
    desks = Desks(table)
    assert "В каждой команде нужны хотя бы двое" in desks["rc"].text
    assert "В каждой команде нужны хотя бы двое" in desks["bo"].text
    assert not desks["rc"].can_press("Начать игру")


def test_new_game_ten_times_repeats_no_word_and_keeps_the_settings(lobby):
    table, desks = lobby
    host, seen = desks["rc"], []
    host.press("45")
    for _ in range(10):
        host.press("Начать игру")
        seen += [card.word for card in table.stage.cards]
        for control in ("Меню игры", "Новая игра", "Новая игра"):
            host.press(control)
    assert len(set(seen)) == 250
    assert table.room.settings.timers == Timers(clue=45)


def test_a_choice_of_too_few_words_is_refused_with_the_count(lobby):
    _, desks = lobby
    host = desks["rc"]
    host.storage[LISTS.key] = LISTS.dump((WordList("Дача", WORDS[:7]),))
    for control in ("Выбрать", "Обычный", "Дача", "Готово"):
        host.press(control)
    assert "Выбрано 7 слов, а нужно 25." in host.text
    assert not host.can_press("Начать игру")


def test_a_list_typed_in_the_lobby_is_kept_and_played_alone(lobby):
    table, desks = lobby
    host = desks["rc"]
    for control in ("Выбрать", "Обычный", "Новый список"):
        host.press(control)
    host.type("Слова", ", ".join(WORDS))
    for control in ("Сохранить", "Готово", "Начать игру"):
        host.press(control)
    assert {card.word for card in table.stage.cards} == set(WORDS)


def test_all_packs_never_include_the_adult_one(lobby):
    table, desks = lobby
    desks["rc"].press("Выбрать")
    desks["rc"].press("Все наборы")
    assert table.room.settings.words.packs == packs.RUSSIAN_FAMILY.keys()
    assert not table.room.settings.words.adult


def test_the_childrens_preset_replaces_the_whole_choice_and_a_second_press_undoes_it(lobby):
    table, desks = lobby
    for control in ("Выбрать", "Английский", "Детям"):
        desks["rc"].press(control)
    words = table.room.settings.words
    assert words.levels == {1}
    assert {"ru/general", "ru/childhood"} <= words.packs <= packs.RUSSIAN_FAMILY.keys()
    desks["rc"].press("Детям")
    assert table.room.settings.words.packs == {"ru/general"}
    assert table.room.settings.words.levels == {1, 2, 3}


def test_a_level_narrows_the_packs(lobby):
    table, desks = lobby
    for control in ("Выбрать", "Простые", "Средние", "Готово", "Начать игру"):
        desks["rc"].press(control)
    (general,) = desks["rc"].app._front.model.model.picker.dealer.stock.values()
    assert {dict(general)[card.word] for card in table.stage.cards} == {3}


def test_the_age_question_shows_who_has_yet_to_answer(lobby):
    _, desks = lobby
    for control in ("Выбрать", "18+", "Готово", "Да, есть 18"):
        desks["rc"].press(control)
    desks["bo"].press("Нет")
    assert "Ждём ответа: Рома, Белла" in desks["rc"].text
    assert "Младше 18: Боря" in desks["rc"].text


def test_one_tap_only_marks_a_card_with_the_players_name_and_a_second_control_opens_it():
    table, desks = playing()
    table.clue()
    who, word = table.operative, WORDS[0]
    desks[who].press(word)
    assert not table.stage.cards[0].opened
    assert [text_of(mark) for mark in desks["bc"].with_class("card-mark")] == [NAMES[who]]
    desks[who].press(f"Открыть «{word}»")
    assert table.stage.cards[0].opened


def test_a_captains_tap_opens_nothing_and_nobody_sees_it():
    table, desks = playing()
    before = table.room
    desks[table.captain].press(WORDS[0])
    desks[table.captain].press(WORDS[1])
    assert table.room is before
    desks[table.captain].type("Подсказка", "намёк")
    desks[table.captain].press("Дать подсказку")
    assert (table.stage.turn.clue.number, table.stage.turn.clue.meant) == (2, (0, 1))
    assert table.view(table.operative).stage.turn.clue.meant == ()


def test_a_closed_word_is_refused_with_the_reason_and_a_shared_root_only_warned_of():
    table, desks = playing()
    captain = desks[table.captain]
    captain.type("Подсказка", "елка")
    captain.press("Дать подсказку")
    assert "Это слово лежит на поле." in captain.text
    captain.type("Подсказка", "котёнок")
    captain.press("Дать подсказку")
    assert "Тот же корень, что «кот»?" in captain.text
    assert table.stage.turn.clue is None
    captain.press("Всё же дать")
    assert "Капитан молчит" in captain.text


@pytest.mark.parametrize(("typed", "number"), [("океан.", 1), ("океан 3", 3), ("океан ∞", None)])
def test_the_form_forgives_a_full_stop_and_reads_a_typed_number(typed, number):
    table, desks = playing()
    captain = desks[table.captain]
    captain.type("Подсказка", typed)
    captain.press("Дать подсказку")
    assert (table.stage.turn.clue.word, table.stage.turn.clue.number) == ("океан", number)


def test_a_half_typed_clue_survives_a_new_view():
    table, desks = playing()
    captain = desks[table.captain]
    captain.type("Подсказка", "оке")
    table.arrive("late")
    desks.sync()
    assert captain.with_class("input")[0].attributes["value"] == "оке"


@pytest.mark.parametrize("who", ["ro", "fan", "tv"])
def test_another_key_draws_the_very_same_page_for_all_but_captains(who):
    table = Table.playing()
    table.displays.add("tv")
    table.arrive("fan", "tv")
    table.clue()
    page, game = Desks(table)[who].page, table.room.game
    deal = replace(game.deal, key=game.deal.key[::-1])
    table.room = replace(table.room, game=replace(game, deal=deal))
    assert Desks(table)[who].page == page


def test_a_captain_alone_has_the_list_of_remaining_words():
    table, desks = playing()
    own = sorted(WORDS[card] for card in table.closed(Colour.BLUE))
    assert ", ".join(own) in desks["bc"].text
    assert not desks["bo"].with_class("team-words")


def test_the_last_ten_seconds_warn_whoever_has_the_move():
    table, desks = playing(timers=Timers(clue=30))
    captain, operative = desks[table.captain], desks[table.operative]
    desks.wait(19)
    assert not captain.with_class("urgent")
    desks.wait(3)
    assert text_of(operative.with_class("urgent")[0]) == "0:09"
    assert (sounds(captain), sounds(operative)) == ([Cue.TICK] * 2, [])


def test_the_host_replaces_a_captain_who_is_away_after_being_asked():
    table = Table.playing("bo2")
    table.away.add("bc")
    table.gather()
    host = Desks(table)["rc"]
    assert "Белла нет связи" in host.text
    host.press("Меню игры")
    host.app.send(
        "#1", [b for b in host.with_class("button") if "Сменить" in text_of(b)][1].handlers["click"]
    )
    host.press("bo2")
    assert table.player("bc").role is Role.CAPTAIN
    host.press("Назначить")
    assert (table.player("bo2").role, table.stage.pause) == (Role.CAPTAIN, Pause.NEW_CAPTAIN)


@pytest.mark.parametrize("control", ["Новая игра", "Закончить без победителя", "Уйти в зрители"])
def test_what_spoils_a_game_asks_first(control):
    table, desks = playing()
    before = table.room
    for name in ("Меню игры", control, "Отмена"):
        desks["rc"].press(name)
    assert table.room is before
    assert isinstance(table.stage, Playing)


def test_after_the_game_everyone_has_the_key_and_the_recap():
    table, desks = playing()
    table.clue(2)
    table.open(Colour.ASSASSIN)
    assert isinstance(table.stage, Over)
    assert all("data-colour" in card.attributes for card in desks["bo"].with_class("card"))
    desks["bo"].press("Ход партии")
    recap = text_of(desks["bo"].with_class("code-recap")[0])
    assert "намёк" in recap
    assert "убийца" in recap


def test_a_card_that_the_captain_counted_is_let_go_once_it_is_open():
    table, desks = playing(timers=Timers(clue=30))
    captain, card = desks[table.captain], table.closed(Colour.NEUTRAL)[0]
    captain.press(WORDS[card])
    desks.wait(30)
    table.clue()
    table.do(table.operative, Open(card))
    desks.sync()
    assert captain.can_press("Дать подсказку")
    assert not captain.with_class("chosen")


def test_a_card_chosen_before_an_absence_is_not_ready_to_open_in_a_later_turn():
    table, desks = playing()
    table.clue()
    desks[table.operative].press("мост")
    for _ in Team:
        table.do(table.operative, EndTurn())
        table.clue()
    desks.sync()
    assert not desks[table.operative].can_press("Открыть")


def test_someone_away_between_two_boards_starts_the_second_afresh_and_remembers_its_words():
    table, desks = playing()
    guest = desks["bo"]
    guest.press("Меню игры")
    table.do("rc", NewGame())
    table.do("rc", Start(tuple(f"пра{word}" for word in WORDS)))
    desks.sync()
    assert not guest.with_class("sheet")
    assert len(USED_WORDS.load(guest.storage[USED_WORDS.key])) == 50


def test_the_host_is_warned_before_making_the_only_operative_a_captain():
    host = playing()[1]["rc"]
    for control in ("Меню игры", "Сменить капитана", "Рома"):
        host.press(control)
    assert "Отгадывать будет некому" in host.text
