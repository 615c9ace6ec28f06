"""The host's stock of words: it fetches the chosen packs, counts them and draws from them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from base.errors import Malformed
from base.game import Deck
from bots.words import LANGUAGES, Lexicon, lexicon_path
from bots.words.player import read_lexicon
from engine.words import deck as decks
from engine.words import packs as pack_files
from engine.words.cards import BOARD_SIZE
from engine.words.choice import WordChoice
from ui.core.effects import After, Effect, Fetch, Save
from ui.core.screen import Context, Step
from ui.core.text import Plural, Text
from ui.play import bots
from ui.words import own, packs, texts
from ui.words.saves import USED_WORDS

LOADING = Text("Загружаем слова…", "Loading the words…")
UNAVAILABLE = Text(
    "Не удалось загрузить слова. Нужен интернет, пробуем снова.",
    "Could not load the words. Check your connection; trying again.",
)
TOO_FEW = Plural(
    (
        "Выбрано {n} слово, а нужно {least}.",
        "Выбрано {n} слова, а нужно {least}.",
        "Выбрано {n} слов, а нужно {least}.",
    ),
    ("{n} word chosen, but the game needs {least}.", "{n} words chosen, but the game needs {least}."),
)
BOTS_KNOW = Text("Боты знают из них {n}; играем знакомыми.", "Bots know {n} of them; the game uses those.")
OWN_CARDS = Text("Своих на поле: {n}.", "Yours on each board: {n}.")
OWN_DEALT = Text("Своих в партии: {n} из {of}.", "Yours in each game: {n} of {of}.")
BEYOND_BOTS = Text(
    "Боты знают слишком мало из этих слов и с ними не справятся.", "Bots know too few of these words to play."
)
BOTS_KNOW_OWN = Text("Из своих слов боты знают {n}.", "Bots know {n} of your own words.")

_WORTH_TELLING = 0.95  # of the chosen words; bots know at least this much of any pack


@dataclass(frozen=True)
class Wanted:
    """`words` are as this game takes them. With bots in play, only words in their `lexicon` are dealt."""

    words: WordChoice
    deck: Deck
    lexicon: str | None  # its path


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
    lexicons: Mapping[str, Lexicon] = field(default_factory=dict)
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
        case Fetched(path, data) if path in map(lexicon_path, LANGUAGES):
            with suppress(Malformed):
                return replace(dealer, lexicons={**dealer.lexicons, path: read_lexicon(data or b"")}), ()
        case Fetched(path, data) if pack := pack_files.read(data):
            return replace(dealer, stock={**dealer.stock, path: pack}), ()
    failed = replace(dealer, failed=dealer.failed | {message.path})
    return failed, [After(bots.RETRY_SECONDS, Retry(message.path))]


def refresh(dealer: Dealer, wanted: Wanted, ctx: Context) -> Step[Dealer]:
    """Bring the pool in line with what is chosen, fetching what it lacks."""
    if missing := _missing(dealer, wanted):
        fetches = [Fetch(path, partial(Fetched, path)) for path in sorted(missing - dealer.asked)]
        return replace(dealer, asked=dealer.asked | missing, pool=None), fetches
    choice, lists = wanted.words, own.present(wanted.words, ctx)
    known = dealer.lexicons.get(wanted.lexicon or "")
    source = choice, lists, known
    if dealer.pool and dealer.pool.source == source:
        return dealer, ()
    built_in = (
        word for path in _paths(choice) for word, level in dealer.stock[path] if level in choice.levels
    )
    ours = decks.distinct(word for kept in lists for word in kept.words)
    chosen = decks.distinct(built_in) | ours
    usable = {folded: word for folded, word in chosen.items() if known.knows(word)} if known else chosen
    pool = Pool(source, usable, len(chosen), frozenset(ours.keys() & usable.keys()), len(ours))
    return replace(dealer, pool=pool), ()


def afresh(dealer: Dealer) -> Dealer:
    """Forget what has failed, so that the next refresh asks for it at once."""
    return replace(dealer, asked=dealer.asked - dealer.failed, failed=frozenset())


def is_loading(dealer: Dealer, wanted: Wanted) -> bool:
    """Whether all that is missing is on its way, and has not failed before."""
    missing = _missing(dealer, wanted)
    return bool(missing) and missing.isdisjoint(dealer.failed)


def obstacle(dealer: Dealer, wanted: Wanted, ctx: Context) -> str:
    """Why nothing can be drawn yet, or ""."""
    pool, least = dealer.pool, wanted.deck.least
    if pool is None:
        failed = _missing(dealer, wanted) & dealer.failed
        return ctx.say(bots.UNAVAILABLE if wanted.lexicon in failed else UNAVAILABLE if failed else LOADING)
    if pool.chosen < least:
        return ctx.say(TOO_FEW, n=pool.chosen, least=least)
    return ctx.say(BEYOND_BOTS) if len(pool.words) < least else ""


def own_range(dealer: Dealer) -> range:
    """How many own cards a board of 25 can have. There is a choice only when lists are mixed with packs."""
    pool = dealer.pool
    if pool is None or not pool.own or len(pool.words) < BOARD_SIZE:
        return range(0)
    fewest, most = (decks.own_cards(share, len(pool.own), len(pool.words)) for share in (1, BOARD_SIZE))
    return range(fewest, most + 1)


def tally(dealer: Dealer, wanted: Wanted, ctx: Context) -> str:
    pool, size = dealer.pool, wanted.deck.size
    if pool is None or len(pool.words) < wanted.deck.least:
        return obstacle(dealer, wanted, ctx)
    count, notes = ctx.say(texts.WORD_COUNT, n=pool.chosen), []
    if len(pool.words) < pool.chosen * _WORTH_TELLING:
        notes.append(ctx.say(BOTS_KNOW, n=len(pool.words)))
    elif len(pool.own) < pool.own_chosen:
        notes.append(ctx.say(BOTS_KNOW_OWN, n=len(pool.own)))
    if pool.own_chosen and len(pool.own) < len(pool.words):
        ours = decks.own_cards(own.share(ctx), len(pool.own), len(pool.words), size)
        notes.append(ctx.say(OWN_CARDS if size == BOARD_SIZE else OWN_DEALT, n=ours, of=size))
    return f"{count}. {' '.join(notes)}" if notes else count


def draw(pool: Pool, size: int, taken: Iterable[str], ctx: Context) -> tuple[tuple[str, ...], Effect]:
    """Up to `size` words that are not `taken`, and the effect that marks them as used."""
    out = decks.distinct(taken)
    free = {folded: word for folded, word in pool.words.items() if folded not in out} if out else pool.words
    words, used = decks.draw(
        free, ctx.load(USED_WORDS) or (), ctx.rng, pool.own, own.share(ctx), min(size, len(free))
    )
    return words, Save(USED_WORDS, used)


def _paths(choice: WordChoice) -> list[str]:
    return [pack_files.path(pack) for pack in packs.KNOWN if pack in choice.packs]


def _missing(dealer: Dealer, wanted: Wanted) -> frozenset[str]:
    needed = frozenset([*_paths(wanted.words), *filter(None, [wanted.lexicon])])
    return needed - dealer.stock.keys() - dealer.lexicons.keys()
