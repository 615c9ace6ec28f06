"""What this game asks of the clue form: when a draft ends, and when a clue may be spoken."""

from dataclasses import replace

from engine.codenames.actions import GiveClue, SayClue
from engine.codenames.players import has_human_operative
from engine.codenames.view import Permit, Playing, View
from ui.core.screen import Context, Step
from ui.play.people import People
from ui.words import clue_form
from ui.words.clue_form import ClueForm


def blank(seen: View, people: People) -> ClueForm:
    """A clue spoken at one screen carries its own number, so it sets no limit unless one is entered."""
    return ClueForm(number=None if is_shared(seen, people) else 1)


def is_shared(seen: View, people: People) -> bool:
    """Whether captains and operatives look at this one screen."""
    return people.local and seen.settings.spoken_clues


def may_speak(seen: View, people: People) -> bool:
    """Someone must be able to hear it, and a bot cannot."""
    heard = people.local or seen.you.id in people.microphones
    team = seen.stage.turn.team if isinstance(seen.stage, Playing) else None
    return (
        Permit.SAY_CLUE in seen.may and heard and team is not None and has_human_operative(seen.players, team)
    )


def observe(form: ClueForm, old: View, new: View, people: People) -> ClueForm:
    """A draft lasts until the clue is given, or until a shared screen passes to the other team."""
    if not isinstance(new.stage, Playing):
        return form
    given = Permit.GIVE_CLUE in old.may and new.stage.turn.clue is not None
    if given or old.you.team is not new.you.team:
        return blank(new, people)
    return replace(form, counted=frozenset(card for card in form.counted if not new.stage.cards[card].opened))


def update(form: ClueForm, message: clue_form.Message, seen: View, ctx: Context) -> Step[ClueForm]:
    if not isinstance(seen.stage, Playing):
        return form, ()
    return clue_form.update(form, message, seen.stage.closed_words, _give, ctx)


def _give(word: str | None, number: int | None, meant: tuple[int, ...]) -> GiveClue | SayClue:
    return SayClue(number, meant) if word is None else GiveClue(word, number, meant)
