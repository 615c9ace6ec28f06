"""Any game played at random through the whole app, by any way in, with a meter on each device."""

from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from json import JSONEncoder
from random import Random
from time import thread_time

from engine.room.actions import AddPerson, ChooseGame, Dismiss, End, SetTogether, Start
from net.table.saves import PARCEL, SAVED
from tests.support import room
from tests.support.device import Device
from tests.support.games import support
from tests.support.network import Network, Page
from tests.support.table_device import TableDevice
from ui.core.diff import changes
from ui.core.node import h
from ui.core.preferences import PREFERENCES, Preferences
from ui.core.sections import Section
from ui.core.storage import Storage
from ui.play import catalogue, company
from ui.play.contract import Act, Begin

WAYS = ("device", "direct", "relay", "tv")
_STEP = 0.05  # seconds


class Meter(Counter):
    """Of "seconds" of processor time, "characters" stored, "whole saves", "draws" and "idle draws"."""

    _depth = 0

    @contextmanager
    def running(self):
        self._depth, start = self._depth + 1, thread_time()
        yield
        self._depth -= 1
        if not self._depth:
            self["seconds"] += thread_time() - start


class _Disk(dict):
    def __init__(self, meter, name):
        super().__init__({PREFERENCES.key: PREFERENCES.dump(Preferences(name=name))})
        self.meter = meter

    def __setitem__(self, key, text):
        self.meter["characters"] += len(text)
        self.meter["whole saves"] += text.startswith('{"version"') and '"room"' in text
        super().__setitem__(key, text)


class _Metered:
    """It does a browser's share of Python too: the diff, and its JSON."""

    page = h("")

    def draw(self, page, title, language):
        change = changes(self.page, page)
        _to_json(change)
        self.storage.meter.update({"draws": 1, "idle draws": int(not change)})
        super().draw(page, title, language)

    def perform(self, effect, reply):
        def metered(message):
            with self.storage.meter.running():
                reply(message)

        super().perform(effect, metered)

    @property
    def meter(self):
        return self.storage.meter

    @property
    def model(self):
        model = self.app._front.model
        return model.model if isinstance(model, Section) else model

    @property
    def scene(self):
        return self.model.shell.scene

    def send(self, message):
        with self.meter.running():
            self.app.send(self.app._front.scope, message)


_to_json = JSONEncoder(default=lambda _: None, skipkeys=True, check_circular=False).encode


class Phone(_Metered, Device):
    def __init__(self, route, seed=0):
        super().__init__(route, _Disk(Meter(), "Аня"), seed)


class _Seated(_Metered, TableDevice):
    def _listen(self, reply):
        """Stores what browser/table/tabs.py does, and puts the peer's work on the meter."""
        super()._listen(reply)
        seat, tell, storage, held = self.seat, self.seat.on_output, Storage(self.storage), set()

        def store(seat, output):
            with self.meter.running():
                for id in held ^ output.parcels.keys() if output.parcels is not None else ():
                    storage.save(replace(PARCEL, key=f"{PARCEL.key}:{id}"), output.parcels.get(id))
                    held.symmetric_difference_update({id})
                if output.saved:
                    storage.save(SAVED, replace(output.saved, unix_time=self.unix_time()))
            tell(seat, output)

        def metered(work):
            async def run(*args):
                with self.meter.running():
                    return await work(*args)

            return run

        seat.on_output = store
        for name in ("receive", "obey", "advance"):
            setattr(seat.peer, name, metered(getattr(seat.peer, name)))


class Sitting:
    """In the lobby of `game`. The first device leads, and the last is the one that `way` names."""

    def __init__(self, game, way, people, seed=0):
        self.game, self.rng, self.network = game, Random(seed), None
        if way == "device":
            self.devices = [Phone(catalogue.box(game).way_for(people).route, seed)]
            self._bring(people)
        else:
            self._gather(way, people, seed)
        self.wait(1)

    @property
    def host(self):
        return self.devices[0]

    @property
    def sight(self):
        return self.host.scene.sight

    @property
    def total(self):
        return sum((device.meter for device in self.devices), Counter())

    def reset(self):
        for device in self.devices:
            device.meter.clear()

    def wait(self, seconds):
        for _ in range(round(seconds / _STEP)):
            if self.network:
                self.network.run(_STEP)
            for device in self.devices:
                Device.wait(device, _STEP)

    def act(self, action):
        self.host.send(Act(action))
        self.wait(1)

    def start(self):
        self.host.send(Begin())
        self.wait(1)
        assert self.sight.in_game, self.host.text

    def pick(self):
        """Who moves next, and how. It waits for the bots and the clock, and starts another match."""
        for _ in range(1000):
            if not self.sight.in_game:
                self.start()
            moves = [(it, play) for it in self.devices for play in room.offered(it.scene.sight, self.rng)]
            if moves:
                device, play = self.rng.choice(moves)
                return device, Act(play.action, play.who, play.parcel)
            self.wait(0.5)
        raise AssertionError(f"nobody can move: {self.host.text}")

    def move(self):
        device, act = self.pick()
        device.send(act)
        self.wait(0.5)

    def age(self, matches):
        """Give the room the score and the results of so many matches, of every game that suits it."""
        holder = self.host.seat.peer._host if self.network else self.host.model
        past = room.Room(self.game, seed=self.rng.random(), a=1)
        past.authority, past.members = holder.authority, sorted(holder.authority.room.present)
        people = len(past.room.company)
        games = [name for name in catalogue.NAMES if name == self.game or people in support(name).PEOPLE]
        for number in range(matches):
            game = games[number % len(games)]
            past.do("host", ChooseGame(game))
            past.do("host", support(game).OPTIONS[0])
            past.do("host", Start(room.words(past.authority.public, past.rng)))
            past.play_out()
            past.do("host", End())
        past.do("host", ChooseGame(self.game))
        if self.network:
            holder.authority = past.authority
        else:
            for id, text in past.authority.parcels.items():
                self.host.app._storage.save(company.parcel_place(id), text)
            object.__setattr__(holder, "authority", past.authority)
            self.act(SetTogether(past.room.together))
        self.wait(2)

    def _bring(self, people):
        while (count := len(here := self.sight.here)) != people:
            self.act(AddPerson() if count < people else Dismiss(here[-1]))

    def _gather(self, way, people, seed):
        self.network = Network(seed, tick=0.2)
        self.devices = [_Seated(self.network, f"/table/{self.game}", _Disk(Meter(), "Аня"))]
        self.host.press("Создать стол")
        for number in range(1, people + (way == "tv")):
            name, display = f"Игрок {number}", number == people
            seat = Page(self.network, name, display=display, webrtc=way != "relay")
            self.network.pages.append(seat)
            route = self.host.route + "/tv" * display
            self.devices.append(_Seated(self.network, route, _Disk(Meter(), name), seat))
            self.network.until(lambda seat=seat: seat.status == "seated")
