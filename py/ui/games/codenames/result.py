"""After the game: who won, the best clue, the fatal card, what the captains meant, and how to play again."""

from dataclasses import dataclass

from engine.codenames.actions import NewGame
from engine.codenames.cards import Team
from engine.codenames.players import members
from engine.codenames.turns import Turn
from engine.codenames.view import Over, Permit, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.codenames import recap, texts
from ui.games.codenames.sheets import Sheet, Show
from ui.kit.avatar import avatar
from ui.kit.widgets import button
from ui.play import lobby
from ui.play.contract import Act
from ui.play.people import People
from ui.words.clue_form import clue_text
from ui.words.texts import BEST_CLUE, FATAL_CARD

WINNERS = Text("Победители", "The winners")
FOUND = Plural(("{n} агент", "{n} агента", "{n} агентов"), ("{n} agent", "{n} agents"))
NO_REMATCH = Text("Для реванша нужны те же команды на связи.", "A rematch needs the same teams, connected.")


@dataclass(frozen=True)
class Again:
    """Deal a rematch."""


def panels(seen: View, stage: Over, people: People, ctx: Context) -> Child:
    summary = [
        _winners(seen, stage.winner, people, ctx),
        _best_clue(stage, ctx),
        _fatal_card(stage, people, ctx),
    ]
    return [
        h("section.code-result", summary, people.slots.score, key="result", tabindex=0, data_result=True),
        h(
            "section.code-turns",
            h("h2.label", ctx.say(texts.RECAP)),
            recap.recap(stage, people, ctx),
            key="turns",
            tabindex=0,
        ),
    ]


def buttons(seen: View, people: People, ctx: Context) -> Child:
    """«Открыть» stood at the bottom right a moment ago, so the harmless button stands there now.

    It was wider than that one, so the others are guarded.
    """
    turns = button(ctx.say(texts.RECAP), Show(Sheet.RECAP), look="quiet", data_next=True)
    if Permit.NEW_GAME not in seen.may:
        return h(".move-buttons.code-again", h("p.board-note", ctx.say(lobby.HOST_RESTARTS)), turns)
    ready = Permit.REMATCH in seen.may
    return [
        h(
            ".move-buttons.code-again",
            button(
                ctx.say(lobby.REMATCH),
                Again(),
                look="primary",
                disabled=not ready,
                data_action="rematch",
                data_next=False,
                data_guarded=True,
            ),
            button(ctx.say(texts.NEW_GAME), Act(NewGame()), data_action="new-game", data_guarded=True),
            turns,
        ),
        None if ready else h("p.board-note", ctx.say(NO_REMATCH)),
    ]


def _winners(seen: View, team: Team | None, people: People, ctx: Context) -> Node | None:
    named = [(each, people.name(each.id, ctx)) for each in (members(seen.players, team) if team else ())]
    rows = [h("li", avatar(each.id, name, bool(each.bot)), h("bdi", name)) for each, name in named if name]
    # On one device people have no names, and a list of bots alone would leave them out.
    complete = rows and len(rows) == len(named)
    return h(".code-fact.code-winners", h("h2.label", ctx.say(WINNERS)), h("ul", rows)) if complete else None


def _best_clue(stage: Over, ctx: Context) -> Node | None:
    def found(turn: Turn) -> list[int]:
        return [guess.card for guess in turn.guesses if stage.cards[guess.card].colour is turn.team.colour]

    best = max(stage.past, key=lambda turn: (len(found(turn)), turn.team is stage.winner))
    if not (best.clue and found(best)):
        return None
    words = [recap.word(stage.cards[card], "", ctx) for card in found(best)]
    title = f"{ctx.say(BEST_CLUE)}: {ctx.say(FOUND, n=len(words))}"
    return h(
        ".code-fact",
        h("h2.label", title),
        h("p.code-best", clue_text(best.clue.word, best.clue.number, ctx)) if best.clue.word else None,
        h(".chips", words),
    )


def _fatal_card(stage: Over, people: People, ctx: Context) -> Node | None:
    """The assassin, or the other team's last agent."""
    last = stage.past[-1]
    if stage.winner in (None, last.team) or not last.guesses:
        return None
    guess = last.guesses[-1]
    card = recap.word(stage.cards[guess.card], people.name(guess.by, ctx), ctx)
    return h(".code-fact", h("h2.label", ctx.say(FATAL_CARD)), h(".chips", card))
