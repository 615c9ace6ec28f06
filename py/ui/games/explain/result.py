"""After a match: the track, who and what stood out, and the record of those who play together."""

from engine.explain.match import Card, Match, Options, View
from ui.core.effects import Effect, Save
from ui.core.node import Child, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.games.explain import pieces, texts
from ui.games.explain.saves import RECORDS, Record
from ui.kit.widgets import folded
from ui.play import result
from ui.play.scene import Scene

POINTS = Plural(
    ("У вас {n} очко", "У вас {n} очка", "У вас {n} очков"), ("You scored {n} point", "You scored {n} points")
)
BEST_EXPLAINER = Text("Лучше всех объясняет", "The best explainer")
FASTEST = Text("Самое быстрое слово", "The fastest word")
HARDEST = Text("Самое трудное слово", "The hardest word")
PACE = Text("Очков в минуту", "Points a minute")
NEW_RECORD = Text("новый рекорд!", "a new record!")
RECORD = Text("рекорд: {n}", "record: {n}")
LOBBY_RECORD = Text("Рекорд, очков в минуту: {n}", "Your record, in points a minute: {n}")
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
        feats.append((BEST_EXPLAINER, best, ctx.say(texts.WORDS, n=most)))
    timed: list[tuple[Text, Card | None]] = [(FASTEST, totals.fastest), (HARDEST, totals.hardest)]
    feats += [
        (it, card.word, ctx.say(texts.SECONDS, n=_number(card.seconds or 0, ctx)))
        for it, card in timed
        if card
    ]
    if not match.is_race:
        record = (ctx.load(RECORDS) or {}).get(_kind(match.options), Record())
        is_new = record.token == match.token and record.latest > record.earlier
        note = ctx.say(NEW_RECORD if is_new else RECORD, n=_number(record.best, ctx))
        feats.append((PACE, _number(_pace(match), ctx), note if record.best else ""))
    rows = [
        h("", h("dt", ctx.say(title)), h("dd", h("b", what), " ", h("span", note)))
        for title, what, note in feats
    ]
    last = match.last and match.last.cards and pieces.words(match.last, scene, ctx, finished=True)
    return [
        pieces.track(match, scene, ctx) if match.is_race else None,
        h("dl.explain-feats", rows),
        folded(ctx.say(LAST_TURN), "", last) if last else None,
    ]


def lobby_line(scene: Scene[View], ctx: Context) -> Child:
    options = scene.sight.options.fitted(len(scene.room.willing))
    record = (ctx.load(RECORDS) or {}).get(_kind(options))
    return h("p.hint", ctx.say(LOBBY_RECORD, n=_number(record.best, ctx))) if record else None


def keep_record(scene: Scene[View], ctx: Context) -> list[Effect]:
    """A match that was cut short does not count."""
    match = scene.view.match
    if (
        match.is_race
        or not (match.is_over and match.playable)
        or scene.standing.seated.isdisjoint(scene.here)
    ):
        return []
    records = ctx.load(RECORDS) or {}
    old = records.get(_kind(match.options), Record())
    new = Record(old.earlier if old.token == match.token else old.best, match.token, _pace(match))
    return [] if new == old else [Save(RECORDS, {**records, _kind(match.options): new})]


def _kind(options: Options) -> str:
    return f"{options.form}-{options.way}"


def _pace(match: Match) -> float:
    """Points a minute, so that one record serves any number of people and any length of turn."""
    return round(60 * match.totals.sides[0].points / max(match.totals.played, match.options.seconds), 1)


def _number(value: float, ctx: Context) -> str:
    return f"{value:g}".replace(".", "," if ctx.preferences.language == "ru" else ".")
