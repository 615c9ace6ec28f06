"""The review of the last match against the computer, as a page of its own."""

from dataclasses import dataclass, replace

from engine.liars_dice.room import Played

from ui.core.effects import Return
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.liars_dice import cast, master_file, review, solo, texts
from ui.games.liars_dice.master_file import Download
from ui.kit.widgets import page
from ui.play import local

NOTHING_YET = Text("Здесь появятся сыгранные раунды.", "Finished rounds will appear here.")


@dataclass(frozen=True)
class Model:
    played: Played | None
    download: Download = Download()
    verdicts: review.Verdicts = review.Verdicts(seat=0)


def open_(_path: str, ctx: Context) -> Step[Model]:
    saved = local.peek(solo.MODE, ctx)
    model = Model(saved.view.room.to_review if saved else None)
    return update(model, review.Judge(model.verdicts.seat), ctx)


def update(model: Model, message: review.Message | master_file.Message, _ctx: Context) -> Step[Model]:
    if model.played is None:
        return model, ()
    if isinstance(message, review.Message):
        download, effects = master_file.fetch(model.download)
        return replace(model, download=download), effects
    download = master_file.update(model.download, message)
    judged = (
        review.judged(model.verdicts, model.played, download.master) if download.master else model.verdicts
    )
    return Model(model.played, download, judged), ()


def view(model: Model, ctx: Context) -> Node:
    body: Child = h("p", ctx.say(NOTHING_YET))
    if model.played:
        players = cast.against_the_computer(len(model.played.seats) - 1, ctx)
        body = review.view(model.verdicts, model.download, model.played, players, (), ctx)
    return page(ctx, ctx.say(texts.REVIEW), body, back=Return("/liar", anywhere=True))


SCREEN = Screen[Model](texts.REVIEW, open_, update, view)
