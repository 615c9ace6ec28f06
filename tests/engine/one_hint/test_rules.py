from dataclasses import replace

import pytest

from base.errors import Refused
from base.game import Refusal
from engine.one_hint.room import (
    Accept,
    Answer,
    GoOnWithout,
    HintRefusal,
    NewGame,
    NextWord,
    ShowHints,
    Start,
    Strike,
    Write,
    score,
)
from engine.one_hint.rules import RULES
from engine.seating import SeatRefusal
from engine.words.choice import ChooseWords, ConfirmAge, WordChoice
from engine.words.refusals import WordRefusal
from tests.support.codenames import WORDS
from tests.support.one_hint import Table


def refusal(table, who, action):
    with pytest.raises(Refused) as refused:
        table.play(who, action)
    return refused.value.reason


def about(word, people=4):
    table = Table(people).start()
    table.state = replace(table.state, room=replace(table.room, current=replace(table.round, word=word)))
    return table


def hints_seen(table, who):
    return [hint.word for hint in table.view(who).room.current.hints if hint.word]


def test_three_to_eight_play_and_bots_count():
    assert refusal(Table(2), "Аня", Start(WORDS)) is SeatRefusal.TOO_FEW_PLAYERS
    assert len(Table(1, bots=2).start().room.seating.seats) == 3
    assert len(Table(9).start().room.seating.seats) == 8


def test_thirteen_different_words_are_played_and_the_guesser_changes_with_each():
    table = Table().start()
    while not table.room.is_over:
        table.finish_round()
    assert [each.guesser for each in table.room.past] == [*table.ids * 4][:13]
    assert len({each.word for each in table.room.past}) == score(table.room.past) == 13


def test_neither_the_guesser_nor_the_tv_sees_the_word_until_it_is_answered():
    table = about("ёж")
    assert [table.view(who).room.current.word for who in ("Аня", "tv", "Боря")] == ["", "", "ёж"]
    table.answer("")
    assert table.view("Аня").room.current.word == table.view("tv").room.current.word == "ёж"


def test_a_hint_is_secret_until_all_are_written_and_is_written_once():
    table = about("ёж")
    table.play("Боря", Write(("иголки",)))
    assert (hints_seen(table, "Боря"), hints_seen(table, "Вера")) == (["иголки"], [])
    assert refusal(table, "Боря", Write(("туман",))) is Refusal.NOT_YOUR_MOVE
    assert refusal(table, "Аня", Write(("туман",))) is Refusal.NOT_YOUR_MOVE


def test_hints_written_at_the_same_moment_are_all_taken():
    table = about("ёж")
    state, seen = table.state, table.room.step
    for who, hint in (("Боря", "иголки"), ("Вера", "туман"), ("Глеб", "клубок")):
        state = RULES.apply(state, who, Write((hint,)), table.env, seen)
    assert state.room.current.stage == "checking"


def test_three_players_write_two_hints_each():
    table = about("ёж", people=3)
    assert refusal(table, "Боря", Write(("туман",))) is Refusal.NOT_NOW
    assert refusal(table, "Боря", Write(("иголка", "иголки"))) is HintRefusal.SAME_TWICE
    table.write()
    assert len(table.round.hints) == 4
    assert refusal(about("ёж"), "Боря", Write(("туман", "клубок"))) is Refusal.NOT_NOW


@pytest.mark.parametrize("hint", ["Башня", "башни", "башенка", "два слова", "42", ""])
def test_a_hint_follows_the_clue_rule_and_may_not_share_the_root(hint):
    assert isinstance(refusal(about("башня"), "Боря", Write((hint,))), WordRefusal | HintRefusal)


def test_hints_that_are_forms_of_one_word_strike_each_other_out():
    table = about("ёж")
    table.write("Иголка", "туман", "иголки")
    assert [hint.struck for hint in table.round.hints] == [True, False, True]
    assert (hints_seen(table, "Вера"), hints_seen(table, "Аня")) == (["Иголка", "туман", "иголки"], [])


def test_any_hinter_strikes_or_restores_before_the_guesser_sees_what_is_left():
    table = about("ёж")
    table.write("иголка", "туман", "иголки")
    assert refusal(table, "Аня", Strike(0, False)) is Refusal.NOT_YOUR_MOVE
    assert refusal(table, "Боря", Strike(3, True)) is Refusal.NOT_NOW
    table.play("Вера", Strike(0, False))
    table.play("Глеб", Strike(1, True))
    table.play("Боря", ShowHints())
    assert hints_seen(table, "Аня") == ["иголка"]
    assert {hint.by for hint in table.view("Аня").room.current.hints} == {""}
    assert refusal(table, "Вера", Strike(1, False)) is Refusal.NOT_NOW


