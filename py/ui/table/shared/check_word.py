"""The word that a host and a guest compare when joining by digits."""

from net.finding.pairing import check_number
from ui.core.node import Node, h
from ui.core.screen import Context
from ui.core.text import Text

# Each sounds alike in both languages, since the two screens may differ in theirs.
_RUSSIAN = """
атом банан бамбук балет вулкан гараж гитара глобус горилла дельфин доктор дракон жираф зебра кактус
капитан кенгуру кобра комета лампа лимон магнит манго метро музей океан опера панда пингвин пират пицца
планета радио ракета робот салат спорт такси театр теннис тигр томат трактор фонтан футбол шоколад йогурт
юпитер
"""
_ENGLISH = """
atom banana bamboo ballet volcano garage guitar globe gorilla dolphin doctor dragon giraffe zebra cactus
captain kangaroo cobra comet lamp lemon magnet mango metro museum ocean opera panda penguin pirate pizza
planet radio rocket robot salad sport taxi theatre tennis tiger tomato tractor fountain football
chocolate yogurt jupiter
"""
_WORDS = [Text(ru, en) for ru, en in zip(_RUSSIAN.split(), _ENGLISH.split(), strict=True)]


def view(guest_offer: str, host_offer: str, ctx: Context) -> Node:
    """A word and two digits: one of about four thousand."""
    rest, word = divmod(check_number(guest_offer, host_offer), len(_WORDS))
    return h("b.check-word", f"{ctx.say(_WORDS[word]).capitalize()} {10 + rest % 90}", data_check_word=True)
