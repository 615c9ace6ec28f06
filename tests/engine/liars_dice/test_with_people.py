"""The rules of «Лжец» with people, line by line."""

from dataclasses import replace
from random import Random

import pytest

from base import codec
from base.authority import Authority
from base.errors import Malformed, Refused
from base.game import Members
from bots.liars_dice import Level
from bots.liars_dice.player import MASTER_FILE, DiceBot
from bots.thought import finish
from engine.liars_dice import match as matches
from engine.liars_dice import notation, practice
from engine.liars_dice.bids import Bid, Challenge, NextRound
from engine.liars_dice.room import (
    LIMITS,
    AskBot,
    Configure,
    CupsClosed,
    Hurry,
    NewGame,
    RoomView,
    Settings,
    Start,
)
from engine.liars_dice.rules import RULES
from engine.liars_dice.table import dice_counts
from engine.seating import AddBot
from engine.tasks import RevealTask
from tests.support.device import ROOT

ADD_BOT = AddBot(LIMITS.levels[0])


class Table:
    """People "a", "b", …, then bots, a spectator and a TV. "a" is the host, and opens if `cups` are set."""

    def __init__(self, *cups, people=None, bots=0, **settings):
        self.rng, ids = Random(0), tuple("abcdefg"[: people or len(cups) - bots])
        self.authority = Authority.start(lambda _name: RULES, RULES.name)
        self.gather(Members(ids, frozenset(ids), host="a"))
        for action in (Configure(Settings(**settings)), *[ADD_BOT] * bots, Start()):
            self.do("a", action)
        ids = (*ids, "late", "tv")
        self.gather(Members(ids, frozenset(ids), frozenset({"tv"}), "a"))
        if cups:
            dice, state = tuple(tuple(map(int, cup)) for cup in cups), self.authority._state
            match = replace(self.match, phase=CupsClosed(dice_counts(dice), 0))
            self.authority = self.authority._with(
                replace(state, room=replace(state.room, match=match), cups=dice)
            )

    def do(self, who, action):
        self.authority = self.authority.apply(who, action, self.authority.moment, self.rng)

    def refuses(self, who, action):
        with pytest.raises(Refused) as refusal:
            self.do(who, action)
        return refusal.value.reason

    def gather(self, members):
        self.authority = self.authority.gather(members, self.rng)

    def lose(self, who):
        self.gather(replace(self.authority.members, present=self.authority.members.present - {who}))

    def wait(self, seconds):
        self.authority = self.authority.after(seconds, self.rng)

    def overbid(self):
        """The mover makes the highest bid, and is challenged."""
        self.do(self.match.mover, Bid(sum(self.match.counts), 1))
        self.do(self.match.mover, Challenge())

    def seen(self, who):
        return self.authority.view(who).table

    @property
    def match(self):
        return self.authority.view("").room.match


@pytest.mark.parametrize(("people", "bots"), [(2, 0), (6, 0), (1, 1), (1, 5), (3, 3)])
def test_two_to_six_play_people_and_bots_in_any_mix(people, bots):
    table = Table(people=people, bots=bots)
    assert (table.match.counts, len(table.authority.standing.bots)) == ((5,) * (people + bots), bots)


def test_one_person_cannot_start_alone_and_a_seventh_watches():
    with pytest.raises(Refused):
        Table(people=1)
    assert Table(people=7).match.ids == tuple("abcdef")


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seats", [5, 6])
def test_every_level_of_bot_plays_five_and_six_seats(level, seats):
    table = Table(people=1, bots=seats - 1, level=level.value)
    bot = DiceBot().with_data(MASTER_FILE, (ROOT / MASTER_FILE).read_bytes())
    while len(table.match.rounds) < 3:
        if mover := table.match.mover:
            table.do(mover, finish(bot.think(table.authority.view(mover), table.rng)))
        else:
            table.wait(60)
    assert sum(table.match.counts) == 5 * seats - 3


def test_the_rules_are_the_same():
    table = Table("145", "444", "14", party=True)
    assert table.refuses("b", Bid(3, 4)) == "not_your_turn"
    assert table.refuses("a", Challenge()) == "nothing_to_challenge"
    assert table.refuses("a", Bid(2, 4)) == "opening_too_low"
    table.do("a", Bid(8, 4))
    assert table.refuses("b", Bid(8, 3)) == "bid_too_low"
    table.do("b", Challenge())
    assert (table.match.rounds[-1].total, table.match.counts) == (10, (3, 2, 2))


def test_the_settings_hold_for_the_match():
    table = Table("22", "33")
    assert table.refuses("a", Configure(Settings(party=True))) == "not_now"
    assert table.refuses("a", Start()) == "not_now"
    assert table.refuses("b", NewGame()) == "not_host"


@pytest.mark.parametrize("who", ["late", "tv", "a"])
def test_spectators_the_tv_and_a_player_who_is_out_see_bids_counts_and_showdowns_but_no_closed_cup(who):
    table = Table("2", "33", "44")
    table.overbid()
    assert table.seen(who).showdown.cups == ((2,), (3, 3), (4, 4))
    table.wait(60)
    table.do("b", Bid(2, 5))
    seen = table.seen(who)
    assert (seen.bids, seen.counts, seen.hand) == ((Bid(2, 5),), (0, 2, 2), ())


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_is_not_at_the_table_is_shown_no_cup(seat):
    assert matches.view(matches.Match(False, matches.Bidding(((1,), (2,)), 0)), seat).hand == ()


def test_a_showdown_moves_on_by_its_clock():
    table = Table("22", "33")
    table.overbid()
    table.wait(table.authority.standing.time_left - 0.1)
    assert table.seen("tv").showdown
    table.wait(0.2)
    assert table.match.mover == "a"


