"""A host who is behind its members, and members who stay away."""

import pytest

from base.game import HOST
from engine.codenames.actions import Open, SetPaused
from engine.codenames.options import Timers
from engine.room.actions import ChooseGame, Start
from engine.seven_eight_nine.game import Roll
from engine.seven_eight_nine.table import Options
from net.guest.guest import Guest
from net.host.recovery import Recovery
from net.table.commands import Remove, TakeOver, TryPassword
from net.wire.limits import LAPSE_AFTER
from net.wire.messages import Copy, Position, Progress
from tests.support.mid_game import MidGame, opened, time_left


def open_cards(game, count):
    for _ in range(count):
        game.operative.play(Open(game.own_card()))
        game.network.run(1)
    return opened(game.operative)


def never_shrinks(pages):
    def watch(page, _output):
        if page.snapshot.seen:
            assert len(page.moves) >= most[page], f"{page} was shown an older game"
            most[page] = len(page.moves)

    most = {page: len(page.moves) for page in pages}
    for page in pages:
        page.on_output = watch


@pytest.mark.parametrize("webrtc", [True, False])
def test_a_host_whose_save_is_stale_catches_up_and_no_guest_sees_an_older_board(network, webrtc):
    game = MidGame(network, timers=Timers(guess=90), webrtc=webrtc)
    stale = game.host.saved
    cards = open_cards(game, 2)
    network.run(10)
    left = time_left(game.red)
    never_shrinks(game.pages[:3])
    game.host.saved = stale
    game.host.open()
    game.wait_for_one_table()
    assert (network.host, opened(game.host), game.host.snapshot.seen.history.undone) == (game.host, cards, ())
    assert time_left(game.host) == pytest.approx(left, abs=7)


def test_a_save_from_before_the_game_and_its_players_does_not_split_the_table(network):
    host = network.found(password="сезам")
    host.can_store = False
    guests = [network.arrive(name) for name in ("Боря", "Вера", "Гоша")]
    for guest in guests:
        guest.obey(TryPassword("сезам"))
    network.run(3)
    network.start_game(*guests, host)
    board, ids = guests[0].view.cards, [guest.id for guest in guests]
    host.open()
    network.run(5)
    assert [(guest.status, guest.id) for guest in guests] == [("seated", id) for id in ids]
    assert (network.host, host.standing.phase, guests[0].view.cards) == (host, "playing", board)


def test_someone_who_was_removed_after_the_stale_save_stays_out(network):
    host, _, pest = network.found(), network.seat("Боря"), network.seat("Вера")
    network.run(1)
    host.can_store = False
    host.obey(Remove(pest.id))
    network.run(1)
    host.open()
    network.run(3)
    pest.open()
    network.until(lambda: pest.status == "removed")


def test_a_captain_who_slept_through_three_moves_takes_over_with_all_of_them(network):
    game = MidGame(network)
    (sleeper,) = (page for page in game.pages[:2] if page is not game.captain)
    sleeper.frozen = True
    cards = open_cards(game, 3)
    network.run(15)
    game.host.close()
    sleeper.frozen = False
    never_shrinks([game.captain, game.red])
    game.wait_to_take_over(sleeper)
    sleeper.obey(TakeOver())
    game.wait_for_one_table(game.pages[:3])
    assert (network.host, opened(sleeper), game.red.refusals) == (sleeper, cards, [])


def test_an_heir_who_comes_late_is_still_caught_up_with_if_nothing_was_played(network):
    game = MidGame(network)
    game.red_captain.side = game.red.side = 1
    game.host.play(SetPaused(True), HOST)
    network.run(0.5)
    game.host.close()
    game.wait_to_take_over(game.red_captain)
    game.red_captain.obey(TakeOver())
    network.run(30)
    game.red_captain.side = game.red.side = 0
    game.wait_for_one_table(game.pages[:3])
    assert game.red.view.pause is not None


def test_an_absent_heir_does_not_stop_confirmation(network):
    game = MidGame(network)
    game.blue_captain.frozen = True
    game.host.play(SetPaused(True), HOST)
    assert network.until(lambda: not game.host.saved.seat.unconfirmed) < 13


