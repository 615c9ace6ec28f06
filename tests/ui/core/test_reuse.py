from random import Random

from ui.core.node import h
from ui.core.preferences import Preferences
from ui.core.reuse import reused
from ui.core.screen import Context
from ui.core.site_status import SiteStatus
from ui.core.storage import Storage
from ui.core.text import Text


def context(now, language="ru"):
    return Context(now, Random(0), now, "", SiteStatus(), Preferences(language), Storage({}))


@reused
def greeting(names, ctx, *, loud=False):
    return h("b" if loud else "p", ctx.say(Text("Привет", "Hello")), names)


def test_equal_arguments_give_the_same_node_at_any_time():
    assert greeting(["Аня"], context(1)) is greeting(["Аня"], context(2))


def test_another_argument_or_language_is_drawn_anew():
    assert greeting(["Аня"], context(1)).children == ("Привет", "Аня")
    assert greeting(["Боря"], context(1)).children == ("Привет", "Боря")
    assert greeting(["Аня"], context(1, "en")).children == ("Hello", "Аня")
    assert greeting(["Аня"], context(1), loud=True).tag == "b"