def test_a_showdown_moves_on_once_every_person_still_in_has_pressed_continue():
    table = Table("2", "33", "44", "55", bots=1)
    table.overbid()
    assert {table.refuses(who, NextRound()) for who in ("a", "late", "tv", "bot-1")} == {"not_your_move"}
    for who in ("b", "b"):
        table.do(who, NextRound())
        assert table.seen("tv").showdown
    table.do("c", NextRound())
    assert table.match.mover == "b"


def test_only_once_bots_alone_are_left_may_a_person_hurry_them():
    table = Table("2", "33", "44", bots=2)
    assert table.refuses("a", Hurry()) == "not_now"
    table.overbid()
    table.do("a", NextRound())
    assert table.refuses("late", Hurry()) == "not_now"
    table.do("a", Hurry())
    assert DiceBot().wait(table.authority.view("bot-1")) == 0


def test_the_last_showdown_is_shown_before_the_match_is_over_or_scored():
    table = Table("2", "3")
    table.overbid()
    assert (table.authority.standing.phase, table.authority.evening.score) == ("playing", ())
    table.wait(60)
    assert (table.authority.standing.phase, table.authority.standing.winners) == ("over", {"b"})


def test_the_turn_timer_is_off_by_default():
    table = Table("22", "33")
    table.wait(3600)
    assert (table.authority.standing.time_left, table.authority.standing.bots) == (None, set())


def test_when_the_timer_runs_out_a_bot_makes_that_one_move_and_everyone_is_told():
    table = Table("22", "33", timer=15)
    late = table.authority.moment
    table.wait(15)
    assert (table.authority.standing.bots, table.match.phase.stand_in) == ({"a"}, "timer")
    with pytest.raises(Refused):
        table.authority.apply("a", Bid(2, 2), late, table.rng)
    table.do("a", Bid(2, 2))
    standing = table.authority.standing
    assert (standing.bots, standing.time_left, table.match.stood_in) == (set(), 15, {(0, 0)})


def test_the_host_may_ask_for_a_bots_move_for_an_absent_player_alone():
    table = Table("22", "33", "44")
    table.do("a", Bid(3, 2))
    assert table.refuses("a", AskBot()) == "not_now"
    table.lose("b")
    assert table.refuses("c", AskBot()) == "not_now"
    table.do("a", AskBot())
    assert (table.authority.standing.bots, table.match.phase.stand_in) == ({"b"}, "host")
    table.do("b", Challenge())
    assert (table.authority.standing.bots, table.match.stood_in) == (set(), {(0, 1)})


def test_a_stand_in_needs_no_download_even_at_a_table_of_masters():
    table = Table("22", "33", timer=15, level="master")
    table.wait(15)
    assert DiceBot().needs(table.authority.view("a")) is None


@pytest.mark.parametrize("heir", "bc")
def test_any_player_can_take_over_counts_and_past_rounds_stay_and_the_open_round_is_rolled_again(heir):
    table = Table(people=3)
    table.overbid()
    table.wait(60)
    table.do(table.match.mover, Bid(3, 2))
    old, view = table.seen(heir), table.authority.view(heir)
    assert RULES.keeps(view) == "round"
    table.authority = Authority.rebuild(lambda _name: RULES, table.authority.evening, view, 0, table.rng)
    new = table.seen(heir)
    assert (new.counts, new.rounds, new.opener, new.bids) == (old.counts, old.rounds, old.opener, ())
    assert (new.hand != old.hand, table.match.phase.rerolled) == (True, True)


@pytest.mark.parametrize(("settings", "owed"), [({}, {}), ({"for_tasks": True}, {"a": 5})])
def test_each_lost_die_is_a_task_only_if_the_group_plays_for_tasks_and_the_winner_does_none(settings, owed):
    table = Table("2", "3", "4", bots=1, **settings)
    table.overbid()
    table.wait(60)
    assert table.refuses("a", RevealTask(0)) == "not_now"
    table.do("b", Bid(1, 1))
    table.do("bot-1", Bid(2, 1))
    table.do("b", Challenge())
    table.wait(60)
    assert (table.authority.standing.winners, table.match.owed) == ({"b"}, owed)


def test_a_rematch_starts_at_once_and_keeps_the_last_match_until_it_has_a_round_of_its_own():
    table = Table("2", "3")
    table.overbid()
    table.wait(60)
    last = table.match.rounds
    table.do("a", Start())
    assert (table.match.ids, table.authority.view("").room.to_review.rounds) == (("a", "b", "late"), last)
    table.overbid()
    assert table.authority.view("").room.previous is None


def test_a_finished_round_adds_little_to_a_view():
    table = Table(people=6)
    empty = len(codec.dumps(RoomView, table.authority.view("a")))
    for quantity in range(6, 12):
        table.do(table.match.mover, Bid(quantity, 2))
    table.overbid()
    table.wait(60)
    assert len(codec.dumps(RoomView, table.authority.view("a"))) - empty < 80


@pytest.mark.parametrize(
    "line", ["", "2,3/0/", "2,7/0/2x1", "2,3/5/2x1", "2,3/0/9x1", "2,3,4/0/3x1", "2,3/0/2x1/"]
)
def test_a_view_with_a_round_that_cannot_have_been_played_is_malformed(line):
    table = Table("2", "3")
    table.overbid()
    text = codec.dumps(RoomView, table.authority.view("a"))
    with pytest.raises(Malformed):
        codec.loads(RoomView, text.replace(notation.write(table.match.rounds[0]), line))


def test_the_guided_round_shows_the_other_cup_only_at_its_showdown():
    *closed, last = map(practice.view, range(len(practice.MOVES) + 1))
    assert [(view.rounds, view.turn) for view in closed] == [((), move % 2) for move in range(len(closed))]
    assert last.showdown.loser == 1