def test_nothing_is_confirmed_without_a_majority_until_the_absent_have_lapsed(network):
    game = MidGame(network)
    game.blue_captain.frozen = game.red.frozen = True
    game.host.play(SetPaused(True), HOST)
    waited = network.until(lambda: not game.host.saved.seat.unconfirmed, within=200)

    assert LAPSE_AFTER < waited < LAPSE_AFTER + 20


def test_nothing_is_confirmed_while_the_only_heir_is_away_but_play_goes_on(network):
    game = MidGame(network, host_leads=True)
    game.blue_captain.frozen = True
    game.host.play(SetPaused(True), HOST)
    network.run(LAPSE_AFTER + 20)
    assert game.host.saved.seat.unconfirmed
    assert game.red.view.pause is not None
    game.blue_captain.frozen = False
    network.until(lambda: not game.host.saved.seat.unconfirmed)


def play_dice(network, until):
    while not until():
        for page in network.pages:
            if page.peer and not page.frozen and page.id in page.sight.standing.awaited:
                bids = page.view.by(page.id).legal_bids
                page.play(bids[0])
        network.run(1)


@pytest.fixture
def dice(network):
    pages = [network.found(game="liars_dice"), *(network.seat(name) for name in ("Боря", "Вера", "Гоша"))]
    pages[0].play(Start())
    play_dice(network, until=lambda: len(pages[0].moves) >= 2)
    network.run(1)
    return pages


def test_a_dice_host_who_is_behind_only_on_who_is_here_does_not_roll_the_round_again(network, dice):
    host, guest, *_, sleeper = dice
    host.can_store, sleeper.frozen, before = False, True, (guest.view.hand, guest.moves)
    network.run(10)
    host.open()
    network.run(5)
    assert (guest.status, guest.view.hand, guest.moves) == ("seated", *before)


def test_a_bid_made_on_the_old_dice_is_not_played_on_the_new_ones(network, dice):
    host = dice[0]
    play_dice(network, until=lambda: host.id not in host.sight.standing.awaited)
    (bidder,) = (page for page in dice if page.id in page.sight.standing.awaited)
    host.close()
    bidder.play(bidder.view.by(bidder.id).legal_bids[0])
    network.until(lambda: bidder.snapshot.may_take_over)
    bidder.obey(TakeOver())
    network.run(10)
    assert all((page.status, page.view.by(page.id).bids) == ("seated", ()) for page in dice[1:])
    assert bidder.saved.seat.unconfirmed == ()


def test_when_the_host_and_the_only_heir_are_gone_the_rest_get_the_lobby(network):
    game = MidGame(network, host_leads=True)
    game.host.close()
    game.blue_captain.close()
    assert 40 < network.until(lambda: game.red.snapshot.may_take_over, within=60) < 50
    game.red.obey(TakeOver())
    game.wait_for_one_table([game.red, game.blue])
    assert (network.host, game.blue.standing.phase) == (game.red, "lobby")


@pytest.fixture
def stranded(network):
    """The operatives have taken the table without its game."""
    game = MidGame(network, host_leads=True)
    game.host.close()
    game.blue_captain.close()
    network.until(lambda: game.red.snapshot.may_take_over, within=60)
    game.red.obey(TakeOver())
    game.wait_for_one_table([game.red, game.blue])
    return game


def test_a_host_who_returns_before_a_new_game_brings_the_old_one_back(network, stranded):
    network.run(300)
    stranded.host.open()
    stranded.wait_for_one_table([stranded.host, stranded.red, stranded.blue])
    assert stranded.red.view.turn.clue.word == "намёк"


def test_a_host_who_returns_later_joins_the_new_game(network, stranded):
    game = stranded
    network.run(LAPSE_AFTER)
    game.red.play(ChooseGame("seven_eight_nine"))
    network.run(1)
    game.red.play(Start())
    network.run(1)
    game.red.play(Roll())
    game.blue.play(Roll())
    network.run(1)
    moves = game.red.moves
    game.host.open()
    network.run(15)
    game.wait_for_one_table([game.host, game.red, game.blue])
    assert (game.host.moment.game, game.host.moves) == ("seven_eight_nine", moves)


