"""What every game in the catalogue must do, checked along random playouts."""

import inspect
import json
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import pairwise
from pkgutil import walk_packages
from random import Random

import pytest

from base import codec
from base.authority import Authority, SavedGame
from base.errors import Reason, Refused
from base.game import Members
from tests.support.games import support
from ui.play import catalogue, stage

LONGEST = 4000
STRANGERS = ("", "stranger", "-1", "bot-99")


@pytest.fixture(params=catalogue.NAMES)
def name(request):
    return request.param


def members(count):
    ids = (*(f"p{n}" for n in range(count)), "tv")
    return Members(ids, frozenset(ids), frozenset({"tv"}), "p0")


def step(authority, rng):
    """Someone makes a move that their view offers, or some time passes."""
    game, movers = support(authority.evening.game), [*authority.members.ids, *sorted(authority.standing.bots)]
    moves = [(who, action) for who in movers for action in game.offered(authority.view(who), rng)]
    if not moves or rng.random() < 0.1:
        return authority.after(rng.choice([0.5, 5, 40]), rng)
    return authority.apply(*rng.choice(moves), authority.moment, rng)


def play_out(authority, rng):
    history = [authority]
    while history[-1].standing.phase != "over":
        assert len(history) < LONGEST, "the game does not end"
        history.append(step(history[-1], rng))
    return history


