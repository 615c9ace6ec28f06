"""The line over the board, and what a change in it sounds like and tells a screen reader."""

from dataclasses import replace

from engine.partners.game import Game
from engine.partners.keys import AGENTS, SIDES, Kind
from engine.partners.moves import View
from ui.core.effects import Announce, Cue, Effect, Sound
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.partners import cards, ladder, texts
from ui.play import remarks
from ui.play.scene import Scene
from ui.words import tally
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
ONLY_GIVER = Text("{names}: все агенты с этого ключа найдены", "{names}: every agent on that key is found")
NOT_HEARD = Text("Бот не слышит: подсказку нужно написать", "A bot cannot hear, so type the clue")
OVERTIME = Text("Ходы кончились", "Out of turns")
ANY_MISS = Text(
    "{guessing}. Подсказок нет, промах — поражение", "{guessing}. No more clues, and any miss loses"
)
WON = Text("Все агенты найдены!", "Every agent found!")
LOST = {
    Kind.ASSASSIN: Text("Это был убийца", "That was an assassin"),
    Kind.NEUTRAL: Text("Последний промах", "One miss too many"),
}
TURNS_LEFT = Text("Осталось ходов: {n}", "Turns left: {n}")
TURNS = Plural(("ход", "хода", "ходов"), ("turn", "turns"))
STAND_IN = Text("{names}: пока ходит бот.", "A bot moves for {names} for now.")
REDEALT = Text(
    "Ключ ({names}) пропал вместе с хозяином стола и сдан заново. Прежние подсказки по нему не в счёт.",
    "The key of {names} was lost with the host and dealt again. Its earlier clues no longer hold.",
)

_CUES = {Kind.AGENT: Cue.GOOD, Kind.NEUTRAL: Cue.BAD, Kind.ASSASSIN: Cue.DOOM}


def headline(scene: Scene[View], ctx: Context) -> tuple[str, str]:
    """The state of play in two phrases, the greater first."""
    game = scene.view.game
    if game.reveal:
        detail = ctx.say(texts.FOUND, n=len(game.found), all=AGENTS)
        return ctx.say(WON if game.won else LOST[game.fatal.kind] if game.fatal else OVERTIME), detail
    movers, yours = scene.standing.awaited, scene.view.side in game.movers
    doing = ctx.say(GUESSES if game.guessers else GIVES, n=len(movers), names=scene.names(movers, ctx))
    if not game.turns_left:
        return ctx.say(OVERTIME), ctx.say(ANY_MISS, guessing=doing)
    if game.turn:
        return ctx.say(YOU_GUESS) if yours and not scene.lifted else doing, ""
    if game.turns and game.turns[-1].void:
        detail = ctx.say(UNKNOWN if game.turns[-1].word else NOT_HEARD, word=game.turns[-1].word)
    elif game.spent:
        detail = ctx.say(ONLY_GIVER, names=texts.names(min(game.spent), scene, ctx))
    else:
        aloud = len(cards.sides_here(scene)) > 1 and not scene.lifted
        detail = ctx.say(LEAD_TO_GREEN if yours else SAY_AND_TAP if aloud else WAIT)
    return ctx.say(YOUR_CLUE) if yours else doing, detail


def view(scene: Scene[View], ctx: Context) -> Node:
    game, (main, detail) = scene.view.game, headline(scene, ctx)
    big: Child = main
    if turn := game.turn:
        big, detail = clue_text(turn.word, turn.number, ctx), main
        main = f"{turn.word or ctx.say(SPOKEN)} · 0"
    found, left = len(game.found), game.turns_left
    limits = [] if game.reveal else ladder.limits(replace(game.terms, misses=game.misses_left), ctx)
    turns = game.turns_used if game.reveal else left  # as the result beside it counts them
    about = ctx.say(texts.TURN_COUNT if game.reveal else TURNS_LEFT, n=turns)
    return h(
        ".pair-status",
        tally.agents(found, AGENTS, ctx.say(texts.FOUND, n=found, all=AGENTS)),
        tally.headline(big, main, detail),
        tally.turns(turns, ctx.say(TURNS, n=turns), about, short=left <= 2 and not game.reveal),
        h("p.pair-limits", " · ".join(limits)) if limits else None,
    )


def is_excused(side: int, scene: Scene[View]) -> bool:
    match = scene.sight.match
    return match is not None and match.excused.issuperset(scene.view.game.players(side))


def notes(scene: Scene[View], ctx: Context) -> Child:
    """What has happened to the players and still holds; and for a latecomer, who has which key."""
    names, redealt = [texts.names(side, scene, ctx) for side in SIDES], scene.view.game.redealt
    told = [ctx.say(STAND_IN, names=names[side]) for side in SIDES if is_excused(side, scene)]
    if redealt is not None:
        told.append(ctx.say(REDEALT, names=names[redealt]))
    if scene.here and not cards.sides_here(scene):
        told += [f"{ctx.say(texts.SIDE_NAMES[side])}: {names[side]}" for side in SIDES]
    return [h("p.pair-note", note) for note in told]


def events(view: View) -> list[remarks.Event]:
    game, found = view.game, []
    for turn in game.turns:
        giver, guesser = (next(iter(game.sides[side]), "") for side in (turn.giver, 1 - turn.giver))
        found += remarks.of_a_clue(
            giver, turn.number, [(guesser, it.kind is Kind.AGENT) for it in turn.guesses]
        )
    return found


def news(old: Game | None, scene: Scene[View], ctx: Context) -> list[Effect]:
    game, effects = scene.view.game, list[Effect]()
    if old and len(game.guesses) > len(old.guesses):
        guess = game.guesses[-1]
        effects.append(Announce(f"{game.words[guess.card]}: {ctx.say(COLOURS[guess.kind.value])}"))
        effects.append(Sound(_CUES[guess.kind]))
    if game.reveal or (old and (old.giver, old.guessers) == (game.giver, game.guessers)):
        return effects
    if (turn := game.turn) and turn.word:
        effects.append(announce_clue(turn.word, turn.number, ctx))
    left = ctx.say(TURNS_LEFT, n=game.turns_left) if game.giver is not None else ""
    return [*effects, Announce(". ".join(filter(None, [*headline(scene, ctx), left])))]
