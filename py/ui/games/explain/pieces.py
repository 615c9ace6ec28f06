"""The race track and a turn's list of words, which the board and the result both show."""

from base.game import HOST
from engine.explain.actions import Fix
from engine.explain.match import HAT_ROUNDS, Card, Match, Turn, View
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.explain import texts
from ui.kit.icons import icon
from ui.play import people
from ui.play.contract import Act
from ui.play.scene import Scene

SCORE = Text("Счёт", "Score")
GOAL = Text("Играем до {n}", "First to {n}")
TURN_OF = Text("Ход {n} из {of}", "Turn {n} of {of}")
IN_THE_HAT = Text("Раунд {round} из 3 · в шляпе {n}", "Round {round} of 3 · {n} in the hat")
EVERYONE = Text("Вместе", "Together")
GAINED = Text("За ход: {n}", "This turn: {n}")
PUT_BACK = Text("снова в шляпе", "back in the hat")

_FEW_LANES = 6


def side_name(side: int, scene: Scene[View], ctx: Context) -> str:
    match = scene.view.match
    if match.options.form == "teams":
        return ctx.say(people.TEAM_NAMES[side])
    if match.is_race:
        return scene.names(match.sides[side].members, ctx) or ctx.say(people.GONE)
    return ctx.say(EVERYONE)


def track(match: Match, scene: Scene[View], ctx: Context) -> Node:
    """A lane for each side. With nobody to race, the lane shows how much of the match has been played."""
    totals, hat, turn, in_teams = match.totals, match.hat, match.coming, match.options.form == "teams"
    if hat:
        caption = ctx.say(IN_THE_HAT, round=turn.round + 1, n=hat.left(turn.round))
        goal = max(1, HAT_ROUNDS * hat.size // (1 + match.is_race))
    elif match.is_race:
        caption, goal = ctx.say(GOAL, n=match.options.goal), match.options.goal
    else:
        caption, goal = ctx.say(TURN_OF, n=match.number + 1, of=match.length), 0
    goal = goal and max(goal, *(side.points for side in totals.sides))
    lanes = [
        h(
            "li.explain-lane",
            people.team_badge(number, name) if in_teams else h("bdi", name),
            h(".explain-road", h("i", h("i")), aria_hidden=True),
            h("b", str(side.points).replace("-", "−")),
            style={"--done": round(max(0, side.points) / goal if goal else match.number / match.length, 3)},
            classes={"up": number == turn.side and not match.is_over},
            data_colour=people.TEAM_COLOURS[number] if in_teams else None,
        )
        for number, side in enumerate(totals.sides)
        if side.members and (name := side_name(number, scene, ctx))
    ]
    return h(
        "section.explain-track",
        None if match.is_over else h("p", caption),
        h("ol", lanes, classes={"crowd": len(lanes) > _FEW_LANES}),
        key="track",
        aria_label=ctx.say(SCORE),
    )


def gain(turn: Turn, match: Match, ctx: Context) -> Node:
    """What this turn has brought to the explainer's side."""
    points = f"{match.counting(turn).sides[turn.side].points - match.sides[turn.side].points:+}"
    shown = points.replace("-", "−") if points != "+0" else "0"
    return h("span.explain-gain", shown, role="img", aria_label=ctx.say(GAINED, n=shown), key="gain")


def words(turn: Turn, scene: Scene[View], ctx: Context, *, finished: bool) -> Node:
    """A tap on a word of a finished turn changes its mark. The newest of an open turn comes first."""
    match, rows = scene.view.match, list[Node]()
    mover = scene.me or next((who for who in scene.here if who in scene.standing.seated), "")
    may_fix = finished and (mover or scene.hosting) and not (scene.frozen or scene.is_past)
    for index, card in enumerate(turn.cards):
        marks = [*match.guessers(turn, last_word=card.seconds is None), None]
        other = marks[(marks.index(card.to) + 1) % len(marks)] if card.to in marks else None
        parts, classes = _marked(card, scene, ctx), {"got": card.to is not None, "hidden": card.hidden}
        if may_fix:
            fix = Act(Fix(index, other), mover or HOST)
            row = h(
                "button.explain-slip", parts, type="button", click=fix, classes=classes, data_action="fix"
            )
        else:
            row = h(".explain-slip", parts, classes=classes)
        rows.append(h("li", row, key=index))
    return h("ol.explain-words", rows if finished else rows[::-1], key=finished)


def _marked(card: Card, scene: Scene[View], ctx: Context) -> Child:
    is_last = card.seconds is None
    verdict = ctx.say(texts.GOT if card.to is not None else texts.NOBODY if is_last else texts.SKIP)
    if is_last and card.to is not None and scene.view.match.is_race:
        verdict = side_name(card.to, scene, ctx)
    return [
        icon("close" if card.to is None else "check"),
        h("span", ctx.say(PUT_BACK) if card.hidden else card.word),
        h("small", " ", verdict, classes={"unseen": not is_last}),
    ]
