"""Filling the hat. A device keeps what its people put in, and puts it in again after a takeover."""

from dataclasses import replace

from engine.explain.actions import MAX_WORD, Put
from engine.explain.match import View
from ui.core.effects import Effect, Save
from ui.core.node import Child, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.explain import box
from ui.games.explain.saves import POCKET, pocket
from ui.kit.widgets import button
from ui.play import cover
from ui.play.contract import Act
from ui.play.scene import Scene
from ui.words import texts as word_texts
from ui.words.drafts import Done, Drafts, Wrote, fields

YOUR_WORDS = Text("{name}, ваши слова", "{name}, your words")
HINT = Text(
    "Никому не показывайте. Пустые места займут слова из наборов.", "Show nobody. The packs fill any gaps."
)
WORD = Text("Слово {n}", "Word {n}")
PUT = Text("В шляпу", "Into the hat")
FILLING = Text("Наполняем шляпу", "Filling the hat")


def observe(before: Scene[View] | None, scene: Scene[View], ctx: Context) -> list[Effect]:
    if (
        scene.view.stage != "filling"
        or scene.frozen
        or (before and not before.frozen and before.moment == scene.moment)
    ):
        return []
    slips = pocket(scene.view.match, ctx).slips
    return [Act(slips[who], who) for who in scene.here if who in slips and who in scene.standing.awaited]


def update(drafts: Drafts, message: Wrote | Done, scene: Scene[View], ctx: Context) -> Step[Drafts]:
    if isinstance(message, Wrote):
        return message.into(drafts, MAX_WORD), ()
    who, kept = message.who, pocket(scene.view.match, ctx)
    put = Put(tuple(" ".join(text.split()) for (by, _), text in drafts.items() if by == who and text.strip()))
    return drafts, [Save(POCKET, replace(kept, slips={**kept.slips, who: put})), Act(put, who)]


def view(drafts: Drafts, scene: Scene[View], ctx: Context) -> Child:
    who, owing = scene.me, scene.standing.awaited
    if who not in owing:
        names = scene.names(owing, ctx)
        writing = h("p", ctx.say(word_texts.STILL_WRITING, names=names), role="status") if owing else None
        return [h(".explain-call", box.picture(), h("h2", ctx.say(FILLING)), writing), cover.view(scene, ctx)]
    labels = (ctx.say(WORD, n=place + 1) for place in range(scene.view.match.options.slips))
    # No form, so that Enter after the first word does not hand in the rest empty.
    return h(
        ".explain-slips",
        h("h2", ctx.say(YOUR_WORDS, name=scene.name(who, ctx))),
        h("p.hint", ctx.say(HINT)),
        fields(drafts, who, labels, name="slip", maxlength=MAX_WORD, enterkeyhint="next"),
        h(
            ".dock",
            button(ctx.say(PUT), Done(who), look="primary", disabled=scene.frozen, data_action="done"),
        ),
        key=who,
    )
