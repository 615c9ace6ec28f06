"""Before the game: the two sides, the words and the number of turns."""

from dataclasses import dataclass, replace

from base.game import bot_number
from engine.partners.game import ALLOWANCES
from engine.partners.keys import SIDES
from engine.partners.room import LIMITS, ChooseSide, SetAllowance, View
from engine.seating import Seat
from engine.words import age as ages
from engine.words.refusals import WordRefusal
from ui.core.node import Child, Node, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.partners import saves, texts
from ui.games.partners.box import BOX
from ui.kit import common
from ui.kit.widgets import choice, icon_button, link
from ui.play import lobby
from ui.play.contract import Act
from ui.play.people import People
from ui.words import age, dealer
from ui.words import picker as pickers
from ui.words.choice import summary
from ui.words.texts import REFUSALS

SIDE_NAMES = (Text("Первый ключ", "The first key"), Text("Второй ключ", "The second key"))
ROLE_LINE = Text(
    "Подсказывайте напарнику агентов со своего ключа, а по его подсказке открывайте карты.",
    "Give your partner clues to the agents on your key, and open cards from their clues.",
)
CROSS = Text("К другому ключу: {name}", "Move {name} to the other key")
BOT_FOR_NOW = Text("бот, если никто не сядет", "a bot, unless someone sits here")
DIFFICULTY = Text("Ходов на партию", "Turns in a game")
RECORD = Text("Рекорд: {score}", "Best so far: {score}")
NO_RECORD = Text("Чем меньше ходов, тем труднее.", "The fewer the turns, the harder it is.")


@dataclass(frozen=True)
class Deal:
    pass


def wanted(seen: View, people: People, *, dealing: bool) -> dealer.Wanted:
    """In a table's lobby a bot only keeps a place for a guest, so its lexicon waits until the start."""
    room = seen.room
    settled = dealing or people.local or room.game is not None
    for_bots = settled and any(bot_number(who) for side in room.lineup for who in side)
    choosing = lobby.is_host(room.seating, people) and not room.playing
    return dealer.Wanted(room.settings.words, for_bots, choosing, fixed=room.game is not None)


def obstacle(seen: View, picker: pickers.Picker, words: dealer.Wanted, ctx: Context) -> str:
    room = seen.room
    if not ages.may_start(room.ages, room.seating.members, words.words):
        return ctx.say(REFUSALS[WordRefusal.AGE_UNCONFIRMED])
    return dealer.obstacle(picker.dealer, words, ctx) if words.choosing else ""


def view(seen: View, picker: pickers.Picker, words: dealer.Wanted, people: People, ctx: Context) -> Node:
    room, settings = seen.room, seen.room.settings
    best = saves.best(settings.allowance, ctx)
    turns = choice(
        ctx.say(DIFFICULTY),
        [(each, str(each)) for each in ALLOWANCES],
        settings.allowance,
        lambda allowance: Act(SetAllowance(allowance)),
        hint=ctx.say(RECORD, score=texts.score(best, ctx)) if best else ctx.say(NO_RECORD),
    )
    controls = [turns, pickers.line(picker, words, ctx)]
    return lobby.view(
        room.seating,
        replace(LIMITS, least=1) if people.local else LIMITS,
        people,
        ctx,
        start=lambda _fill: Deal(),
        role=ROLE_LINE,
        summary=f"{ctx.say(texts.TURN_COUNT, n=settings.allowance)} · {summary(settings.words, ctx)}",
        settings=controls if words.choosing else None,
        question=age_question(seen, people, ctx) if settings.words.adult else None,
        obstacle=obstacle(seen, picker, words, ctx),
        players=[
            h(".pair-sides", [_side(side, seen, people, ctx) for side in SIDES]),
            [h("p.hint", ctx.say(BOX.pitch)), _other_ways(people, ctx)] if people.local else None,
        ],
    )


def age_question(seen: View, people: People, ctx: Context, *, starts: bool = True) -> Node:
    """Where a game `starts` on the answers, it also says who has yet to give theirs."""
    room, members = seen.room, seen.room.seating.members
    answers = ages.answers(room.ages, members) if starts and not room.playing else {}
    shared = people.local or seen.you in members.displays
    return age.question(room.ages.get(seen.you), answers, people, ctx, shared=shared)


def _other_ways(people: People, ctx: Context) -> Node:
    ways = [link(ctx.say(way.label), way.route) for way in BOX.ways if len(people.here) not in way.people]
    return h(
        ".row", ways, None if ctx.site.single_file else link(ctx.say(common.MAKE_TABLE), "/table/partners")
    )


def _side(side: int, seen: View, people: People, ctx: Context) -> Node:
    rows = [_row(who, side, seen, people, ctx) for who in seen.room.lineup[side]]
    seats = lobby.seat_list(rows, seen.room.seating, people, ctx)
    return h("section.stack", h("h2.label", ctx.say(SIDE_NAMES[side])), seats)


def _row(who: str, side: int, seen: View, people: People, ctx: Context) -> Node:
    seating, name = seen.room.seating, people.display_name(who, ctx)
    inside: Child
    if bot_number(who):
        note = None if people.local else h("small", " ", ctx.say(BOT_FOR_NOW))
        seat, inside = Seat(who, LIMITS.levels[0]), h("span.seat-name", name, note)
    elif people.local:
        seat, inside = Seat(who), lobby.name_field(who, people, ctx)
    else:
        move = icon_button(
            "swap", ctx.say(CROSS, name=name), Act(ChooseSide(who, 1 - side)), data_action="cross"
        )
        may_move = who in people.here or lobby.is_host(seating, people)
        return lobby.row(Seat(who), seating, people, ctx, more=may_move and move)
    return h("li.seat", h(".seat-face", lobby.face(seat, people, ctx)), inside, key=who)
