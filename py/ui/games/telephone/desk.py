"""Making a page: the field for a phrase, or the sheet and its pens."""

import re
from dataclasses import dataclass, replace

from engine.room.parcels import parcel_id
from engine.telephone import drawing, pages
from engine.telephone.drawing import ERASER, SIDE, Pen
from engine.telephone.match import HandIn, OnlyWrite, View
from ui.core.effects import After, Ask, Effect, Notify
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.telephone import paper, saves
from ui.games.telephone.effects import TakePen
from ui.games.telephone.saves import Draft
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import bare_field, button, icon_button
from ui.play import cover
from ui.play.contract import Act
from ui.play.scene import Scene

START = Text("Придумайте фразу", "Think of a phrase")
DRAW = Text("Нарисуйте", "Draw this")
DESCRIBE = Text("Что здесь нарисовано?", "What is this a drawing of?")
OR_TAKE = Text("Или возьмите готовую", "Or take one of these")
MAKE_UP = Text("Если не дойдёт, придумайте своё.", "If it never does, make something up.")
SENDING = Text("Отправляем…", "Sending…")
NO_PHRASE = Text("Сначала напишите хоть слово.", "Write a word or two first.")
NO_DRAWING = Text("Лист пустой. Нарисуйте хоть что-нибудь.", "The sheet is empty. Draw something first.")
NO_PEN = Text("Карандаши не загрузились. Пробуем ещё раз…", "The pens did not load. Trying again…")
ONLY_WRITE = Text("Не рисую", "No drawing")
ONLY_WRITE_QUESTION = Text("Только писать?", "Only write?")
ONLY_WRITE_DETAIL = Text(
    "В этой партии вам достанутся только подписи, а рисовать будут другие.",
    "In this game you will only be asked for phrases, and the others will draw.",
)
UNDO, REDO = Text("Отменить", "Undo"), Text("Вернуть", "Redo")
INKS = Text(
    "Чёрный Красный Оранжевый Жёлтый Зелёный Синий Сиреневый Коричневый Ластик",
    "Black Red Orange Yellow Green Blue Purple Brown Eraser",
)
WIDTHS = (Text("Тонко", "Thin"), Text("Средне", "Medium"), Text("Толсто", "Thick"))

_MAX_DRAFT = 8 * pages.MAX_DRAWING
_POINT = re.compile(r"(-?\d+\.?\d*),(-?\d+\.?\d*)")
_RETRY_SECONDS = 5


@dataclass(frozen=True)
class Desk:
    """The page itself is in the device's storage, so that a reload keeps it."""

    pen: Pen = Pen()
    sent: str = ""  # whose page is on its way


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Drew:
    points: str  # "x,y x,y …"


@dataclass(frozen=True)
class Undo:
    back: bool


@dataclass(frozen=True)
class Done:
    pass


@dataclass(frozen=True)
class TimeUp:
    step: int


@dataclass(frozen=True)
class PenTaken:
    loaded: bool | None  # None to try again


Message = Pen | Typed | Drew | Undo | Done | TimeUp | PenTaken


def update(desk: Desk, message: Message, scene: Scene[View], ctx: Context) -> Step[Desk]:
    match = scene.view.match
    match message:
        case Pen():
            return replace(desk, pen=message), ()
        case PenTaken(None):
            return desk, [TakePen(PenTaken)]
        case PenTaken(loaded):
            return desk, [] if loaded else [Notify(ctx.say(NO_PEN)), After(_RETRY_SECONDS, PenTaken(None))]
        case TimeUp(step):
            late = [who for who in scene.here if who in match.working and step == match.step]
            return desk, [_hand_in(saves.draft(match, who, ctx).content(match), who, ctx) for who in late]
    if scene.me not in match.working:
        return desk, ()
    draft = saves.draft(match, scene.me, ctx)
    if not isinstance(message, Done):
        return desk, [saves.keep(_edited(draft, message, desk.pen), ctx)]
    if pages.is_blank(draft.content(match)):
        return desk, [Notify(ctx.say(NO_DRAWING if match.draws(scene.me) else NO_PHRASE))]
    return Desk(sent=scene.me), [_hand_in(draft.content(match), scene.me, ctx)]


