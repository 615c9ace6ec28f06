"""The link to a call in another app, which the host can pin for someone whom nobody can reach."""

import re
from urllib.parse import urlsplit

MAX_LINK = 300

# No login before the host's name, which could pass for one, and nothing that a browser would read as a slash.
_LINK = re.compile(r'https://[\w-]+(\.[\w-]+)+(:\d{1,5})?([/?#][^\s"<>\\]*)?')
_IN_TEXT = re.compile(r"https://\S+", re.IGNORECASE)
_SENTENCE_END = '.,;:!?)»">'


def is_link(link: str) -> bool:
    return len(link) <= MAX_LINK and link.isprintable() and bool(_LINK.fullmatch(link))


def read(typed: str) -> str | None:
    """The link in what was typed or pasted, which may be a whole invitation or lack its scheme."""
    found = _IN_TEXT.search(typed)
    link = "https://" + (found[0][len("https://") :] if found else typed.strip()).rstrip(_SENTENCE_END)
    return link if is_link(link) else None


def site(link: str) -> str:
    return urlsplit(link).netloc