@pytest.mark.parametrize(
    ("answer", "outcome"), [("ЕЖИ!", "right"), (" ёж ", "right"), ("", "passed"), ("дикобраз", "wrong")]
)
def test_the_guesser_has_one_try_in_any_form_of_the_word(answer, outcome):
    table = about("ёж")
    table.answer(answer)
    assert (table.round.outcome, score(table.room.rounds)) == (outcome, outcome == "right")
    assert refusal(table, "Аня", Answer("ёж")) is Refusal.NOT_NOW


@pytest.mark.parametrize(("answer", "rounds"), [("", 13), ("мимо", 7)])
def test_a_wrong_answer_uses_up_the_next_word_and_a_pass_does_not(answer, rounds):
    table = Table().start()
    while not table.room.is_over:
        table.finish_round(answer)
    assert (len(table.room.past), score(table.room.past)) == (rounds, 0)


def test_only_a_hinter_may_accept_a_near_miss():
    table = about("ёж")
    table.answer("ёжик")
    assert refusal(table, "Аня", Accept()) is refusal(table, "tv", Accept()) is Refusal.NOT_NOW
    table.play("Вера", Accept())
    assert score(table.room.rounds) == 1


def test_then_every_hint_is_shown_with_its_author():
    table = about("ёж")
    table.write("иголка", "туман", "иголки")
    table.answer("ёж")
    shown = [(hint.by, hint.word) for hint in table.view("Аня").room.current.hints]
    assert shown == [("Боря", "иголка"), ("Вера", "туман"), ("Глеб", "иголки")]


def test_two_people_who_tap_next_together_move_on_once():
    table = Table().start()
    table.answer("")
    seen = table.room.step
    table.play("Боря", NextWord())
    with pytest.raises(Refused):
        RULES.apply(table.state, "Вера", NextWord(), table.env, seen)


@pytest.mark.parametrize(("right", "winners"), [(6, 0), (7, 4)])
def test_most_of_the_words_is_a_win_for_everyone_in_the_evenings_score(right, winners):
    table = Table().start()
    for number in range(13):
        table.finish_round(None if number < right else "")
    assert len(RULES.standing(table.view("tv")).winners) == winners


def test_the_host_may_go_on_without_an_absent_hinter():
    table = about("ёж")
    table.gather(away=["Глеб"])
    assert refusal(table, "Аня", GoOnWithout()) is Refusal.NOT_NOW, "others are still writing"
    table.play("Боря", Write(("туман",)))
    table.play("Вера", Write(("клубок",)))
    table.play("Аня", GoOnWithout())
    assert table.round.stage == "checking"


def test_an_absent_guessers_word_is_put_away_for_free():
    table = Table().start()
    table.finish_round()
    word = table.round.word
    table.gather(away=["Боря"])
    table.play("Аня", GoOnWithout())
    assert (table.round.guesser, len(table.room.past)) == ("Вера", 1)
    assert table.round.word != word


def test_a_new_host_keeps_the_score_and_deals_words_that_were_not_played():
    table = Table().start()
    for _ in range(5):
        table.finish_round()
    table.state = RULES.rebuild(table.view("Боря"), table.env)
    assert table.room.needs_words
    table.start()
    while not table.room.is_over:
        table.finish_round()
    assert len({each.word for each in table.room.past}) == score(table.room.past) == 13


def test_adult_words_wait_for_every_answer_and_are_hidden_from_a_newcomer():
    table = Table(3)
    table.play("Аня", ChooseWords(WordChoice(frozenset(["ru/adult"]))))
    assert refusal(table, "Аня", Start(WORDS)) is WordRefusal.AGE_UNCONFIRMED
    for who in (*table.ids, "tv"):
        table.play(who, ConfirmAge(True))
    table.start().answer("мимо")
    newcomer = table.view("Глеб")
    assert newcomer.gated
    assert not any(word in repr(newcomer) for word in (table.round.word, "мимо", "фиолетовый"))


def test_an_adult_result_reaches_no_newcomer_even_once_the_words_are_changed():
    table = Table(3)
    table.play("Аня", ChooseWords(WordChoice(frozenset(["ru/adult"]))))
    for who in (*table.ids, "tv"):
        table.play(who, ConfirmAge(True))
    table.start()
    while not table.room.is_over:
        table.finish_round()
    result = table.room.past
    table.play("Аня", NewGame())
    table.play("Аня", ChooseWords(WordChoice()))
    assert table.view("Аня").room.previous == result
    assert (table.view("Глеб").room.previous, table.view("Глеб").previous_gated) == ((), True)


def test_the_last_result_stays_through_a_rematch_and_the_lobby():
    table = Table().start()
    while not table.room.is_over:
        table.finish_round()
    result = table.room.past
    assert table.start().room.previous == result
    table.play("Аня", NewGame())
    assert table.room.previous == result


def test_a_round_with_another_word_or_answer_is_another_move():
    moves = set()
    for seed, answer in [(0, "юла"), (0, "юг"), (1, "юла")]:
        table = Table(seed=seed).start()
        table.answer(answer)
        moves.add(RULES.standing(table.view("tv")).moves)
    assert len(moves) == 3
