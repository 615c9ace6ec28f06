"""An iPhone's silent switch mutes Web Audio, unless the page says that it is playing media.

Saying so pauses other apps' music and would end an open microphone, so it is said for one sound at a time.
With a microphone open the switch mutes nothing anyway.
"""

import asyncio

from js import navigator

_microphones: set[object] = set()
_endings: list[asyncio.TimerHandle] = []  # one at most


def exists() -> bool:
    return hasattr(navigator, "audioSession") and navigator.maxTouchPoints > 0


def override(seconds: float) -> None:
    if exists() and not _microphones:
        _obey()
        navigator.audioSession.type = "playback"
        _endings.append(asyncio.get_event_loop().call_later(seconds, _obey))


def note_microphone(owner: object, *, in_use: bool) -> None:
    """Call it before asking for one."""
    if in_use:
        _microphones.add(owner)
        _obey()
    else:
        _microphones.discard(owner)


def _obey() -> None:
    while _endings:
        _endings.pop().cancel()
        navigator.audioSession.type = "auto"
