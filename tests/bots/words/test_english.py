from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from bots.codenames.player import CodenamesBot
from bots.one_hint.player import HintBot
from bots.partners.player import PartnerBot
from bots.thought import finish
from bots.words import LANGUAGES, Lexicon, akin, choose_clue, language_of, lexicon_path, understand
from engine.codenames.actions import GiveClue
from engine.one_hint.table import Answer, ShowHints
from engine.words.compare import check_clue, fold
from lexicon import lists
from tests.support import codenames, one_hint, partners

ROOT = Path(__file__).parents[3]
PACK = lists.packs("en")["general"]
BOARD = tuple(Random(0).sample(PACK, 25))
CARDS = ["train", "cow", "guitar", "snow", "hospital", "rocket"]


@pytest.fixture(scope="module")
def english():
    return Lexicon((ROOT / lexicon_path("en")).read_bytes())


def equipped(bot, view):
    """The bot with all that it asks for, and the paths that it asked for."""
    paths = []
    while path := bot.needs(view):
        assert path not in paths
        paths.append(path)
        bot = bot.with_data(path, (ROOT / path).read_bytes())
    return bot, paths


def test_the_file_is_under_four_megabytes():
    assert (ROOT / lexicon_path("en")).stat().st_size < 4_000_000


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lexicon_and_every_pack_know_their_language(language):
    assert Lexicon((ROOT / lexicon_path(language)).read_bytes()).language == language
    assert {language_of([word]) for pack in lists.packs(language).values() for word in pack} == {language}


def test_a_lexicon_knows_no_card_of_the_other_language(lexicon, english):
    assert not any(map(lexicon.knows, PACK))
    assert not any(map(english.knows, lists.packs("ru")["general"]))


def test_every_card_is_a_word_apart(english):
    assert len({english.row(word) for word in PACK} - {None}) == len(PACK)


@pytest.mark.parametrize(
    ("clue", "card"),
    [("rails", "train"), ("MILKED", "cow"), ("Hendrix", "guitar"), ("wintry", "snow"), ("Gagarin", "rocket")],
)
def test_the_card_that_a_clue_points_at_ranks_first(english, clue, card):
    assert english.rank(clue, CARDS)[0] == card


@pytest.mark.parametrize(
    ("form", "word"), [("cats", "cat"), ("geese", "goose"), ("swam", "swim"), ("Ice-Cream", "ice cream")]
)
def test_any_form_and_spelling_means_the_same_word(english, form, word):
    assert english.row(form) == english.row(word) is not None


def test_a_slip_is_forgiven(english):
    assert understand(english, "ambulence", CARDS) == english.find("ambulance")
    assert understand(english, "qwzx", CARDS) is None


def test_every_word_of_the_captain_is_a_legal_clue_and_none_is_barred(english):
    for row, clue in enumerate(english.clues):
        assert english.row(check_clue(clue, [])) == row
    assert not {*map(fold, english.clues)} & {*map(fold, lists.barred())}


@pytest.mark.parametrize(
    ("clue", "phrase"), [("Frodo", "The Lord of the Rings"), ("breakfast", "scrambled eggs")]
)
def test_a_card_with_a_space_is_read(english, clue, phrase):
    assert english.rank(clue, [*CARDS, phrase])[0] == phrase


def test_a_card_with_a_space_gets_a_clue_that_is_no_part_of_it(english):
    clue = finish(choose_clue(english, ["polar bear"], dict.fromkeys(CARDS, 1), Random(0)))
    assert english.rank(clue.word, [*CARDS, "polar bear"])[0] == "polar bear"
    assert not akin(clue.word, "polar bear")


def test_a_captain_changes_its_lexicon_with_the_board(lexicon):
    table = codenames.Table("ro", "bo", bots=("rc", "bc"), words=BOARD)
    (captain,) = table.standing.awaited
    bot, paths = equipped(CodenamesBot(lexicon), table.view(captain))
    assert paths == [lexicon_path("en")]
    clue = finish(bot.think(table.view(captain), captain, Random(0)))
    assert isinstance(clue, GiveClue)
    assert clue.word.isascii()
    assert bot.needs(codenames.Table.playing().view("rc")) == lexicon_path("ru")


def test_partners_play_a_whole_game():
    table = partners.Table("anna").start(BOARD)
    table.leave("anna")
    bot, paths = equipped(PartnerBot(), table.view(min(table.standing.awaited)))
    while not table.game.reveal:
        who = min(table.standing.awaited)
        table.do(who, finish(bot.think(table.view(who), who, Random(0))))
    assert paths == [lexicon_path("en")]
    assert len(table.game.found) > 10


def guessers_view(packs, *hints):
    table = one_hint.Table(4).start(BOARD[:13])
    table.write(*hints)
    table.do(min(table.standing.awaited), ShowHints())
    view = table.view(table.round.guesser)
    return replace(view, source=replace(view.source, packs=frozenset(packs)))


@pytest.mark.parametrize("packs", [{"en/general"}, {"en/general", "ru/general"}])
def test_a_guesser_finds_the_word_from_english_hints(packs):
    view = guessers_view(packs, "stripes", "Africa", "horse")
    bot, paths = equipped(HintBot(), view)
    assert paths == [lexicon_path("en"), "words/en/general.tsv"]
    assert finish(bot.think(view, view.current.guesser, Random(0))) == Answer("zebra")


def test_a_guesser_left_with_no_hints_keeps_to_the_language_of_the_packs():
    assert HintBot().needs(guessers_view({"en/general"}, "same", "same", "same")) == lexicon_path("en")
