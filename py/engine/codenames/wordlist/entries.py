"""Released names that now live in `engine.words.lists.entries`."""

from engine.words.lists.entries import MARKER, clean, entries, has_letters, is_wordy, most, split

__all__ = ["MARKER", "clean", "entries", "has_letters", "is_wordy", "most", "split"]
