"""The two things that people type to get to a table: a name and a password."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace

from net.table.roster import clean_name
from net.wire.limits import MAX_NAME, MAX_PASSWORD
from ui.core.effects import Effect, Save
from ui.core.node import Message, Node
from ui.core.preferences import PREFERENCES
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit import common
from ui.kit.widgets import text_field

NO_NAME = Text("Напишите, как вас называть.", "Enter a name to play under.")
LONG_NAME = Text("В имени может быть до {n} знаков.", "A name may have up to {n} characters.")


def name_problem(typed: str, ctx: Context) -> str:
    name = clean_name(typed)
    if not name:
        return ctx.say(NO_NAME)
    return ctx.say(LONG_NAME, n=MAX_NAME) if len(name) > MAX_NAME else ""


def remember_name(name: str, ctx: Context) -> Effect:
    return Save(PREFERENCES, replace(ctx.preferences, name=name))


def name_field(
    value: str, edit: Callable[[str], Message], problem: str, ctx: Context, *, focus: bool
) -> Node:
    return text_field(
        ctx.say(common.YOUR_NAME),
        value,
        edit,
        problem=problem,
        name="name",
        maxlength=MAX_NAME,
        autocomplete="nickname",
        autofocus=focus,
    )


def clean_password(typed: str) -> str:
    """Phones add a space after a word, and may spell й in two ways."""
    return unicodedata.normalize("NFC", typed.strip())


def password_field(
    label: str,
    value: str,
    edit: Callable[[str], Message],
    *,
    hint: str = "",
    problem: str = "",
    focus: bool = False,
) -> Node:
    """In plain sight: it is a word to say aloud to friends."""
    return text_field(
        label,
        value,
        edit,
        hint=hint,
        problem=problem,
        name="password",
        maxlength=MAX_PASSWORD,
        autocapitalize="none",
        autocorrect="off",
        spellcheck="false",
        autofocus=focus,
    )
