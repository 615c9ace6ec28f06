"""What the master noticed about a person, for the review."""

from collections.abc import Sequence

from bots.liars_dice.observations import Habit, Observation
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text

MOST_SHOWN = 3

TITLE = Text("Что заметил мастер", "What the master noticed")
NOTHING = Text("Устойчивых привычек у вас пока не видно.", "You have shown no steady habit so far.")
COUNT = Text("{times} из {chances}", "{times} of {chances}")
# The habit, and what was counted.
HABITS = {
    Habit.FALSE_FIRST_BID: (
        Text("Вы начинаете с обмана", "You start with a lie"),
        Text("Первые заявки на самую редкую у вас грань", "First bids on the face you held least of"),
    ),
    Habit.FALSE_RAISES: (
        Text("Вы хитрите по ходу раунда", "You lie as the round goes on"),
        Text("Следующие заявки на самую редкую у вас грань", "Later bids on the face you held least of"),
    ),
    Habit.HONEST_BIDS: (
        Text("Заявки выдают ваши кости", "Your bids give your dice away"),
        Text("Заявки на самую частую у вас грань", "Bids on the face you held most of"),
    ),
    Habit.SAME_FACE: (
        Text("Вы держитесь названной грани", "You stay on the face that was named"),
        Text("Повышения без смены грани", "Raises that kept the face"),
    ),
    Habit.EARLY_CHALLENGES: (
        Text("Вы спешите обвинять", "You are quick to challenge"),
        Text("Обвинения, когда заявка была скорее верной", "Challenges when the bid was probably true"),
    ),
    Habit.LATE_CHALLENGES: (
        Text("Вы легко верите", "You are quick to believe"),
        Text("Повышения, когда заявка была скорее ложной", "Raises when the bid was probably false"),
    ),
    Habit.JUMPS: (
        Text("Вы любите скачки", "You like to jump"),
        Text("Заявки выше необходимого", "Bids higher than they had to be"),
    ),
    Habit.SMALL_STEPS: (
        Text("Вы идёте мелкими шагами", "You move in small steps"),
        Text("Наименьшие возможные заявки на грань", "Bids as low as their face allowed"),
    ),
}


def view(observations: Sequence[Observation], ctx: Context) -> Node:
    habits = [_habit(observation, ctx) for observation in observations[:MOST_SHOWN]]
    return h("section.stack.liar-noticed", h("h2", ctx.say(TITLE)), habits or h("p", ctx.say(NOTHING)))


def _habit(observation: Observation, ctx: Context) -> Node:
    name, counted = HABITS[observation.habit]
    count = ctx.say(COUNT, times=observation.times, chances=observation.chances).replace(" ", "\xa0")
    return h("article.panel.on-paper", h("h3", ctx.say(name)), h("p", f"{ctx.say(counted)}: ", h("b", count)))
