"""The home screen as HTML, which the build puts in the page so that it shows before Python has loaded."""

from html import escape
from random import Random

from ui.core.node import Node
from ui.core.preferences import Preferences
from ui.core.screen import Context
from ui.core.site_status import SiteStatus
from ui.core.storage import Storage
from ui.core.text import Language
from ui.pages import home


def home_html(language: Language) -> str:
    return _html(
        home.view("", Context(0, Random(0), 0, "", SiteStatus(), Preferences(language), Storage({})))
    )


def _html(node: Node | str) -> str:
    if isinstance(node, str):
        return escape(node)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    return f"<{node.tag}{attributes}>{''.join(map(_html, node.children))}</{node.tag}>"