def _edited(draft: Draft, message: Message, pen: Pen) -> Draft:
    strokes, undone = draft.strokes, draft.undone
    match message:
        case Typed(text):
            return replace(draft, phrase=text)
        case Drew(text):
            if not (points := [complex(float(x), float(y)) for x, y in _POINT.findall(text)]):
                return draft
            line = drawing.stroke(pen, points)
            return replace(draft, strokes=drawing.fitted((*strokes, line), _MAX_DRAFT), undone=())
        case Undo(True):
            return replace(draft, strokes=strokes[:-1], undone=strokes[-1:] + undone)
    return replace(draft, strokes=strokes + undone[:1], undone=undone[1:])


def _hand_in(content: pages.Content, who: str, ctx: Context) -> Effect:
    parcel = None if pages.is_blank(content) else pages.write(content, ctx.rng)
    return Act(HandIn(parcel and parcel_id(parcel)), who, parcel)


def task(scene: Scene[View]) -> Text:
    return DRAW if scene.view.match.draws(scene.me) else DESCRIBE if scene.view.last else START


def view(desk: Desk, scene: Scene[View], clock: Child, ctx: Context) -> Node:
    match, last = scene.view.match, scene.view.last
    draft, content = saves.draft(match, scene.me, ctx), paper.content(last, scene) if last else None
    given = last and h(
        ".phone-given", paper.page(content, ctx), not content and h("p.hint", ctx.say(MAKE_UP))
    )
    if draws := match.draws(scene.me):
        body: Child = [
            h(".phone-line", given, clock),
            _sheet(draft, desk.pen, ctx),
            _pens(draft, desk.pen, ctx),
        ]
    else:
        body = [given or None, h(".phone-line", _field(draft, scene, ctx), clock), _offers(draft, scene, ctx)]
    ask = Ask(
        ctx.say(ONLY_WRITE_QUESTION), ctx.say(ONLY_WRITE), Act(OnlyWrite(True)), ctx.say(ONLY_WRITE_DETAIL)
    )
    label = ctx.say(SENDING if desk.sent == scene.me else common.DONE)
    buttons = [
        cover.view(scene, ctx),
        draws
        and not draft.strokes
        and button(ctx.say(ONLY_WRITE), ask, look="quiet", data_action="only-write"),
        button(
            label,
            None,
            look="primary",
            key="done",
            data_action="done",
            disabled=scene.frozen,
            data_next=False,
        ),
    ]
    return h(
        "form.phone-desk", body, h(".dock", h(".row", buttons)), key=(match.step, scene.me), submit=Done()
    )


def _field(draft: Draft, scene: Scene[View], ctx: Context) -> Node:
    return bare_field(
        ctx.say(task(scene)),
        draft.phrase,
        Typed,
        name="phrase",
        maxlength=pages.MAX_PHRASE,
        enterkeyhint="done",
        data_next=True,
    )


def _offers(draft: Draft, scene: Scene[View], ctx: Context) -> Node | None:
    offers = [
        h(
            "button.phone-slip",
            it,
            type="button",
            click=Typed(it),
            aria_pressed=it == draft.phrase,
            data_action="offer",
        )
        for it in scene.view.offers
    ]
    return h(".phone-offers", h("p.hint", ctx.say(OR_TAKE)), offers) if offers else None


def _sheet(draft: Draft, pen: Pen, ctx: Context) -> Node:
    wet = h(
        "canvas", edit=Drew, data_drawing=SIDE, data_paint=paper.PAINTS[pen.ink], data_width=paper.width(pen)
    )
    return h(".phone-sheet", paper.page(draft.strokes, ctx), wet)


def _pens(draft: Draft, pen: Pen, ctx: Context) -> Node:
    def pick(selector: str, name: str, other: Pen, sign: Child = None) -> Node:
        style: dict[str, str | float] = {"--paint": paper.PAINTS[other.ink], "--width": other.width}
        return h(
            selector,
            sign,
            type="button",
            click=other,
            style=style,
            aria_pressed=other == pen,
            aria_label=name,
        )

    *inks, eraser = ctx.say(INKS).split()
    return h(
        ".phone-pens",
        [pick("button.phone-ink", name, replace(pen, ink=ink)) for ink, name in enumerate(inks)],
        pick("button.tool", eraser, replace(pen, ink=ERASER), icon("eraser")),
        [pick("button.phone-nib", ctx.say(name), replace(pen, width=n)) for n, name in enumerate(WIDTHS)],
        [
            icon_button(
                sign, ctx.say(name), Undo(back), data_action=sign, aria_disabled=not left, data_repeat=True
            )
            for sign, name, back, left in (
                ("undo", UNDO, True, draft.strokes),
                ("redo", REDO, False, draft.undone),
            )
        ],
    )
