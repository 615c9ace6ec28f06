"""What a device carries from one game to the next: its last settings, result and words."""

from engine.codenames.actions import SetTimers
from engine.codenames.settings import Settings
from engine.codenames.view import Over, Permit, Playing, View
from ui.core.effects import Effect, Save
from ui.core.screen import Context
from ui.games.codenames.saves import LAST_RESULT, LAST_SETTINGS, LastResult
from ui.play.people import People
from ui.words import memory
from ui.words.last_settings import LastSettings

_LAST = LastSettings(LAST_SETTINGS, Settings(), lambda settings: [SetTimers(settings.timers)])


def board_of(view: View | None) -> tuple[str, ...]:
    """Its words tell one board from the next, even to someone who was away for the lobby between them."""
    if view is None or not isinstance(view.stage, Playing | Over):
        return ()
    return tuple(card.word for card in view.stage.cards)


def remember(old: View | None, new: View, people: People, ctx: Context) -> list[Effect]:
    effects: list[Effect] = []
    if isinstance(new.stage, Over) and (old is None or old.stage != new.stage):
        effects.append(Save(LAST_RESULT, LastResult(new.stage, people.labels, new.settings.words.adult)))
    if Permit.SET_TIMERS in new.may:
        before = _choices(old) if old else None
        unplayed = not new.step and not people.local  # one device calls `recall` once its bots are seated
        effects += _LAST.observe(before, _choices(new), ctx, unplayed=unplayed, for_bots=new.has_bots)
    if (board := board_of(new)) and board != board_of(old):
        effects.append(memory.remember(board, ctx))
    return effects


def recall(view: View, ctx: Context) -> list[Effect]:
    return _LAST.recall(_choices(view), ctx, for_bots=view.has_bots)


def _choices(view: View) -> Settings:
    return Settings(view.settings.words, view.settings.timers)
