"""The computer captain and operative of «Скрытый код». docs/word-bots.md tells how they think."""

from bots.codenames.mind import think

__all__ = ["think"]
