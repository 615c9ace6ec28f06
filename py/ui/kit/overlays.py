"""What the app draws over any screen: notices, a question, the apology for a bug."""

from dataclasses import dataclass, replace

from ui.core.effects import After, Announce, Ask, Go, Notify
from ui.core.node import Message as AnyMessage
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.core.storage import Trouble
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import button, dialog

TROUBLES = {
    Trouble.UNREADABLE: Text(
        "Сохранение не удалось прочитать. Оно отложено, а не стёрто.",
        "A save could not be read. It has been set aside, not erased.",
    ),
    Trouble.NEWER: Text(
        "Сохранение сделано в более новой версии. Оно отложено до обновления.",
        "A save comes from a newer version. It has been set aside until you update.",
    ),
    Trouble.RETURNED: Text("Отложенное сохранение вернулось.", "A save that was set aside is back."),
    Trouble.OFFERED: Text(
        "Есть отложенное сохранение. Вернуть его можно в настройках.",
        "A save has been set aside. You can restore it in the settings.",
    ),
    Trouble.NOT_SAVED: Text(
        "Браузер не даёт сохранять. Играть можно, но не закрывайте страницу.",
        "The browser will not save anything. You can play, but keep this page open.",
    ),
}
DOWNLOADING = Text("Боты загружают словарь: {percent}%", "Loading the bots' vocabulary: {percent}%")
FAILED = Text("Что-то пошло не так", "Something went wrong")
FAILED_DETAIL = Text(
    "Последнее действие не сработало. Всё, что было до него, цело.",
    "The last action did not work. Everything before it is safe.",
)

LOADING = Text("Загружаем…", "Loading…")
NOT_LOADED = Text("Не удалось загрузить", "That did not download")
NOT_LOADED_DETAIL = Text(
    "Проверьте интернет и повторите. Если он есть, обновите страницу: сохранённое не пропадёт.",
    "Check your connection and try again. If it works, reload the page: your saves will stay.",
)

GO_HOME = Go("/")

_SECONDS_TO_NOTICE = 2.5
_LETTERS_A_SECOND = 15
_SECONDS_UNREAD = 1.0  # a notice this new has not been read, so the next one joins it
_LINES_KEPT = 3
_ANNOUNCEMENTS_KEPT = 4


@dataclass(frozen=True)
class Failed:
    """`stranded` means that there is no screen to go back to."""

    stranded: bool


@dataclass(frozen=True)
class FetchAgain:
    """For the app: try once more for the code that a screen is waiting for."""


@dataclass(frozen=True)
class Notice:
    serial: int
    lines: tuple[str, ...]
    since: float


@dataclass(frozen=True)
class Overlays:
    serial: int = 0
    notice: Notice | None = None
    announcements: tuple[tuple[int, str], ...] = ()
    question: Ask | None = None
    failure: Failed | None = None


@dataclass(frozen=True)
class NoticeOver:
    serial: int


@dataclass(frozen=True)
class Answered:
    """Closes the dialog; the app passes `then` to the screen that asked."""

    then: AnyMessage | None = None


@dataclass(frozen=True)
class ScreenClosed:
    """What it announced goes with it: a screen reader could still read it, 18+ words included."""


Message = Notify | Announce | Ask | Failed | NoticeOver | Answered | ScreenClosed


def update(model: Overlays, message: Message, now: float) -> Step[Overlays]:
    serial = model.serial + 1
    match message:
        case Notify(text):
            unread = model.notice.lines if model.notice and now - model.notice.since < _SECONDS_UNREAD else ()
            notice = Notice(serial, tuple(dict.fromkeys((*unread, text)))[-_LINES_KEPT:], now)
            seconds = _SECONDS_TO_NOTICE + sum(map(len, notice.lines)) / _LETTERS_A_SECOND
            return replace(model, serial=serial, notice=notice), [After(seconds, NoticeOver(serial))]
        case NoticeOver(over):
            return replace(model, notice=None) if model.notice and model.notice.serial == over else model, ()
        case Announce(text):
            kept = (*model.announcements, (serial, text))[-_ANNOUNCEMENTS_KEPT:]
            return replace(model, serial=serial, announcements=kept), ()
        case Ask():
            return replace(model, question=message), ()
        case Failed():
            return replace(model, failure=message), ()
        case Answered():
            return replace(model, question=None, failure=None), ()
        case ScreenClosed():
            return replace(model, announcements=()), ()


def view(model: Overlays, ctx: Context) -> list[Node | None]:
    question = _question(model.question, ctx) if model.question else None
    return [
        _download(ctx) if ctx.site.downloaded else None,
        h(".notices", _notice(model.notice) if model.notice else None, role="status"),
        h(".unseen", [h("p", text, key=serial) for serial, text in model.announcements], role="log"),
        _apology(model.failure, ctx) if model.failure else question,
    ]


def _download(ctx: Context) -> Node:
    percent = ctx.site.downloaded
    bar = h("progress", max=100, value=str(percent))
    return h("label.notice.download", ctx.say(DOWNLOADING, percent=percent), bar, key="download")


def loading(failed: bool, ctx: Context) -> Node:
    """Over a screen that waits for its code."""
    return dialog(
        ctx,
        ctx.say(NOT_LOADED if failed else LOADING),
        h("p", ctx.say(NOT_LOADED_DETAIL), role="alert") if failed else None,
        close=GO_HOME,
        actions=[
            button(ctx.say(common.HOME), GO_HOME, look="quiet"),
            button(ctx.say(common.RETRY), FetchAgain(), look="primary") if failed else None,
        ],
    )


def _notice(notice: Notice) -> Node:
    return h(".notice", [h("p", line) for line in notice.lines], key=notice.serial, popover="manual")


def _question(ask: Ask, ctx: Context) -> Node:
    return dialog(
        ctx,
        ask.question,
        [h("p", paragraph) for paragraph in ask.detail.splitlines()],
        close=Answered(),
        actions=[
            button(ctx.say(common.CANCEL), Answered(), look="quiet", autofocus=True),
            button(ask.yes, Answered(ask.then), look="primary", data_guarded=True),
        ],
    )


def _apology(failure: Failed, ctx: Context) -> Node:
    home = Answered(GO_HOME)
    return dialog(
        ctx,
        ctx.say(FAILED),
        h("p", ctx.say(FAILED_DETAIL)),
        close=home if failure.stranded else Answered(),
        actions=[
            button(ctx.say(common.HOME), home, look="primary" if failure.stranded else "quiet"),
            None if failure.stranded else button(ctx.say(common.CONTINUE), Answered(), look="primary"),
        ],
    )
