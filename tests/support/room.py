"""A room with no network and no screen, and the moves that each member's sight allows."""

from functools import cache
from pathlib import Path
from random import Random

from base.game import HOST, PUBLIC
from engine.room.actions import AddPerson, Deal, GoOn, RoomAction, Start
from engine.room.authority import Authority
from engine.room.room import Members
from engine.words import packs
from net.table.commands import Play
from tests.support.games import support
from ui.play import catalogue

ROOT = Path(__file__).parents[2]
_DECKS = {each.name: each.deck(each.options.hint(), 4) for each in map(catalogue.rules, catalogue.NAMES)}
WORD_GAMES = [name for name, deck in _DECKS.items() if deck and not deck.pack]  # those of the room's packs
_LONGEST_MATCH = 5000


@cache
def _pack(name):
    return [word for word, _ in packs.read((ROOT / packs.path(f"ru/{name or 'general'}")).read_bytes())]


def words(sight, rng, count=None):
    deck = sight.rules.deck(sight.options, len(sight.room.willing))
    return tuple(rng.sample(_pack(deck.pack), count or deck.size)) if deck else ()


def plays(who, view, sight, rng):
    offers = support(sight.room.game).offered(view, who, rng) if view is not None else ()
    pairs = (each if isinstance(each, tuple) else (each, None) for each in offers)
    return [Play(action, sight.moment, who, parcel) for action, parcel in pairs]


def offered(sight, rng):
    """What this member may do to get a match that is on to its end."""
    leads, views = sight.member == sight.room.leader, sight.views
    if not (sight.in_game and views):
        return []
    movers = [who for who in sight.here if who in sight.standing.seated] + [HOST] * leads
    found = [
        play
        for who in movers
        for play in plays(who, views.get(who, views.get(PUBLIC, next(iter(views.values())))), sight, rng)
    ]
    if leads and sight.standing.wants_words:
        found.append(Play(Deal(words(sight, rng, sight.standing.wants_words)), sight.moment))
    return found + [Play(GoOn(), sight.moment)] * bool(leads and sight.holding_up)


class Room:
    """`Room("one_hint", a=2, b=1, tv=0)`: the host is the first device, and `a` brings `a+1` along."""

    def __init__(self, game, options=None, seed=0, **devices):
        self.rng, self.members, self.away, self.displays = Random(seed), [], set(), set()
        self.host, self.beside = next(iter(devices)), set()
        self.authority = Authority.start(catalogue.rules, game)
        for member, people in devices.items():
            self.arrive(member, people)
        if options is not None:
            self.do(self.room.leader, options)

    @property
    def room(self):
        return self.authority.room

    @property
    def standing(self):
        return self.authority.standing

    @property
    def phase(self):
        return self.authority.public.phase

    @property
    def state(self):
        return self.authority._state

    def sight(self, member):
        return self.authority.sight(member)

    def view(self, who=PUBLIC):
        return self.authority.view(who)

    def gather(self):
        ids, names = tuple(self.members), {each: each.upper() for each in self.members}
        members = Members(
            ids,
            frozenset(ids) - self.away,
            self.host,
            frozenset(self.displays),
            names,
            frozenset(self.beside),
        )
        self.authority = self.authority.gather(members, self.rng)

    def arrive(self, member, people=1):
        self.members.append(member)
        self.displays |= set() if people else {member}
        self.gather()
        for _ in range(people - 1):
            self.do(member, AddPerson())

    def leave(self, member):
        self.members.remove(member)
        self.gather()

    def lose(self, member):
        self.away.add(member)
        self.gather()

    def find(self, member):
        self.away.discard(member)
        self.gather()

    def take_over(self, member):
        """Once the host is lost. It stays on the roster, away."""
        self.authority = Authority.rebuild(
            catalogue.rules, self.sight(member), self.authority.parcels, 0, self.rng
        )
        self.away.add(self.host)
        self.host = member
        self.gather()

    def do(self, who, action, parcel=None, seen=None):
        """As a person, a bot, HOST or a display. Raises Refused."""
        seen, authority = seen or self.authority.moment, self.authority
        is_move = not isinstance(action, RoomAction)
        if (
            is_move
            and who in authority.standing.bots
            and (who not in self.room.by_id or self.room.is_away(who) or not self.room.by_id[who].member)
        ):
            self.authority = authority.apply_bot(who, action, seen, self.rng)
        else:
            member = (
                self.room.leader
                if who == HOST
                else self.room.by_id[who].member
                if who in self.room.by_id
                else who
            )
            self.authority = authority.apply(member, who, action, seen, self.rng, parcel)

    def start(self, dealt=None):
        dealt = words(self.authority.public, self.rng) if dealt is None else tuple(dealt)
        self.do(HOST, Start(dealt, again=self.phase != "lobby"))
        return self

    def wait(self, seconds):
        self.authority = self.authority.after(seconds, self.rng)

    def step(self, idle=()):
        """Someone makes a move that their sight offers, or some time passes. `idle` members never move."""
        authority, rng = self.authority, self.rng
        moves = [
            (member, play)
            for member in self.members
            if member not in self.away and member not in idle
            for play in offered(authority.sight(member), rng)
            if play.action != GoOn()
            or self.room.members_of(authority.public.holding_up) & {*self.away, *idle}
        ]
        moves += [
            (None, it)
            for bot, view in authority.bot_views().items()
            for it in plays(bot, view, authority.public, rng)
        ]
        if not moves or rng.random() < 0.05:
            self.wait(rng.choice([0.5, 5, 40]))
            return None
        member, play = rng.choice(moves)
        if member is None:
            self.authority = authority.apply_bot(play.who, play.action, play.seen, rng)
        else:
            self.authority = authority.apply(member, play.who, play.action, play.seen, rng, play.parcel)
        return play

    def play_out(self, idle=()):
        """The moves that it took."""
        made = []
        while self.phase == "playing":
            assert len(made) < _LONGEST_MATCH, f"the match does not end: {self.standing}"
            made.append(self.step(idle))
        return list(filter(None, made))
