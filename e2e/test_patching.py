"""The patcher against a real DOM, on random trees."""

RUN = "async (code) => (await igroteka.interpreter.loadPyodide()).runPython(code)"
TREES = """
from random import Random
from js import document
from browser.dom import Patcher
from ui.core.node import h

def tree(rng, depth):
    if depth < 3 and rng.random() < 0.25:
        return rng.choice(["", "<b>", "ё"])
    return h(
        rng.choice(["div", "div.a", "span", "svg"]),
        [tree(rng, depth - 1) for _ in range(rng.randrange(5) if depth else 0)],
        key=rng.choice([None, None, 1, 2]),
        title=rng.choice([None, "x", "y"]),
        style=rng.choice([{}, {"--x": 1}, {"--x": "2px"}]),
    )

def drawn(node):
    if isinstance(node, str):
        return node
    style = str(node.style.get("--x", ""))
    return node.tag, node.attributes.get("title", ""), style, [drawn(child) for child in node.children]

def shown(element):
    if element.nodeName == "#text":
        return element.data
    style = element.style.getPropertyValue("--x")
    children = [shown(child) for child in element.childNodes]
    return element.localName, element.getAttribute("title") or "", style, children

root = document.createElement("div")
patcher = Patcher(root)
"""


def test_after_any_redraws_the_page_shows_the_last_tree(device):
    check = """
rng, wrong = Random(1), []
for number in range(200):
    page = h("", tree(rng, 3), tree(rng, 3))
    patcher.draw(page)
    if shown(root) != drawn(page):
        wrong.append(number)
str(wrong)
"""
    assert device("#/").evaluate(RUN, TREES + check) == "[]"


def test_what_an_extension_adds_to_the_page_does_not_misdirect_a_tap(device):
    check = """
patcher.draw(h("", h("", h("button", click="first"), h("button", click="second"), data_scope="game")))
first = root.querySelector("button")
first.before(document.createElement("ins"))
first.append(document.createElement("font"))
" ".join(patcher.find(first.firstChild, "click"))
"""
    assert device("#/").evaluate(RUN, TREES + check) == "game first"
