"""A host's own relays, STUN and TURN: the form, and reading what was typed into it."""

import re
from collections.abc import Callable, Mapping

from base.saves import Format
from net.finding.invitation import MAX_CODE, Invitation
from net.finding.servers import MAX_SERVERS, Servers, Turn, is_address
from ui.core.node import Message, Node
from ui.core.screen import Context
from ui.core.text import Text
from ui.kit.widgets import text_field

OWN_SERVERS = Format[Servers]("table-servers", Servers)

TITLE = Text("Свои серверы", "Your own servers")
ABOUT = Text(
    "Обычно не нужны. Всё, что вы здесь укажете, попадёт в ссылку, включая пароль TURN. "
    "Несколько адресов пишите через пробел.",
    "Rarely needed. All that you enter here goes into the link, the TURN password included. "
    "Separate several addresses with spaces.",
)
BAD_ADDRESS = Text(
    "«{url}» не подходит. Нужен адрес вида {example}", "“{url}” is not valid. It should look like {example}"
)
TOO_MANY = Text("Можно указать не больше {n} адресов.", "No more than {n} addresses.")
NO_LOGIN = Text("Серверу TURN нужны логин и пароль.", "A TURN server needs a username and a password.")
TOO_LONG = Text("Столько адресов не поместится в ссылку.", "That many addresses will not fit into a link.")

_FIELDS = {
    "nostr": (Text("Ретрансляторы Nostr", "Nostr relays"), "wss://relay.example.org"),
    "mqtt": (Text("Брокеры MQTT", "MQTT brokers"), "wss://mqtt.example.org/mqtt"),
    "stun": (Text("Серверы STUN", "STUN servers"), "stun:example.org:3478"),
    "turn": (Text("Серверы TURN", "TURN servers"), "turn:example.org:3478"),
    "username": (Text("Логин TURN", "TURN username"), ""),
    "credential": (Text("Пароль TURN", "TURN password"), ""),
}
_LOGIN_LENGTH = 200
# The page's security policy allows unencrypted sockets to this device alone.
_REACHABLE_RELAY = re.compile(r"wss://|ws://(127\.0\.0\.1|localhost)(:|/|$)")


class Mistyped(Exception):
    def __init__(self, field: str, problem: str) -> None:
        super().__init__(problem)
        self.field, self.problem = field, problem


def as_typed(servers: Servers) -> dict[str, str]:
    turn = servers.turn
    return {
        "nostr": " ".join(servers.nostr),
        "mqtt": " ".join(servers.mqtt),
        "stun": " ".join(servers.stun),
        "turn": " ".join(server.url for server in turn),
        "username": turn[0].username if turn else "",
        "credential": turn[0].credential if turn else "",
    }


def read(typed: Mapping[str, str], ctx: Context) -> Servers:
    """Raises Mistyped."""
    nostr, mqtt, stun, turn = (
        _addresses(field, typed[field], ctx) for field in ("nostr", "mqtt", "stun", "turn")
    )
    login = [typed[field].strip()[:_LOGIN_LENGTH] for field in ("username", "credential")]
    if turn and not all(login):
        raise Mistyped("turn", ctx.say(NO_LOGIN))
    servers = Servers(nostr, mqtt, stun, tuple(Turn(url, *login) for url in turn))
    if len(Invitation("0" * 32, "0" * 32, servers).code) > MAX_CODE:
        raise Mistyped("nostr", ctx.say(TOO_LONG))
    return servers


def _addresses(field: str, text: str, ctx: Context) -> tuple[str, ...]:
    urls = tuple(dict.fromkeys(text.replace(",", " ").split()))
    if len(urls) > MAX_SERVERS:
        raise Mistyped(field, ctx.say(TOO_MANY, n=MAX_SERVERS))
    for url in urls:
        if not _suits(field, url):
            raise Mistyped(field, ctx.say(BAD_ADDRESS, url=url[:60], example=_FIELDS[field][1]))
    return urls


def _suits(field: str, url: str) -> bool:
    if field in ("nostr", "mqtt"):
        return is_address("relay", url) and _REACHABLE_RELAY.match(url) is not None
    return is_address(field, url)


def view(
    typed: Mapping[str, str],
    problems: Mapping[str, str],
    edit: Callable[[str], Callable[[str], Message]],
    ctx: Context,
) -> list[Node]:
    return [
        text_field(
            ctx.say(label),
            typed[field],
            edit(field),
            problem=problems.get(field, ""),
            name=field,
            placeholder=example or None,
            maxlength=MAX_CODE if example else _LOGIN_LENGTH,
            autocapitalize="none",
            spellcheck="false",
        )
        for field, (label, example) in _FIELDS.items()
    ]
