"""What a page has spent, in measures that other work on the machine hardly disturbs."""

from playwright.sync_api import Page

COUNT_STORED = """{
    const store = Storage.prototype.setItem;
    window.stored = 0;
    Storage.prototype.setItem = function (key, text) {
        stored += String(text).length;
        store.call(this, key, text);
    };
}"""


class Meter:
    """Of a page that was opened with COUNT_STORED."""

    def __init__(self, page: Page) -> None:
        self.page, self.tools = page, page.context.new_cdp_session(page)
        self.tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms(self) -> float:
        """The processor's time on its main thread."""
        metrics = self.tools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    def characters(self) -> int:
        return int(self.page.evaluate("stored"))


def with_ratio(figures: list[float]) -> list[float]:
    """This build's figure; with a baseline, its figure and the ratio too."""
    return [*(round(each, 1) for each in figures), *(round(figures[0] / each, 2) for each in figures[1:])]
