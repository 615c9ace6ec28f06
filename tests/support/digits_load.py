"""A room joins by six digits over modelled relays. Each device runs the whole app."""

from dataclasses import dataclass

from tests.support.network import Network
from tests.support.social_device import Party

_TYPING = 5.0  # everyone has typed the code within this time
_COMPARING = 3.0  # the host takes this long over each word
_PATIENCE = 600.0


@dataclass
class Joining:
    """`failed` were not let in. `doubted` were told to check their digits, if only for a while."""

    failed: int
    doubted: int
    seconds: float  # until the last was let in


def show_code(party):
    host = party.host()
    host.act("invite")
    host.act("show-digits")
    return host


def knock(party, typed, name="Боря"):
    guest = party.open("/join")
    guest.type("Ссылка или код", typed)
    guest.type("Ваше имя", name)
    guest.press("Войти")
    return guest


def join_by_digits(servers, guests, seed=0, *, sitting=True):
    """The host closes the dialog after the last yes. Unless `sitting`, guests then leave, which is quick."""
    party = Party(Network(seed, servers=servers))
    network, host = party.network, show_code(party)
    (code,), start = host.texts("join-digits"), network.now
    arrivals = sorted(start + network.rng.uniform(0, _TYPING) for _ in range(guests))
    asking, doubted, accepted, let_in, free_at = [], set(), 0, 0, start
    while (arrivals or asking) and network.now - start < _PATIENCE:
        while arrivals and arrivals[0] <= network.now:
            asking.append(knock(party, code, f"Гость {len(arrivals)}"))
            arrivals.pop(0)
        party.wait(0.25)
        if network.now >= free_at and host.can_press("Пустить"):
            host.press("Пустить")
            accepted, free_at = accepted + 1, network.now + _COMPARING
            if accepted == guests:
                host.press("Закрыть")
        doubted |= {guest for guest in asking if "Проверьте цифры" in guest.text}
        for guest in [guest for guest in asking if guest.route != "/join" or guest.can_press("Войти")]:
            asking.remove(guest)
            let_in += guest.route == host.route
            if not sitting:
                guest.go("/privacy")
    return Joining(guests - let_in, len(doubted), network.now - start)
