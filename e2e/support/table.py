"""Drives tables through the controls that a player sees."""

from playwright.sync_api import expect

from e2e.support.codenames import active_team, cards, key_of

SEATS = ("red-captain", "blue-captain", "red-operative", "blue-operative")
NO_WEBRTC = "delete window.RTCPeerConnection; delete window.webkitRTCPeerConnection;"
TURN_ONLY = """window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) { super({ ...config, iceTransportPolicy: "relay" }); }
};"""


def action(page, name):
    return page.locator(f"[data-action={name}]")


def expect_status(page, status, **options):
    """One of net.table.events.Status."""
    expect(page.locator("[data-status]")).to_have_attribute("data-status", status, **options)


def expect_link(page, link):
    """One of net.secure.session.Link."""
    expect(action(page, "table-menu")).to_have_attribute("data-link", link)


def create(page, name="Аня", password="", **servers):
    """From #/table to the lobby. Gives the link. `servers` are typed into the host's own fields."""
    page.fill("[name=name]", name)
    if password:
        action(page, "settings").click()
        page.fill("[name=password]", password)
    if servers:
        page.click(".colophon [aria-expanded]")
    for field, text in servers.items():
        page.fill(f"[name={field}]", text)
    action(page, "create").click()
    expect_status(page, "seated")
    return page.input_value("[data-invitation]")


def join(page, name, status="seated"):
    """From a freshly opened link."""
    page.fill("[name=name]", name)
    action(page, "join").click()
    if status:
        expect_status(page, status)
    return page


def join_beside(tab, name, status="seated"):
    """From a second tab that has opened the link."""
    action(tab, "someone-else").click()
    return join(tab, name, status)


def gather(device, names=("Аня", "Боря", "Вера", "Гоша"), url="", **options):
    """A table with a new device for each name; the first is its host."""
    host = device(f"{url}#/table", **options)
    link = create(host, names[0])
    return [host, *(join(device(link, **options), name) for name in names[1:])]


def confirm(page):
    """Say yes to the question that has just been asked."""
    page.locator("[data-scope=overlays] dialog .primary").click()


def open_menu(page):
    action(page, "table-menu").click()
    return page.locator("dialog")


def person(page, name):
    """That member's row in the table's open dialog."""
    return page.locator(".table-people li").filter(has=page.get_by_text(name, exact=True))


class Game:
    """The first four pages take `SEATS`; any more are operatives, red and blue in turn."""

    def __init__(self, pages, host=None):
        self.pages = list(pages)
        self.host = host or self.pages[0]

    def start(self):
        for place, page in enumerate(self.pages):
            seat = page.locator(f"[data-seat={SEATS[place if place < 2 else 2 + place % 2]}]")
            seat.click()
            expect(seat).to_have_count(0)
        action(self.host, "start").click()
        for page in self.pages:
            expect(cards(page)).to_have_count(25)
        return self

    @property
    def team(self):
        return active_team(self.host)

    @property
    def captain(self):
        return self.pages[self.team == "blue"]

    @property
    def operative(self):
        return self.pages[2 + (self.team == "blue")]

    def closed(self, colour):
        """The places of that colour's closed cards, as a captain sees them."""
        captain = self.captain
        opened = cards(captain).evaluate_all("cards => cards.map(card => card.matches('.opened'))")
        return [place for place, shown in enumerate(key_of(captain)) if shown == colour and not opened[place]]

    def give_clue(self, word="ъмъ", unlimited=True):
        captain = self.captain
        captain.fill(".clue-form input", word)
        while unlimited and captain.inner_text(".clue-form output") != "0":
            captain.locator(".clue-form .stepper button").first.click()
        action(captain, "clue").click()
        self.expect_stage("guess")

    def mark(self, place):
        cards(self.operative).nth(place).click()

    def open(self, place):
        operative = self.operative
        self.mark(place)
        action(operative, "open").click()
        for page in self.pages:
            expect(cards(page).nth(place)).to_contain_class("opened")

    def expect_stage(self, stage):
        for page in self.pages:
            expect(page.locator(".code-table")).to_have_attribute("data-stage", stage)

    def win(self):
        """After an unlimited clue, the team whose turn it is opens all its agents."""
        for place in self.closed(self.team):
            self.open(place)
        for page in self.pages:
            expect(page.locator("[data-result]")).to_be_visible()
