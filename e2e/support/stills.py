"""A node tree in a browser, with the real styles and fonts but no Python, which makes it quick."""

import json
import mimetypes
from pathlib import Path

from sitebuild.bundles import bundle

SIZES = {
    "phone": (360, 640),
    "landscape": (740, 340),
    "tablet": (820, 1180),
    "desktop": (1440, 900),
    "small tv": (1280, 720),
    "tv": (1920, 1080),
}
_ADDRESS = "http://127.0.0.1/"  # answered from memory
_PAGE = """<!doctype html><html data-ready><meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="style.css"><div id="app"></div>"""
_DRAW = """async (json) => {
    const [tree, language] = JSON.parse(json);
    const make = (node, svg) => {
        if (typeof node === "string") return node;
        const [tag, attributes, style, children] = node;
        svg ||= tag === "svg";
        const space = svg ? "http://www.w3.org/2000/svg" : "http://www.w3.org/1999/xhtml";
        const element = document.createElementNS(space, tag);
        for (const name in attributes) element.setAttribute(name, attributes[name]);
        for (const name in style) element.style.setProperty(name, style[name]);
        element.append(...children.map((child) => make(child, svg)));
        if (tag === "textarea") element.value = attributes.value ?? "";
        return element;
    };
    document.documentElement.lang = language;
    app.replaceChildren(...tree[3].map((child) => make(child, false)));
    app.querySelectorAll("details").forEach((details) => (details.open = window.unfolded));
    app.querySelectorAll("dialog").forEach((dialog) => dialog.showModal());
    scrollTo(0, 0);
    await Promise.all([...document.fonts].map((font) => font.load()));
}"""
_FIND_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
_FIND_STAGE_FAULTS = Path(__file__).with_name("stage_faults.js").read_text()


def _plain(node):
    if isinstance(node, str):
        return node
    return [node.tag, dict(node.attributes), dict(node.style), [*map(_plain, node.children)]]


class Stills:
    def __init__(self, browser, *, unfolded=False):
        files = {"": _PAGE.encode(), **bundle().files}

        def answer(route):
            name = route.request.url.removeprefix(_ADDRESS)
            route.fulfill(
                body=files.get(name, b""), content_type=mimetypes.guess_type(name)[0] or "text/html"
            )

        self.page = browser.new_page(reduced_motion="reduce")
        self.page.route("**/*", answer)
        self.page.goto(_ADDRESS)
        self.page.evaluate("(on) => { window.unfolded = on }", unfolded)

    def resize(self, size, text_scale=1):
        """`text_scale` is the browser's own setting for large text."""
        self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        sizes = {"standard": round(16 * text_scale)}
        self.page.context.new_cdp_session(self.page).send("Page.setFontSizes", {"fontSizes": sizes})

    def draw(self, tree, language="ru"):
        # As text, since Playwright is slow to pass a large tree.
        self.page.evaluate(_DRAW, json.dumps([_plain(tree), language]))

    def faults(self):
        return self.page.evaluate(_FIND_FAULTS)

    def stage_faults(self):
        return self.page.evaluate(_FIND_STAGE_FAULTS)
