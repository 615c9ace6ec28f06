from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from base.game import HOST
from bots.codenames import think
from bots.thought import finish
from bots.words import Lexicon
from bots.words.kinship import akin
from engine.codenames.actions import EndTurn, GiveClue, Mark, Open, Puzzled, SayClue, SetPaused
from engine.codenames.cards import Card, Colour, Team
from engine.codenames.options import Options, Style
from engine.codenames.turns import Turn
from engine.room.actions import GoOn
from engine.words.compare import check_clue, fold
from tests.support.codenames import Table

GENERAL = [
    line.split("\t")[0]
    for line in (Path(__file__).parents[3] / "words/ru/general.tsv").read_text("utf-8").splitlines()
]
RED = "яблоко груша слива скрипка барабан поезд волк шапка луна"
BLUE = "стол врач деньги кирпич футбол письмо ключ зеркало"
NEUTRAL = "мыло флаг очки верёвка король болото клей"
WORDS = (*RED.split(), *BLUE.split(), *NEUTRAL.split(), "пушка")
KEY = (*[Colour.RED] * 9, *[Colour.BLUE] * 8, *[Colour.NEUTRAL] * 7, Colour.ASSASSIN)


def decide(lexicon, view, seed=0):
    return finish(think(lexicon, view, Random(seed)))


def rigged(*people, bot, words=WORDS, style=Style.CAREFUL):
    """Red is to move. The first nine words are red, and the last is the assassin."""
    table = Table(*people, bots=[bot], options=Options(style=style), words=words)
    table.rig(cards=tuple(map(Card, words, KEY)), turn=Turn(Team.RED))
    return table


def with_operative(*people):
    return rigged("rc", "bc", "bo", *people, bot="ro")


def with_captain(words=WORDS, style=Style.CAREFUL):
    return rigged("ro", "bc", "bo", bot="rc", words=words, style=style)


def act(lexicon, table, who="bot-1"):
    """The bot's actions until it has nothing more to do."""
    actions = []
    while table.game.thinker == table.game.player(who) and (action := decide(lexicon, table.view(who))):
        table.do(who, action)
        actions.append(action)
        assert len(actions) < 30
    return actions


def opened(actions):
    return {WORDS[action.card] for action in actions if isinstance(action, Open)}


def marked(table):
    return {WORDS[marker.card] for marker in table.game.markers}


def pass_turn(table):
    table.clue()
    table.do(table.operative, EndTurn())


def test_the_operative_opens_what_the_clue_means_and_ends_the_turn(lexicon):
    table = with_operative()
    table.do("rc", GiveClue("ФРУКТАМИ", 3))
    actions = act(lexicon, table)
    assert opened(actions) == {"яблоко", "груша", "слива"}
    assert actions[-1] == EndTurn()


def test_the_operative_stops_when_unsure(lexicon):
    table = with_operative()
    table.do("rc", GiveClue("рельсы", 3))
    assert act(lexicon, table) == [Open(WORDS.index("поезд")), EndTurn()]


def test_the_operative_says_so_when_it_does_not_know_the_clue_and_takes_another(lexicon):
    table = with_operative()
    table.do("rc", GiveClue("глоказдра", 1))
    assert act(lexicon, table) == [Puzzled()]
    table.do("rc", GiveClue("вокзал", 1))
    assert opened(act(lexicon, table)) == {"поезд"}


def test_the_operative_forgives_a_typo(lexicon):
    table = with_operative()
    table.do("rc", GiveClue("фркуты", 3))
    assert opened(act(lexicon, table)) == {"яблоко", "груша", "слива"}


def near_the_end(table, red_left, blue_left):
    """The bot's view once all but the first few agents of each team are open."""
    view = table.view("bot-1")
    spent = {*range(red_left, 9), *range(9 + blue_left, 17)}
    cards = tuple(
        replace(card, colour=KEY[index], opened=True) if index in spent else card
        for index, card in enumerate(view.cards)
    )
    return replace(view, cards=cards)


@pytest.mark.parametrize(("blue_left", "action"), [(5, EndTurn), (1, Open)])
def test_the_operative_tries_a_long_shot_only_when_to_stop_is_to_lose(lexicon, blue_left, action):
    table = with_operative()
    table.do("rc", GiveClue("рельсы", 2))
    table.do("bot-1", Open(WORDS.index("поезд")))
    assert isinstance(decide(lexicon, near_the_end(table, 1, blue_left)), action)


def test_the_captain_goes_all_in_when_the_other_team_needs_one(lexicon):
    table = with_captain(("скрипка", "космонавт", *WORDS[1:3], *WORDS[4:]))
    assert decide(lexicon, near_the_end(table, 3, 6)).number < 3
    assert decide(lexicon, near_the_end(table, 3, 1)).number == 3


def test_the_operative_returns_to_an_unfinished_clue_even_after_a_reload(lexicon, lexicon_bytes):
    table = with_operative()
    table.do("rc", GiveClue("оркестр", 2))
    table.do("bot-1", Open(WORDS.index("барабан")))
    table.do("bot-1", EndTurn())
    pass_turn(table)
    table.do("rc", GiveClue("вокзал", 1))
    assert opened(act(Lexicon(lexicon_bytes), table)) == {"поезд", "скрипка"}


