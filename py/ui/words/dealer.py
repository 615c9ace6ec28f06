"""The host's stock of words: it fetches the chosen packs, counts them and draws a board."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from base.errors import Malformed
from base.game import Action
from bots.words.lexicon import Lexicon
from bots.words.player import LEXICON_PATH, read_lexicon
from engine.words import deck
from engine.words import packs as pack_files
from engine.words.cards import BOARD_SIZE
from engine.words.choice import ChooseWords, WordChoice
from ui.core.effects import After, Effect, Fetch, Notify, Save
from ui.core.screen import Context, Step
from ui.core.text import Plural, Text
from ui.play import bots
from ui.play.contract import Act
from ui.words import own, packs, texts
from ui.words.saves import USED_WORDS

LOADING = Text("Загружаем слова…", "Loading the words…")
UNAVAILABLE = Text(
    "Не удалось загрузить слова. Нужен интернет, пробуем снова.",
    "Could not load the words. Check your connection; trying again.",
)
TOO_FEW = Plural(
    ("Выбрано {n} слово, а нужно 25.", "Выбрано {n} слова, а нужно 25.", "Выбрано {n} слов, а нужно 25."),
    ("{n} word chosen, but a board needs 25.", "{n} words chosen, but a board needs 25."),
)
NO_SPARE_WORD = Text("Других слов в выбранных наборах нет.", "The chosen words have none to spare.")
BOTS_KNOW = Text(
    "Боты знают из них {n}; поле соберём из знакомых.", "Bots know {n} of them; the board uses those."
)
NOW_RUSSIAN = Text(
    "Боты играют только по-русски, поэтому слова теперь русские.",
    "Bots play only in Russian, so the words are now Russian.",
)
OWN_CARDS = Text("Своих на поле: {n}.", "Yours on each board: {n}.")
BOTS_KNOW_OWN = Text("Из своих слов боты знают {n}.", "Bots know {n} of your own words.")

_WORTH_TELLING = 0.95  # of the chosen words; bots know at least this much of any Russian pack


@dataclass(frozen=True)
class Wanted:
    """What a lobby asks of the dealer. `choosing` is whether this screen may change the words and deal."""

    words: WordChoice
    for_bots: bool
    choosing: bool
    fixed: bool = False  # there is a board, and the rules let the words change only in the lobby


@dataclass(frozen=True)
class Pool:
    """`words` are those that can be dealt, out of `chosen` in all; `own` and `own_chosen` likewise."""

    source: object
    words: dict[str, str]
    chosen: int
    own: frozenset[str]
    own_chosen: int


@dataclass(frozen=True)
class Dealer:
    asked: frozenset[str] = frozenset()
    failed: frozenset[str] = frozenset()
    stock: Mapping[str, pack_files.Pack] = field(default_factory=dict)
    lexicon: Lexicon | None = None
    pool: Pool | None = None


@dataclass(frozen=True)
class Fetched:
    path: str
    data: bytes | None


@dataclass(frozen=True)
class Retry:
    path: str


Message = Fetched | Retry


def update(dealer: Dealer, message: Message) -> Step[Dealer]:
    match message:
        case Retry(path):
            return replace(dealer, asked=dealer.asked - {path}), ()
        case Fetched(path, data) if path == LEXICON_PATH:
            with suppress(Malformed):
                return replace(dealer, lexicon=read_lexicon(data or b"")), ()
        case Fetched(path, data) if pack := pack_files.read(data):
            return replace(dealer, stock={**dealer.stock, path: pack}), ()
    failed = replace(dealer, failed=dealer.failed | {message.path})
    return failed, [After(bots.RETRY_SECONDS, Retry(message.path))]


def refresh(dealer: Dealer, wanted: Wanted, ctx: Context) -> Step[Dealer]:
    """Bring the pool in line with what is chosen, fetching what it lacks."""
    if missing := _missing(dealer, wanted):
        fetches = [Fetch(path, partial(Fetched, path)) for path in sorted(missing - dealer.asked)]
        return replace(dealer, asked=dealer.asked | missing, pool=None), fetches
    choice = wanted.words
    lists = tuple(filter(None, own.chosen(choice, ctx).values()))
    known = dealer.lexicon if wanted.for_bots else None
    source = choice, lists, known
    if dealer.pool and dealer.pool.source == source:
        return dealer, ()
    built_in = (
        word for path in _paths(choice) for word, level in dealer.stock[path] if level in choice.levels
    )
    ours = deck.distinct(word for kept in lists for word in kept.words)
    chosen = deck.distinct(built_in) | ours
    usable = {folded: word for folded, word in chosen.items() if known.knows(word)} if known else chosen
    return replace(
        dealer, pool=Pool(source, usable, len(chosen), frozenset(ours.keys() & usable.keys()), len(ours))
    ), ()


def own_range(dealer: Dealer) -> range:
    """How many own cards a board can have. There is a choice only when lists are mixed with packs."""
    pool = dealer.pool
    if pool is None or not pool.own or len(pool.words) < BOARD_SIZE:
        return range(0)
    fewest, most = (deck.own_cards(share, len(pool.own), len(pool.words)) for share in (1, BOARD_SIZE))
    return range(fewest, most + 1)


def words_for_bots(words: WordChoice, ctx: Context) -> list[Effect]:
    """For a start that adds bots. English words alone, an English screen's default, would stop it dead."""
    if words.packs != {packs.ENGLISH} or words.lists:
        return []
    return [Act(ChooseWords(WordChoice())), Notify(ctx.say(NOW_RUSSIAN))]


