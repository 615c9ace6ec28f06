"""The controls and frames that every screen is made of. Their look is in assets/css/."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeVar

from ui.core.effects import Effect, Return, Save
from ui.core.node import Child, Message, Node, h
from ui.core.preferences import LOUD_TURN, PREFERENCES
from ui.core.screen import Context
from ui.core.text import Language, Text
from ui.kit import common
from ui.kit.icons import icon

T = TypeVar("T")

# Brass ("primary") is for the one thing to do next.
Look = Literal["primary", "paper", "quiet", "danger"]

TO_HOME = Return("/")
LANGUAGES: dict[Language, str] = {"ru": "Русский", "en": "English"}


def page(
    ctx: Context,
    title: str,
    *body: Child,
    back: Message | None = TO_HOME,
    tools: Child = None,
    dock: Child = None,
    kind: str = "column",
    classes: Mapping[str, object] | None = None,
) -> Node:
    """A whole screen: the header, then `body`, then `dock` pinned under the thumb.

    `kind` is a CSS class: "column" is a readable width; a game brings its own. A new `kind` is a new page,
    while `classes` come and go on the same one.
    """
    return h(
        f".page.{kind}",
        h(
            "header.bar",
            None if back is None else icon_button("back", ctx.say(common.BACK), back),
            h("h1", title),
            h(".tools", tools),
        ),
        h("main", body, None if dock is None else h(".dock", dock, key="dock"), tabindex=-1),
        key=kind,
        classes=classes or {},
    )


def button(
    label: Child, click: Message | None, *, look: Look = "paper", sign: str = "", **attributes: Any
) -> Node:
    """`sign` names an icon. With no `click` it submits its form."""
    return h(
        f"button.button.{look}",
        icon(sign) if sign else None,
        h("span", label),
        click=click,
        **{"type": "submit" if click is None else "button", "data_next": look == "primary", **attributes},
    )


def link(label: Child, route: str, *, look: Look = "quiet", sign: str = "", **attributes: Any) -> Node:
    return h(
        f"a.button.{look}", icon(sign) if sign else None, h("span", label), href=f"#{route}", **attributes
    )


def icon_button(sign: str, label: str, click: Message | None, **attributes: Any) -> Node:
    # Unkeyed, a button would turn into its new neighbour, under the finger or the keyboard's focus.
    attributes = {"key": attributes.get("data_action"), "aria_label": label, "title": label, **attributes}
    return h("button.tool", icon(sign), click=click, type="button", **attributes)


def captioned_button(
    sign: str, caption: str, label: str, click: Message, *more: Child, **attributes: Any
) -> Node:
    """An icon with a word under it. `label` is its full name, and begins with that word."""
    attributes = {"key": attributes.get("data_action"), "aria_label": label, "title": label, **attributes}
    words = h("span.caption", caption)
    return h("button.tool.captioned", icon(sign), words, more, click=click, type="button", **attributes)


def icon_link(sign: str, label: str, route: str) -> Node:
    return h("a.tool", icon(sign), href=f"#{route}", aria_label=label, title=label)


def sound_button(ctx: Context) -> Node:
    on = ctx.preferences.sound
    return icon_button("sound" if on else "muted", ctx.say(common.SOUND), _toggle_sound(ctx), aria_pressed=on)


def sound_switch(ctx: Context) -> Node:
    return switch(ctx.say(common.SOUND), ctx.preferences.sound, _toggle_sound(ctx))


def loud_turn_switch(ctx: Context) -> Node | None:
    if not (ctx.site.has_silent_switch and ctx.preferences.sound):
        return None
    on = bool(ctx.load(LOUD_TURN))
    return switch(ctx.say(common.LOUD_TURN), on, Save(LOUD_TURN, not on), hint=ctx.say(common.LOUD_TURN_HINT))


def _toggle_sound(ctx: Context) -> Effect:
    return Save(PREFERENCES, replace(ctx.preferences, sound=not ctx.preferences.sound))


def language_button(ctx: Context) -> Node:
    """Named in the language that it switches to. It belongs in a `.colophon`."""
    other: Language = "en" if ctx.preferences.language == "ru" else "ru"
    click = _speak(ctx, other)
    return h(
        "button", ctx.say(common.OTHER_LANGUAGE), type="button", click=click, lang=other, data_language=other
    )


def language_choice(ctx: Context) -> Node:
    names = [(code, h("span", name, lang=code)) for code, name in LANGUAGES.items()]
    return choice(ctx.say(common.LANGUAGE), names, ctx.preferences.language, partial(_speak, ctx))


def first_languages(ctx: Context) -> Node:
    """Both as equals. The style shows them only in a browser that lists no Russian."""
    buttons = [
        button(name, _speak(ctx, code), lang=code, data_speak=code) for code, name in LANGUAGES.items()
    ]
    return h(".first-languages", buttons, key="languages")


def _speak(ctx: Context, language: Language) -> Effect:
    return Save(PREFERENCES, replace(ctx.preferences, language=language))


def choice(
    label: str,
    options: Iterable[tuple[T, Child]],
    chosen: T,
    choose: Callable[[T], Message],
    *,
    hint: str = "",
    disabled: bool = False,
) -> Node:
    """One of a few, as a row of buttons."""
    buttons = [
        h("button", name, type="button", click=choose(value), aria_pressed=value == chosen, disabled=disabled)
        for value, name in options
    ]
    return h("fieldset.field", h("legend.label", label), h(".segments", buttons), _hint(hint))


def chip(label: Child, on: bool, click: Message | None, **attributes: Any) -> Node:
    """Any of several; put them in a `.chips`."""
    return h("button.chip", icon("check"), label, type="button", click=click, aria_pressed=on, **attributes)


def switch(label: str, on: bool, click: Message | None, *, hint: str = "", disabled: bool = False) -> Node:
    return h(
        "button.switch",
        h("span.switch-text", h("span", label), _hint(hint)),
        h("span.switch-track"),
        type="button",
        role="switch",
        click=click,
        aria_checked=on,
        disabled=disabled,
    )


def stepper(ctx: Context, label: str, value: Child, less: Message | None, more: Message | None) -> Node:
    """`less` and `more` are messages, or None at an end of the range."""

    def step(sign: str, name: str, click: Message | None) -> Node:
        # Not `disabled`: that would drop the keyboard's focus at the end of the range.
        return icon_button(sign, name, click, aria_disabled=click is None, data_repeat=True)

    return h(
        ".stepper",
        step("minus", ctx.say(common.LESS, what=label), less),
        h("output", value),
        step("plus", ctx.say(common.MORE, what=label), more),
        role="group",
        aria_label=label,
    )


def text_field(
    label: str,
    value: str,
    edit: Callable[[str], Message],
    *,
    problem: str = "",
    hint: str = "",
    rows: int | None = None,
    **attributes: Any,
) -> Node:
    """With `rows`, a text area."""
    attributes = {"autocomplete": "off", "aria_invalid": bool(problem), **attributes}
    field = h("textarea.input" if rows else "input.input", value=value, edit=edit, rows=rows, **attributes)
    return h(".field", h("label", h("span.label", label), field), alert(problem) if problem else _hint(hint))


def bare_field(label: str, value: str, edit: Callable[[str], Message], **attributes: Any) -> Node:
    """Its name stands in it until something is typed."""
    attributes = {"aria_label": label, "placeholder": label, "autocomplete": "off", **attributes}
    return h("input.input", value=value, edit=edit, **attributes)


def alert(problem: str) -> Node | None:
    return h("p.problem", icon("warning"), h("span", problem), role="alert") if problem else None


def dialog(ctx: Context, title: str, *body: Child, close: Message, actions: Child = None) -> Node:
    """A modal sheet of paper. Escape, Back and a tap outside it all send `close`."""
    return h(
        "dialog.sheet.on-paper",
        h(
            ".sheet-inside",
            h(".sheet-head", h("h2", title), icon_button("close", ctx.say(common.CLOSE), close)),
            h(".sheet-urgent", ctx.urgent, key="urgent") if ctx.urgent else None,
            h(".sheet-body", body, tabindex=0),
            None if actions is None else h(".row.sheet-actions", actions),
        ),
        key=("dialog", title),
        cancel=close,
        aria_label=title,
    )


def folded(title: str, summary: str, *body: Child) -> Node:
    """Settings behind a line that sums them up. The browser remembers whether it is open."""
    head = h("summary", h("span", h("b", title), _hint(summary)), icon("back"), data_action="settings")
    return h("details.folded", head, h(".stack", body), key="folded")


def lesson(heading: str, *body: Child, picture: Child = None) -> Node:
    """One step of a rules page; a string in `body` is a paragraph."""
    return h(
        "section.lesson",
        h("h2", heading),
        None if picture is None else h(".lesson-picture", picture, aria_hidden=True),
        [h("p", part) if isinstance(part, str) else part for part in body],
    )


def bullets(ctx: Context, texts: Iterable[Text]) -> Node:
    return h("ul", [h("li", ctx.say(text)) for text in texts])


def letters(words: str) -> dict[str, int]:
    """A style by which the sheet makes text smaller until its longest word fits."""
    return {"--letters": max(map(len, words.split()), default=1)}


def confetti() -> Node:
    """A burst of paper for a win; it plays once, when it appears."""
    pieces = [h("i", style={"--x": f"{n * 37 % 100}%", "--n": n % 7}) for n in range(24)]
    return h(".confetti", pieces, key="confetti", aria_hidden=True)


def _hint(hint: str) -> Node | None:
    return h("span.hint", hint) if hint else None