def test_the_operative_lets_go_of_a_clue_whose_card_the_other_team_opened(lexicon):
    table = with_operative()
    table.do("rc", GiveClue("фрукт", 1))
    table.do("bot-1", EndTurn())
    table.clue()
    table.do("bo", Open(WORDS.index("яблоко")))
    table.do("rc", GiveClue("вокзал", 1))
    assert opened(act(lexicon, table)) == {"поезд"}


def test_a_clue_with_zero_warns_the_operative_off(lexicon):
    table = with_operative()
    table.do("rc", GiveClue("артиллерия", 0))
    assert act(lexicon, table) == [EndTurn()]


def test_with_no_limit_the_operative_goes_on_while_it_is_sure(lexicon):
    table = with_operative()
    table.do("rc", GiveClue("фрукты", None))
    assert opened(act(lexicon, table)) == {"яблоко", "груша", "слива"}


def test_the_operative_passes_on_a_clue_spoken_aloud(lexicon):
    table = with_operative("ro")
    table.do("rc", SayClue(2))
    table.leave("ro")
    assert act(lexicon, table) == [EndTurn()]


def test_beside_a_person_the_operative_only_marks(lexicon):
    table = with_operative("ro")
    table.do("rc", GiveClue("фрукты", 3))
    assert all(isinstance(action, Mark) for action in act(lexicon, table))
    assert marked(table) == {"яблоко", "груша", "слива"}
    table.do("ro", Open(WORDS.index("груша")))
    act(lexicon, table)
    assert marked(table) == {"яблоко", "слива"}


def test_beside_a_person_the_operative_is_puzzled_once(lexicon):
    table = with_operative("ro")
    table.do("rc", GiveClue("глоказдра", 1))
    assert act(lexicon, table) == [Puzzled()]


def test_the_operative_takes_over_when_the_person_is_away(lexicon):
    table = with_operative("ro")
    table.lose("ro")
    table.do("rc", GiveClue("вокзал", 1))
    table.do(HOST, GoOn())
    assert opened(act(lexicon, table, "ro")) == {"поезд"}


def test_a_bot_does_nothing_in_a_pause_or_out_of_turn(lexicon):
    table = with_captain()
    table.do(HOST, SetPaused(True))
    assert act(lexicon, table) == []
    table.do(HOST, SetPaused(False))
    assert len(act(lexicon, table)) == 1


def test_the_captain_joins_cards_that_belong_together(lexicon):
    (clue,) = act(lexicon, with_captain())
    assert {WORDS[card] for card in clue.meant} >= {"яблоко", "груша", "слива"}
    assert clue.number == len(clue.meant)


def test_the_captain_keeps_away_from_the_assassin(lexicon):
    (clue,) = act(lexicon, with_captain((*WORDS[:-1], "персик")))
    assert "персик" not in lexicon.rank(clue.word, [*WORDS[:-1], "персик"])[: clue.number + 1]


def test_the_captain_does_not_repeat_itself_however_long_the_team_stalls(lexicon):
    table, said = with_captain(), []
    for _ in range(12):
        (clue,) = act(lexicon, table)
        assert not any(akin(clue.word, earlier) for earlier in said)
        said.append(clue.word)
        table.do("ro", EndTurn())
        pass_turn(table)


def test_the_captain_finds_a_legal_clue_on_a_board_it_cannot_read(lexicon):
    words = tuple(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy")
    (clue,) = act(lexicon, with_captain(words))
    assert check_clue(clue.word, words)
    assert clue.number == 1


def test_a_saved_board_with_words_that_have_left_the_packs_is_still_played(lexicon):
    retired = ("амплитуда", "плагин", "утилита", "певица", "футболист")
    assert all(map(lexicon.knows, retired))
    (clue,) = act(lexicon, with_captain((*retired, *WORDS[5:])))
    assert set(clue.meant) <= set(range(9))


def cards_meant(lexicon, style, blue_left=8):
    total = 0
    for seed in range(15):
        table = with_captain(tuple(Random(seed).sample(GENERAL, 25)), style)
        total += decide(lexicon, near_the_end(table, 9, blue_left)).number
    return total


def test_the_captain_risks_more_when_bold_or_behind(lexicon):
    careful = cards_meant(lexicon, Style.CAREFUL)
    assert cards_meant(lexicon, Style.BOLD) > careful
    assert cards_meant(lexicon, Style.CAREFUL, blue_left=2) > careful


@pytest.mark.parametrize("seed", range(6))
def test_four_bots_finish_a_game_by_the_rules(lexicon, seed):
    options, words = Options(style=list(Style)[seed % 2]), Random(seed).sample(GENERAL, 25)
    table = Table("ro", options=options, words=words, seed=seed)
    table.leave("ro")
    while not (game := table.game).is_over:
        assert len(game.past) < 25
        (clue,) = act(lexicon, table, table.captain)
        assert not any(akin(clue.word, word) for word in game.closed_words)
        assert set(clue.meant) <= set(table.closed(table.team.colour))
        assert isinstance(act(lexicon, table, table.operative)[0], Open)
    clues = [fold(turn.clue.word) for turn in game.turns]
    assert len(set(clues)) == len(clues)
