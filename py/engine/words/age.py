"""The rules' side of the 18+ gate: who has answered, and whether a game may start."""

from collections.abc import Mapping

from base.errors import Refused
from base.game import Members, Refusal
from engine.words.choice import ConfirmAge, WordChoice
from engine.words.refusals import WordRefusal

Ages = Mapping[str, bool]  # whether each member who has answered is an adult


def answer(ages: Ages, who: str, action: ConfirmAge, members: Members) -> Ages:
    if who not in members.ids:
        raise Refused(Refusal.NOT_NOW)
    others = {member: adult for member, adult in ages.items() if member != who}
    return others if action.adult is None else {**others, who: action.adult}


def gather(ages: Ages, members: Members) -> Ages:
    return {who: adult for who, adult in ages.items() if who in members.ids}


def answers(ages: Ages, members: Members) -> dict[str, bool | None]:
    """Those that a start waits for: spectators and displays too, but nobody who is away."""
    return {who: ages.get(who) for who in members.ids if who in members.present}


def may_start(ages: Ages, members: Members, words: WordChoice) -> bool:
    return not words.adult or all(answers(ages, members).values())


def require_adults(ages: Ages, members: Members, words: WordChoice) -> None:
    if not may_start(ages, members, words):
        raise Refused(WordRefusal.AGE_UNCONFIRMED)
