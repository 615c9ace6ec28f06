"""The rules of «Лжец» with people, line by line."""

from dataclasses import replace

import pytest

from base import codec
from base.errors import Malformed, Refused
from base.game import HOST
from bots.liars_dice import Level
from bots.liars_dice.player import MASTER_FILE, DiceBot
from bots.thought import finish
from engine.liars_dice import match as matches
from engine.liars_dice import notation, practice
from engine.liars_dice.bids import Bid, Challenge, NextRound
from engine.liars_dice.played import Hurry, Options, Seen
from engine.room.actions import AddBot, GoOn, PlayForTasks
from tests.support.games.liars_dice import match_at
from tests.support.room import ROOT, Room


class Table(Room):
    """People "a", "b", …, then bots, a spectator and a TV. "a" is the host, and opens if `cups` are set."""

    def __init__(self, *cups, people=None, bots=0, for_tasks=False, **options):
        devices = dict.fromkeys("abcdefg"[: people or len(cups) - bots], 1)
        super().__init__("liars_dice", Options(**options), **devices)
        for action in (PlayForTasks(for_tasks), *[AddBot()] * bots):
            self.do(HOST, action)
        self.start()
        self.arrive("late")
        self.arrive("tv", 0)
        if cups:
            dealt = match_at(*cups)
            state = replace(self.state, played=replace(self.match, phase=dealt.played.phase), cups=dealt.cups)
            self.authority = self.authority._resettled(state, self.rng)

    def refuses(self, who, action):
        with pytest.raises(Refused) as refusal:
            self.do(who, action)
        return refusal.value.reason

    def overbid(self):
        """The mover makes the highest bid, and is challenged."""
        self.do(self.match.mover, Bid(sum(self.match.counts), 1))
        self.do(self.match.mover, Challenge())

    def stand_in(self, who, move):
        self.authority = self.authority.apply_bot(who, move, self.authority.moment, self.rng)

    def seen(self, who):
        return self.view(who).by(who)

    @property
    def match(self):
        return self.state.played


@pytest.mark.parametrize(("people", "bots"), [(2, 0), (6, 0), (1, 1), (1, 5), (3, 3)])
def test_two_to_six_play_people_and_bots_in_any_mix(people, bots):
    table = Table(people=people, bots=bots)
    assert (table.match.counts, len(table.standing.bots)) == ((5,) * (people + bots), bots)


def test_a_lone_player_gets_two_opponents_and_a_seventh_watches():
    assert Table(people=1).match.ids == ("a", "bot-1", "bot-2")
    assert Table(people=7).match.ids == tuple("abcdef")


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seats", [5, 6])
def test_every_level_of_bot_plays_five_and_six_seats(level, seats):
    table = Table(people=1, bots=seats - 1, level=level.value)
    bot = DiceBot().with_data(MASTER_FILE, (ROOT / MASTER_FILE).read_bytes())
    while len(table.match.rounds) < 3:
        if mover := table.match.mover:
            table.do(mover, finish(bot.think(table.view(mover), mover, table.rng)))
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


def test_the_options_hold_for_the_match():
    table = Table("22", "33")
    table.do("a", Options(party=True))
    table.overbid()
    assert not table.match.rounds[0].party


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
    assert matches.view(match_at("1", "2"), seat).hand == ()


def test_a_showdown_moves_on_by_its_clock():
    table = Table("22", "33")
    table.overbid()
    table.wait(table.standing.time_left - 0.1)
    assert table.seen("tv").showdown
    table.wait(0.2)
    assert table.match.mover == "a"


def test_a_showdown_moves_on_once_every_person_still_in_has_pressed_continue():
    table = Table("2", "33", "44", "55", bots=1)
    table.overbid()
    assert all(table.refuses(who, NextRound()) for who in ("a", "late", "tv", "bot-1"))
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
    assert table.refuses("late", Hurry()) == "not_your_move"
    table.do("a", Hurry())
    assert DiceBot().wait(table.view("bot-1"), "bot-1") == 0


def test_the_last_showdown_is_shown_before_the_match_is_over_or_scored():
    table = Table("2", "3")
    table.overbid()
    assert (table.phase, table.room.score) == ("playing", ())
    table.wait(60)
    assert (table.phase, table.standing.winners) == ("over", {"b"})


def test_the_turn_timer_is_off_by_default():
    table = Table("22", "33")
    table.wait(3600)
    assert (table.standing.time_left, table.standing.bots) == (None, set())


def test_when_the_timer_runs_out_a_bot_makes_that_one_move_and_everyone_is_told():
    table = Table("22", "33", timer=15)
    late = table.authority.moment
    table.wait(15)
    assert (table.standing.bots, table.match.phase.stand_in) == ({"a"}, "timer")
    with pytest.raises(Refused):
        table.do("a", Bid(2, 2), seen=late)
    table.stand_in("a", Bid(2, 2))
    standing = table.standing
    assert (standing.bots, standing.time_left, table.match.stood_in) == (set(), 15, {(0, 0)})


