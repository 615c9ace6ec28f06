"""A test for every line of the rules."""

from dataclasses import replace

import pytest

from base.errors import Refused
from base.game import HOST
from engine.room.actions import Deal, GoOn
from engine.room.authority import LONG_PATIENCE, PATIENCE
from engine.telephone import pages
from engine.telephone.match import HandIn, Heart, OnlyWrite, Options, TurnPage
from engine.telephone.rules import GRACE
from tests.support.games.telephone import hand_in
from tests.support.room import Room

LINE = ("BBQK_4K",)


def table(people="abcd", **options):
    return Room("telephone", Options(**options), **dict.fromkeys(people, 1), tv=0).start()


def make(room, *people):
    """Those who are named, or all who are awaited."""
    for who in people or sorted(room.standing.awaited):
        room.do(who, *hand_in(LINE if room.state.match.draws(who) else f"фраза {who}", room.rng))
    return room


def finish(room, opened=0):
    while room.state.match.is_making:
        make(room)
    for count in range(opened):
        room.do(HOST, TurnPage(count))
    return room


def authors(room):
    """A capital letter drew."""
    match, parcels = room.state.match, room.authority.parcels
    signs = {str: str.lower, tuple: str.upper}
    return [
        "".join(signs[type(pages.read(parcels[page.id]))](match.circle[page.by]) for page in album)
        for album in match.albums
    ]


def test_three_to_twelve_play():
    with pytest.raises(Refused, match=r"(?i)too_few_players"):
        table("ab")
    assert len(table("abcdefghijklm").standing.seats) == 12


def test_each_starts_an_album_with_their_own_phrase_or_one_of_three_offered():
    room = table()
    offers = [room.view(who).offers for who in "abcd"]
    assert (len({phrase for three in offers for phrase in three}), room.view().offers) == (12, ())
    for who, phrase in (("a", offers[0][1]), ("b", "  Своя\nфраза ")):
        room.do(who, *hand_in(phrase, room.rng))
    written = [pages.read(room.authority.parcels[page.id]) for page in room.state.match.pages]
    assert written == [offers[0][1], "Своя фраза"]


def test_phrases_dealt_before_a_fourth_person_came_are_each_offered_to_one():
    room = Room("telephone", a=1, b=1, c=1, d=1).start(list("123456789"))
    offers = [room.view(who).offers for who in "abcd"]
    assert all(offers)
    assert sorted(phrase for some in offers for phrase in some) == list("123456789")


def test_a_short_list_of_ones_own_still_gives_everyone_an_offer():
    room = Room("telephone", a=1, b=1, c=1).start(["раз", "два"])
    assert [set(room.view(who).offers) for who in "abc"] == [{"раз", "два"}] * 3


def test_albums_move_on_to_the_next_person_who_draws_a_phrase_and_describes_a_drawing():
    assert authors(finish(table())) == ["aBcD", "bCdA", "cDaB", "dAbC"]


def test_the_next_person_is_sent_only_the_last_page_and_nobody_else_is_sent_any():
    room = make(make(table()))
    assert room.sight("c").parcels == [room.state.match.albums[0][1].id]
    assert make(room, "c").sight("c").parcels == room.sight("tv").parcels == []


@pytest.mark.parametrize("people", ["abc", "abcdefg", "abcdefghijkl"])
def test_nobody_gets_an_album_twice(people):
    assert {"".join(sorted(album.lower())) for album in authors(finish(table(people)))} == {people}


def test_the_host_may_choose_fewer_steps_than_people():
    assert authors(finish(table("abcde", steps=3))) == ["aBc", "bCd", "cDe", "dEa", "eAb"]


@pytest.mark.parametrize("others", [{}, {"tv": 0}])
def test_on_one_device_a_single_album_goes_round(others):
    room = finish(Room("telephone", a=5, **others).start())
    assert [[page.by for page in album] for album in room.state.match.albums] == [[0, 1, 2, 3, 4]]


def test_timers_are_off_by_default():
    room = table()
    room.wait(3600)
    assert (room.standing.time_left, room.standing.awaited) == (None, set("abcd"))


def test_a_phrase_has_half_a_drawings_time_and_a_shared_device_time_for_each_of_its_people():
    assert table(seconds=60).standing.time_left == 30
    assert make(table(seconds=60)).standing.time_left == 60
    assert Room("telephone", Options(seconds=60), a=1, b=3).start().standing.time_left == 90
    assert Room("telephone", Options(seconds=60), a=4).start().standing.time_left == 30


def test_when_time_runs_out_pages_are_still_taken_and_a_blank_or_silent_one_is_skipped():
    room = make(table(seconds=60))
    seen = room.authority.moment
    room.wait(60)
    room.do("b", *hand_in(LINE, room.rng), seen=seen)
    room.do("c", HandIn(None))
    room.wait(GRACE)
    assert (authors(room), room.state.match.step) == (["aB", "b", "c", "d"], 2)


def test_someone_absent_is_skipped_and_an_album_still_alternates():
    room = table()
    room.lose("b")
    make(room, *"acd").do(HOST, GoOn())
    assert len(room.view("c").offers) == 3
    while room.state.match.is_making:
        make(room, *room.standing.awaited - {"b"}).wait(2)
    assert authors(room) == ["aCd", "cDa", "cDa", "dAc"]


