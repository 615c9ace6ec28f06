"""After a match: the track, who and what stood out, and the record of those who play together."""

from engine.explain.match import Card, View
from ui.core.node import Child, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.explain import pieces, texts
from ui.kit.widgets import folded
from ui.play import result
from ui.play.records import Feat, Mark, Records
from ui.play.scene import Scene
from ui.words.texts import WORD_COUNT

POINTS = Plural(
    ("У вас {n} очко", "У вас {n} очка", "У вас {n} очков"), ("You scored {n} point", "You scored {n} points")
)
BEST_EXPLAINER = Text("Лучше всех объясняет", "The best explainer")
FASTEST = Text("Самое быстрое слово", "The fastest word")
HARDEST = Text("Самое трудное слово", "The hardest word")
PACE = Text("Очков в минуту", "Points a minute")
LAST_TURN = Text("Последний ход", "The last turn")


def headline(scene: Scene[View], ctx: Context) -> str:
    match, winners = scene.view.match, scene.standing.winners or frozenset()
    if not match.is_race:
        return ctx.say(POINTS, n=match.totals.sides[0].points)
    if len(match.leaders) != 1 and winners == scene.standing.seated:
        return ctx.say(result.ALL_WIN if winners else result.NOBODY_WINS)
    names = ", ".join(pieces.side_name(side, scene, ctx) for side in match.leaders)
    return ctx.say(
        result.WIN if len(winners) > 1 or match.options.form == "teams" else result.WINS, names=names
    )


def view(scene: Scene[View], ctx: Context) -> Child:
    match, totals, feats = scene.view.match, scene.view.match.totals, list[tuple[Text, str, str]]()
    most = max(totals.explained.values(), default=0)
    if most and not match.bot:
        best = scene.names((who for who, count in totals.explained.items() if count == most), ctx)
        feats.append((BEST_EXPLAINER, best, ctx.say(WORD_COUNT, n=most)))
    timed: list[tuple[Text, Card | None]] = [(FASTEST, totals.fastest), (HARDEST, totals.hardest)]
    feats += [
        (it, card.word, ctx.say(texts.SECONDS, n=_number(card.seconds or 0, ctx)))
        for it, card in timed
        if card
    ]
    rows = [
        h("", h("dt", ctx.say(title)), h("dd", h("b", what), " ", h("span", note)))
        for title, what, note in feats
    ]
    last = match.last and match.last.cards and pieces.words(match.last, scene, ctx, finished=True)
    return [
        pieces.track(match, scene, ctx) if match.is_race else None,
        h("dl.explain-feats", rows),
        folded(ctx.say(LAST_TURN), "", last) if last and (scene.here or scene.is_past) else None,
    ]


def _feats(scene: Scene[View]) -> list[Feat[View]]:
    sight = scene.sight
    options = scene.view.match.options if sight.views else sight.options.fitted(len(scene.room.willing))
    pace = Feat(f"explain-{options.form}-{options.way}", PACE, _pace, lambda mark, ctx: _number(mark[0], ctx))
    return [pace] if options.form in ("together", "bot") else []


def _pace(scene: Scene[View]) -> Mark | None:
    """So that one record serves any number of people and any length of turn. A match cut short has none."""
    match = scene.view.match
    minutes = max(match.totals.played, match.options.seconds) / 60
    return (round(max(0, match.totals.sides[0].points) / minutes, 1),) if match.playable else None


def _number(value: float, ctx: Context) -> str:
    return f"{value:g}".replace(".", "," if ctx.preferences.language == "ru" else ".")


RECORDS = Records(_feats, lambda view: view.match.token)