def test_a_captain_never_hands_the_key_to_a_stand_in(network, stranded, monkeypatch):
    replies, receive = [], Guest.receive

    def noting(*given):
        reaction = receive(*given)
        replies.extend(reaction.replies)
        return reaction

    monkeypatch.setattr(Guest, "receive", noting)
    stranded.blue_captain.open()
    network.run(60)
    assert not any(isinstance(reply, Copy) for reply in replies)
    stranded.blue_captain.obey(TakeOver())
    stranded.wait_for_one_table(stranded.pages[1:])
    assert stranded.red.view.turn.clue.word == "намёк"


def test_a_member_who_lost_a_save_does_not_make_a_majority_for_an_older_copy(network):
    host, witness, sleeper = (
        network.found(game="seven_eight_nine"),
        network.seat("Боря"),
        network.seat("Вера"),
    )
    network.run(2)
    sleeper.side, host.can_store = 1, False
    host.play(Options(3))
    network.until(lambda: not host.peer._guest.seat.unconfirmed)
    confirmed = witness.sight.options.rounds
    network.until(lambda: sleeper.snapshot.may_take_over)
    sleeper.obey(TakeOver())
    witness.frozen, sleeper.side = True, 0
    host.open()
    network.run(40)
    sleeper.play(Options(5))
    network.run(1)
    witness.frozen = False
    network.run(10)
    assert [page.sight.options.rounds for page in network.pages] == [confirmed] * 3 == [3] * 3


def test_asking_again_does_not_prolong_the_wait_for_a_copy_that_never_comes():
    recovery = Recovery(Progress(1, 5), is_new_table=False)
    ahead = Position(Progress(1, 9), ((0,), "host"), (), True, False)
    waits = []
    for now in (0, 12, 24, 36):
        recovery.hear("guest", ahead, now)
        waits.append(recovery.keeps_waiting("guest", now))
    assert waits == [True, True, True, False]


def test_a_host_who_knows_no_secret_gives_the_game_to_a_successor_who_lost_a_save(network):
    game = MidGame(network)
    stale = game.red_captain.saved
    cards = open_cards(game, 2)
    game.blue_captain.close()
    game.red_captain.side, game.red_captain.saved = 1, stale
    game.red_captain.open()
    game.wait_to_take_over(game.red_captain)
    game.red_captain.obey(TakeOver())
    network.run(5)
    game.red_captain.side = 0
    game.wait_for_one_table([game.red_captain, game.red, game.host])
    assert (network.host, opened(game.host)) == (game.red_captain, cards)
    assert not game.host.view.has_key


def test_a_stale_host_who_reloads_before_the_copies_come_still_takes_them(network, monkeypatch):
    host = network.found()
    stale = host.saved
    guests = [network.seat(name) for name in ("Боря", "Вера", "Гоша")]
    network.start_game(*guests, host)
    board, term = guests[0].view.cards, host.roster.term
    with monkeypatch.context() as patch:
        patch.setattr(Recovery, "offer", lambda *_: None)
        host.saved = stale
        host.open()
        network.until(lambda: host.saved.hosted.roster.term > term)
    host.open()
    network.until(lambda: all(page.status == "seated" for page in guests) and len(host.roster.present) == 4)
    assert guests[0].view.cards == board


def test_an_empty_lobby_from_a_stale_save_does_not_replace_a_game_that_was_taken_over(network):
    host = network.found(game="seven_eight_nine")
    network.run(1)
    stale, heir = host.saved, network.seat("Боря")
    host.play(Start())
    network.run(1)
    host.close()
    network.until(lambda: heir.snapshot.may_take_over)
    heir.obey(TakeOver())
    network.run(1)
    heir.close()
    host.saved = stale
    host.open()
    network.run(30)
    heir.open()
    network.until(lambda: host.status == "seated" and not host.is_host)
    assert (host.standing.phase, heir.standing.phase) == ("playing", "playing")
