"""The game in progress: the board, the clues so far, and the controls for this screen's move."""

from dataclasses import dataclass, replace

from engine.partners.moves import EndTurn, GiveClue, Mark, Open, View
from engine.room.actions import End
from ui.core.effects import Cue, Sound
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.partners import cards, codes, ladder, recap, result, saves, status, texts
from ui.kit.widgets import button, confetti
from ui.play import cover
from ui.play import result as results
from ui.play.contract import Act, Board, Frame
from ui.play.scene import Scene
from ui.words import clue_form
from ui.words.board import board
from ui.words.clue_form import ClueForm
from ui.words.texts import END_TURN, OPEN, PICK, YOU_WATCH

OPENS = Text("Открывает {names}", "{names} opens it")
KEEP_QUIET = Text("Теперь молчите: ни слов, ни жестов.", "Now keep quiet: no words, no gestures.")
THINK_AHEAD = Text("Пока ждёте, придумайте свою подсказку.", "While you wait, think of your own clue.")
YOUR_PART_DONE = Text("Вы нашли всех. Дело за напарником.", "You have found yours. It is up to your partner.")


@dataclass(frozen=True)
class Model:
    """What this screen has begun and not yet played, and what it has opened."""

    form: ClueForm = ClueForm()
    picked: int | None = None
    code: codes.Show = codes.Show()
    shown_key: int | None = None  # in a result


@dataclass(frozen=True)
class Tapped:
    card: int


Message = Tapped | codes.Show | result.ShowKey | ladder.Next | clue_form.Message


def _observe(model: Model, before: Scene[View] | None, scene: Scene[View], ctx: Context) -> Step[Model]:
    game, old = scene.view.game, before.view.game if before else None
    if not old or (game.turns_used, game.redealt) != (old.turns_used, old.redealt):
        aloud = len(cards.sides_here(scene)) > 1  # a spoken clue carries its own number
        model = Model(ClueForm(number=None if aloud else game.terms.least))
    elif game.guesses != old.guesses:
        model = replace(model, picked=None)
    elif old.turn and not game.turn:  # a clue that a bot did not know leaves the same cards to be hinted at
        model = replace(model, form=replace(model.form, word=""))
    record = saves.record_mission(game, ctx) if game.reveal and cards.sides_here(scene) else []
    return model, [*record, *status.news(old, scene, ctx)]


def _update(model: Model, message: Message, scene: Scene[View], ctx: Context) -> Step[Model]:
    game = scene.view.game
    match message:
        case codes.Show():
            return replace(model, code=message), ()
        case result.ShowKey(side):
            return replace(model, shown_key=side), ()
        case ladder.Next(mission):
            return model, [Act(replace(scene.sight.options, mission=mission)), Act(End())]
        case Tapped(card) if game.giver is not None:  # the first tap says that the clue has been given
            model, given = _update(model, clue_form.Submitted(may_speak=True), scene, ctx)
            return replace(model, picked=card if given else None), given
        case Tapped(card):
            picked = None if card == model.picked else card
            is_watched = len(scene.room.present) > 1
            return replace(model, picked=picked), [Sound(Cue.TAP), *[Act(Mark(picked))] * is_watched]
    form, effects = clue_form.update(model.form, message, game.closed_words, GiveClue, ctx)
    return replace(model, form=form), effects


def _refused(model: Model, reason: str, text: str) -> Model | None:
    return replace(model, form=replace(model.form, problem=text)) if reason.startswith("clue_") else None


def _view(model: Model, scene: Scene[View], ctx: Context) -> Frame:
    game, beside = scene.view.game, list[Child]()
    if game.reveal:
        field, keys = result.keys(model.shown_key, scene, ctx)
        beside += [result.summary(scene, ctx), results.aside(scene, ctx)]
        controls: Child = results.foot(scene, ctx, keys, ladder.onward(scene, ctx)) or keys
    else:
        field = _board(model, scene, ctx)
        beside += [status.notes(scene, ctx), scene.invitation(ctx)]
        covers = scene.covered and h(".pair-keys", cover.view(scene, ctx), codes.opener(ctx))
        controls = [covers or None, _controls(model, scene, ctx)] if scene.here else None
    table = h(
        ".pair-table",
        status.view(scene, ctx),
        h(".pair-middle", field, h("section.pair-side", beside, recap.view(scene, ctx), tabindex=0)),
        h(".pair-controls", controls) if controls else None,
        key="table",
        classes={"with-covers": scene.covered},
        data_stage="over" if game.reveal else "guess" if game.giver is None else "clue",
    )
    body = [table, codes.sheet(model.code, scene, ctx), confetti() if game.won else None]
    return Frame(body, "partners", places_covers=True)


def _board(model: Model, scene: Scene[View], ctx: Context) -> Node:
    seen, game, acting = scene.view, scene.view.game, cards.acting(scene)
    guessing = any(side in acting for side in game.guessers)
    key, aside = (None, seen.key) if guessing and not scene.lifted else (seen.key, None)
    faces = cards.faces(scene, ctx, key=key, aside=aside)
    if key and seen.side == game.giver:
        return board(faces, ctx, tap=clue_form.Counted, chosen=model.form.counted)
    may_tap = (guessing or (game.giver is not None and len(acting) > 1)) and not scene.frozen
    marks = {
        card: tuple(scene.name(who, ctx) for who in game.marks if game.marks[who] == card)
        for card in game.marks.values()
    }
    chosen = set() if model.picked is None else {model.picked}
    return board(faces, ctx, tap=Tapped if may_tap else None, chosen=chosen, marks=marks)


def _controls(model: Model, scene: Scene[View], ctx: Context) -> Child:
    game, acting = scene.view.game, cards.acting(scene)
    if game.giver is not None and game.giver in acting:
        listeners = 1 - game.giver
        is_heard = listeners in cards.sides_here(scene) or scene.is_heard(scene.me)
        may_speak = is_heard and game.has_people(listeners) and not status.is_excused(listeners, scene)
        return clue_form.view(model.form, ctx, may_speak=may_speak, frozen=scene.frozen)
    if guessers := [side for side in game.guessers if side in acting]:
        return _guessing(guessers, model.picked, scene, ctx)
    note = KEEP_QUIET if game.turn else THINK_AHEAD if game.turns_left else YOUR_PART_DONE
    return h("p.board-note", ctx.say(note if acting else YOU_WATCH))


def _guessing(sides: list[int], card: int | None, scene: Scene[View], ctx: Context) -> Node:
    """In overtime either side may guess, so where both are here each has a button."""
    game = scene.view.game

    def open_button(side: int) -> Node:
        is_open = card in game.open_to(side)
        label = ctx.say(OPEN, word=game.words[card]) if card is not None and is_open else ctx.say(PICK)
        who = next(who for who in scene.here if game.side_of(who) == side)
        return button(
            ctx.say(OPENS, names=texts.names(side, scene, ctx)) if len(sides) > 1 else label,
            None if card is None else Act(Open(card), who),
            look="primary",
            disabled=scene.frozen or not is_open,
            data_action="open",
        )

    stop = game.turn is not None and button(
        ctx.say(END_TURN),
        Act(EndTurn()),
        look="quiet",
        disabled=scene.frozen or not game.may_stop,
        data_action="end-turn",
    )
    return h(".move-buttons", stop, map(open_button, sides))


BOARD = Board[Model, View](_view, Model(), Message, _observe, _update, refused=_refused)
