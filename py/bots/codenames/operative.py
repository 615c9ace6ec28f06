"""The operative: weighs this clue and the unfinished earlier ones, and opens cards while sure enough."""

from dataclasses import dataclass

from bots.words import Lexicon, chances, understand
from bots.words.lexicon import Entry
from bots.words.reading import CLEAR_FIT, ENDLESS, FADING
from engine.codenames.actions import Action, EndTurn, Mark, Open, Puzzled
from engine.codenames.options import Style
from engine.codenames.players import Player
from engine.codenames.view import View

REMEMBERED = 4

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


def respond(lexicon: Lexicon, game: View, me: Player, style: Style) -> Action | None:
    clue = game.turn.clue
    if game.may_puzzle and clue and not _understand(lexicon, game, clue.word):
        return Puzzled()
    picks = _picks(lexicon, game, style)
    if me in game.movers:
        return Open(picks[0]) if picks else EndTurn()
    marked = [marker.card for marker in game.markers if marker.by == me.id]
    changes = [Mark(card, False) for card in marked if card not in picks]
    changes += [Mark(card, True) for card in picks if card not in marked]
    return changes[0] if changes else None


def _picks(lexicon: Lexicon, game: View, style: Style) -> list[int]:
    """The cards worth opening, likeliest first."""
    team = game.turn.team
    closed = {card.word: index for index, card in enumerate(game.cards) if not card.opened}
    leads = _leads(lexicon, game)
    meant = dict.fromkeys(closed, 0.0)
    for lead in sorted(leads, key=lambda lead: lead.warns):
        for word, chance in chances(lexicon, lead.clue, closed, lead.owed).items():
            if lead.warns:
                meant[word] *= 1 - chance
            else:
                meant[word] += (1 - meant[word]) * chance * (1 if lead.current else FADING)
    likeliest = sorted(meant, key=lambda word: -meant[word])

    left, allowed = game.agents_left(team), game.turn.guesses_left or len(closed)
    owed = sum(lead.owed for lead in leads if not lead.warns)
    last_turn = game.agents_left(team.other) == 1
    if last_turn and owed and left <= allowed:
        return [closed[word] for word in likeliest[:left]]  # To stop short is to lose.

    unmeant = max(0, left - sum(meant.values())) / len(closed)
    bar = LAST_CHANCE if last_turn else SURE_ENOUGH[style]
    picks = [word for word in likeliest if meant[word] + (1 - meant[word]) * unmeant >= bar]
    if not game.turn.guesses and any(lead.current and not lead.warns for lead in leads):
        picks = picks or likeliest[:1]  # A clue that it understood always gets one try.
    return [closed[word] for word in picks[: min(owed, allowed)]]


def _leads(lexicon: Lexicon, game: View) -> list[Lead]:
    """Replays the game, crediting each own agent opened to the clue that fits it best."""
    team = game.turn.team
    leads: list[Lead] = []
    for turn in game.turns:
        if turn.team is team and turn.clue and (clue := _understand(lexicon, game, turn.clue.word)):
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


def _understand(lexicon: Lexicon, game: View, clue: str) -> Entry | None:
    """Opened cards count too, so that a mistyped clue is read the same way all through the game."""
    return understand(lexicon, clue, [card.word for card in game.cards])
