"""The screens that the build puts in the page as HTML, so that they show before Python has loaded."""

from html import escape
from random import Random

from net.finding.invitation import Invitation
from ui.core.node import Node, h
from ui.core.preferences import Preferences
from ui.core.screen import Context
from ui.core.site_status import SiteStatus
from ui.core.storage import Storage
from ui.core.text import Language
from ui.pages import home
from ui.play import catalogue
from ui.table.screens import join

_ANY_TABLE = Invitation("00" * 16, "00" * 16)


def home_html(language: Language) -> str:
    return _html(home.view(_first_visit(language)))


def invitations_html(language: Language) -> str:
    """A template of the join screen for each game, for assets/js/invitation.js. The first names none."""
    ctx = _first_visit(language)
    with_caller = h("template", join.heading("…", ctx), data_with_caller=True)
    screens = {game: join.view(join.Form(_ANY_TABLE, game), ctx) for game in ("", *catalogue.NAMES)}
    return "".join(
        _html(h("template", screen, with_caller, data_invitation=game, lang=language))
        for game, screen in screens.items()
    )


def _first_visit(language: Language) -> Context:
    return Context(0, Random(0), 0, "", SiteStatus(), Preferences(language), Storage({}))


def _html(node: Node | str) -> str:
    if isinstance(node, str):
        return escape(node)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    end = "" if node.tag == "input" else f"</{node.tag}>"
    return f"<{node.tag}{attributes}>{''.join(map(_html, node.children))}{end}"