def test_someone_who_idles_in_mid_step_holds_nobody_up_but_a_drawing_is_given_minutes():
    room = make(table(), *"abc")
    room.wait(PATIENCE)
    assert room.authority.public.holding_up == {"d"}
    make(make(room), *"abc").wait(LONG_PATIENCE - 1)
    assert not room.authority.public.holding_up
    room.wait(1)
    room.do(HOST, GoOn())
    assert authors(room) == ["aB", "bC", "c", "dA"]


def test_someone_who_leaves_in_mid_step_holds_nobody_up_and_their_pages_stay():
    room = make(make(table()), *"abc")
    room.leave("d")
    assert authors(finish(room)) == ["aBc", "bCa", "cAb", "dAbC"]


def test_someone_who_cannot_draw_takes_only_the_writing_steps():
    room = make(table())
    room.do("b", OnlyWrite(True))
    assert authors(finish(room)) == ["aCd", "bCdA", "cDa", "dAbC"]


@pytest.mark.parametrize("blank", ["", " \u200b", (), ("ZBQK_4K",), None])
def test_an_empty_page_is_not_taken(blank):
    room = table()
    with pytest.raises(Refused):
        room.do("a", *((HandIn(None),) if blank is None else hand_in(blank, room.rng)))
    assert "a" in room.standing.awaited


def test_a_page_is_taken_once_and_nobody_can_hand_in_anothers():
    room = make(table(), "a")
    for who, move in (("a", hand_in("ещё", room.rng)), ("b", [HandIn(room.state.match.pages[0].id)])):
        with pytest.raises(Refused):
            room.do(who, *move)


def test_albums_are_opened_one_page_at_a_time_on_every_screen_by_their_owner_or_the_host():
    room = finish(table("abc"))
    for count, who in enumerate(["a", "a", "a", "b", HOST, "b", "c"]):
        shown = {page.id for page in room.state.match.pages[:count]}
        assert all(set(room.sight(member).parcels) == shown for member in room.members)
        with pytest.raises(Refused):
            room.do("b" if who == "c" else "c", TurnPage(count))
        room.do(who, TurnPage(count))


def test_the_owner_and_the_host_together_turn_one_page():
    room = finish(table(), opened=4)
    room.do("b", TurnPage(4))
    room.do(HOST, TurnPage(4))
    assert room.state.match.opened == 5


def test_the_album_of_someone_absent_is_opened_by_the_next_person():
    room = finish(table(), opened=4)
    room.lose("b")
    room.do(HOST, GoOn())
    room.wait(30)
    assert (room.standing.awaited, room.state.match.opened) == ({"c"}, 4)


def test_anyone_may_give_one_heart_to_any_open_page_but_their_own_and_take_it_back():
    room = finish(table(), opened=2)
    first, second, closed = (page.id for page in room.state.match.pages[:3])
    for who, page in (("a", first), ("b", second), ("a", closed), (HOST, second)):
        with pytest.raises(Refused):
            room.do(who, Heart(page))
    seen = room.authority.moment
    room.do("a", TurnPage(2))
    for who, move in (
        ("b", Heart(first)),
        ("b", Heart(first)),
        ("c", Heart(second)),
        ("c", Heart(second, False)),
    ):
        room.do(who, move, seen=seen)
    assert room.state.match.hearts == {"a": 1}


def test_those_who_watch_give_hearts_and_make_no_other_move():
    room = finish(table(), opened=1)
    page = room.state.match.pages[0].id
    for who in ("x", "y"):
        room.arrive(who)
    for who, on in (("x", True), ("y", True), ("x", True), ("b", True), ("y", False)):
        room.do(who, Heart(page, on))
    assert room.state.match.hearts == {"a": 2}
    for move in (TurnPage(1), OnlyWrite(True)):
        with pytest.raises(Refused):
            room.do("x", move)


@pytest.mark.parametrize(("liked", "winners"), [([0, 1, 4], "b"), ([0, 1], "ab"), ([], "abcd")])
def test_most_hearts_wins_and_a_tie_shares_the_win(liked, winners):
    room = finish(table(), opened=16)
    for at in liked:
        room.do("d", Heart(room.state.match.pages[at].id))
    assert room.phase == "playing"
    room.do("d", TurnPage(16))
    assert room.standing.winners == set(winners)


def test_after_a_takeover_phrases_are_offered_again_and_the_clock_runs_on():
    room = make(table(seconds=60), "c")
    room.wait(10)
    room.take_over("b")
    room.do(HOST, Deal(tuple(map(str, range(room.standing.wants_words)))))
    assert (room.view("b").offers, room.standing.wants_words) == (("1", "5", "9"), 0)
    assert (room.standing.time_left, authors(room)) == (20, ["", "", "c", ""])


def test_a_match_in_which_nobody_wrote_anything_ends():
    room = table(seconds=60)
    for _ in range(8):
        room.wait(30)
    assert room.phase == "over"


@pytest.mark.parametrize("change", [{"circle": ("a",)}, {"working": frozenset("z")}, {"albums": ((),)}])
def test_a_match_that_makes_no_sense_cannot_be_read(change):
    with pytest.raises(ValueError, match=r"nobody|album"):
        replace(finish(table()).state.match, **change)
