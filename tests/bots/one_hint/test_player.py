from random import Random

import pytest

from bots.one_hint.player import HintBot
from bots.thought import finish
from engine.one_hint.table import Answer, NextWord, Options, ShowHints, Write, score
from tests.support.device import ROOT
from tests.support.one_hint import Table

WORDS = [
    "ёж",
    "море",
    "зима",
    "врач",
    "молоко",
    "поезд",
    "школа",
    "футбол",
    "яблоко",
    "луна",
    "кошка",
    "пожар",
    "хлеб",
    "дождь",
    "замок",
    "пчела",
    "театр",
    "нож",
    "гора",
    "книга",
    "часы",
    "лес",
    "мост",
    "сыр",
    "король",
]


@pytest.fixture(scope="module")
def bot():
    bot, view = HintBot(), Table(1, bots=2).start().view("tv")
    while path := bot.needs(view):
        bot = bot.with_data(path, (ROOT / path).read_bytes())
    return bot


def thought(bot, table, who, seed=0):
    return finish(bot.think(table.view(who), who, Random(seed)))


def about(word, people, bots, guesser=0, hard=False):
    table = Table(people, bots, options=Options(hard)).start()
    ids = [*table.ids, *sorted(table.standing.bots)]
    return table.rig(word=word, guesser=ids.pop(guesser), hinters=tuple(ids))


def let_bots_write(bot, table, seed=0):
    for who in table.round.writers:
        table.do(who, thought(bot, table, who, seed))


@pytest.mark.parametrize("bots", [2, 11])
@pytest.mark.parametrize("word", ["море", "врач"])
def test_hinting_bots_never_collide(bot, bots, word):
    table = about(word, 1, bots)
    let_bots_write(bot, table)
    assert table.round.stage == "guessing", "with no person to check them, they are shown at once"
    assert not any(hint.struck for hint in table.round.hints)


def test_hints_vary_and_leave_the_most_obvious_one_to_people(bot):
    table = about("море", 3, 1)
    hints = {thought(bot, table, "bot-1", seed).hints[0] for seed in range(12)}
    assert len(hints) > 1
    assert bot.lexicon.associations("море")[0] not in hints


def test_a_bot_that_does_not_know_the_word_does_not_stall_the_round(bot):
    table = about("щщщщ", 1, 2)
    let_bots_write(bot, table)
    assert table.round.stage == "guessing"


def guess(bot, *hints):
    table = about("пчела", 3, 1, guesser=3)
    table.write(*hints)
    table.do("Аня", ShowHints())
    return thought(bot, table, table.round.guesser)


def test_a_guessing_bot_weighs_the_hints_together_and_passes_on_nonsense(bot):
    assert guess(bot, "насекомое", "полосатая", "мёд") == Answer("пчела")
    assert guess(bot, "ъа", "ъо", "ъу") == Answer("")


def test_harder_hints_leave_out_the_obvious_ones(bot):
    obvious = set(bot.lexicon.associations("море")[:10])
    for hard in (False, True):
        table = about("море", 1, 2, hard=hard)
        let_bots_write(bot, table)
        assert obvious.isdisjoint(hint.word for hint in table.round.hints) == hard


def test_bots_guess_most_of_each_others_words(bot):
    table = Table(1, bots=3).start(WORDS)
    while not table.state.is_over:
        who = min(table.standing.awaited, default=None)
        if who is None or table.round.stage == "checking":
            table.do("Аня", ShowHints() if who else NextWord())
        elif who == "Аня" and table.round.stage == "writing":
            table.do(who, Write(("ъъ",)))
        else:
            table.do(who, thought(bot, table, who))
    assert score(table.state.past) >= 7  # Of 13. One seeded game swings with every remade lexicon.
