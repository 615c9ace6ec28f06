"""What a device carries from one game to the next: its last settings, result and words."""

from engine.codenames.actions import ChooseWords, SetTimers
from engine.codenames.settings import Settings, Timers
from engine.codenames.view import Over, Permit, Playing, View
from ui.core.effects import Effect, Erase, Save
from ui.core.screen import Context
from ui.games.codenames.saves import LAST_RESULT, LAST_SETTINGS, LastResult
from ui.play.contract import Act
from ui.play.people import People
from ui.words import memory


def board_of(view: View | None) -> tuple[str, ...]:
    """Its words tell one board from the next, even to someone who was away for the lobby between them."""
    if view is None or not isinstance(view.stage, Playing | Over):
        return ()
    return tuple(card.word for card in view.stage.cards)


def remember(old: View | None, new: View, people: People, ctx: Context) -> list[Effect]:
    effects: list[Effect] = []
    # An 18+ board is not kept: the next person at this device has not been asked their age.
    if isinstance(new.stage, Over) and (old is None or old.stage != new.stage):
        adult = new.settings.words.adult
        effects.append(
            Erase(LAST_RESULT) if adult else Save(LAST_RESULT, LastResult(new.stage, people.labels))
        )
    if old and _choices(old) != _choices(new) and Permit.SET_TIMERS in new.may:
        effects.append(Save(LAST_SETTINGS, _choices(new)))
    if (board := board_of(new)) and board != board_of(old):
        effects.append(memory.remember(board, ctx))
    return effects


def is_untouched(view: View) -> bool:
    """Whether this is a new table's lobby, on its host's screen."""
    return Permit.SET_UP in view.may and not view.step and _choices(view) == Settings()


def recall(view: View, ctx: Context) -> list[Effect]:
    """Set the game as this device's last one was set."""
    last = ctx.load(LAST_SETTINGS)
    words = memory.still_fitting(last.words if last else None, view.has_bots, ctx)
    wanted = Settings(words, last.timers if last else Timers())
    return [] if wanted == _choices(view) else [Act(ChooseWords(words)), Act(SetTimers(wanted.timers))]


def _choices(view: View) -> Settings:
    return Settings(view.settings.words, view.settings.timers)
