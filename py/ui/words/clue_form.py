"""A clue being written: a word, a number, and the checks that only its writer sees."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from base.errors import Refused
from base.game import Action
from engine.words.cards import MAX_NUMBER
from engine.words.compare import check_clue, split_clue
from engine.words.dictionaries import same_root
from engine.words.likeness import looks_alike
from ui.core.effects import Announce
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit.icons import icon
from ui.kit.widgets import Look, alert, bare_field, button, stepper
from ui.play.contract import Act
from ui.words import texts

CLUE = Text("Подсказка", "Clue")
PLACEHOLDER = Text("Одно слово", "One word")
OPTIONAL = Text("Можно вслух", "Or say it")
NUMBER = Text("Число", "Number")
GIVE = Text("Дать подсказку", "Give the clue")
GIVE_ANYWAY = Text("Всё же дать", "Give anyway")
SAID = Text("Сказано вслух", "Said aloud")
SAME_ROOT = Text("Тот же корень, что «{word}»?", "Same root as “{word}”?")
UNLIMITED = Text("без ограничения", "unlimited")
GIVEN = Text("Подсказка: {word}, {number}", "Clue: {word}, {number}")
SPOKEN = Text("Подсказка вслух", "Spoken clue")

_NUMBERS = (*range(1, MAX_NUMBER + 1), 0, None)
_LONGEST_TYPED = 60


@dataclass(frozen=True)
class ClueForm:
    """`counted` are the cards that were tapped to count them. Others see them after the game."""

    word: str = ""
    number: int | None = 1
    counted: frozenset[int] = frozenset()
    problem: str = ""
    warned: bool = False


@dataclass(frozen=True)
class Typed:
    word: str


@dataclass(frozen=True)
class Numbered:
    number: int | None


@dataclass(frozen=True)
class Counted:
    card: int


@dataclass(frozen=True)
class Submitted:
    """With `may_speak`, an empty word means that the clue was said aloud."""

    may_speak: bool


Message = Typed | Numbered | Counted | Submitted
# Makes the move from the word (None if it was said aloud), the number and the cards meant.
Give = Callable[[str | None, int | None, tuple[int, ...]], Action]


def update(
    form: ClueForm, message: Message, closed: Sequence[str], give: Give, ctx: Context
) -> Step[ClueForm]:
    """`closed` are the words that a clue may not be."""
    match message:
        case Typed(word):
            return replace(form, word=word, problem="", warned=False), ()
        case Numbered(number):
            return replace(form, number=number), ()
        case Counted(card):
            counted = form.counted ^ {card}
            return replace(form, counted=counted, number=min(len(counted), MAX_NUMBER) or form.number), ()
        case Submitted(may_speak):
            return _submit(form, may_speak, closed, give, ctx)


def _submit(
    form: ClueForm, may_speak: bool, closed: Sequence[str], give: Give, ctx: Context
) -> Step[ClueForm]:
    meant = tuple(sorted(form.counted))
    if may_speak and not form.word.strip():
        return form, [Act(give(None, form.number, meant))]
    typed, sign = split_clue(form.word)
    if sign:
        form = replace(form, word=typed, number=int(sign) if sign.isdigit() else None)
    try:
        word = check_clue(typed, closed)
    except Refused as refusal:
        return replace(form, problem=ctx.say(texts.REFUSALS[refusal.reason])), ()
    if not form.warned and (doubt := warning(word, closed, ctx)):
        return replace(form, problem=doubt, warned=True), ()
    return form, [Act(give(word, form.number, meant))]


def warning(clue: str, cards: Sequence[str], ctx: Context) -> str:
    """What its writer should know of a clue that the rules allow, or ""."""
    relatives = (card for judge in (same_root, looks_alike) for card in cards if judge(clue, card))
    return ctx.say(SAME_ROOT, word=nearest) if (nearest := next(relatives, "")) else ""


def number_sign(number: int | None, ctx: Context) -> Child:
    if number is not None:
        return str(number)
    return [icon("infinity"), h("span.unseen", ctx.say(UNLIMITED))]  # none of the fonts has ∞


def clue_text(word: str, number: int | None, ctx: Context) -> Child:
    """A clue that was given. One said aloud has no `word`."""
    if not word and number is None:
        return ctx.say(SPOKEN)
    return [word or ctx.say(SPOKEN), " ·\u00a0", h("b.clue-number", number_sign(number, ctx))]


def announce_clue(word: str, number: int | None, ctx: Context) -> Announce:
    return Announce(ctx.say(GIVEN, word=word, number=ctx.say(UNLIMITED) if number is None else number))


def view(
    form: ClueForm,
    ctx: Context,
    *,
    may_speak: bool,
    frozen: bool,
    beside: Child = None,
    look: Look = "primary",
) -> Node:
    place = _NUMBERS.index(form.number)
    less, more = (Numbered(_NUMBERS[(place + step) % len(_NUMBERS)]) for step in (-1, 1))
    label = SAID if may_speak and not form.word.strip() else GIVE_ANYWAY if form.warned else GIVE
    return h(
        "form.clue-form",
        alert(form.problem),
        bare_field(
            ctx.say(CLUE),
            form.word,
            Typed,
            aria_invalid=bool(form.problem),
            placeholder=ctx.say(OPTIONAL if may_speak else PLACEHOLDER),
            maxlength=_LONGEST_TYPED,
            enterkeyhint="send",
            data_next=not may_speak,
        ),
        stepper(ctx, ctx.say(NUMBER), number_sign(form.number, ctx), less, more),
        h(
            ".move-buttons",
            beside,
            button(
                ctx.say(label),
                None,
                look=look,
                disabled=frozen,
                data_action="clue",
                data_guarded=label is SAID,
            ),
        ),
        key="clue-form",
        submit=Submitted(may_speak),
    )
