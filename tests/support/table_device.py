"""The whole app on a made-up network: what browser/table does for the table's screen, without a browser."""

from net.wire.messages import Leave, StepOut
from tests.support.device import Device
from tests.support.network import Page
from tests.support.toy_crypto import finish
from ui.table.shared.effects import Created, CreateTable, Disconnect, Dispatch, JoinTable, News


class TableDevice(Device):
    """`seat` is the network's page behind the screen. Pass it on, with `storage`, to reload."""

    def __init__(self, network, route="/table", storage=None, seat=None):
        self.network, self.seat = network, seat
        super().__init__(route, storage)

    def perform(self, effect, reply):
        match effect:
            case CreateTable(game, join, password):
                self.seat = self.network.found(join.name, password, game, display=join.display)
                reply(Created(self.network.invitation))
                reply(News(self.seat.snapshot))
                self._listen(reply)
            case JoinTable(join):
                if self.seat is None or self.seat.join.display != join.display:
                    self.seat = Page(self.network, join.name)
                    self.network.pages.append(self.seat)
                self.seat.join = join
                self.seat.open()
                self._listen(reply)
            case Dispatch(Leave() as leave):  # as in a browser, the screen may close before it hears of this
                finish(self.seat.peer.obey(leave, self.seat.env))
            case Dispatch(command):
                self.seat.obey(command)
            case Disconnect():
                self.seat.on_output = None
                self.seat.obey(StepOut())
                self.seat.close()
            case _:
                super().perform(effect, reply)

    def _listen(self, reply):
        def tell(seat, output):
            if output.snapshot or output.events:
                reply(News(seat.snapshot, tuple(output.events)))

        self.seat.on_output = tell

    def reload(self):
        return TableDevice(self.network, self.route, self.storage, self.seat)

    def wait(self, seconds):
        """The network's clock moves, and this device's own."""
        for _ in range(round(seconds * 4)):
            self.network.run(0.25)
            super().wait(0.25)


def create(network, name="Аня", password="", route="/table"):
    host = TableDevice(network, route)
    host.type("Ваше имя", name)
    host.type("Пароль", password)
    host.press("Создать стол")
    return host


def join(host, name):
    guest = TableDevice(host.network, host.route)
    guest.type("Ваше имя", name)
    guest.press("Сесть за стол")
    guest.wait(1)
    return guest


def labels(device):
    return [member.label for member in device.seat.roster.members]


def wait(devices, seconds):
    """Several devices on one network."""
    for _ in range(round(seconds * 4)):
        devices[0].wait(0.25)
        for device in devices[1:]:
            Device.wait(device, 0.25)
