"""Filling the hat. A device keeps what its people put in, and puts it in again after a takeover."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from engine.explain.actions import MAX_WORD, Put
from engine.explain.match import View
from ui.core.effects import Effect, Save
from ui.core.node import Child, h
from ui.core.screen import Context, Step
from ui.core.text import Text
from ui.games.explain import box
from ui.games.explain.saves import POCKET, pocket
from ui.kit.widgets import bare_field, button
from ui.play import cover
from ui.play.contract import Act
from ui.play.scene import Scene
from ui.words import texts as word_texts

YOUR_WORDS = Text("{name}, ваши слова", "{name}, your words")
HINT = Text(
    "Никому не показывайте. Пустые места займут слова из наборов.", "Show nobody. The packs fill any gaps."
)
WORD = Text("Слово {n}", "Word {n}")
PUT = Text("В шляпу", "Into the hat")
FILLING = Text("Наполняем шляпу", "Filling the hat")

Drafts = Mapping[tuple[str, int], str]


@dataclass(frozen=True)
class Wrote:
    who: str
    place: int
    text: str


@dataclass(frozen=True)
class Done:
    who: str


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
        return {**drafts, (message.who, message.place): message.text[:MAX_WORD]}, ()
    who, kept = message.who, pocket(scene.view.match, ctx)
    put = Put(tuple(" ".join(text.split()) for (by, _), text in drafts.items() if by == who and text.strip()))
    return drafts, [Save(POCKET, replace(kept, slips={**kept.slips, who: put})), Act(put, who)]


def view(drafts: Drafts, scene: Scene[View], ctx: Context) -> Child:
    who, owing = scene.me, scene.standing.awaited
    if who not in owing:
        writing = (
            h("p", ctx.say(word_texts.STILL_WRITING, names=scene.names(owing, ctx)), role="status")
            if owing
            else None
        )
        return [h(".explain-call", box.picture(), h("h2", ctx.say(FILLING)), writing), cover.view(scene, ctx)]
    fields = [
        bare_field(
            ctx.say(WORD, n=place + 1),
            drafts.get((who, place), ""),
            partial(Wrote, who, place),
            name="slip",
            maxlength=MAX_WORD,
            enterkeyhint="next",
        )
        for place in range(scene.view.match.options.slips)
    ]
    # No form, so that Enter after the first word does not hand in the rest empty.
    return h(
        ".explain-slips",
        h("h2", ctx.say(YOUR_WORDS, name=scene.name(who, ctx))),
        h("p.hint", ctx.say(HINT)),
        fields,
        h(
            ".dock",
            button(ctx.say(PUT), Done(who), look="primary", disabled=scene.frozen, data_action="done"),
        ),
        key=who,
    )
