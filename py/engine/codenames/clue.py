"""Released names that now live in `engine.words.compare`."""

from engine.words.compare import check_clue, fold, same_word, shares_root

__all__ = ["check_clue", "fold", "same_word", "shares_root"]
