"""Stored values of every format, and a storage that fills up."""

from dataclasses import replace

from tests.support.device import ROOT


class Cramped(dict):
    """Like a browser's, a full one still takes what is no longer than what it replaces."""

    full = False

    def __setitem__(self, key, text):
        if self.full and len(text) > len(self.get(key, "")):
            raise OSError("full")
        super().__setitem__(key, text)


def sample(saved):
    return (ROOT / f"tests/samples/{saved.key}.v{saved.version}.json").read_text()


def lobby_of(saved):
    """The sample of a game's format, with no match being played."""
    value = saved.load(sample(saved))
    return replace(value, match=None, state=None)
