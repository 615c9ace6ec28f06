import pytest

from engine.words import dictionaries as installed
from engine.words.choice import WordChoice
from engine.words.dictionaries import same_form
from tests.support.device import Device
from ui.core.preferences import PREFERENCES, Preferences
from ui.words import dictionaries

RUSSIAN = installed.path("ru")


@pytest.fixture(autouse=True)
def _nothing_installed(monkeypatch):
    monkeypatch.setattr(installed, "_installed", {})


def test_a_word_game_fetches_the_dictionary_of_its_words_and_no_other():
    Device("/")
    assert not dictionaries.are_in(WordChoice())
    Device("/hint")
    assert same_form("человек", "люди")
    assert not installed.is_installed("en")


@pytest.mark.parametrize("route", ["/hint", "/partners-bot"])
def test_an_english_player_is_not_sent_the_russian_dictionary(route):
    Device(route, {PREFERENCES.key: PREFERENCES.dump(Preferences("en"))})
    assert installed.is_installed("en")
    assert not installed.is_installed("ru")


@pytest.mark.parametrize("data", [None, b"<html>a hotel's login page"])
def test_a_failed_fetch_is_tried_again_after_a_wait(data):
    words = WordChoice()
    downloads, (fetch,) = dictionaries.observe(dictionaries.Downloads(), words)
    downloads, (wait,) = dictionaries.update(downloads, fetch.then(data), words)
    assert dictionaries.has_failed(downloads, words)
    assert not dictionaries.are_in(words)
    assert dictionaries.observe(downloads, words) == (downloads, [])
    _, (again,) = dictionaries.update(downloads, wait.message, words)
    assert again.path == RUSSIAN


def test_own_lists_need_every_dictionary():
    _, fetches = dictionaries.observe(dictionaries.Downloads(), WordChoice(lists=frozenset({"наши"})))
    assert {fetch.path for fetch in fetches} == {RUSSIAN, installed.path("en")}
