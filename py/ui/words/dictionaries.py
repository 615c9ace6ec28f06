"""Fetches the dictionaries that judge a game's words, and keeps trying until they are in."""

from dataclasses import dataclass, replace
from functools import partial

from base.errors import Malformed
from engine.words import dictionaries
from engine.words.choice import WordChoice
from ui.core.effects import After, Fetch
from ui.core.screen import Step

RETRY_SECONDS = 10


@dataclass(frozen=True)
class Downloads:
    """Languages. One stays in `asked` while it is on its way, or waits for its next try."""

    asked: frozenset[str] = frozenset()
    failed: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Fetched:
    language: str
    data: bytes | None


@dataclass(frozen=True)
class Retry:
    language: str


Message = Fetched | Retry


def observe(downloads: Downloads, words: WordChoice) -> Step[Downloads]:
    """Call it whenever the choice of words may have changed."""
    new = _missing(words) - downloads.asked
    fetches = [Fetch(dictionaries.path(language), partial(Fetched, language)) for language in sorted(new)]
    return replace(downloads, asked=downloads.asked | new), fetches


def update(downloads: Downloads, message: Message, words: WordChoice) -> Step[Downloads]:
    language = message.language
    if isinstance(message, Retry):
        return observe(replace(downloads, asked=downloads.asked - {language}), words)
    try:
        dictionaries.install(language, message.data or b"")
    except Malformed:
        return replace(downloads, failed=downloads.failed | {language}), [
            After(RETRY_SECONDS, Retry(language))
        ]
    return downloads, ()


def are_in(words: WordChoice) -> bool:
    return not _missing(words)


def has_failed(downloads: Downloads, words: WordChoice) -> bool:
    """Whether one that is still missing has failed to come, so that the screen should say why it waits."""
    return bool(_missing(words) & downloads.failed)


def _missing(words: WordChoice) -> frozenset[str]:
    """Only the host has seen its own lists, so they may be in any language."""
    packs = {pack.partition("/")[0] for pack in words.packs}
    needed = (language for language in dictionaries.LANGUAGES if words.lists or language in packs)
    return frozenset(language for language in needed if not dictionaries.is_installed(language))
