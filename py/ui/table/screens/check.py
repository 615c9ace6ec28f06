"""`/check`: tries the servers and the microphone. Nothing touches the network until the button is pressed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from net.finding.servers import Servers
from ui.core.effects import Return
from ui.core.node import Child, Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.kit import common
from ui.kit.icons import icon
from ui.kit.widgets import button, page
from ui.table.screens import notices
from ui.table.screens.own_servers import OWN_SERVERS
from ui.table.screens.probes import (
    Flaw,
    Kind,
    Listened,
    Microphone,
    Probe,
    Probed,
    ProbeMicrophone,
    ProbeServers,
    Probing,
)
from ui.table.shared import texts
from ui.table.shared.effects import Unable

ABOUT = Text(
    "Проверим, получится ли с этого устройства играть по ссылке и разговаривать за столом.",
    "Find out whether this device can play by link and talk at the table.",
)
START = Text("Начать проверку", "Start the check")
CONNECTION = Text("Связь", "Connection")
UNCHECKED = Text("не проверено", "not checked")
CHECKING = Text("проверяем…", "checking…")
NO_ANSWER = Text("не отвечает", "no answer")
MILLISECONDS = Text("{n} мс", "{n} ms")
THIS_BROWSER = Text("Этот браузер", "This browser")
HEADINGS: dict[Kind, Text] = {
    "relay": Text("Ретрансляторы", "Relays"),
    "webrtc": Text("Прямая связь (WebRTC)", "Direct connections (WebRTC)"),
    "stun": Text("Серверы STUN", "STUN servers"),
    "turn": Text("Серверы TURN", "TURN servers"),
}
# What it means when at least one works, and when none does.
VERDICTS: dict[Kind, tuple[Text, Text]] = {
    "relay": (
        Text("Играть можно: достаточно одного ретранслятора.", "You can play: one relay is enough."),
        Text(
            f"Играть по ссылке не получится. {texts.NO_RELAYS_ADVICE.ru} "
            "Ещё можно включить или выключить VPN либо указать свой ретранслятор при создании стола.",
            f"You cannot play by link. {texts.NO_RELAYS_ADVICE.en} "
            "You can also switch your VPN on or off, or name your own relay when you make a table.",
        ),
    ),
    "webrtc": (
        Text("Браузер умеет соединяться напрямую.", "The browser can connect directly."),
        Text(
            "Игра пойдёт через ретранслятор, но без голоса. Для голоса откройте сайт в другом браузере.",
            "The game will go through a relay, without voice. For voice, open the site in another browser.",
        ),
    ),
    "stun": (
        Text("Чаще всего получится соединиться напрямую.", "Direct connections will usually work."),
        Text(
            "Прямая связь возможна только внутри одной сети Wi-Fi. Игре это не помешает.",
            "Direct connections will work only within one Wi-Fi network. The game does not need them.",
        ),
    ),
    "turn": (
        Text(
            "Голос и видео пройдут и через мобильную сеть.", "Voice and video will work on mobile data too."
        ),
        Text(
            "В мобильной сети голос может не работать. Хозяин может указать сервер TURN при создании стола; "
            "если он указан, проверьте адрес, логин и пароль. Игре TURN не нужен.",
            "Voice may fail on mobile data. A host can name a TURN server when making a table; "
            "if one is named, check its address, username and password. The game does not need TURN.",
        ),
    ),
}
FLAWS: dict[Flaw, Text] = {
    "freezes": Text("замирает", "freezes"),
    "drops": Text("теряет данные", "loses data"),
}
# For when every relay that answers has a flaw.
FLAW_VERDICTS: dict[Flaw, Text] = {
    "freezes": Text(
        "Эта сеть замораживает соединения примерно после 16 кБ. Играть можно, но ходы иногда будут "
        "задерживаться. Поможет другая сеть, VPN или свой ретранслятор в вашей стране.",
        "This network freezes connections after about 16 kB. You can play, but moves will sometimes be "
        "late. Another network, a VPN or a relay of your own in your country will help.",
    ),
    "drops": Text(
        "Ретрансляторы отвечают, но теряют данные, и игра может не пойти. "
        "Попробуйте позже или укажите свой ретранслятор при создании стола.",
        "The relays answer, but lose data, so a game may not work. "
        "Try later, or name your own relay when you make a table.",
    ),
}
PREPARING = Text("Загружаем список серверов…", "Loading the list of servers…")
RUNNING = Text("Проверяем…", "Checking…")
NONE_SET = Text("Не указаны.", "None set.")
MICROPHONE = Text("Микрофон", "Microphone")
TRY_MICROPHONE = Text("Проверить микрофон", "Check the microphone")
HEARING: dict[Microphone | Literal["listening"], Text] = {
    "listening": Text("Разрешите доступ и скажите что-нибудь.", "Allow access, and say something."),
    "heard": Text("Вас слышно.", "You can be heard."),
    "silent": Text(
        "Микрофон включён, но молчит. Проверьте, тот ли выбран и не заглушён ли он.",
        "The microphone is on, but silent. Check that it is the right one, and not muted.",
    ),
    "denied": Text(
        "Доступ запрещён. Разрешите микрофон в настройках сайта. Играть и слушать можно и без него.",
        "Access is denied. Allow the microphone in the site's settings. You can play and listen without it.",
    ),
    "missing": Text(
        "Микрофон недоступен. Если сайт открыт внутри мессенджера, откройте его в обычном браузере.",
        "No microphone is available. If the site is open inside a messenger, open it in an ordinary browser.",
    ),
}


@dataclass(frozen=True)
class Model:
    probes: tuple[Probe, ...] = ()
    results: Mapping[Probe, Probed] = field(default_factory=dict)
    running: bool = False
    microphone: Microphone | Literal["listening"] | None = None
    unable: Unable | None = None


@dataclass(frozen=True)
class Start:
    pass


@dataclass(frozen=True)
class Listen:
    pass


Message = Start | Listen | Probing | Probed | Listened | Unable


def update(model: Model, message: Message, ctx: Context) -> Step[Model]:
    match message:
        case Start() if not model.running:
            return Model(running=True, microphone=model.microphone), [
                ProbeServers(ctx.load(OWN_SERVERS) or Servers())
            ]
        case Probing(probes):
            return replace(model, probes=probes, results={}), ()
        case Probed(probe):
            results = {**model.results, probe: message}
            return replace(model, results=results, running=len(results) < len(model.probes)), ()
        case Listen() if model.microphone != "listening":
            return replace(model, microphone="listening"), [ProbeMicrophone()]
        case Listened(result):
            return replace(model, microphone=result), ()
        case Unable():
            return Model(unable=message), ()
    return model, ()


def view(model: Model, ctx: Context) -> Node:
    if model.unable or ctx.site.single_file:
        return notices.whole_page(notices.UNABLE[model.unable.reason if model.unable else "single_file"], ctx)
    microphone = h(
        "section.panel",
        h("h2", ctx.say(MICROPHONE)),
        h("p", ctx.say(HEARING[model.microphone]), role="status") if model.microphone else None,
        button(
            ctx.say(TRY_MICROPHONE),
            Listen(),
            look="quiet",
            sign="microphone",
            aria_disabled=model.microphone == "listening",
        ),
        key="microphone",
        data_microphone=model.microphone,
    )
    start = ctx.say(RUNNING if model.running else common.RETRY if model.probes else START)
    return page(
        ctx,
        ctx.say(common.CHECK_CONNECTION),
        h("p", ctx.say(ABOUT)),
        [_section(kind, model, ctx) for kind in HEADINGS] if model.probes else _preview(model, ctx),
        microphone,
        back=Return("/", anywhere=True),
        dock=button(start, Start(), look="primary", aria_disabled=model.running),
    )


def _preview(model: Model, ctx: Context) -> Node:
    state = ctx.say(CHECKING if model.running else UNCHECKED)
    return h(
        "section.panel",
        h("h2", ctx.say(CONNECTION)),
        h(
            "ul.check-list",
            [h("li", h("span", ctx.say(name)), h("span", state)) for name in HEADINGS.values()],
        ),
        h("p.hint", ctx.say(PREPARING) if model.running else None, role="status"),
        key="preview",
    )


def _section(kind: Kind, model: Model, ctx: Context) -> Node:
    probes = [probe for probe in model.probes if probe.kind == kind]
    answered = [each for each in map(model.results.get, probes) if each and each.seconds is not None]
    works = any(each.flaw is None for each in answered)
    decided = works or all(probe in model.results for probe in probes)
    good, bad = VERDICTS[kind]
    flaws = {each.flaw for each in answered}
    words = good if works else next((text for flaw, text in FLAW_VERDICTS.items() if flaw in flaws), bad)
    verdict: Child = [icon("check" if works else "warning"), h("span", ctx.say(words))]
    return h(
        "section.panel",
        h("h2", ctx.say(HEADINGS[kind])),
        h("ul.check-list", [_row(probe, model, ctx) for probe in probes])
        if probes
        else h("p.hint", ctx.say(NONE_SET)),
        h("p.table-connection", verdict if decided else None, role="status"),
        key=kind,
        data_check=kind,
        data_works=("yes" if works else "partly" if answered else "no") if decided else None,
    )


def _row(probe: Probe, model: Model, ctx: Context) -> Node:
    found = model.results.get(probe)
    if found and found.flaw:
        result, words = "failed", ctx.say(FLAWS[found.flaw])
    elif found and found.seconds is not None:
        result, words = "works", ctx.say(MILLISECONDS, n=round(found.seconds * 1000))
    elif found:
        result, words = "failed", ctx.say(NO_ANSWER)
    else:
        result, words = "waiting", ctx.say(CHECKING)
    return h("li", h("span", probe.url or ctx.say(THIS_BROWSER)), h("span", words), data_result=result)


SCREEN = Screen[Model](common.CHECK_CONNECTION, lambda _path, _ctx: (Model(), ()), update, view)
