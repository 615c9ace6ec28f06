"""The settings page."""

from dataclasses import replace

from ui.core.effects import Return, Save
from ui.core.node import Node, h
from ui.core.preferences import MAX_NAME, PREFERENCES
from ui.core.screen import Context, Screen
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import language_choice, link, loud_turn_switch, page, sound_switch, text_field
from ui.pages import data

NAME_HINT = Text("Так вас увидят за столом.", "Others see it at a table.")


def view(model: data.Model, ctx: Context) -> Node:
    preferences = ctx.preferences
    return page(
        ctx,
        ctx.say(common.SETTINGS),
        text_field(
            ctx.say(common.YOUR_NAME),
            preferences.name,
            lambda name: Save(PREFERENCES, replace(preferences, name=name[:MAX_NAME])),
            hint=ctx.say(NAME_HINT),
            maxlength=MAX_NAME,
        ),
        language_choice(ctx),
        sound_switch(ctx),
        loud_turn_switch(ctx),
        data.view(model, ctx),
        h(
            ".row",
            link(ctx.say(common.OWN_WORDS), "/lists", sign="edit"),
            link(ctx.say(common.PRIVACY), "/privacy", sign="lock"),
        ),
        back=Return("/", anywhere=True),
    )


SCREEN = Screen(common.SETTINGS, lambda _path, ctx: (data.start(ctx), ()), data.update, view)
