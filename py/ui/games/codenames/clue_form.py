"""The captain's clue: a word, a number, and the checks that only the captain sees."""

from dataclasses import dataclass, replace

from base.errors import Refused
from engine.codenames.actions import GiveClue, SayClue
from engine.codenames.players import has_human_operative
from engine.codenames.turns import MAX_NUMBER
from engine.codenames.view import Permit, Playing, View
from engine.words.compare import check_clue, shares_root, split_clue
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.codenames import texts
from ui.kit.icons import icon
from ui.kit.widgets import alert, button, stepper
from ui.play.contract import Act
from ui.play.people import People

CLUE = Text("Подсказка", "Clue")
PLACEHOLDER = Text("Одно слово", "One word")
OPTIONAL = Text("Можно вслух", "Or say it")
NUMBER = Text("Число", "Number")
GIVE = Text("Дать подсказку", "Give the clue")
GIVE_ANYWAY = Text("Всё же дать", "Give anyway")
SAID = Text("Сказано вслух", "Said aloud")
SAME_ROOT = Text("Тот же корень, что «{word}»?", "Same root as “{word}”?")

_NUMBERS = (*range(1, MAX_NUMBER + 1), 0, None)
_LONGEST_TYPED = 60


@dataclass(frozen=True)
class ClueForm:
    """`counted` are the cards that the captain has tapped to count them. Others see them after the game."""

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


def blank(seen: View, people: People) -> ClueForm:
    """A clue spoken at one screen carries its own number, so it sets no limit unless one is entered."""
    return ClueForm(number=None if is_shared(seen, people) else 1)


def is_shared(seen: View, people: People) -> bool:
    """Whether captains and operatives look at this one screen."""
    return people.local and seen.settings.spoken_clues


def observe(form: ClueForm, old: View, new: View, people: People) -> ClueForm:
    """A draft lasts until the clue is given, or until a shared screen passes to the other team."""
    if not isinstance(new.stage, Playing):
        return form
    given = Permit.GIVE_CLUE in old.may and new.stage.turn.clue is not None
    if given or old.you.team is not new.you.team:
        return blank(new, people)
    return replace(form, counted=frozenset(card for card in form.counted if not new.stage.cards[card].opened))


def update(form: ClueForm, message: Message, seen: View, ctx: Context) -> Step[ClueForm]:
    match message:
        case Typed(word):
            return replace(form, word=word, problem="", warned=False), ()
        case Numbered(number):
            return replace(form, number=number), ()
        case Counted(card):
            counted = form.counted ^ {card}
            return replace(form, counted=counted, number=min(len(counted), MAX_NUMBER) or form.number), ()
        case Submitted(may_speak):
            return _submit(form, may_speak, seen, ctx)


def _may_speak(seen: View, people: People) -> bool:
    """Someone must be able to hear it, and a bot cannot."""
    heard = people.local or seen.you.id in people.microphones
    team = seen.stage.turn.team if isinstance(seen.stage, Playing) else None
    return (
        Permit.SAY_CLUE in seen.may and heard and team is not None and has_human_operative(seen.players, team)
    )


def _submit(form: ClueForm, may_speak: bool, seen: View, ctx: Context) -> Step[ClueForm]:
    if not isinstance(seen.stage, Playing):
        return form, ()
    meant = tuple(sorted(form.counted))
    if may_speak and not form.word.strip():
        return form, [Act(SayClue(form.number, meant))]
    closed = seen.stage.closed_words
    typed, sign = split_clue(form.word)
    if sign:
        form = replace(form, word=typed, number=int(sign) if sign.isdigit() else None)
    try:
        word = check_clue(typed, closed)
    except Refused as refusal:
        return replace(form, problem=ctx.say(texts.REFUSALS[refusal.reason])), ()
    relative = next((card for card in closed if shares_root(word, card)), None)
    if relative and not form.warned:
        return replace(form, problem=ctx.say(SAME_ROOT, word=relative), warned=True), ()
    return form, [Act(GiveClue(word, form.number, meant))]


def number_sign(number: int | None, ctx: Context) -> Child:
    if number is not None:
        return str(number)
    return [icon("infinity"), h("span.unseen", ctx.say(texts.UNLIMITED))]  # none of the fonts has ∞


def view(form: ClueForm, seen: View, people: People, ctx: Context, beside: Child = None) -> Node:
    place = _NUMBERS.index(form.number)
    less, more = (Numbered(_NUMBERS[(place + step) % len(_NUMBERS)]) for step in (-1, 1))
    may_speak = _may_speak(seen, people)
    label = SAID if may_speak and not form.word.strip() else GIVE_ANYWAY if form.warned else GIVE
    return h(
        "form.clue-form",
        alert(form.problem),
        h(
            "input.input",
            value=form.word,
            edit=Typed,
            aria_label=ctx.say(CLUE),
            aria_invalid=bool(form.problem),
            placeholder=ctx.say(OPTIONAL if may_speak else PLACEHOLDER),
            maxlength=_LONGEST_TYPED,
            autocomplete="off",
            enterkeyhint="send",
            data_next=not may_speak,
        ),
        stepper(ctx, ctx.say(NUMBER), number_sign(form.number, ctx), less, more),
        h(
            ".code-buttons",
            beside,
            button(ctx.say(label), None, look="primary", disabled=people.frozen, data_action="clue"),
        ),
        key="clue-form",
        submit=Submitted(may_speak),
    )
