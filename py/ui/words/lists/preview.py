"""What was read from a list, what was left out and why, or why nothing could be read."""

from engine.codenames.wordlist import MIN_WORDS, BadList, Dropped, Reading
from ui.core.node import Message, Node, h
from ui.core.screen import Context
from ui.kit.widgets import button
from ui.words.lists import texts

_LONGEST_QUOTE = 40


def explain(refusal: BadList, ctx: Context) -> str:
    cell = refusal.cell
    where = {"line": cell.line, "entry": _shortened(cell.text)} if cell else {}
    return ctx.say(texts.FAULTS[refusal.fault], missing=MIN_WORDS - refusal.count, **where)


def summary(reading: Reading, ctx: Context) -> Node:
    count = len(reading.words)
    too_few = explain(BadList("too-few", count=count), ctx) if count < MIN_WORDS else None
    return h(
        ".lists-summary",
        h("h2", ctx.say(texts.READ, n=count)),
        too_few and h("p.hint", too_few),
    )


def details(reading: Reading, shown: int, more: Message | None, ctx: Context) -> list[Node | None]:
    """Draws `shown` of the words, and an eighth as many of what was left out; `more` asks for more."""
    words, dropped = reading.words[:shown], reading.dropped[: shown // 8]
    more_button = button(ctx.say(texts.MORE), more, look="quiet", data_repeat=True)
    left_out = h(
        "section.lists-left-out",
        h("h3", ctx.say(texts.DROPPED, n=len(reading.dropped))),
        h("ul.lists-dropped", [_dropped(item, ctx) for item in dropped]),
        more_button if dropped != reading.dropped else None,
    )
    return [
        left_out if dropped else None,
        h("ul.lists-cards", [h("li", word) for word in words], lang="ru"),
        more_button if words != reading.words else None,
    ]


def _dropped(item: Dropped, ctx: Context) -> Node:
    why = f"{ctx.say(texts.WHY[item.why])}, {ctx.say(texts.LINE, line=item.line)}"
    return h("li", h("span", _shortened(item.text)), " ", h("span.hint", why))


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
