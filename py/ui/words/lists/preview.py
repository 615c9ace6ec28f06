"""What was read from a list, and what was doubted, left out or changed. One tap overrules any of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from engine.words.lists.reading import MIN_WORDS, BadList, Dropped, Reading
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.widgets import button, chip
from ui.words.lists import choices as choosing
from ui.words.lists import texts
from ui.words.lists.choices import Choices, Toggle

_LONGEST_QUOTE, _LONGEST_COLUMN_NAME = 40, 24
_CARDS_AT_FIRST, _ROWS_AT_FIRST, _MORE = 40, 5, 200


@dataclass(frozen=True)
class ShowMore:
    part: str


def explain(refusal: BadList, ctx: Context) -> str:
    cell = refusal.cell
    where = {"line": cell.line, "entry": _shortened(cell.text)} if cell else {}
    return ctx.say(texts.FAULTS[refusal.fault], missing=MIN_WORDS - refusal.count, **where)


def summary(count: int, ctx: Context) -> Node:
    too_few = explain(BadList("too-few", count=count), ctx) if count < MIN_WORDS else None
    return h(".lists-summary", h("h2", ctx.say(texts.READ, n=count)), too_few and h("p.hint", too_few))


def details(
    reading: Reading, choices: Choices, cards: Sequence[str], more: Sequence[str], ctx: Context
) -> Child:
    """`more` names a part once for each time that the player asked to see more of it."""

    def shown(part: str, at_first: int = _ROWS_AT_FIRST) -> int:
        return at_first + _MORE * more.count(part)

    def more_button(part: str, left: bool) -> Node | None:
        return button(ctx.say(texts.MORE), ShowMore(part), look="quiet", data_repeat=True) if left else None

    def section(part: str, title: Text, count: int, rows: list[Node]) -> Node | None:
        heading, rest = h("h3", ctx.say(title, n=count)), more_button(part, count > len(rows))
        return (
            h("section.lists-notes", heading, h(f"ul.lists-{part}", rows), rest, key=part) if rows else None
        )

    doubtful = [
        _row(word, ctx.say(texts.DOUBTS[why]), Toggle("struck", word), choices, ctx)
        for word, why in islice(reading.doubtful.items(), shown("doubtful"))
    ]
    dropped = [_dropped(item, choices, ctx) for item in reading.dropped[: shown("dropped")]]
    changed = [
        _row(word, ctx.say(texts.WAS, text=_shortened(text)), _as_written(word, text), choices, ctx)
        for word, text in islice(reading.changed.items(), shown("changed"))
    ]
    some = cards[: shown("cards", _CARDS_AT_FIRST)]
    return [
        _ticks(texts.SHEETS, reading, ctx, sheets=True),
        _ticks(texts.COLUMNS, reading, ctx, sheets=False),
        section("doubtful", texts.DOUBTFUL, len(reading.doubtful), doubtful),
        section("dropped", texts.DROPPED, len(reading.dropped), dropped),
        h(
            "section.lists-notes",
            h("p.hint", ctx.say(texts.TAP_TO_STRIKE)) if some else None,
            h("ul.lists-cards", [_card(word, reading, choices) for word in some], lang="ru"),
            more_button("cards", len(cards) > len(some)),
            key="cards",
        ),
        section("changed", texts.CHANGED, len(reading.changed), changed),
    ]


def _ticks(title: Text, reading: Reading, ctx: Context, *, sheets: bool) -> Node | None:
    chips = [
        chip(f"{_shortened(name, _LONGEST_COLUMN_NAME)} ({size})", taken, Toggle("flipped", number))
        for number, (name, size, taken) in enumerate(reading.columns)
        if size and (number in reading.sheets) == sheets
    ]
    legend, key = h("legend.label", ctx.say(title)), "sheets" if sheets else "columns"
    return h("fieldset.field", legend, h(".chips", chips[:_MORE]), key=key) if chips else None


def _card(word: str, reading: Reading, choices: Choices) -> Node:
    card = "button.doubtful" if word in reading.doubtful else "button"
    kept = word not in choices.struck
    return h("li", h(card, word, type="button", click=Toggle("struck", word), aria_pressed=kept))


def _dropped(item: Dropped, choices: Choices, ctx: Context) -> Node:
    why = f"{ctx.say(texts.WHY[item.why])}, {ctx.say(texts.LINE, line=item.line)}"
    toggle = Toggle("restored", item.text) if choosing.restorable(item) else None
    return _row(item.text, why, toggle, choices, ctx)


def _as_written(word: str, text: str) -> Toggle | None:
    return Toggle("as_written", word) if choosing.as_card(text) else None


def _row(text: str, remark: str, toggle: Toggle | None, choices: Choices, ctx: Context) -> Node:
    about = h("span", h("span", _shortened(text)), " ", h("span.hint", remark))
    if toggle is None:
        return h("li", about)
    done = toggle.item in getattr(choices, toggle.among)
    label = ctx.say(texts.TOGGLES[toggle.among][done])
    control = button(label, toggle, look="quiet", aria_label=f"{label}: {_shortened(text)}")
    return h("li.overruled" if done else "li", about, control)


def _shortened(text: str, longest: int = _LONGEST_QUOTE) -> str:
    return text if len(text) <= longest else text[:longest] + "…"
