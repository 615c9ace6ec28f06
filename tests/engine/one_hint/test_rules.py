import pytest

from base.errors import Refused
from base.game import HOST, Refusal
from engine.one_hint.table import Answer, HintRefusal, Judge, NextWord, Saw, ShowHints, Strike, Write, score
from engine.room.actions import Deal, GoOn, RoomRefusal, Start
from engine.words.refusals import WordRefusal
from tests.support.one_hint import Table
from tests.support.room import words


def refusal(table, who, action):
    with pytest.raises(Refused) as refused:
        table.do(who, action)
    return refused.value.reason


def about(word, people=4):
    return Table(people).start().rig(word=word)


def hints_seen(table, who):
    return [hint.word for hint in table.view(who).current.hints if hint.word]


def test_three_to_twelve_play_and_bots_make_up_the_numbers():
    assert [len(Table(people).start().standing.seats) for people in (1, 2, 3, 12, 13)] == [3, 3, 3, 12, 12]


def test_thirteen_words_are_enough_to_start():
    table = Table()
    dealt = words(table.authority.public, table.rng)
    assert refusal(table, HOST, Start(dealt[:12])) is RoomRefusal.TOO_FEW_WORDS
    assert len(dealt) == 13


def test_thirteen_different_words_are_played_and_the_guesser_changes_with_each():
    table = Table().start()
    while not table.state.is_over:
        table.finish_round()
    assert [each.guesser for each in table.state.past] == [*table.ids * 4][:13]
    assert len({each.word for each in table.state.past}) == score(table.state.past) == 13


def test_neither_the_guesser_nor_the_tv_sees_the_word_until_it_is_answered():
    table = about("ёж")
    assert [table.view(who).current.word for who in ("Аня", "tv", "Боря")] == ["", "", "ёж"]
    table.answer("")
    assert table.view("Аня").current.word == table.view("tv").current.word == "ёж"


def test_a_hint_is_secret_until_all_are_written_and_is_written_once():
    table = about("ёж")
    table.do("Боря", Write(("иголки",)))
    assert (hints_seen(table, "Боря"), hints_seen(table, "Вера")) == (["иголки"], [])
    assert refusal(table, "Боря", Write(("туман",))) is Refusal.NOT_YOUR_MOVE
    assert refusal(table, "Аня", Write(("туман",))) is Refusal.NOT_YOUR_MOVE


def test_hints_written_at_the_same_moment_are_all_taken():
    table = about("ёж")
    seen = table.authority.moment
    for who, hint in (("Боря", "иголки"), ("Вера", "туман"), ("Глеб", "клубок")):
        table.do(who, Write((hint,)), seen=seen)
    assert table.round.stage == "checking"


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
    table.do("Вера", Strike(0, False))
    table.do("Глеб", Strike(1, True))
    table.do("Боря", ShowHints())
    assert hints_seen(table, "Аня") == ["иголка"]
    assert {hint.by for hint in table.view("Аня").current.hints} == {""}
    assert refusal(table, "Вера", Strike(1, False)) is Refusal.NOT_YOUR_MOVE


@pytest.mark.parametrize(
    ("answer", "outcome"), [("ЕЖИ!", "right"), (" ёж ", "right"), ("", "passed"), ("дикобраз", "wrong")]
)
def test_the_guesser_has_one_try_in_any_form_of_the_word(answer, outcome):
    table = about("ёж")
    table.answer(answer)
    assert (table.round.outcome, score(table.state.rounds)) == (outcome, outcome == "right")
    assert refusal(table, "Аня", Answer("ёж")) is Refusal.NOT_YOUR_MOVE


@pytest.mark.parametrize(
    ("word", "other", "is_same"),
    [
        ("дерево", "деревья", True),
        ("огонь", "огни", True),
        ("муза", "музей", False),
        ("банк", "банка", False),
    ],
)
def test_the_dictionary_judges_answers_and_matching_hints(word, other, is_same):
    table = about(word)
    table.answer(other)
    assert (table.round.outcome == "right") == is_same
    table = about("ёж")
    table.write(word, "туман", other)
    assert [hint.struck for hint in table.round.hints] == [is_same, False, is_same]


@pytest.mark.parametrize(("answer", "rounds"), [("", 13), ("мимо", 7)])
def test_a_wrong_answer_uses_up_the_next_word_and_a_pass_does_not(answer, rounds):
    table = Table().start()
    while not table.state.is_over:
        table.finish_round(answer)
    assert (len(table.state.past), score(table.state.past)) == (rounds, 0)


@pytest.mark.parametrize(("answer", "right"), [("ёжык", True), ("ёж", False)])
@pytest.mark.parametrize("who", ["Аня", "Вера"])
def test_any_player_may_overturn_a_verdict_either_way_even_after_moving_on(answer, right, who):
    table = about("ёж")
    table.answer(answer)
    table.do("Аня", NextWord())
    assert refusal(table, "tv", Judge(right)) is Refusal.NOT_NOW
    table.do(who, Judge(right))
    assert score(table.state.past) == right
    table.answer("")
    assert refusal(table, who, Judge(not right)) is Refusal.NOT_NOW, "the next word is settled"


