"""The albums are opened, one page at a time on every screen."""

from base.game import HOST
from engine.telephone.match import Match, TurnPage, View
from ui.core.effects import Announce, Cue, Effect, ScrollToTop, Sound
from ui.core.node import Child, h
from ui.core.screen import Context
from ui.core.text import Text
from ui.games.telephone import albums, box, paper
from ui.kit import common
from ui.kit.widgets import button
from ui.play import texts
from ui.play.contract import Act
from ui.play.scene import Scene

READY = Text("Всё готово. Смотрим вместе!", "All done. Gather round!")
BEGAN = Text("А начиналось так", "And it began as")
OPEN = Text("Открыть альбом", "Open the album")
NEXT_ALBUM = Text("Следующий", "Next album")
TURNS = Text("Листает {name}", "{name} turns the pages")


def news(was: Match, scene: Scene[View], ctx: Context) -> list[Effect]:
    match = scene.view.match
    if match.opened == was.opened or match.is_over:
        return [Sound(Cue.GOOD)] if match.hearts.total() > was.hearts.total() else []
    page = match.pages[match.opened - 1]
    content = paper.content(page.id, scene)
    words = content if isinstance(content, str) else ctx.say(paper.PICTURE if content else paper.MISSING)
    return [Sound(Cue.LIFT), ScrollToTop(), Announce(f"{scene.name(match.circle[page.by], ctx)}: {words}")]


def view(scene: Scene[View], ctx: Context) -> Child:
    match = scene.view.match
    if not match.opened:
        return [h(".phone-call", box.picture(), h("h2", ctx.say(READY))), _dock(OPEN, None, scene, ctx)]
    number, at = match.find(match.opened)
    album = match.albums[number]
    is_last = at == len(album) - 1
    earlier = [albums.leaf(page, scene, ctx) for page in reversed(album[:at])]
    first = paper.page(paper.content(album[0].id, scene), ctx)
    began = h(".phone-began", h("p", ctx.say(BEGAN)), first, key="began") if is_last and at > 1 else None
    label = common.NEXT if not is_last else texts.RESULTS if match.opened == len(match.pages) else NEXT_ALBUM
    return [
        h(
            ".phone-status",
            h("h2", albums.title(album, scene, ctx)),
            h("p", ctx.say(common.OUT_OF, n=at + 1, of=len(album))),
        ),
        h(
            ".phone-spread",
            albums.leaf(album[at], scene, ctx, live=True),
            h(".phone-earlier", began, earlier if scene.here else earlier[:1], tabindex=0) if at else None,
        ),
        _dock(label, is_last and albums.share_button(album, scene, ctx), scene, ctx),
    ]


def _dock(label: Text, share: Child, scene: Scene[View], ctx: Context) -> Child:
    match = scene.view.match
    who = match.opener if match.opener in scene.here else HOST if scene.hosting else ""
    turn = button(
        ctx.say(label),
        Act(TurnPage(match.opened), who),
        look="paper" if who == HOST else "primary",
        disabled=scene.frozen,
        data_action="turn-page",
        data_guarded=not match.opened,  # where the last page was handed in
        key="turn",
    )
    turns = h("p", ctx.say(TURNS, name=scene.name(match.opener, ctx))) if who != match.opener else None
    return h(".dock", turns, h(".row", share, turn if who else None), key="dock") if scene.here else None
