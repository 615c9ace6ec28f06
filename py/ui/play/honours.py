"""The evening's standings, with a title for everyone. No title tells its holder's gender."""

from collections import Counter
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from engine.room.room import Room
from ui.core.screen import Context
from ui.core.text import Plural, Text
from ui.play import catalogue
from ui.play.scene import Scene

WON = Plural(("{n} победа", "{n} победы", "{n} побед"), ("{n} win", "{n} wins"))
OUT_OF = Text("{won} из {played}", "{won} out of {played}")
CHAMPION = Text("Звезда вечера", "Star of the evening")
UNBEATEN = Text("Ни одного поражения", "Never beaten")
LUCKY_IN_LOVE = Text("Повезёт в любви", "Lucky in love")
AUDIENCE = Text("Группа поддержки", "The cheering section")
KIND_WORDS = (
    Text("Душа компании", "Life of the party"),
    Text("Тёмная лошадка", "Dark horse"),
    Text("Секретное оружие", "Secret weapon"),
    Text("Гроза фаворитов", "Giant slayer"),
    Text("Железные нервы", "Nerves of steel"),
    Text("Воля к победе", "Fighting spirit"),
    Text("Светлая голова", "Bright spark"),
    Text("Приз симпатий", "People's choice"),
    Text("Вечный двигатель", "Perpetual motion"),
    Text("Открытие вечера", "Find of the evening"),
    Text("Само спокойствие", "Cool as a cucumber"),
    Text("Козырь в рукаве", "Ace up the sleeve"),
    Text("Честная игра", "Fair play"),
    Text("Живая легенда", "Living legend"),
    Text("Луч света", "Ray of sunshine"),
    Text("Сама интрига", "Full of surprises"),
    Text("Твёрдая рука", "Steady hand"),
    Text("Новая надежда", "Rising star"),
    Text("Шестое чувство", "Sixth sense"),
    Text("Всё впереди", "Just warming up"),
)


@dataclass(frozen=True)
class Line:
    """Those with as many wins share a `place`. Whoever has no win has none."""

    who: str
    name: str
    won: int
    played: int
    place: int | None

    def wins(self, ctx: Context) -> str:
        return ctx.say(OUT_OF, won=ctx.say(WON, n=self.won), played=self.played)


def standings(scene: Scene[Any], ctx: Context) -> list[Line]:
    """Best first, and onlookers last. Someone who has left keeps their name and their score."""
    room, won, played = scene.room, Counter[str](), Counter[str]()
    for tally in room.score:
        won[tally.who] += tally.won
        played[tally.who] += tally.played
    places = {wins: place for place, wins in enumerate(sorted(set(won.values()) - {0}, reverse=True), 1)}
    people = [each.id for each in room.people if played[each.id] or each in room.company]
    lines = [Line(who, scene.name(who, ctx), won[who], played[who], places.get(won[who])) for who in people]
    return sorted(lines, key=lambda line: (-line.won, not line.played, line.played))


def titles(lines: list[Line], room: Room) -> dict[str, Text]:
    """Each gets the first that is true of them and still free, or else a kind word."""
    given, kind_words = dict[str, Text](), cycle(KIND_WORDS)
    for line in lines:
        earned = [
            *[CHAMPION] * (line.place == 1 and all(other.place != 1 for other in lines if other != line)),
            *(catalogue.box(game).honour for game in _best_at(line.who, room)),
            *[UNBEATEN] * (1 < line.won == line.played),
            *[LUCKY_IN_LOVE] * (line.played > line.won == 0),
        ]
        free = (title for title in earned if title and title not in given.values())
        given[line.who] = (next(free, None) or next(kind_words)) if line.played else AUDIENCE
    return given


def _best_at(who: str, room: Room) -> list[str]:
    """The games that nobody has won more often."""
    own = [tally for tally in room.score if tally.who == who and tally.won and tally.game in catalogue.NAMES]
    return [
        it.game for it in own if all(other.won <= it.won for other in room.score if other.game == it.game)
    ]
