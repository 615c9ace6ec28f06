"""A test for each line of the rules. Those that only a screen can keep are in tests/ui/games/explain."""

import pytest

from base.errors import Refused
from base.game import HOST
from engine.explain.actions import Fix, Guess, Mark, Pause, Put, Report, Reveal, StartClock
from engine.explain.match import COUNT, Options
from engine.explain.rules import GRACE, RULES
from engine.room.actions import Deal, GoOn, Sit
from tests.support.room import Room, words


def seated(people=4, dealt=None, **options):
    """In teams, `a` and `c` play against `b` and `d`, and so on."""
    room = Room("explain", Options(**options), **dict.fromkeys("abcdefghijklmnopqrst"[:people], 1), tv=0)
    teams = room.authority.public.seats.teams
    for place, who in enumerate(room.members[:-1] if teams else ()):
        room.do(who, Sit(who, place % teams))
    return room.start(dealt)


def match(room):
    return room.view().match


def explainer(room):
    return match(room).coming.explainer


def points(room):
    return [side.points for side in match(room).totals.sides]


def live(room):
    return room.view(explainer(room)).hand[0]


def deal(room):
    while count := room.standing.wants_words:
        room.do(HOST, Deal(words(room.authority.public, room.rng, count)))


def begin(room):
    deal(room)
    room.do(explainer(room), StartClock())
    return room


def mark(room, marks, seconds=1):
    """`+` is guessed, and `-` is skipped."""
    for sign in marks:
        turn = match(room).coming
        to = turn.to if sign == "+" else None
        room.do(turn.explainer, Report((Mark(len(turn.cards), to, turn.spent + seconds),)))
        deal(room)


def end(room, to=None):
    turn = match(room).coming
    room.do(turn.explainer, Report((Mark(len(turn.cards), to, turn.limit),)))


def play(room, marks=""):
    who = explainer(room)
    mark(begin(room), marks, 0.5)
    end(room)
    return who


def hat(people=4, **options):
    room = seated(people, way="hat", slips=3, **options)
    for who in sorted(room.standing.awaited):
        room.do(who, Put(tuple(f"тайна {who}{number}" for number in range(3))))
    return room


def public_text(room):
    return RULES.views.dump(room.view())


@pytest.mark.parametrize(
    ("people", "form"), [(1, "bot"), (2, "together"), (3, "each"), (4, "teams"), (20, "teams")]
)
def test_up_to_20_play_and_their_number_chooses_the_form(people, form):
    room = seated(people)
    assert (match(room).options.form, len(room.standing.seated - room.standing.bots)) == (form, people)


def test_there_are_two_to_six_teams_of_two_or_more():
    assert [len(side.members) for side in match(seated(12, teams=6)).sides] == [2] * 6
    with pytest.raises(Refused):
        seated(5, teams=3)


def test_all_together_everyone_explains_equally_often_and_all_share_the_result():
    room = seated(4, form="together")
    assert [play(room, "+") for _ in range(8)] == list("abcdabcd")
    assert (points(room), room.standing.winners) == ([8], set("abcd"))


def test_each_explains_to_each_other_in_turn():
    room, pairs = seated(3), []
    for _ in range(6):
        to = match(room).coming.to
        pairs.append(play(room) + "abc"[to])
    assert pairs == ["ab", "bc", "ca", "ac", "ba", "cb"]


def test_each_scores_what_they_explained_plus_what_they_guessed():
    room = seated(3)
    play(room, "+++-")
    play(room, "+")
    assert points(room) == [2, 4, 1]


def test_teams_take_turns_and_the_explainer_changes_each_turn():
    room = seated()
    assert [play(room) for _ in range(5)] == list("abcda")


def test_uneven_teams_have_as_many_turns_and_everyone_explains():
    room = seated(5)
    assert [play(room) for _ in range(8)] == list("abcdebad")


def test_the_explainer_starts_their_own_turn_after_a_count_of_three():
    room = seated()
    for who in ("c", HOST):
        with pytest.raises(Refused):
            room.do(who, StartClock())
    assert begin(room).view().count == COUNT == 3
    room.wait(3)
    assert (room.view().count, room.view().time_left) == (0, 60)


@pytest.mark.parametrize("seconds", [30, 60, 90])
def test_a_turn_lasts_30_60_or_90_seconds(seconds):
    room = begin(seated(seconds=seconds))
    mark(room, "+", seconds - 0.1)
    assert room.view().stage == "running"
    room.do("a", Report((), stopped=seconds))
    assert (room.view().stage, Options().seconds) == ("last", 60)


def test_only_the_explainer_sees_the_live_word_and_everyone_sees_it_once_it_is_marked():
    room = begin(seated())
    first, second, third = room.view("a").hand[:3]
    assert room.standing.secrets.keys() == room.standing.may_not_chat == {"a"}
    mark(room, "+-")
    assert [card.word for card in room.view("c").match.turn.cards] == [first, second]
    assert live(room) == third
    assert f'"{third}"' not in public_text(room)