def test_the_host_may_ask_for_a_bots_move_for_an_absent_player_alone():
    table = Table("22", "33", "44")
    table.do("a", Bid(3, 2))
    assert table.refuses("a", GoOn()) == "not_now"
    table.lose("b")
    assert table.refuses("c", GoOn()) == "not_host"
    table.do("a", GoOn())
    assert (table.standing.bots, table.match.phase.stand_in) == ({"b"}, "host")
    table.do("b", Challenge())
    assert (table.standing.bots, table.match.stood_in) == (set(), {(0, 1)})


def test_a_stand_in_needs_no_download_even_at_a_table_of_masters():
    table = Table("22", "33", timer=15, level="master")
    table.wait(15)
    assert DiceBot().needs(table.view("a")) is None


@pytest.mark.parametrize("heir", "bc")
def test_any_player_can_take_over_counts_and_past_rounds_stay_and_the_open_round_is_rolled_again(heir):
    table = Table(people=3)
    table.overbid()
    table.wait(60)
    table.do(table.match.mover, Bid(3, 2))
    old = table.seen(heir)
    assert table.sight(heir).keeps == "round"
    table.take_over(heir)
    new = table.seen(heir)
    assert (new.counts, new.rounds, new.opener, new.bids) == (old.counts, old.rounds, old.opener, ())
    assert (new.hand != old.hand, table.match.phase.rerolled) == (True, True)


@pytest.mark.parametrize(("settings", "owed"), [({}, {}), ({"for_tasks": True}, {"a": 5})])
def test_each_lost_die_is_a_task_only_if_the_group_plays_for_tasks_and_the_winner_does_none(settings, owed):
    table = Table("2", "3", "4", bots=1, **settings)
    table.overbid()
    table.wait(60)
    table.do("b", Bid(1, 1))
    table.do("bot-1", Bid(2, 1))
    table.do("b", Challenge())
    table.wait(60)
    assert (table.standing.winners, table.authority.public.owed) == ({"b"}, owed)


def test_someone_who_leaves_is_out_and_the_open_round_is_rolled_again():
    table = Table(people=4)
    table.overbid()
    table.wait(60)
    table.do(table.match.mover, Bid(4, 2))
    old, counts = table.seen("a"), list(table.match.counts)
    table.leave("b")
    new, counts[1] = table.seen("a"), 0
    assert (new.counts, new.rounds, new.bids, new.places) == (tuple(counts), old.rounds, (), {1: 4})
    assert (new.hand != old.hand, table.match.phase.rerolled) == (True, True)


def test_the_round_goes_on_when_someone_who_is_already_out_leaves():
    table = Table("22", "3", "44")
    for who, move in (("a", Bid(3, 2)), ("b", Bid(5, 1)), ("c", Challenge())):
        table.do(who, move)
    table.wait(60)
    table.do("c", Bid(2, 2))
    old = table.seen("a")
    table.leave("b")
    assert table.seen("a") == old


def test_the_last_one_left_wins_even_before_any_showdown():
    table = Table(people=2)
    table.leave("b")
    assert (table.standing.winners, table.seen("a").places) == ({"a"}, {0: 1, 1: 2})


def test_a_winner_who_leaves_during_the_last_showdown_leaves_no_winner():
    table = Table("2", "3")
    table.overbid()
    table.leave("b")
    table.wait(60)
    assert (table.phase, table.standing.winners) == ("over", set())


def test_a_finished_round_adds_little_to_a_view():
    table = Table(people=6)
    empty = len(codec.dumps(Seen, table.view("a")))
    for quantity in range(6, 12):
        table.do(table.match.mover, Bid(quantity, 2))
    table.overbid()
    table.wait(60)
    assert len(codec.dumps(Seen, table.view("a"))) - empty < 80


@pytest.mark.parametrize(
    "line", ["", "2,3/0/", "2,7/0/2x1", "2,3/5/2x1", "2,3/0/9x1", "2,3,4/0/3x1", "2,3/0/2x1/"]
)
def test_a_view_with_a_round_that_cannot_have_been_played_is_malformed(line):
    table = Table("2", "3")
    table.overbid()
    text = codec.dumps(Seen, table.view("a"))
    with pytest.raises(Malformed):
        codec.loads(Seen, text.replace(notation.write(table.match.rounds[0]), line))


def test_the_guided_round_shows_the_other_cup_only_at_its_showdown():
    *closed, last = map(practice.view, range(len(practice.MOVES) + 1))
    assert [(view.rounds, view.turn) for view in closed] == [((), move % 2) for move in range(len(closed))]
    assert last.showdown.loser == 1
