"""A word game's words, as the shell runs them: the choice in the lobby, the deal, and what has been seen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from base.game import bot_number
from bots.words import language_of, lexicon_path
from engine.room import lineup as lineups
from engine.room.actions import ChooseWords, Deal, Start
from engine.room.room import Room
from engine.words import deck as decks
from engine.words.choice import WordChoice
from ui.core.effects import After, Effect, Notify, Save
from ui.core.node import Child
from ui.core.screen import Context, Quiet, Step
from ui.core.text import Text
from ui.play import age
from ui.play.contract import Act
from ui.play.memory import SETTINGS
from ui.play.scene import Scene
from ui.words import dealer as dealers
from ui.words import dictionaries, own, packs
from ui.words import picker as pickers
from ui.words.dealer import Dealer, Wanted
from ui.words.saves import USED_WORDS

GONE = Text(
    "Списка «{name}» нет на этом устройстве, поэтому он больше не выбран.",
    "“{name}” is not on this device, so it is no longer chosen.",
)

_DEAL_AGAIN_AFTER = 5.0  # seconds, if the match still wants its words


@dataclass(frozen=True)
class DealAgain(Quiet):
    serial: int


@dataclass(frozen=True)
class Words:
    """`seen` gives the words that a view shows. Each device then deals those last."""

    seen: Callable[[Any], Iterable[str]]
    judged: bool = True  # by a dictionary, which every device then fetches
    downloads: dictionaries.Downloads = dictionaries.Downloads()
    dealer: Dealer = field(default_factory=Dealer)
    picker: pickers.Picker = field(default_factory=pickers.Picker)
    starting: Room | None = None  # as it was when the start was pressed; any change calls that off
    asked: WordChoice | None = None  # the choice that a correction is on its way for
    dealt: bool = False  # the words that the match wants are on their way
    serial: int = 0
    shown: tuple[str, ...] = ()

    def handles(self, message: object) -> bool:
        return isinstance(message, DealAgain | dictionaries.Message | dealers.Message | pickers.Message)

    def observe(self, scene: Scene[Any], ctx: Context) -> Step[Self]:
        words, remembering = self._remember(scene, ctx)
        words, dealing = words.serve(scene, ctx)
        if words.asked and words.asked.usual:  # about to become this device's own, in any language
            return words, [*remembering, *dealing]
        downloads, fetches = dictionaries.observe(self.downloads, self._judged(scene))
        return replace(words, downloads=downloads), [*remembering, *fetches, *dealing]

    def update(self, message: Any, scene: Scene[Any], ctx: Context) -> Step[Self]:
        effects: Sequence[Effect] = ()
        if isinstance(message, DealAgain):
            words = replace(self, dealt=self.dealt and message.serial != self.serial)
        elif isinstance(message, dictionaries.Message):
            downloads, effects = dictionaries.update(self.downloads, message, self._judged(scene))
            words = replace(self, downloads=downloads)
        elif isinstance(message, dealers.Message):
            dealer, effects = dealers.update(self.dealer, message)
            words = replace(self, dealer=dealer)
        else:
            picker, effects = pickers.update(self.picker, message, scene.room.words, ctx)
            words = replace(self, picker=picker)
        words, dealing = words.serve(scene, ctx)
        return words, [*effects, *dealing]

    def begin(self, scene: Scene[Any], ctx: Context) -> Step[Self]:
        if self.wanted(scene, ctx) is None:
            return self, [Act(Start(again=scene.sight.match is not None))]
        words, effects = replace(self, dealer=dealers.afresh(self.dealer), starting=scene.room).serve(
            scene, ctx
        )
        waiting = words.starting and scene.sight.match  # a result has no line to say so
        return words, [*effects, *([Notify(ctx.say(dealers.LOADING))] if waiting else [])]

    def obstacle(self, scene: Scene[Any], ctx: Context) -> str:
        wanted = self.wanted(scene, ctx)
        if wanted and not dictionaries.are_in(self._judged(scene)):
            failed = dictionaries.has_failed(self.downloads, self._judged(scene))
            return ctx.say(dealers.UNAVAILABLE if failed else dealers.LOADING)
        return dealers.obstacle(self.dealer, wanted, ctx) if wanted else ""

    def line(self, scene: Scene[Any], ctx: Context) -> Child:
        wanted = self.wanted(scene, ctx)
        return pickers.line(self.dealer if scene.hosting else None, wanted, ctx) if wanted else None

    def sheet(self, scene: Scene[Any], ctx: Context) -> Child:
        wanted = self.wanted(scene, ctx) if scene.hosting and not scene.sight.match else None
        return pickers.sheet(self.picker, self.dealer, scene.room.words, wanted, ctx) if wanted else None

    def wanted(self, scene: Scene[Any], ctx: Context) -> Wanted | None:
        """Bots that only keep places in a table's lobby wait for the start, unless they change the count."""
        sight, room = scene.sight, scene.room
        deck = sight.rules.deck(sight.options, len(room.willing))
        if deck is None:
            return None
        if sight.in_game and not self.starting:
            ids: Iterable[str] = scene.standing.seated
        elif self.starting or scene.table is None or room.words.lists:
            ids = lineups.line_up(room, sight.seats).ids
        else:
            ids = (person.id for person in lineups.players(room, sight.seats))
        lexicon = lexicon_path(self._language(scene, ctx)) if any(map(bot_number, ids)) else None
        return Wanted(packs.for_deck(room.words, deck), deck, lexicon)

    def _language(self, scene: Scene[Any], ctx: Context) -> str:
        """Bots play in one. Of packs in both, they take the host's, and keep to it under a new host."""
        words = scene.room.words
        languages = {pack.partition("/")[0] for pack in words.packs}
        if len(languages) > 1:
            goes_on = scene.sight.in_game and not self.starting and any(self.shown)
            return language_of(self.shown) if goes_on else ctx.preferences.language
        if languages:
            return languages.pop()
        return language_of(word for each in own.present(words, ctx) for word in each.words[:50])

    def _judged(self, scene: Scene[Any]) -> WordChoice:
        return scene.room.words if self.judged else WordChoice(packs=frozenset())

    def _remember(self, scene: Scene[Any], ctx: Context) -> Step[Self]:
        shown = tuple(self.seen(scene.view)) if scene.sight.views else ()
        if shown == self.shown:
            return self, ()
        used = ctx.load(USED_WORDS) or ()
        new = [word for word in shown if word not in self.shown]
        after = decks.remember(used, new)
        return replace(self, shown=shown), [Save(USED_WORDS, after)] if after != used else []

    def serve(self, scene: Scene[Any], ctx: Context) -> Step[Self]:
        """On the host's device: keep the choice true and the pool filled, and deal when a deal is due."""
        words = self if self.starting in (None, scene.room) else replace(self, starting=None)
        wanted, count = words.wanted(scene, ctx), scene.standing.wants_words
        if wanted is None or not scene.hosting or scene.frozen:
            return replace(words, starting=None, asked=None, dealt=False), ()
        if not (count or words.starting or not scene.sight.in_game):
            return replace(words, dealt=False), ()
        if corrections := _corrections(
            scene.room, words.starting is not None or scene.sight.phase != "over", ctx
        ):
            is_lost = any(isinstance(each, Notify) for each in corrections)
            if is_lost or not words.starting:  # a list that was only renamed is dealt all the same
                repeated = words.asked == scene.room.words and not words.starting
                return replace(words, asked=scene.room.words, starting=None), () if repeated else corrections
        dealer, fetches = dealers.refresh(words.dealer, wanted, ctx)
        words = replace(words, dealer=dealer, asked=None, dealt=words.dealt and bool(count))
        if words.starting and not dealers.is_loading(dealer, wanted):
            if problem := words.obstacle(scene, ctx):
                return replace(words, starting=None), [*fetches, Notify(problem)]
            assert dealer.pool
            drawn, marking = dealers.draw(dealer.pool, wanted.deck.size, (), ctx)
            return replace(words, starting=None), [
                marking,
                Act(Start(drawn, again=scene.sight.match is not None)),
            ]
        if count and dealer.pool and not words.dealt:
            drawn, marking = dealers.draw(dealer.pool, count, words.shown, ctx)
            words = replace(words, dealt=True, serial=words.serial + 1)
            return words, [marking, Act(Deal(drawn)), After(_DEAL_AGAIN_AFTER, DealAgain(words.serial))]
        return words, fetches


def _corrections(room: Room, needed: bool, ctx: Context) -> list[Effect]:
    """A choice that nobody has made becomes this device's last, and one with a lost list loses it."""
    if not needed:
        return []
    words, last = room.words, ctx.load(SETTINGS)
    usual = (
        WordChoice(frozenset({packs.ENGLISH}), usual=True)
        if ctx.preferences.language == "en"
        else WordChoice(usual=True)
    )
    if words.usual:
        words = age.for_families(last.words) if last and last.words else usual
    found = own.chosen(words, ctx)
    words = own.with_lists(words, [each for each in found.values() if each])
    gone = " ".join(ctx.say(GONE, name=name) for name, each in found.items() if each is None)
    if gone and not (words.packs or words.lists):
        words = replace(usual, usual=False)
    return [] if words == room.words else [Act(ChooseWords(words)), *([Notify(gone)] if gone else [])]
