"""Words that are typed into a row of fields. Each person at a device has drafts of their own."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from engine.words.cards import MAX_WORD
from ui.core.node import Node
from ui.kit.widgets import bare_field

Drafts = Mapping[tuple[str, int], str]


@dataclass(frozen=True)
class Wrote:
    who: str
    place: int
    text: str

    def into(self, drafts: Drafts, longest: int = MAX_WORD) -> Drafts:
        return {**drafts, (self.who, self.place): self.text[:longest]}


@dataclass(frozen=True)
class Done:
    who: str


def fields(drafts: Drafts, who: str, labels: Iterable[str], **attributes: Any) -> list[Node]:
    """The keyboard's focus goes to the first."""
    more = {"maxlength": MAX_WORD, **attributes}
    return [
        bare_field(label, drafts.get((who, at), ""), partial(Wrote, who, at), data_next=at == 0, **more)
        for at, label in enumerate(labels)
    ]