def test_no_word_reaches_two_explainers_and_none_is_wasted():
    room = begin(seated())
    held = room.view("a").hand[1:]
    end(room)
    for _ in range(3):
        assert set(held).isdisjoint(begin(room).view(explainer(room)).hand)
        end(room)
    assert begin(room).view("a").hand[: len(held)] == held


def test_only_the_explainer_marks_and_a_mark_sent_twice_counts_once():
    room, report = begin(seated()), Report((Mark(0, 0, 1.0),))
    for who, refused in (("c", report), ("a", Report((Mark(1, 0, 1.0),))), ("a", Report((Mark(0, 1, 1.0),)))):
        with pytest.raises(Refused):
            room.do(who, refused)
    room.do("a", report)
    room.do("a", Report((*report.marks, Mark(1, 0, 2.0))))
    assert points(room) == [2, 0]


@pytest.mark.parametrize(("penalty", "score"), [(True, 1), (False, 3)])
def test_a_guessed_word_scores_one_and_a_skip_costs_one_unless_that_is_off(penalty, score):
    room = seated(penalty=penalty)
    play(room, "++--+")
    assert points(room) == [score, 0]


@pytest.mark.parametrize(("to", "score"), [(0, [1, 0]), (1, [0, 1]), (None, [0, 0])])
def test_the_last_word_has_no_clock_and_any_team_or_nobody_may_guess_it(to, score):
    room = begin(seated())
    room.do("a", Report((), stopped=60))
    room.wait(600)
    assert (room.view().stage, room.standing.time_left) == ("last", None)
    end(room, to)
    assert points(room) == score


def test_the_others_clock_catches_up_with_the_explainers_and_counts_to_three_no_more():
    room = begin(seated())
    mark(room, "+", seconds=20)
    assert (room.view().time_left, room.view().count) == (40, 0)


def test_a_mark_made_in_time_counts_however_late_it_arrives():
    room = begin(seated())
    room.wait(COUNT + 60 + GRACE)
    room.do("a", Report((Mark(0, 0, 59.9),), stopped=60))
    assert (points(room), room.view().stage) == ([1, 0], "last")


def test_any_player_may_change_a_mark_either_way_until_the_next_turn_is_settled():
    room = seated()
    play(room, "+-")
    room.do("d", Fix(0, None))
    assert points(room) == [-2, 0]
    begin(room).do("c", Fix(1, 0))
    room.do("b", Fix(2, 1))
    assert points(room) == [0, 1]
    seen = room.authority.moment
    end(room)
    with pytest.raises(Refused):
        room.do("c", Fix(0, 0), seen=seen)


def test_the_first_team_at_the_target_wins_once_all_have_had_as_many_turns():
    room = seated(target=30)
    play(room, "+" * 30)
    assert (room.phase, Options().target) == ("playing", 50)
    play(room, "+" * 31)
    assert room.standing.winners == {"b", "d"}


def test_a_tie_plays_another_round_even_when_a_changed_mark_makes_it():
    room = seated(target=30, penalty=False)
    play(room, "+" * 30)
    play(room, "+" * 31)
    room.do("a", Fix(0, None))
    assert (room.phase, room.room.score) == ("playing", ())
    play(room, "+")
    assert room.phase == "playing"
    play(room)
    assert room.standing.winners == {"a", "c"}


def test_gestures_have_their_own_pack_and_targets_a_third_as_high():
    assert [Options("gestures", target=it).goal for it in (30, 50, 75, 100)] == [10, 17, 25, 33]
    assert [RULES.deck(Options(way), 4).pack for way in ("words", "gestures")] == ["", "gestures"]


def test_everyone_secretly_puts_words_in_the_hat_or_the_packs_fill_it():
    room = hat()
    assert (len(room.state.slips), room.view().stage) == (12, "ready")
    assert "тайна" not in public_text(room)
    packed = seated(way="hat", slips=10, own_slips=False)
    assert (len(packed.state.slips), packed.view().stage) == (40, "ready")


def test_a_word_that_two_put_in_the_hat_is_there_once_and_nobody_is_told():
    room, other = seated(2, way="hat", slips=3), seated(2, way="hat", slips=3)
    for each, word in ((room, "Ежик"), (other, "кит")):
        each.do("a", Put(("ёжик", "дом", "лес")))
        each.do("b", Put((word, "сыр", "мак")))
        deal(each)
    assert room.state.slips[:5] == ("ёжик", "дом", "лес", "сыр", "мак")
    assert len(room.state.slips) == 6
    assert room.view() == other.view()


def test_the_hat_is_emptied_three_times_and_most_words_in_all_wins():
    room, rounds = hat(), []
    play(room, "+" * 5)
    for count in (7, 12, 12):
        rounds.append(match(room).coming.round)
        mark(begin(room), "+" * count)
    assert (rounds, points(room), room.standing.winners) == ([0, 1, 2], [5, 31], {"b", "d"})


