"""The line over the board, and what a change in it sounds like and tells a screen reader."""

from engine.partners.game import Game
from engine.partners.keys import AGENTS, Kind
from engine.partners.room import View
from ui.core.effects import Announce, Cue, Effect, Notify, Sound
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.partners import texts
from ui.kit.icons import icon
from ui.play.people import People
from ui.words.board import COLOURS
from ui.words.clue_form import SPOKEN, announce_clue, clue_text
from ui.words.texts import UNKNOWN

YOUR_CLUE = Text("Ваша подсказка", "Your clue")
LEAD_TO_GREEN = Text("Ведите к зелёным, мимо чёрных", "Lead to the green, away from the black")
GIVES = Plural(
    ("Подсказывает {names}", "Подсказывают {names}", "Подсказывают {names}"),
    ("{names} gives a clue", "{names} give a clue"),
)
GUESSES = Plural(
    ("Отгадывает {names}", "Отгадывают {names}", "Отгадывают {names}"),
    ("{names} is guessing", "{names} are guessing"),
)
YOU_GUESS = Text(
    "Отгадывайте. Метки — с вашего ключа, а решает чужой",
    "Your guess. The dots are your key, but theirs decides",
)
WAIT = Text("Ждём подсказку", "Waiting for the clue")
SAY_AND_TAP = Text("Можно сказать вслух и сразу выбирать карту", "Or say it aloud, and just pick a card")
ONLY_GIVER = Text("Агенты второго ключа найдены все", "The other key's agents are all found")
AWAY = Text("Не на связи: {names}", "Away: {names}")
OVERTIME = Text("Ходы кончились", "Out of turns")
ANY_MISS = Text("Отгадывайте без подсказок: промах — поражение", "Guess with no more clues: any miss loses")
WON = Text("Все агенты найдены!", "Every agent found!")
LOST = {
    Kind.ASSASSIN: Text("Это был убийца", "That was an assassin"),
    Kind.NEUTRAL: Text("Последний промах", "One miss too many"),
}
TURNS_LEFT = Text("Осталось ходов: {n}", "Turns left: {n}")
TURNS = Plural(("ход", "хода", "ходов"), ("turn", "turns"))
STAND_IN = Text("Не на связи: {names}. Пока играет бот.", "Away: {names}. A bot plays for now.")
REDEALT = Text(
    "Ключ ({names}) пропал вместе с хозяином стола и сдан заново. Прежние подсказки по нему не в счёт.",
    "The key of {names} was lost with the host and dealt again. Its earlier clues no longer hold.",
)

_AFTER_THE_CARD = 0.45


def headline(seen: View, game: Game, people: People, ctx: Context) -> tuple[str, str]:
    """The state of play in two phrases, the greater first."""
    if game.reveal:
        detail = ctx.say(texts.FOUND, n=len(game.found), all=AGENTS)
        return ctx.say(LOST[game.fatal.kind] if game.fatal else WON), detail
    movers = game.guessers if game.giver is None else (game.giver,)
    away = [who for side in movers if seen.room.is_deserted(side) for who in game.sides[side]]
    absence = ctx.say(AWAY, names=texts.names(away, people, ctx)) if away else ""
    if not game.turns_left:
        return ctx.say(OVERTIME), absence or ctx.say(ANY_MISS)
    side = game.sides[movers[0]]
    yours = seen.key is not None and seen.side == movers[0]
    doing = ctx.say(GUESSES if game.turn else GIVES, n=len(side), names=texts.names(side, people, ctx))
    if game.turn:
        return ctx.say(YOU_GUESS) if yours else doing, absence
    if game.turns and game.turns[-1].void:
        detail = ctx.say(UNKNOWN, word=game.turns[-1].word)
    elif game.spent:
        detail = ctx.say(ONLY_GIVER)
    else:
        detail = ctx.say(LEAD_TO_GREEN if yours else SAY_AND_TAP if len(people.here) > 1 else WAIT)
    return ctx.say(YOUR_CLUE) if yours else doing, absence or detail


def view(seen: View, game: Game, people: People, ctx: Context) -> Node:
    main, detail = headline(seen, game, people, ctx)
    big: Child = main
    if turn := game.turn:
        big, detail = clue_text(turn.word, turn.number, ctx), detail or main
        main = f"{turn.word or ctx.say(SPOKEN)} · 0"
    found, left = len(game.found), game.turns_left
    return h(
        ".pair-status",
        h(
            ".pair-counter",
            h("b", str(found), key=found),
            h("small", icon("agent"), str(AGENTS)),
            role="img",
            aria_label=ctx.say(texts.FOUND, n=found, all=AGENTS),
            data_colour="agent",
        ),
        h(".pair-headline", h("h2", big, key=main, style={"--letters": len(main)}), h("p", detail)),
        h(
            ".pair-counter",
            h("b", str(left), key=left),
            h("small", ctx.say(TURNS, n=left)),
            role="img",
            aria_label=ctx.say(TURNS_LEFT, n=left),
            classes={"short": left <= 2},
        ),
    )


def notes(seen: View, people: People, ctx: Context) -> list[str]:
    """What has happened to the players, and still holds."""
    room, game = seen.room, seen.room.playing
    told = [(STAND_IN, sorted(room.stand_ins))] if game and room.stand_ins else []
    if game and game.redealt is not None:
        told.append((REDEALT, list(game.sides[game.redealt])))
    return [ctx.say(text, names=texts.names(who, people, ctx)) for text, who in told]


def news(old: View, new: View, people: People, ctx: Context) -> list[Effect]:
    before, game = old.room.game, new.room.game
    known = notes(old, people, ctx)
    effects: list[Effect] = [Notify(note) for note in notes(new, people, ctx) if note not in known]
    if game is None or new.gated or old.room.step == new.room.step:
        return effects
    if before and len(game.guesses) > len(before.guesses):
        guess = game.guesses[-1]
        effects.append(Announce(f"{game.words[guess.card]}: {ctx.say(COLOURS[guess.kind.value])}"))
        effects.append(Sound(Cue.GOOD if guess.kind is Kind.AGENT else Cue.BAD))
    if before and (game.turn and before.turn and len(game.turns) == len(before.turns)):
        return effects
    if (turn := game.turn) and turn.word:
        effects.append(announce_clue(turn.word, turn.number, ctx))
    left = ctx.say(TURNS_LEFT, n=game.turns_left) if game.giver is not None else ""
    effects.append(Announce(". ".join(filter(None, [*headline(new, game, people, ctx), left]))))
    if game.reveal:
        cue = Cue.WIN if game.fatal is None else Cue.DOOM if game.fatal.kind is Kind.ASSASSIN else Cue.LOSE
        effects.append(Sound(cue, _AFTER_THE_CARD))
    elif new.key and new.side in (game.giver, *game.guessers) and not game.overtime:
        effects.append(Sound(Cue.TURN, _AFTER_THE_CARD))
    return effects
