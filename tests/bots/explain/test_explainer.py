from dataclasses import replace
from random import Random

from bots.explain.player import Explainer
from bots.words import akin
from engine.explain.actions import StartClock
from tests.support.room import Room


def test_it_has_several_things_to_say_of_a_word_and_never_the_word_or_its_root(lexicon):
    room = Room("explain", a=1).start()
    room.do("a", StartClock())
    view = room.view("bot-1")
    bot = Explainer(lexicon)
    for word in ("снег", "рыбак", "самолёт", "дом"):
        said = ()
        for _ in range(5):
            turn = replace(view.match.turn, hints=said)
            thought = bot.think(
                replace(view, hand=(word,), match=replace(view.match, turn=turn)), "", Random(0)
            )
            said += (_decision(thought).word,)
        assert len(set(said)) == 5
        assert not any(akin(hint, word) for hint in said)


def _decision(thought):
    try:
        while True:
            next(thought)
    except StopIteration as done:
        return done.value
