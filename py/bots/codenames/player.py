"""The computer captain and operative, as the bot driver runs them."""

from collections.abc import Generator
from random import Random

from bots.codenames.mind import think
from bots.words.player import WordBot
from engine.codenames.actions import Action
from engine.codenames.players import Role, members
from engine.codenames.view import Permit, View

_SECONDS_BEFORE_A_CLUE = 2.2
_SECONDS_BEFORE_A_GUESS = 1.6
_SECONDS_FOR_A_PERSON_TO_RETURN = 12  # a reload should not hand their guess to a bot


class CodenamesBot(WordBot):
    def wait(self, view: View) -> float | None:
        if Permit.GIVE_CLUE in view.may:
            return _SECONDS_BEFORE_A_CLUE
        if Permit.MARK not in view.may or view.you.team is None:
            return None
        operatives = [each for each in members(view.players, view.you.team) if each.role is Role.OPERATIVE]
        if view.you != next(each for each in operatives if each.bot):
            return None  # they would all think alike, so the first speaks for them
        stands_in = Permit.OPEN in view.may and not all(each.present for each in operatives)
        return _SECONDS_FOR_A_PERSON_TO_RETURN if stands_in else _SECONDS_BEFORE_A_GUESS

    def think(self, view: View, rng: Random) -> Generator[None, None, Action | None]:
        assert self.lexicon
        return think(self.lexicon, view, rng)
