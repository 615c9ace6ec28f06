"""The tables that this device has sat at lately. The home screen shows them without loading any game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from base.codec import Length
from base.saves import Format
from ui.core.effects import Effect, Erase, Save
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.kit import common
from ui.kit.widgets import icon_button, link

TITLE = Text("Недавние столы", "Recent tables")
ALONE = Text("Пока только вы", "Only you so far")
FORGET = Text("Убрать из недавних: {names}", "Remove from recent tables: {names}")
JUST_NOW = Text("меньше часа назад", "less than an hour ago")
HOURS_AGO = Plural(("{n} час назад", "{n} часа назад", "{n} часов назад"), ("{n} hour ago", "{n} hours ago"))
DAYS_AGO = Plural(("{n} день назад", "{n} дня назад", "{n} дней назад"), ("{n} day ago", "{n} days ago"))

_HOUR = 3600
_DAY = 24 * _HOUR
_KEPT = 4
_KEPT_FOR = 30 * _DAY
_REFRESH_AFTER = 600


@dataclass(frozen=True)
class Visit:
    route: Annotated[str, Length(1, 4000)]
    names: tuple[str, ...]  # of the others
    unix_time: float


def _merge(own: tuple[Visit, ...], imported: tuple[Visit, ...]) -> tuple[Visit, ...]:
    routes = {visit.route for visit in own}
    return (*own, *(visit for visit in imported if visit.route not in routes))


RECENT = Format[tuple[Visit, ...]]("recent-tables", tuple[Visit, ...], merge=_merge, private=True)


def remember(route: str, names: Sequence[str], ctx: Context) -> list[Effect]:
    visits = _visits(ctx)
    old = next((visit for visit in visits if visit.route == route), None)
    if old and old.names == tuple(names) and ctx.unix_time - old.unix_time < _REFRESH_AFTER:
        return []
    others = (visit for visit in visits if visit is not old)
    return [Save(RECENT, (Visit(route, tuple(names), ctx.unix_time), *others)[:_KEPT])]


def forget(route: str, ctx: Context) -> Effect:
    others = tuple(visit for visit in _visits(ctx) if visit.route != route)
    return Save(RECENT, others) if others else Erase(RECENT)


def view(ctx: Context) -> Node | None:
    visits, has_friends = _visits(ctx), ctx.storage.has("friends") or ctx.storage.has("reachable")
    if ctx.site.single_file or not (visits or has_friends):
        return None
    return h(
        "section.recent",
        h("h2", ctx.say(TITLE)) if visits else None,
        link(ctx.say(common.FRIENDS), "/friends", sign="people"),
        h("ul", [_row(visit, ctx) for visit in visits]) if visits else None,
        key="recent",
    )


def _visits(ctx: Context) -> list[Visit]:
    return [visit for visit in ctx.load(RECENT) or () if ctx.unix_time - visit.unix_time < _KEPT_FOR]


def _row(visit: Visit, ctx: Context) -> Node:
    names = ", ".join(visit.names) or ctx.say(ALONE)
    return h(
        "li",
        h(
            "a",
            h("b", names),
            h("span.hint", _age(ctx.unix_time - visit.unix_time, ctx)),
            href=f"#{visit.route}",
        ),
        icon_button("close", ctx.say(FORGET, names=names), forget(visit.route, ctx)),
        key=visit.route,
    )


def _age(seconds: float, ctx: Context) -> str:
    if seconds < _HOUR:
        return ctx.say(JUST_NOW)
    if seconds < _DAY:
        return ctx.say(HOURS_AGO, n=int(seconds // _HOUR))
    return ctx.say(DAYS_AGO, n=int(seconds // _DAY))
