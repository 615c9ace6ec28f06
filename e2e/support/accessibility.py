"""Checks that any screen must pass, in whatever state the page stands."""

from pathlib import Path

_AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

_VIOLATIONS = """async () => {
    const {violations} = await axe.run({preload: false, resultTypes: ["violations"]});
    return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html.slice(0, 160)}`));
}"""

_OVERFLOW = """() => {
    const {scrollWidth, scrollHeight} = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""

_SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, input, textarea")]
    .filter((control) => {
        const {width, height} = control.getBoundingClientRect();
        return width > 1 && Math.min(width, height) < 43.5 && getComputedStyle(control).display !== "inline";
    })
    .map((control) => `small target: ${control.outerHTML.slice(0, 160)}`)"""


def overflow(page):
    """By how many pixels the page scrolls: sideways, and down."""
    return tuple(page.evaluate(_OVERFLOW))


def barriers(page):
    """axe-core's violations, touch targets under 44 px, and sideways scrolling."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    sideways = ["the page scrolls sideways"] if overflow(page)[0] > 0 else []
    return [*page.evaluate(_VIOLATIONS), *page.evaluate(_SMALL_TARGETS), *sideways]