def test_overturning_the_last_verdict_reopens_the_game_and_moves_the_score():
    table = Table().start()
    for answer in [None] * 6 + [""] * 5 + ["мимо"]:
        table.finish_round(answer)
    assert (table.phase, {tally.won for tally in table.room.score}) == ("over", {0})
    table.do("Вера", Judge(True))
    assert (table.phase, table.room.score) == ("playing", ())
    table.finish_round("")
    assert {(tally.played, tally.won) for tally in table.room.score} == {(1, 1)}


@pytest.mark.parametrize(
    ("word", "other", "same"),
    [
        *(
            (*pair.split("/"), True)
            for pair in ["яблоко/яблоки", "дерево/деревья", "камень/камни", "огонь/огни", "брат/братья"]
        ),
        *(
            (*pair.split("/"), False)
            for pair in [
                "муза/музей",
                "храм/хор",
                "гранат/гранит",
                "самбо/самба",
                "такса/такси",
                "банк/банка",
            ]
        ),
    ],
)
def test_the_dictionary_decides_what_is_a_right_answer_and_which_hints_match(word, other, same):
    guessed, hinted = about(word), about("щщщ")
    guessed.answer(other)
    hinted.write(word, other)
    assert (guessed.round.outcome == "right", hinted.round.hints[0].struck) == (same, same)


@pytest.mark.parametrize("pair", ["день/дни", "имя/имена", "заяц/зайцы", "заяц/зайчик", "медведь/медвежонок"])
def test_a_form_or_a_relative_of_the_word_is_refused_as_a_hint(pair):
    word, hint = pair.split("/")
    assert refusal(about(word), "Боря", Write((hint,))) is HintRefusal.SAME_ROOT


@pytest.mark.parametrize("pair", ["ворона/вор", "метроном/трон", "парта/партизан", "кий/Киев"])
def test_a_mere_likeness_of_spelling_is_a_fair_hint(pair):
    word, hint = pair.split("/")
    table = about(word)
    table.do("Боря", Write((hint,)))
    assert hints_seen(table, "Боря") == [hint]


def test_then_every_hint_is_shown_with_its_author():
    table = about("ёж")
    table.write("иголка", "туман", "иголки")
    table.answer("ёж")
    shown = [(hint.by, hint.word) for hint in table.view("Аня").current.hints]
    assert shown == [("Боря", "иголка"), ("Вера", "туман"), ("Глеб", "иголки")]


def test_two_people_who_tap_next_together_move_on_once():
    table = Table().start()
    table.answer("")
    seen = table.authority.moment
    table.do("Боря", NextWord())
    with pytest.raises(Refused):
        table.do("Вера", NextWord(), seen=seen)


@pytest.mark.parametrize(("right", "winners"), [(6, 0), (7, 4)])
def test_most_of_the_words_is_a_win_for_everyone_in_the_evenings_score(right, winners):
    table = Table().start()
    for number in range(13):
        table.finish_round(None if number < right else "")
    assert len(table.standing.winners) == winners


def test_the_host_may_go_on_without_an_absent_hinter():
    table = about("ёж")
    table.lose("Глеб")
    table.do(HOST, GoOn())
    table.write()
    assert (table.round.stage, len(table.round.hints)) == ("checking", 2)


def test_an_absent_guessers_word_is_put_away_for_free_and_they_are_passed_over_until_they_write():
    table = Table().start()
    table.finish_round()
    word = table.round.word
    table.lose("Боря")
    table.write()
    table.do("Аня", ShowHints())
    table.do(HOST, GoOn())
    assert (table.round.guesser, len(table.state.past), table.view().out) == ("Вера", 1, (word,))
    for _ in range(3):
        table.wait(2)
        table.finish_round()
    assert table.round.guesser == "Вера"


def test_a_latecomer_sits_down_at_the_next_word():
    table = about("ёж")
    table.arrive("Даша")
    assert (table.view("Даша").current.word, "Даша" in table.standing.awaited) == ("", False)
    table.finish_round()
    assert "Даша" in table.round.writers


def test_a_new_host_keeps_the_score_and_deals_words_that_were_not_played():
    table = Table().start()
    dealt = (table.round.word, *table.state.deck)
    for _ in range(5):
        table.finish_round()
    guesser = table.round.guesser
    table.take_over("Вера")
    table.find("Аня")
    table.do(HOST, Deal((*dealt, "щщщ")))
    assert table.round.guesser == guesser
    while table.phase == "playing":
        table.finish_round()
    assert [each.word for each in table.state.past] == [*dealt[:5], *dealt[6:], "щщщ"]
    assert score(table.state.past) == 13


def test_a_word_that_the_new_host_never_saw_is_out_once_someone_who_did_says_so():
    table = Table().start()
    table.finish_round()
    word = table.round.word
    table.take_over("Боря")
    table.do(HOST, Deal((word, "щщщ")))
    table.do("Вера", Saw(word))
    assert (table.round.word, table.state.deck) == ("щщщ", ())


def test_with_no_word_left_to_deal_the_game_ends():
    table = Table().start()
    word = table.round.word
    table.take_over("Боря")
    table.do(HOST, Deal((word,)))
    assert table.phase == "over"