def test_a_skipped_word_goes_back_into_the_hat_unseen_and_at_no_cost():
    room = begin(hat())
    skipped = live(room)
    mark(room, "-")
    assert points(room) == [0, 0]
    assert skipped not in public_text(room)
    mark(room, "+" * 11)
    assert live(room) == skipped


def test_time_left_carries_into_the_next_round_after_a_stop():
    room = begin(hat())
    mark(room, "+" * 12, seconds=2)
    room.wait(100)
    turn = match(room).coming
    assert (room.view().stage, turn.explainer, turn.round, turn.limit) == ("ready", "a", 1, 36)
    play(room)
    assert (explainer(room), match(room).coming.limit) == ("b", 60)


def test_a_changed_mark_puts_a_word_back_in_the_hat_or_takes_it_out():
    room = begin(hat())
    mark(room, "-" + "+" * 12)
    with pytest.raises(Refused):
        room.do("b", Fix(0, 0))  # it has been guessed since
    room.do("b", Fix(12, None))
    assert begin(room).view("a").hand == (match(room).last.cards[12].word,)
    assert (match(room).coming.round, points(room)) == (0, [11, 0])


def test_a_pause_stops_the_clock_and_hides_the_word():
    room = begin(seated())
    word = live(room)
    room.do("b", Pause())
    room.do("a", Report((), stopped=20))
    room.wait(600)
    assert (room.view("a").hand, room.view().stage) == ((), "paused")
    assert (live(begin(room)), room.view().time_left) == (word, 40 + COUNT)


def test_an_explainer_who_falls_silent_is_paused_and_can_be_gone_on_without():
    room = begin(seated())
    mark(room, "+", 5)
    room.lose("a")
    room.wait(COUNT + 60 + GRACE)
    assert (room.view().stage, match(room).turn.spent) == ("paused", 5)
    room.do(HOST, GoOn())
    assert (explainer(room), points(room)) == ("b", [1, 0])


def test_a_teammate_explains_for_someone_who_is_away():
    room = seated()
    play(room)
    room.lose("b")
    room.do(HOST, GoOn())
    assert explainer(room) == "d"


@pytest.mark.parametrize(("people", "winners"), [(6, None), (4, {"d"})])
def test_when_the_explainer_leaves_the_marks_stand_and_play_goes_on_if_it_can(people, winners):
    room = seated(people)
    play(room)
    mark(begin(room), "++")
    room.leave("b")
    assert (points(room), match(room).turn, room.standing.winners) == ([0, 2], None, winners)


@pytest.mark.parametrize("people", [2, 3])
def test_a_latecomer_joins_the_form_that_is_being_played(people):
    room = seated(people)
    room.arrive("late", 2)
    assert {"late", "late+1"} <= room.standing.seated


def test_a_takeover_keeps_the_finished_turns_and_the_open_one_is_played_again_with_other_words():
    room = seated()
    play(room, "++")
    mark(begin(room), "+")
    word = live(room)
    room.take_over("b")
    assert (points(room), explainer(room), match(room).turn) == ([2, 0], "b", None)
    assert live(begin(room)) != word


def test_the_hat_survives_a_takeover():
    room = hat()
    slips = room.state.slips
    play(room, "++")
    mark(begin(room), "+")
    room.take_over("c")
    room.find("a")
    for who in "abcd":
        room.do(who, Put(tuple(word for word in slips if who in word)))
    assert sorted(room.state.slips) == sorted(slips)
    assert (begin(room).view().left, points(room)) == (10, [2, 0])


def test_when_the_words_run_out_the_turn_ends_and_they_come_round_again():
    ten = tuple("абвгдежзик")
    room = seated(dealt=ten)
    room.do(HOST, Deal(ten))
    mark(begin(room), "+" * 9)
    room.do("a", Report((Mark(9, 0, 20.0),)))
    assert (explainer(room), points(room)) == ("b", [10, 0])
    room.do(HOST, Deal(()))
    assert set(begin(room).state.stock) == set(ten)


def test_the_best_explainer_the_fastest_word_and_the_hardest_are_noted():
    room = begin(seated())
    quick, slow = room.view("a").hand[1:3]
    for sign, seconds in (("+", 5), ("+", 2), ("-", 30), ("-", 1)):
        mark(room, sign, seconds)
    end(room)
    mark(begin(room), "+", 9)
    totals = match(room).totals
    assert (totals.fastest.word, totals.hardest.word, totals.explained) == (quick, slow, {"a": 2, "b": 1})


def test_a_bots_word_is_typed_in_any_form_or_shown_and_marked():
    room = seated(1, dealt=["кошка", "банк", *"абвгдежз"])
    room.do("a", StartClock())
    for index, answer in ((0, "кошками"), (0, "банк"), (1, "банка")):
        room.do("a", Guess(index, answer))
    assert (points(room), match(room).turn.miss) == ([1], "банка")
    room.do("a", Reveal(1))
    assert match(room).turn.revealed == "банк"
    room.do("a", Report((Mark(1, 0, 0.0),)))
    room.wait(COUNT + 60)
    assert (points(room), room.view().stage) == ([2], "last")
