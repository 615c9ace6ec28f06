"""The operative: weighs this clue and the unfinished earlier ones, and opens cards while sure enough."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from bots.words.lexicon import Entry, Lexicon
from engine.codenames.actions import Action, EndTurn, Mark, Open, Puzzled
from engine.codenames.players import Style
from engine.codenames.view import Permit, Playing, View

DOUBT = 0.06  # A card is meant with odds of exp(fit / DOUBT).
UNSEEN_FIT = 0.22  # The captain may mean a tie that the lexicon lacks; that is as likely as a tie this close.
CLEAR_FIT = 0.3
FADING = 0.85  # An earlier clue has already been misread once.
REMEMBERED = 4
ENDLESS = 3  # How many cards a clue with ∞ is taken to mean.

# The chance of an own agent below which the operative stops.
SURE_ENOUGH = {Style.CAREFUL: 0.62, Style.BOLD: 0.48}
LAST_CHANCE = 0.3  # The same, when the other team needs one more agent.


@dataclass
class Lead:
    """A clue, and how many of its cards are still to be found. A clue with 0 warns off its cards."""

    clue: Entry
    owed: int
    current: bool
    warns: bool


def respond(lexicon: Lexicon, view: View, game: Playing, style: Style) -> Action | None:
    clue = game.turn.clue
    if Permit.PUZZLE in view.may and clue and not lexicon.knows(clue.word):
        return Puzzled()
    picks = _picks(lexicon, game, style)
    if Permit.OPEN in view.may:
        return Open(picks[0]) if picks else EndTurn()
    marked = [marker.card for marker in game.markers if marker.by == view.you.id]
    changes = [Mark(card, False) for card in marked if card not in picks]
    changes += [Mark(card, True) for card in picks if card not in marked]
    return changes[0] if changes else None


def _picks(lexicon: Lexicon, game: Playing, style: Style) -> list[int]:
    """The cards worth opening, likeliest first."""
    team = game.turn.team
    closed = {index: lexicon.find(card.word) for index, card in enumerate(game.cards) if not card.opened}
    leads = _leads(lexicon, game)
    chances = dict.fromkeys(closed, 0.0)
    for lead in sorted(leads, key=lambda lead: lead.warns):
        for index, meant in _meant(lead, closed).items():
            if lead.warns:
                chances[index] *= 1 - meant
            else:
                chances[index] += (1 - chances[index]) * meant * (1 if lead.current else FADING)

    unmeant = max(0, game.agents_left(team) - sum(chances.values())) / len(closed)
    bar = LAST_CHANCE if game.agents_left(team.other) == 1 else SURE_ENOUGH[style]
    likeliest = sorted(chances, key=lambda index: -chances[index])
    picks = [index for index in likeliest if chances[index] + (1 - chances[index]) * unmeant >= bar]
    if not game.turn.guesses and any(lead.current and not lead.warns for lead in leads):
        picks = picks or likeliest[:1]  # A clue that it understood always gets one try.
    owed = sum(lead.owed for lead in leads if not lead.warns)
    return picks[: min(owed, game.turn.guesses_left or len(closed))]


def _leads(lexicon: Lexicon, game: Playing) -> list[Lead]:
    """Replays the game, crediting each own agent opened to the clue that fits it best."""
    team = game.turn.team
    leads: list[Lead] = []
    for turn in (*game.past, game.turn):
        if turn.team is team and turn.clue and (clue := lexicon.find(turn.clue.word)):
            number = ENDLESS if turn.clue.number is None else turn.clue.number
            leads = [*leads[-REMEMBERED:], Lead(clue, number or 1, turn is game.turn, warns=number == 0)]
        for card in (game.cards[guess.card] for guess in turn.guesses):
            wanting = [lead for lead in leads if not lead.warns]
            if card.colour is team.colour and wanting and (found := lexicon.find(card.word)):
                fits = [found.fit(lead.clue) for lead in wanting]
                if turn.team is team or max(fits) >= CLEAR_FIT:
                    wanting[fits.index(max(fits))].owed -= 1
                    leads = [lead for lead in leads if lead.owed]
    return leads


def _meant(lead: Lead, closed: Mapping[int, Entry | None]) -> dict[int, float]:
    """Each card's chance of being meant: its odds, scaled until the chances add up to the cards owed."""
    odds = {index: math.exp((card.fit(lead.clue) if card else 0) / DOUBT) for index, card in closed.items()}
    rivals = [*odds.values(), *[math.exp(UNSEEN_FIT / DOUBT)] * (lead.owed + 1)]
    low, high = -40.0, 10.0
    for _ in range(14):
        middle = (low + high) / 2
        scale = math.exp(-middle)
        if sum(value / (value + scale) for value in rivals) < lead.owed:
            low = middle
        else:
            high = middle
    return {index: value / (value + scale) for index, value in odds.items()}
