"""The game on one device. Between two people a key shows only while held, or goes to its owner's phone."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from base.saves import Format
from engine.partners.room import NewGame, View
from ui.core.node import Node, h
from ui.core.screen import Context, Screen, Step
from ui.core.text import Text
from ui.games.partners import play, player_screen, texts
from ui.games.partners.game import GAME
from ui.kit import hold
from ui.kit.widgets import button, dialog, icon_button
from ui.play import local
from ui.play.contract import Frame, Game, PlayerScreen, Scene
from ui.play.people import first_people
from ui.words import age, key_link
from ui.words.board import Face

HOLD = Text("ключ, держать", "hold for the key")
TO_PHONES = Text("Ключи на телефоны", "The keys on your phones")
EACH_SCANS = Text(
    "Каждый сканирует только свой код. Тогда отворачиваться не придётся.",
    "Each of you scans only your own code. Then nobody has to look away.",
)


@dataclass(frozen=True)
class Model:
    """`code` is whose QR code is on show; it is empty while the dialog only offers them."""

    player: player_screen.Model = field(default_factory=player_screen.Model)
    key: hold.Holding = hold.Holding()
    code: str | None = None


@dataclass(frozen=True)
class ShowCode:
    who: str | None


Message = ShowCode | hold.Message | player_screen.Message


def screen(route: str, saved: Format[local.LocalGame], people: int) -> Screen[local.Runner]:
    shared = PlayerScreen[Model, View](Model(), Message, _observe, _update, _view)
    mode = local.Mode(
        "partners",
        Game(shared, GAME.refusals, GAME.bot),
        route,
        saved,
        people=lambda ctx: first_people(ctx, people),
        shown=_shared_view,
        waits=lambda model, scene: scene.view.gated or model.player.dialog is not None,
        after_result=NewGame(),
    )
    return local.screen(mode)


def _shared_view(own: Mapping[str, View], _public: View) -> View:
    first, *others = own.values()
    return replace(first, key=None, meant=()) if others else first


def _observe(model: Model, old: Scene[View] | None, new: Scene[View], ctx: Context) -> Step[Model]:
    player, effects = player_screen.observe(model.player, old, new, ctx)
    if old and (old.moment.match, old.standing.phase) != (new.moment.match, new.standing.phase):
        model = Model(key=hold.let_go(model.key))  # or the next board would open with a key on show
    answers = {who: new.view.room.ages.get(who) for who in new.own_views}
    return replace(model, player=player), [*effects, *age.for_everyone_here(answers, just_opened=old is None)]


def _update(model: Model, message: Message, scene: Scene[View], ctx: Context) -> Step[Model]:
    if isinstance(message, ShowCode):
        return replace(model, code=message.who), ()
    if isinstance(message, hold.Message):
        key, effects = hold.update(model.key, message)
        return replace(model, key=key), effects
    player, effects = player_screen.update(model.player, message, scene, ctx)
    return replace(model, player=player), effects


def _view(model: Model, scene: Scene[View], ctx: Context) -> Frame:
    keys = {who: view.key for who, view in scene.own_views.items() if view.key}
    if len(keys) < 2:
        return player_screen.view(model.player, scene, ctx)
    first, second = (
        hold.control(
            [h("bdi", scene.people.display_name(who, ctx)), " ", h("small", ctx.say(HOLD))],
            who,
            data_action="key",
        )
        for who in keys
    )
    phones = icon_button("qr", ctx.say(TO_PHONES), ShowCode(""), data_action="key-code")
    extras = play.Extras(keys.get(model.key.shown or ""), h(".pair-keys", first, phones, second))
    frame = player_screen.view(model.player, scene, ctx, extras)
    return frame if model.code is None else replace(frame, body=[frame.body, _codes(model.code, scene, ctx)])


def _codes(shown: str, scene: Scene[View], ctx: Context) -> Node:
    labels = {
        who: ctx.say(texts.KEY_OF, names=scene.people.display_name(who, ctx)) for who in scene.own_views
    }
    view, code = scene.own_views.get(shown), None
    if view and view.key and view.room.game:
        cards = [Face(word, kind.value) for word, kind in zip(view.room.game.words, view.key, strict=True)]
        picture = key_link.key_code("/partners-key", cards, labels[shown], ctx)
        code = h("figure.stack.pair-code", picture, h("figcaption", labels[shown]))
    return dialog(
        ctx,
        ctx.say(TO_PHONES),
        code or h("p", ctx.say(EACH_SCANS)),
        close=ShowCode(None),
        actions=[
            button(label, ShowCode(who), sign="qr", data_action="show-code") for who, label in labels.items()
        ],
    )
