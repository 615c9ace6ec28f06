"""What every game in the catalogue must do, along random playouts in rooms with shared devices and a TV."""

import inspect
import json
from copy import copy
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import pairwise
from pkgutil import walk_packages
from random import Random

import pytest

from base import codec
from base.errors import Reason, Refused
from base.game import HOST, PUBLIC, bot_number
from engine.room.actions import (
    AddBot,
    AddPerson,
    Back,
    ChooseGame,
    End,
    GoOn,
    PlayForTasks,
    RoomRefusal,
    Sit,
    Watch,
    action_type,
)
from engine.room.authority import PATIENCE, Authority
from engine.room.saves import SavedRoom
from engine.room.tasks import AddTasks, RevealTask
from tests.support.games import support
from tests.support.room import Room, offered
from ui.play import catalogue, texts


@pytest.fixture(params=catalogue.NAMES)
def name(request):
    return request.param


def seated(name, people, options, seed=0, shared=1):
    """The second device is `shared` by so many."""
    shared = min(shared, people - 1)
    devices = {"a": 1, "b": shared, **{f"p{n}": 1 for n in range(people - 1 - shared)}, "tv": 0}
    return Room(name, options, seed, **devices)


def fork(room):
    other = copy(room)
    other.rng, other.members, other.away = Random(0), list(room.members), set(room.away)
    other.displays, other.beside = set(room.displays), set(room.beside)
    return other


