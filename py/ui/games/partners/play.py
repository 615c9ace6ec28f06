"""The game in progress: the board, the clues so far, and the controls for this screen's move."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.partners.game import Game
from engine.partners.keys import SIDES, Key
from engine.partners.room import AskBot, ChooseSide, EndTurn, Open, View
from ui.core.node import Child, Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners import cards, recap, status, texts
from ui.kit.widgets import button
from ui.play import lobby
from ui.play.contract import Act
from ui.play.people import People, scan_to_join
from ui.words import clue_form, packs
from ui.words.board import board
from ui.words.clue_form import ClueForm
from ui.words.texts import END_TURN, OPEN, PICK, YOU_WATCH

OPENS = Text("Открывает {names}", "{names} opens it")
KEEP_QUIET = Text("Теперь молчите: ни слов, ни жестов.", "Now keep quiet: no words, no gestures.")
THINK_AHEAD = Text("Пока ждёте, придумайте свою подсказку.", "While you wait, think of your own clue.")
YOUR_PART_DONE = Text("Вы нашли всех. Дело за напарником.", "You have found yours. It is up to your partner.")
JOIN = Text("Сесть к ключу: {names}", "Share a key with {names}")
RELIEVE = Text("Сменить бота: {names}", "Take over from {names}")
ASK_BOT = Text("Пусть пока играет бот", "Let a bot play for now")


@dataclass(frozen=True)
class Hand:
    """What this screen has begun and not yet played."""

    form: ClueForm = ClueForm()
    picked: int | None = None


@dataclass(frozen=True)
class Tapped:
    card: int


@dataclass(frozen=True)
class Extras:
    """What two people at one device add: a key that is being held, and the controls for that."""

    key: Key | None = None
    controls: Child = None


def layout(head: Node, cards: Node, beside: Child, controls: Child, stage: str) -> Node:
    return h(
        ".pair-table",
        head,
        h(".pair-middle", cards, h("section.pair-side", beside, tabindex=0)),
        h(".pair-controls", controls) if controls else None,
        key="table",
        data_stage=stage,
    )


def sides_here(game: Game, people: People) -> list[int]:
    return [side for side in SIDES if not people.here.isdisjoint(game.sides[side])]


def view(seen: View, game: Game, hand: Hand, extras: Extras, people: People, ctx: Context) -> Node:
    display = seen.you in seen.room.seating.members.displays
    return layout(
        status.view(seen, game, people, ctx),
        _board(seen, game, hand, extras.key, people, ctx),
        [
            [h("p.pair-note", note) for note in status.notes(seen, people, ctx)],
            scan_to_join(people.invitation, ctx) if display else None,
            recap.view(game, people, ctx),
        ],
        None if display else [extras.controls, _controls(seen, game, hand, people, ctx)],
        "guess" if game.giver is None else "clue",
    )


def _board(seen: View, game: Game, hand: Hand, held: Key | None, people: People, ctx: Context) -> Node:
    here = sides_here(game, people)
    guessing = any(side in here for side in game.guessers)
    key, aside = (held, None) if held else (None, seen.key) if guessing else (seen.key, None)
    faces = cards.faces(game, people, ctx, key=key, aside=aside)
    if here == [game.giver]:
        return board(faces, ctx, tap=clue_form.Counted, chosen=hand.form.counted)
    tap: Callable[[int], Message] | None = None
    if (guessing or game.giver in here) and not people.frozen:
        tap = Tapped
    marks: dict[int, tuple[str, ...]] = {}
    for who, card in seen.room.marks.items():
        marks[card] = (*marks.get(card, ()), people.name(who, ctx))
    return board(faces, ctx, tap=tap, chosen=set() if hand.picked is None else {hand.picked}, marks=marks)


def _controls(seen: View, game: Game, hand: Hand, people: People, ctx: Context) -> Child:
    room, here = seen.room, sides_here(game, people)
    guessers = [side for side in game.guessers if side in here]
    if game.giver is not None and game.giver in here:
        heard = people.local or seen.you in people.microphones
        may_speak = heard and room.bots.isdisjoint(game.sides[1 - game.giver])
        return clue_form.view(hand.form, ctx, may_speak=may_speak, frozen=people.frozen)
    if guessers:
        return _guessing(game, guessers, hand.picked, people, ctx)
    buttons = [
        button(
            ctx.say(
                RELIEVE if room.bots.issuperset(game.sides[side]) else JOIN,
                names=texts.names(game.sides[side], people, ctx),
            ),
            Act(ChooseSide(seen.you, side)),
            look="quiet",
            disabled=people.frozen,
            data_action="sit",
        )
        for side in SIDES
        if room.may_join(seen.you)
    ]
    if lobby.is_host(room.seating, people) and packs.ENGLISH not in room.settings.words.packs:
        deserted = [side for side in SIDES if room.is_deserted(side)]
        buttons += [
            button(ctx.say(ASK_BOT), Act(AskBot(side)), sign="bot", data_action="ask-bot")
            for side in deserted[:1]
        ]
    note = (
        YOU_WATCH
        if not here
        else KEEP_QUIET
        if game.turn
        else THINK_AHEAD
        if game.turns_left
        else YOUR_PART_DONE
    )
    return h(".move-buttons", buttons) if buttons else h("p.board-note", ctx.say(note))


def _guessing(game: Game, sides: list[int], card: int | None, people: People, ctx: Context) -> Node:
    """In overtime on one device either side may guess, so each has a button."""

    def open_button(side: int) -> Node:
        label = ctx.say(PICK) if card is None else ctx.say(OPEN, word=game.words[card])
        return button(
            ctx.say(OPENS, names=texts.names(game.sides[side], people, ctx)) if len(sides) > 1 else label,
            None if card is None else Act(Open(card), game.sides[side][0] if people.local else None),
            look="primary",
            disabled=people.frozen or card not in game.open_to(side),
            data_action="open",
        )

    stop = game.turn is not None and button(
        ctx.say(END_TURN),
        Act(EndTurn()),
        look="quiet",
        disabled=people.frozen or not game.turn.guesses,
        data_action="end-turn",
    )
    return h(".move-buttons", stop, map(open_button, sides))
