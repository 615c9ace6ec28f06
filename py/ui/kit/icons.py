"""Line icons on a 24-unit grid, and the shapes that stand in for colours."""

from functools import cache

from ui.core.node import Node, h

_RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z"
_EYE = "M2 12c2.5-4.5 6-7 10-7s7.5 2.5 10 7c-2.5 4.5-6 7-10 7s-7.5-2.5-10-7z"
_SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z"
_MICROPHONE = "M12 3a3 3 0 0 0-3 3v5a3 3 0 0 0 6 0V6a3 3 0 0 0-3-3zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21"
_CAMERA = "M3 7h12v10H3zM15 11l6-3.5v9L15 13"
_PERSON = "M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5zM2.5 20c.5-3.5 3-5.5 6.5-5.5s6 2 6.5 5.5"
_STRUCK = "M4 3l17 18"

_LINES = {
    "back": "M14.5 5l-7 7 7 7",
    "arrow": "M3 12h17M14.5 6.5L20 12l-5.5 5.5",
    "close": "M6 6l12 12M18 6L6 18",
    "check": "M4.5 12.5l5 5 10-11",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "menu": "M4 6.5h16M4 12h16M4 17.5h16",
    "help": _RING + "M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 17v.1",
    "restart": "M5 12a7.5 7.5 0 1 0 2.4-5.5L4.5 9M4.5 4v5h5",
    "exit": "M10 4H5v16h5M15 8l4 4-4 4M19 12H9.5",
    "expand": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "swap": "M4 8h15M15.5 4.5L19 8l-3.5 3.5M20 16H5M8.5 12.5L5 16l3.5 3.5",
    "crown": "M5 19h14l1.5-11-5 4L12 5l-3.5 7-5-4z",
    "settings": "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4z"
    "M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
    "sound": _SPEAKER + "M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
    "muted": _SPEAKER + "M16 9.5l5 5M21 9.5l-5 5",
    "pause": "M8.5 5v14M15.5 5v14",
    "play": "M7 4.5v15L19 12z",
    "eye": _EYE + "M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
    "people": _PERSON + "M16 5.3a3.2 3.2 0 0 1 0 5.8M18 15c2 .8 3.2 2.5 3.5 5",
    "add-friend": _PERSON + "M19 7v6M16 10h6",
    "friend": _PERSON + "M15.5 10.5l2.2 2.2 4-4.7",
    "link": "M10 14l4-4M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5"
    "L6.5 11",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "share": "M12 15V3.5M8 7l4-4 4 4M7 11H5v9.5h14V11h-2",
    "send": "M21 3L3 10.5l7 3.5 3.5 7zM21 3L10 14",
    "download": "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
    "upload": "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
    "edit": "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    "undo": "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
    "redo": "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
    "eraser": "M8.5 20L3 14.5 13.5 4l7 7-9 9zM8 9.5l7 7M11.5 20H20",
    "heart": "M12 20.5C6 16 3 12.7 3 9a4.7 4.7 0 0 1 9-2 4.7 4.7 0 0 1 9 2c0 3.7-3 7-9 11.5z",
    "trash": "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
    "lock": "M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
    "key": "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.3 12.2L20 3.5M16.5 7l3 3",
    "calendar": "M4 5.5h16V20H4zM4 10.5h16M8.5 3v4M15.5 3v4",
    "clock": _RING + "M12 7v5l3.5 2",
    "list": "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.1M4.5 12v.1M4.5 17.5v.1",
    "shuffle": "M3 7h3.5l10 10H21M3 17h3.5l3-3M13.5 10l3-3H21M18.5 4.5L21 7l-2.5 2.5"
    "M18.5 14.5L21 17l-2.5 2.5",
    "bot": "M5 8h14v11H5zM12 8V4.5M9.5 12.5v1.5M14.5 12.5v1.5M2.5 12v3M21.5 12v3",
    "phone": "M7 3h10v18H7zM11 17.5h2",
    "tv": "M3 5h18v12H3zM8 20.5h8",
    "qr": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.1M14 20v.1M17.5 20H20v-2.5",
    "chat": "M4 5h16v11H10l-4.5 4v-4H4z",
    "microphone": _MICROPHONE,
    "microphone-off": _MICROPHONE + _STRUCK,
    "camera": _CAMERA,
    "camera-off": _CAMERA + _STRUCK,
    "bulb": "M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5z",
    "cup": "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1 4.5 3.7 5M16 6h3.5c0 3-1 4.5-3.7 5M12 14v6M8 20h8",
    "warning": "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.1",
    "signal": "M5 19v-3M9.7 19v-6.5M14.3 19V9M19 19V5",
    "infinity": "M12 12c-1.5-2.5-3-4-5.2-4a4 4 0 0 0 0 8c2.2 0 3.7-1.5 5.2-4s3-4 5.2-4a4 4 0 0 1 0 8"
    "c-2.2 0-3.7-1.5-5.2-4z",
}

_SHAPES = {
    "red": "M12 2.5L22.5 21h-21z",
    "blue": "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z",
    "agent": "M12 1l11 11-11 11L1 12z",
    "neutral": "M1.5 9.5h21v5h-21z",
    "assassin": "M5.5 2L12 8.5 18.5 2 22 5.5 15.5 12l6.5 6.5-3.5 3.5-6.5-6.5L5.5 22 2 18.5 8.5 12 2 5.5z",
    "star": "M12 2l3 6.6 7.2.8-5.4 4.9 1.5 7.1L12 17.8l-6.3 3.6 1.5-7.1L1.8 9.4 9 8.6z",
}


@cache
def icon(name: str) -> Node:
    """Decoration only: the control or text around it carries the meaning."""
    selector, path = ("svg.icon", _LINES[name]) if name in _LINES else ("svg.icon.solid", _SHAPES[name])
    return h(selector, h("path", d=path), viewBox="0 0 24 24", aria_hidden=True)
