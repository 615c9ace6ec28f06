"""The room's rules that hold whatever the game. Those along a match are in tests/test_conformance.py."""

import pytest

from base.errors import Refused
from base.game import HOST, Refusal, Seat
from engine.room.actions import (
    AddBot,
    AddPerson,
    ChooseGame,
    ChooseWords,
    ConfirmAge,
    Dismiss,
    DrawTeams,
    End,
    EndEvening,
    Name,
    NewEvening,
    PassControls,
    RoomRefusal,
    Sit,
    Start,
    Watch,
)
from engine.room.tasks import AddTasks, ChooseDecks, RevealTask, SwapTask
from engine.seven_eight_nine.table import Options
from engine.words.choice import ADULT_PACK, WordChoice
from tests.support.room import Room

DICE = "seven_eight_nine"


def refusal(room, who, action):
    with pytest.raises(Refused) as refused:
        room.do(who, action)
    return refused.value.reason


def captains(room):
    return [seat.id for seat in room.standing.seats if seat.captain]


def test_a_room_holds_twenty_people_on_any_devices_and_a_tv_holds_none():
    room = Room(DICE, a=12, b=8, tv=0)
    assert (len(room.room.company), room.room.at("tv")) == (20, ())
    assert refusal(room, "b", AddPerson()) is RoomRefusal.ROOM_FULL
    assert refusal(room, "tv", AddPerson()) is Refusal.NOT_NOW


def test_a_device_arranges_its_own_people_and_the_host_anyone():
    room = Room(DICE, a=1, b=2, c=1)
    room.do("b", Name("b+1", "Бабушка"))
    for action in (Name("b+1", "Кто-то"), Watch("b+1"), Dismiss("b+1")):
        assert refusal(room, "c", action) is Refusal.NOT_HOST
    room.do("a", Dismiss("b+1"))
    assert room.room.at("b") == ("b",)
    assert refusal(room, "b", Dismiss("b")) is Refusal.NOT_NOW


def test_whoever_comes_back_brings_their_people_and_their_score():
    room = Room(DICE, Options(1), a=1, b=2)
    room.start().play_out()
    score = room.room.score
    room.leave("b")
    room.arrive("b")
    assert (room.room.at("b"), room.room.score) == (("b", "b+1"), score)


def test_someone_who_is_dismissed_keeps_their_name_in_the_score_until_it_is_cleared():
    room = Room(DICE, Options(1), a=3)
    room.do("a", Name("a+1", "Вера"))
    room.start().play_out()
    room.do("a", Dismiss("a+1"))
    assert (room.room.by_id["a+1"].name, len(room.room.score)) == ("Вера", 3)
    room.do(HOST, EndEvening())
    room.do(HOST, NewEvening())
    assert room.room.score == ()


def test_those_who_had_no_seat_go_first_in_the_next_match():
    room, played = Room(DICE, Options(1), a=14), []
    for _ in range(3):
        played.append(room.start().standing.seated)
        room.play_out()
    assert played[0].isdisjoint(played[1])
    assert len(played[0] | played[1] | played[2]) == 14


def test_a_person_takes_a_bots_place_and_bots_wait_out_a_game_that_has_none():
    room = Room("liars_dice", a=5)
    room.do(HOST, AddBot())
    room.arrive("b")
    assert not room.start().standing.bots
    room.do(HOST, End())
    room.leave("b")
    for game, bots in ((DICE, 0), ("one_hint", 1)):
        room.do(HOST, ChooseGame(game))
        assert len(room.start().standing.bots) == bots
        room.do(HOST, End())


def test_bots_that_made_up_the_numbers_do_not_stay():
    room = Room("one_hint", a=1).start()
    room.do(HOST, End())
    assert room.room.bots == ()


def test_teams_by_device_set_city_against_city_and_hold_for_the_next_game():
    room = Room("codenames", a=3, b=2, c=1)
    room.do(HOST, DrawTeams(by_device=True))
    room.do(HOST, ChooseGame("partners"))
    teams = {seat.id: seat.team for seat in room.start().standing.seats}
    assert teams["a"] == teams["a+1"] == teams["a+2"] != teams["b"] == teams["b+1"] == teams["c"]


def test_someone_who_chose_operative_is_not_made_captain_when_bots_fill_up():
    room = Room("codenames", a=1, b=1)
    for who in "ab":
        room.do(who, Sit(who, 0, "operative"))
    for _ in range(2):
        assert all(who.startswith("bot") for who in captains(room.start()))
        room.play_out()


def test_a_chosen_captain_is_never_replaced_by_a_bot_in_a_rematch():
    room = Room("codenames", a=1)
    room.do("a", Sit("a", 1, "captain"))
    room.start().play_out()
    assert Seat("a", 1, captain=True) in room.start().standing.seats


def test_a_second_start_finds_the_match_begun():
    room = Room(DICE, a=2)
    seen = room.authority.moment
    room.start()
    for moment in (seen, room.authority.moment):
        with pytest.raises(Refused):
            room.do(HOST, Start(), seen=moment)


def test_adult_words_wait_for_every_device_and_cannot_be_brought_into_another_match():
    room, adult = Room("one_hint", a=3, tv=0), ChooseWords(WordChoice(frozenset({ADULT_PACK})))
    assert refusal(room.start(), HOST, adult) is Refusal.NOT_NOW
    room.do(HOST, End())
    room.do(HOST, adult)
    for member in ("a", "tv"):
        with pytest.raises(Refused, match="age_unconfirmed"):
            room.start()
        room.do(member, ConfirmAge(True))
    assert room.start().phase == "playing"


def test_when_a_display_holds_the_table_the_first_person_leads_and_can_pass_that_on():
    room = Room(DICE, tv=0, a=1, b=1)
    assert room.room.leader == "a"
    room.do("a", PassControls("b"))
    room.gather()
    assert refusal(room, "a", Start()) is Refusal.NOT_HOST
    room.leave("b")
    assert room.room.leader == "a"


def test_a_swapped_task_is_not_dealt_again_in_that_game():
    for seed in range(10):
        room = Room(DICE, Options(30), seed, a=2)
        room.do("a", AddTasks(("Спеть", "Сплясать", "Прочесть стих")))
        room.do(HOST, ChooseDecks(frozenset()))
        room.start().play_out()
        owed = room.authority.public.owed
        if sum(owed.values()) >= 3:
            room.do("a", RevealTask(0))
            swapped = room.room.tasks.dealt[0].task
            room.do("a", SwapTask(1))
            while room.room.tasks.may_reveal(owed):
                room.do("a", RevealTask(len(room.room.tasks.dealt)))
            assert (len(room.room.tasks.dealt), swapped in [it.task for it in room.room.tasks.dealt]) == (
                2,
                False,
            )
            return
    pytest.fail("nobody owed three tasks")