def afresh(dealer: Dealer) -> Dealer:
    """Forget what has failed, so that the next refresh asks for it at once."""
    return replace(dealer, asked=dealer.asked - dealer.failed, failed=frozenset())


def is_loading(dealer: Dealer, wanted: Wanted) -> bool:
    """Whether all that is missing is on its way, and has not failed before."""
    missing = _missing(dealer, wanted)
    return bool(missing) and missing.isdisjoint(dealer.failed)


def obstacle(dealer: Dealer, wanted: Wanted, ctx: Context) -> str:
    """Why no board can be drawn yet, or ""."""
    pool = dealer.pool
    if pool is None:
        failed = _missing(dealer, wanted) & dealer.failed
        if LEXICON_PATH in failed:
            return ctx.say(bots.UNAVAILABLE)
        return ctx.say(UNAVAILABLE if failed else LOADING)
    if pool.chosen < BOARD_SIZE:
        return ctx.say(TOO_FEW, n=pool.chosen)
    return ctx.say(texts.BOTS_NEED_RUSSIAN) if len(pool.words) < BOARD_SIZE else ""


def explain_delay(dealer: Dealer, wanted: Wanted, ctx: Context) -> list[Effect]:
    """For a rematch, whose screen has no line to say that the words have not come."""
    return [] if dealer.pool else [Notify(obstacle(dealer, wanted, ctx))]


def tally(dealer: Dealer, wanted: Wanted, ctx: Context) -> str:
    pool = dealer.pool
    if pool is None or len(pool.words) < BOARD_SIZE:
        return obstacle(dealer, wanted, ctx)
    count = ctx.say(texts.WORD_COUNT, n=pool.chosen)
    notes = []
    if len(pool.words) < pool.chosen * _WORTH_TELLING:
        notes.append(ctx.say(BOTS_KNOW, n=len(pool.words)))
    elif len(pool.own) < pool.own_chosen:
        notes.append(ctx.say(BOTS_KNOW_OWN, n=len(pool.own)))
    if 0 < len(pool.own) < len(pool.words):
        notes.append(ctx.say(OWN_CARDS, n=deck.own_cards(own.share(ctx), len(pool.own), len(pool.words))))
    return f"{count}. {' '.join(notes)}" if notes else count


def about_lost_lists(wanted: Wanted, ctx: Context) -> list[Effect]:
    if wanted.fixed:
        return [own.point_to_the_lobby(wanted.words, ctx)]
    return own.correct(wanted.words, wanted.for_bots, ctx)


def deal(
    dealer: Dealer, wanted: Wanted, start: Callable[[tuple[str, ...]], Action], ctx: Context
) -> list[Effect]:
    """Draw 25 words, and make the move that `start` builds from them."""
    if own.is_any_lost(wanted.words, ctx):
        return about_lost_lists(wanted, ctx)
    dealer, _ = refresh(dealer, wanted, ctx)
    if dealer.pool is None:
        return []
    if problem := obstacle(dealer, wanted, ctx):
        return [Notify(problem)]
    pool = dealer.pool
    words, used = deck.draw(pool.words, ctx.load(USED_WORDS) or (), ctx.rng, pool.own, own.share(ctx))
    return [Save(USED_WORDS, used), Act(start(words))]


def swap(dealer: Dealer, board: Sequence[str], move: Callable[[str], Action], ctx: Context) -> list[Effect]:
    """Draw one word that is not on the `board`, and make the move that `move` builds from it."""
    if dealer.pool is None:
        return [Notify(ctx.say(LOADING))]
    used, dealt = set(ctx.load(USED_WORDS) or ()), deck.distinct(board)
    spare = [folded for folded in dealer.pool.words if folded not in dealt]
    if not spare:
        return [Notify(ctx.say(NO_SPARE_WORD))]
    return [
        Act(move(dealer.pool.words[ctx.rng.choice([word for word in spare if word not in used] or spare)]))
    ]


def _paths(choice: WordChoice) -> list[str]:
    return [pack_files.path(pack) for pack in packs.PACKS if pack in choice.packs]


def _missing(dealer: Dealer, wanted: Wanted) -> frozenset[str]:
    missing = frozenset(_paths(wanted.words)) - dealer.stock.keys()
    return frozenset(missing | {LEXICON_PATH} if wanted.for_bots and not dealer.lexicon else missing)