@cache
def playouts(name):
    people = support(name).PEOPLE
    return [
        play_out(Authority.start(catalogue.rules, name).gather(members(count), Random(seed)), Random(seed))
        for seed, count in enumerate([people[0], people[-1], people[len(people) // 2]])
    ]


def positions(name, most=25):
    """An even sample of each playout, with its first and last position."""
    return [
        each for history in playouts(name) for each in (*history[:: len(history) // most + 1], history[-1])
    ]


def test_playouts_end_and_each_is_scored_once(name):
    for history in playouts(name):
        last = history[-1].after(60, Random(0)).gather(history[-1].members, Random(0))
        standing = last.standing
        assert last.evening.match == 1
        assert last.evening.past == (last.evening.trail(standing.moves),)
        assert {tally.who for tally in last.evening.score} == standing.seated - standing.bots
        assert all(
            (tally.played, tally.won) == (1, tally.who in standing.winners) for tally in last.evening.score
        )


def test_every_offered_action_is_accepted_and_survives_the_codec(name):
    rng = Random(0)
    for authority in positions(name):
        for who in authority.members.ids:
            for action in support(name).offered(authority.view(who), rng):
                kind = authority.rules.action_type
                assert codec.loads(kind, codec.dumps(kind, action)) == action
                authority.apply(who, action, authority.moment, rng)


def test_a_stranger_can_make_no_move_and_neither_can_a_move_from_another_match(name):
    rng = Random(0)
    for authority in positions(name):
        another = replace(authority.moment, match=authority.moment.match + 1)
        for who in authority.members.ids:
            for action in support(name).offered(authority.view(who), rng):
                for mover, seen in (("stranger", authority.moment), (who, another)):
                    with pytest.raises(Refused):
                        authority.apply(mover, action, seen, rng)


def test_states_and_views_survive_the_codec(name):
    for authority in positions(name):
        saved = codec.loads(SavedGame, codec.dumps(SavedGame, authority.save()))
        assert Authority.load(catalogue.rules, saved).same_position(authority)
        for who in authority.members.ids:
            view, kind = authority.view(who), authority.rules.view_type
            assert codec.loads(kind, codec.dumps(kind, view)) == view


def test_secrets_change_no_view(name):
    rng = Random(0)
    for authority in positions(name):
        for who in (*authority.members.ids, *STRANGERS):
            disguised = support(name).disguise(authority._state, who, rng)
            assert authority.rules.view(disguised, who, authority.now) == authority.view(who)


def test_any_stranger_gets_what_a_display_does(name):
    for authority in positions(name):
        public = codec.dumps(authority.rules.view_type, authority.view("tv"))
        for who in STRANGERS[1:]:
            seen = codec.dumps(authority.rules.view_type, authority.view(who))
            assert seen.replace(f'"{who}"', '"tv"') == public


def test_everyone_reads_the_same_standing_and_its_history_only_grows(name):
    for history in playouts(name):
        for before, after in pairwise(history):
            assert after.standing.moves[: len(before.standing.moves)] == before.standing.moves
            assert after.standing.step >= before.standing.step
        assert history[-1].standing.moves
    for authority in positions(name):
        first, *others = (authority.rules.standing(authority.view(who)) for who in authority.members.ids)
        assert all(other == first for other in others)
        assert first.awaited | first.winners | first.bots <= first.seated


def test_a_takeover_keeps_what_the_game_says_it_keeps_and_plays_on(name):
    rng, played_on = Random(0), set()
    for old in positions(name):
        moves_kept = set()
        for heir in old.members.ids[1:-1]:
            view, kept = old.view(heir), old.rules.keeps(old.view(heir))
            new = Authority.rebuild(catalogue.rules, old.evening, view, 0, rng)
            new = new.gather(replace(old.members, host=heir), rng)
            was, now = old.standing, new.standing
            assert now.step >= was.step
            assert new.rules.reset(new._state) == old.rules.reset(old._state)
            assert new.evening == old.evening
            if kept == "lobby":
                assert now.phase == "lobby"
            elif kept == "round":
                assert (now.phase, now.seated) == (was.phase, was.seated)
                assert was.moves[: len(now.moves)] == now.moves[: len(was.moves)]
            else:
                back = new.gather(old.members, rng)
                for who in old.members.ids:
                    assert untimed(back.view(who), old) == untimed(old.view(who), old)
            if kept != "lobby":
                moves_kept.add(min(len(was.moves), len(now.moves)))
            if (kept, was.phase) not in played_on:
                played_on.add((kept, was.phase))
                play_out(new, rng)
        assert moves_kept or old.standing.in_game
        assert len(moves_kept) <= 1, "what is kept must not depend on who takes over"


def untimed(view, authority):
    """Rebuilding a deadline may change a time's last digits."""
    return json.loads(
        codec.dumps(authority.rules.view_type, view), parse_float=lambda text: round(float(text), 3)
    )


def test_a_game_put_away_comes_back_with_its_settings_and_holds_no_secret(name):
    rng = Random(0)
    for history in playouts(name):
        last = history[-1]
        for other in catalogue.NAMES:
            back = last.choose(other, rng).choose(name, rng)
            assert (back.standing.phase, back.evening.score) == ("lobby", last.evening.score)
            assert back.rules.reset(back._state) == last.rules.reset(last._state)
        playing = next(each for each in history if each.standing.in_game)
        assert playing.rules.reset(support(name).disguise(playing._state, "", rng)) == playing.rules.reset(
            playing._state
        )
        with pytest.raises(Refused):
            playing.choose(name, rng)


def test_the_game_survives_people_going_away_and_leaving(name):
    rng = Random(0)
    for authority in positions(name, most=6):
        alone = authority.gather(replace(authority.members, present=frozenset({"p0"})), rng).after(600, rng)
        alone = alone.gather(Members(("p0",), frozenset({"p0"}), host="p0"), rng).after(600, rng)
        assert Authority.load(catalogue.rules, alone.save()).same_position(alone)
        assert alone.rules.standing(alone.view("stranger")).step >= authority.standing.step


def test_every_refusal_has_a_phrase(name):
    package = import_module(f"engine.{name}")
    modules = [import_module(each.name) for each in walk_packages(package.__path__, f"{package.__name__}.")]
    kinds = {each for module in modules for each in vars(module).values() if inspect.isclass(each)}
    reasons = {reason for kind in kinds if issubclass(kind, Reason) for reason in kind}
    assert reasons
    assert reasons <= {*stage.REFUSALS, *catalogue.game(name).refusals}
