"""Links come back from messengers and sentences with things stuck to their ends."""

import re

_PUNCTUATION = " \u00a0\n.,;:!?)]>/»›“”‘’`\"'…*"
_ESCAPED = ["%" + sign.encode().hex("%").upper() for sign in _PUNCTUATION]
_ENDINGS = (*_PUNCTUATION, *_ESCAPED, *map(str.lower, _ESCAPED))


def trimmed(link: str) -> str:
    """Without a query or closing punctuation, percent-encoded or not. Give it the part after the `#`.

    >>> trimmed("tv/?from=chat"), trimmed("tv%20"), trimmed("Anna%20K%C2%BB,")
    ('tv', 'tv', 'Anna%20K')
    """
    link = re.split(r"[?&#]", link, maxsplit=1)[0]
    while ending := next(filter(link.endswith, _ENDINGS), ""):
        link = link.removesuffix(ending)
    return link
