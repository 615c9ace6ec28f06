"""What a device carries from one game to the next: the host's last settings, and the words it has seen."""

from dataclasses import replace

from engine.codenames import deck
from engine.codenames.actions import ChooseWords, SetTimers
from engine.codenames.settings import ADULT_PACK, Settings, WordChoice
from engine.codenames.view import Over, Permit, Playing, View
from ui.core.effects import Effect, Save
from ui.core.screen import Context
from ui.games.codenames.people import Act
from ui.games.codenames.saves import LAST_SETTINGS, USED_WORDS
from ui.words import packs
from ui.words.lists.saves import LISTS


def board_of(view: View | None) -> tuple[str, ...]:
    """Its words tell one board from the next, even to someone who was away for the lobby between them."""
    if view is None or not isinstance(view.stage, Playing | Over):
        return ()
    return tuple(card.word for card in view.stage.cards)


def remember(old: View | None, new: View, ctx: Context) -> list[Effect]:
    effects: list[Effect] = []
    if old and old.settings != new.settings and Permit.SET_TIMERS in new.may:
        effects.append(Save(LAST_SETTINGS, _choices(new)))
    if (board := board_of(new)) and board != board_of(old):
        effects.append(Save(USED_WORDS, deck.remember(ctx.load(USED_WORDS) or (), board)))
    return effects


def recall(view: View, ctx: Context) -> list[Effect]:
    """A new table starts as this device's last one was set."""
    if Permit.SET_UP not in view.may or view.step or _choices(view) != Settings():
        return []
    last = ctx.load(LAST_SETTINGS) or Settings(_usual_words(view, ctx))
    if last == Settings():
        return []
    words = _still_fitting(last.words, view, ctx)
    return [Act(ChooseWords(words), view.step), Act(SetTimers(last.timers), view.step)]


def _choices(view: View) -> Settings:
    return Settings(view.settings.words, view.settings.timers)


def _usual_words(view: View, ctx: Context) -> WordChoice:
    english = ctx.preferences.language == "en" and not view.has_bots
    return WordChoice(frozenset({packs.ENGLISH})) if english else WordChoice()


def _still_fitting(words: WordChoice, view: View, ctx: Context) -> WordChoice:
    """Never the 18+ pack, a language that the bots cannot read, or a list that has been deleted."""
    unfit = {ADULT_PACK, packs.ENGLISH} if view.has_bots else {ADULT_PACK}
    kept = {own.name for own in ctx.load(LISTS) or ()}
    words = replace(words, packs=words.packs - unfit, lists=words.lists & kept)
    return words if (words.packs and words.levels) or words.lists else _usual_words(view, ctx)