@cache
def playouts(name):
    """Each is the room after every step."""
    game, histories = support(name), []
    sizes = [(game.PEOPLE[0], 1), (game.PEOPLE[-1], 3), (game.PEOPLE[len(game.PEOPLE) // 2], 2)]
    for seed in range(max(len(sizes), len(game.OPTIONS))):
        people, shared = sizes[seed % len(sizes)]
        room = seated(name, people, game.OPTIONS[seed % len(game.OPTIONS)], seed, shared).start()
        histories.append([fork(room)])
        while room.phase == "playing":
            assert len(histories[-1]) < 5000, "the match does not end"
            room.step()
            histories[-1].append(fork(room))
    return histories


def positions(name, most=15):
    """An even sample of each playout, with its first and last position."""
    return [fork(each) for it in playouts(name) for each in (*it[:: len(it) // most + 1], it[-1])]


def under_way(name, most=4):
    return [room for room in positions(name, most) if room.phase == "playing"]


def tallies(room):
    return {tally.who: (tally.played, tally.won) for tally in room.room.score}


def untimed(view, rules):
    """Rebuilding a deadline may change a time's last digits."""
    return json.loads(rules.views.dump(view), parse_float=lambda text: round(float(text), 3))


def test_playouts_end_and_each_is_scored_once(name):
    for history in playouts(name):
        room = fork(history[-1])
        room.wait(60)
        room.gather()
        standing = room.standing
        assert tallies(room) == {who: (1, who in standing.winners) for who in standing.seated - standing.bots}


def test_every_offered_action_is_accepted_and_survives_the_codec(name):
    for room in positions(name):
        authority, kind = room.authority, action_type(room.authority.rules)
        for member in room.members:
            for play in offered(room.sight(member), room.rng):
                assert codec.loads(kind, codec.dumps(kind, play.action)) == play.action
                authority.apply(member, play.who, play.action, play.seen, room.rng, play.parcel)


def test_no_move_is_taken_from_another_device_another_match_or_an_earlier_position(name):
    for room in under_way(name, 15):
        now = room.authority.moment
        for play in offered(room.sight("b"), room.rng):
            stale = [("b", replace(now, match=now.match - 1)), ("b", replace(now, step=now.step - 1))]
            for member, seen in (("a", now), ("tv", now), ("stranger", now), *stale):
                with pytest.raises(Refused):
                    room.authority.apply(member, play.who, play.action, seen, room.rng, play.parcel)


def test_states_and_views_survive_the_codec(name):
    for room in positions(name):
        authority = room.authority
        saved = codec.loads(SavedRoom, codec.dumps(SavedRoom, authority.save()))
        assert Authority.load(catalogue.rules, saved).same_position(authority)
        for view in map(authority.view, (PUBLIC, *room.standing.secrets)):
            assert authority.rules.views.load(authority.rules.views.dump(view)) == view


def test_secrets_change_no_view(name):
    for room in positions(name):
        for who in (PUBLIC, *room.standing.secrets):
            disguised = support(name).disguise(room.state, who, room.rng)
            assert room.authority.rules.view(disguised, who, room.authority.now) == room.view(who)


def test_a_device_is_given_the_views_of_its_own_people_alone(name):
    for room in positions(name):
        for member in room.members:
            assert room.sight(member).views.keys() <= {PUBLIC, *room.room.at(member)}


def test_everyone_reads_the_same_standing_and_its_step_only_grows(name):
    for history in playouts(name):
        assert all(old.authority.moment.step <= new.authority.moment.step for old, new in pairwise(history))
        assert history[-1].authority.moment.step
    for room in positions(name):
        first, *others = (room.sight(member).standing for member in room.members)
        assert all(other == first for other in others)
        assert first.awaited | (first.winners or set()) | first.bots | first.secrets.keys() <= first.seated
        assert not first.private or first.awaited <= first.secrets.keys()


def test_a_takeover_keeps_what_the_game_says_it_keeps_and_plays_on(name):
    played_on = set()
    for old in positions(name):
        heirs = [member for member in old.members[1:-1] if old.sight(member).keeps != "lobby"]
        assert heirs or old.phase == "playing"
        for heir in old.members[1:-1]:
            new, kept = fork(old), old.sight(heir).keeps
            new.take_over(heir)
            new.find("a")
            assert new.phase == ("lobby" if kept == "lobby" else old.phase)
            assert (new.room.score, new.room.options) == (old.room.score, old.room.options)
            if kept == "round":
                assert new.standing.seated == old.standing.seated
                assert new.authority.moment.step > old.authority.moment.step
            elif kept == "game" and new.standing.wants_words == old.standing.wants_words:
                for who in (PUBLIC, *old.standing.secrets):
                    assert untimed(new.view(who), new.authority.rules) == untimed(
                        old.view(who), old.authority.rules
                    )
            if (kept, old.phase) not in played_on:
                played_on.add((kept, old.phase))
                new.play_out()


def test_whoever_leaves_is_never_awaited_again_cannot_win_and_keeps_their_name(name):
    for room in under_way(name):
        left = set(room.room.at("b"))
        room.leave("b")
        for _ in range(5000):
            assert left.isdisjoint(room.standing.awaited | room.standing.seated)
            if room.phase == "over":
                break
            room.step()
        assert [tallies(room)[who] for who in left] == [(1, 0)] * len(left)
        assert room.room.by_id["b"].name == "B"


def test_people_who_leave_together_are_all_out_even_if_that_ends_the_match(name):
    people = support(name).PEOPLE[1]
    room = seated(name, people, support(name).OPTIONS[0], shared=people).start()
    room.leave("b")
    assert room.standing.seated - room.standing.bots == {"a"}


def test_one_tap_goes_on_without_whoever_is_away_for_the_rest_of_the_match(name):
    for room in under_way(name):
        room.lose("b")
        assert sum(isinstance(play.action, GoOn) for play in room.play_out()) <= 1


def test_one_tap_goes_on_without_someone_who_does_nothing_but_only_after_45_seconds(name):
    for options in support(name).OPTIONS:
        room = seated(name, support(name).PEOPLE[0], options).start()
        with pytest.raises(Refused):
            room.do(HOST, GoOn())
        assert sum(isinstance(play.action, GoOn) for play in room.play_out(idle={"b"})) <= 1


def test_going_on_without_someone_holds_only_until_they_are_back(name):
    room = seated(name, support(name).PEOPLE[0], support(name).OPTIONS[0]).start()
    room.lose("b")
    while "b" not in room.authority.match.excused:
        assert room.phase == "playing"
        room.step()
    returned, spoke = fork(room), fork(room)
    returned.find("b")
    spoke.do("b", Back("b"))
    assert not returned.authority.match.excused | spoke.authority.match.excused


def test_a_room_that_everyone_has_walked_away_from_plays_nothing_by_itself_for_ever(name):
    for room in under_way(name, 2):
        for member in room.members[1:]:
            room.leave(member)
        for _ in range(20):
            room.wait(PATIENCE)
        assert Authority.load(catalogue.rules, room.authority.save()).same_position(room.authority)


def test_a_latecomer_gets_a_seat_or_the_reason(name):
    for room in under_way(name):
        room.arrive("late")
        sight = room.sight("late")
        if sight.seats.teams and not sight.bar_to("late"):
            room.do("late", Sit("late", 0))
        assert "late" in room.standing.seated or room.sight("late").bar_to("late")
    room.play_out()


def test_someone_added_at_a_device_that_has_shown_a_secret_watches_until_the_next_match(name):
    for room in under_way(name, 10):
        for member in sorted(room.authority.match.shown)[:1]:
            room.do(member, AddPerson())
            room.beside.add(("tab", member))
            room.arrive("tab")
            for who in (room.room.at(member)[-1], "tab"):
                assert who not in room.standing.seated
                assert room.authority.public.bar_to(who) in (RoomRefusal.SAW_SECRET, RoomRefusal.NEXT_MATCH)


def test_a_match_that_is_ended_leads_to_the_lobby_and_is_not_scored(name):
    for room in under_way(name):
        room.do(HOST, End())
        assert (room.phase, room.room.score, dict(room.room.results)) == ("lobby", (), {})


def test_who_starts_moves_on_by_person_even_when_someone_has_left(name):
    room = seated(name, support(name).PEOPLE[0] + 2, support(name).OPTIONS[0])
    starters = []
    for leaver in ("", "b", ""):
        room.start().play_out()
        starters.append(room.authority.match.starter)
        if leaver:
            room.leave(leaver)
    assert starters == ["a", "b", "p0"]


def test_any_game_can_be_played_for_tasks_which_only_its_losers_are_dealt(name):
    room = seated(name, support(name).PEOPLE[1], support(name).OPTIONS[0])
    assert room.room.is_for_tasks(room.authority.rules) == (name == "seven_eight_nine")
    room.do(HOST, PlayForTasks(True))
    room.start().play_out()
    owed = room.authority.public.owed
    assert owed.keys() == {who for who in room.standing.seated - room.standing.winners if not bot_number(who)}
    while room.room.tasks.may_reveal(owed):
        room.do("b", RevealTask(len(room.room.tasks.dealt)))
    assert all(room.room.tasks.held_by(who) == owed[who] for who in owed) or not room.room.tasks.undealt()


def test_people_bots_watchers_and_tasks_outlast_a_match_of_any_other_game(name):
    room = Room("one_hint", a=3, b=2, c=1)
    for who, action in (
        ("c", Watch("c")),
        ("b", AddTasks(("Спеть",))),
        (HOST, AddBot()),
        (HOST, ChooseGame(name)),
    ):
        room.do(who, action)
    assert "c" not in room.start().standing.seated
    room.do(HOST, End())
    room.do(HOST, ChooseGame("one_hint"))
    assert room.start().standing.seated == {*room.room.at("a"), *room.room.at("b"), "bot-1"}
    assert room.room.tasks.own == ("Спеть",)


def test_every_refusal_has_a_phrase(name):
    package = import_module(f"engine.{name}")
    modules = [import_module(each.name) for each in walk_packages(package.__path__, f"{package.__name__}.")]
    kinds = {each for module in modules for each in vars(module).values() if inspect.isclass(each)}
    reasons = {reason for kind in kinds if issubclass(kind, Reason) for reason in kind}
    assert reasons | set(RoomRefusal) <= {*texts.REFUSALS, *catalogue.game(name).refusals}
