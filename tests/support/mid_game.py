"""A table of real peers in the middle of a game."""

from engine.codenames.actions import GiveClue
from engine.codenames.cards import Team


class MidGame:
    """A game with a clue given. The host is an operative, unless told to be a captain."""

    def __init__(self, network, *, host_leads=False, timers=None, **options):
        self.network = network
        self.host = network.found("Аня", **options)
        guests = [network.seat(name, **options) for name in ("Боря", "Вера", "Гоша")]
        self.pages = [self.host, *guests] if host_leads else [*guests, self.host]
        network.start_game(*self.pages, timers=timers)
        self.red_captain, self.blue_captain, self.red, self.blue = self.pages
        blue_turn = self.host.view.turn.team is Team.BLUE
        self.captain, self.operative = self.pages[blue_turn], self.pages[2 + blue_turn]
        self.captain.play(GiveClue("намёк", None))
        network.run(1)

    def own_card(self):
        stage = self.captain.view
        return next(
            n
            for n, card in enumerate(stage.cards)
            if card.colour is stage.turn.team.colour and not card.opened
        )

    def wait_to_take_over(self, heir):
        return self.network.until(lambda: heir.snapshot.may_take_over)

    def wait_for_one_table(self, pages=None):
        pages = pages or self.pages

        def is_one():
            seated = all(page.status == "seated" for page in pages)
            return seated and len({(page.roster, page.moment) for page in pages}) == 1

        self.network.run(1)
        self.network.until(is_one, within=40)


def time_left(page):
    return page.view.time_left - (page.env.now - page.snapshot.seen.at)


def opened(page):
    return [place for place, card in enumerate(page.view.cards) if card.opened]
