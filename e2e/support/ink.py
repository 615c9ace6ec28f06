"""A real finger on the sheet of «Испорченный телефон»."""

from engine.telephone.drawing import SIDE

INK = ".phone-sheet path"


class Finger:
    """Points are complex numbers, in the sheet's units."""

    def __init__(self, page):
        self._page, self._touch = page, page.context.new_cdp_session(page)

    def _send(self, kind, *points):
        box = self._box
        places = [
            {"x": box["x"] + it.real * box["width"] / SIDE, "y": box["y"] + it.imag * box["height"] / SIDE}
            for it in points
        ]
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": places})

    def drag(self, first, *others):
        self._box = self._page.locator("[data-drawing]").bounding_box()
        self._send("touchStart", first)
        for point in others:
            self._send("touchMove", point)

    def lift(self):
        self._send("touchEnd")

    def draw(self, *points):
        self.drag(*points)
        self.lift()
