"""The record of «Напарники» at each number of turns: more agents, and then fewer turns. Missions set none."""

from engine.partners.moves import View
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners import saves, texts
from ui.play.records import Feat, Mark, Records
from ui.play.scene import Scene

SCORE = Text("Счёт при этой сложности", "Score at this difficulty")


def _measure(scene: Scene[View]) -> Mark | None:
    game = scene.view.game
    return (len(game.found), -game.turns_used) if game.found else None


def _say(mark: Mark, ctx: Context) -> str:
    return texts.score(int(mark[0]), -int(mark[-1]), ctx)


def _feats(scene: Scene[View]) -> list[Feat[View]]:
    terms = scene.view.game if scene.sight.views else scene.sight.options

    def released(ctx: Context) -> Mark | None:
        bests = ctx.load(saves.BEST) or ()
        return next(((it.found, -it.turns) for it in bests if it.allowance == terms.allowance), None)

    return (
        []
        if terms.mission
        else [Feat(f"partners-{terms.allowance}", SCORE, _measure, _say, in_headline=True, released=released)]
    )


RECORDS = Records(_feats, lambda view: view.game.words)
