"""Dates in words, and the calendar of past days."""

from collections.abc import Callable
from datetime import date

from engine.daily.record import DAY, FIRST_DAY
from ui.core.effects import Go
from ui.core.node import Message, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.daily import saves
from ui.kit.icons import icon
from ui.kit.widgets import dialog, stepper

PAST_DAYS = Text("Прошлые дни", "Past days")
_DATE = Text("{day} {month}", "{month} {day}")
_MONTH = Text("Месяц", "Month")
_MONTHS = Text(
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
    "January February March April May June July August September October November December",
)
_MONTH_NAMES = Text(
    "Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь", _MONTHS.en
)
_WEEKDAYS = Text("пн вт ср чт пт сб вс", "Mo Tu We Th Fr Sa Su")
_STATES = {
    None: ("pause", Text("начата", "begun")),
    "won": ("check", Text("решена", "solved")),
    "lost": ("close", Text("не решена", "not solved")),
}


def name(day: date, ctx: Context) -> str:
    return ctx.say(_DATE, day=day.day, month=ctx.say(_MONTHS).split()[day.month - 1])


def go_to(day: date) -> Go:
    """By its date even for today, since `#/daily` may still be showing yesterday's."""
    return Go(f"/daily/{day}", replace=True)


def calendar(within: date, current: date, show: Callable[[date | None], Message], ctx: Context) -> Node:
    first, today = within.replace(day=1), saves.today(ctx)
    following = (first + 31 * DAY).replace(day=1)
    days = [first + number * DAY for number in range((following - first).days)]
    past = [day for day in days if FIRST_DAY <= day <= today]
    earlier, later = show(first - DAY) if first > FIRST_DAY else None, show(following)
    month = f"{ctx.say(_MONTH_NAMES).split()[first.month - 1]} {first.year}"
    weekdays = [h("small", weekday, aria_hidden=True) for weekday in ctx.say(_WEEKDAYS).split()]
    to_come = [h("span", str(day.day), aria_hidden=True) for day in days if day > today]
    return dialog(
        ctx,
        ctx.say(PAST_DAYS),
        stepper(ctx, ctx.say(_MONTH), month, earlier, later if following <= today else None),
        h(
            ".daily-days",
            weekdays,
            [_day(day, show(None) if day == current else go_to(day), ctx) for day in past],
            to_come,
        ),
        close=show(None),
    )


def _day(day: date, click: Message, ctx: Context) -> Node:
    attempt = saves.attempt(day, ctx)
    sign, state = _STATES[attempt.outcome] if attempt else ("", None)
    return h(
        "button",
        str(day.day),
        icon(sign) if sign else None,
        type="button",
        click=click,
        aria_label=name(day, ctx) + (f", {ctx.say(state)}" if state else ""),
        data_colour="agent" if attempt and attempt.outcome == "won" else None,
        style={"--weekday": day.isoweekday()},
    )
