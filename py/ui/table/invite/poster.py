"""The invitation in the lobby of a big screen: a QR code, and six digits that stay up.

Nobody sits at that screen, so it passes each knock to the leader's phone, and takes the answer from there.
"""

from collections.abc import Sequence
from dataclasses import replace

from net.table.events import Event
from ui.core.effects import Effect
from ui.core.node import Node, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.kit.icons import icon
from ui.play.people import scan_to_join
from ui.table.invite import digits
from ui.table.invite.calls import Inviting
from ui.table.shared.info import Channel, TableInfo

OR_DIGITS = Text("Или откройте {site}, нажмите «Войти» и наберите", "Or open {site}, press “Join” and type")
FIRST_LEADS = Text("Кто войдёт первым, управляет игрой", "The first to join has the controls")
LEADS = Text("Игрой управляет {name}", "{name} has the controls")

KNOCKS = Channel[tuple[digits.Knock, ...]]("knocks", tuple[digits.Knock, ...])
ANSWER = Channel[digits.LetIn | digits.Decided]("knock-answer", digits.LetIn | digits.Decided)


def observe(
    model: Inviting, before: TableInfo | None, info: TableInfo, events: Sequence[Event], ctx: Context
) -> Step[Inviting]:
    if not info.hosting:
        heard = [each for each in map(KNOCKS.heard, events) if each is not None]
        kept = model.knocks if info.leader == info.me and not info.resumes(before) else ()
        model = replace(model, knocks=heard[-1] if heard else kept)
    code, effects = model.code, list[Effect]()
    wanted = info.hosting and info.is_display(info.me) and info.standing.phase == "lobby"
    if wanted != bool(code and code.shown and code.standing):
        code, changing = digits.update(code, digits.Show(True), ctx) if wanted else digits.withdraw(code, ctx)
        effects += changing
    for sender, answer in filter(None, map(ANSWER.asked, events)):
        if sender == info.leader:
            code, answering = digits.update(code, answer, ctx)
            effects += answering
    if info.hosting and before and (before.leader != info.leader or info.arrivals(before)):
        model = replace(model, knocks=())
    model, telling = tell_leader(replace(model, code=code), info, ctx)
    return model, [*effects, *telling]


def tell_leader(model: Inviting, info: TableInfo, ctx: Context) -> Step[Inviting]:
    """Of one knock at a time."""
    first = digits.knocks(model.code, ctx)[:1] if model.code and model.code.standing else ()
    if not (info.hosting and info.leader) or first == model.knocks:
        return model, ()
    return replace(model, knocks=first), [KNOCKS.announce(first, to=info.leader)]


def knocks(model: Inviting, link_code: str, ctx: Context) -> list[Node]:
    """On the leader's phone."""
    return [
        h(".panel.on-paper", digits.question(knock, link_code, ctx, ANSWER.ask), key=knock.commitment)
        for knock in model.knocks
    ]


def view(model: Inviting, info: TableInfo, link: str, link_code: str, ctx: Context) -> Node:
    code, site = model.code, ctx.address.partition("://")[2].partition("?")[0].rstrip("/")
    asked = [digits.question(knock, link_code, ctx) for knock in digits.knocks(code, ctx)[:1]] if code else []
    how = [h("p", ctx.say(OR_DIGITS, site=site)), digits.written(code)] if code and code.shown else None
    leads = ctx.say(LEADS, name=info.label(info.leader)) if info.leader else ctx.say(FIRST_LEADS)
    return h(
        ".poster",
        scan_to_join(link, ctx),
        h(".poster-words", asked or how, h("p.poster-leader", icon("crown"), " ", leads)),
        key="invitation",
    )
