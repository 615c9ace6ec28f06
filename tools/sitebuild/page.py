"""Fills index.html, for the site and for the single file."""

import base64
import hashlib
import html
import json
import mimetypes
import re
import subprocess
import sys
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass

from environment import ROOT
from sitebuild.cache import gzipped

SITE_POLICY = {
    "default-src": "'none'",
    "script-src": "'self' 'wasm-unsafe-eval'",
    # A table's link may name any secure relay.
    "connect-src": "'self' wss: ws://127.0.0.1:* ws://localhost:*",
    "style-src": "'self'",
    "font-src": "'self'",
    "img-src": "'self' data: blob:",
    "media-src": "blob:",
    "manifest-src": "'self'",
    "worker-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
}
SINGLE_FILE_POLICY = SITE_POLICY | {
    "script-src": "blob: data: 'wasm-unsafe-eval'",
    "connect-src": "data:",
    "font-src": "data:",
    "img-src": "data: blob:",
    "manifest-src": "'none'",
    "worker-src": "'none'",
}
MEDIA_TYPES = {"js": "text/javascript", "woff2": "font/woff2"}


@dataclass(frozen=True)
class Screens:
    """The HTML that shows until Python has loaded."""

    home_ru: str
    home_en: str
    invitations: str
    modules: dict[str, str]  # Of every screen, by the first part of its route.


@dataclass(frozen=True)
class Parts:
    """What both kinds of page are made from."""

    build: str
    files: dict[str, bytes]  # What the loader and Python read, by plain name.
    packs: dict[str, list[str]]  # Those that a screen needs, by the first part of its route.
    splash: str
    style: str
    fonts: dict[str, bytes]
    icon: bytes
    screens: Screens


def prerender() -> Screens:
    """In a new process, so that the app's modules are never stale."""
    script = (
        "import json; from ui.prerender import home_html, invitations_html;"
        "from ui.routes import SCREENS;"
        "invitations = invitations_html('ru') + invitations_html('en');"
        "print(json.dumps([home_html('ru'), home_html('en'), invitations, SCREENS]))"
    )
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT / "py", stdout=subprocess.PIPE)
    if result.returncode:
        sys.exit("The build stopped while drawing the first screens.")
    return Screens(*json.loads(result.stdout))


def integrity(content: bytes) -> str:
    return "sha256-" + _base64(hashlib.sha256(content).digest())


def site_page(parts: Parts, urls: Mapping[str, str], public_url: str) -> bytes:
    policy = SITE_POLICY | {"script-src": f"{SITE_POLICY['script-src']} {_allow(parts.splash)}"}
    preview = html.escape(f"{public_url.rstrip('/')}/preview.png" if public_url else "preview.png")
    head = [
        _policy_tag(policy),
        f'<meta property="og:image" content="{preview}">',
        '<meta name="twitter:card" content="summary_large_image">',
        f'<link rel="stylesheet" href="{urls["style.css"]}">',
        f'<link rel="modulepreload" id="loader-source" href="{urls["loader.js"]}">',
        f'<link rel="icon" href="{urls["icon.svg"]}" type="image/svg+xml">',
        f'<link rel="apple-touch-icon" href="{urls["icon-180.png"]}">',
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="license" href="licenses.txt">',
    ]
    files = {
        name: {"url": urls[name], "size": len(content), "weight": len(gzipped(name, content))}
        for name, content in parts.files.items()
    }
    index = {"build": parts.build, "singleFile": False, "files": files, "packs": parts.packs}
    return _fill(
        parts, head, [parts.screens.invitations, _json_tag(index)], interpreter=f"./{urls['interpreter.js']}"
    )


def single_file(parts: Parts, licences: str) -> bytes:
    style = parts.style
    for name, content in parts.fonts.items():
        style = style.replace(f"./{name}", _data_url(name, content))
    interpreter = _data_url("interpreter.js", parts.files["interpreter.js"])
    import_map = json.dumps({"imports": {"./interpreter.js": interpreter}})
    policy = SINGLE_FILE_POLICY | {
        "script-src": f"{SINGLE_FILE_POLICY['script-src']} {_allow(parts.splash)} {_allow(import_map)}",
        "style-src": _allow(style),
    }
    head = [
        _policy_tag(policy),
        f"<style>{style}</style>",
        f'<link rel="icon" href="{_data_url("icon.svg", parts.icon)}">',
        f'<script type="importmap">{import_map}</script>',
    ]
    packed = {name: gzipped(name, content) for name, content in parts.files.items()}
    files = {
        name: {"type": _media_type(name), "size": len(content), "weight": len(packed[name])}
        for name, content in parts.files.items()
    }
    data = [
        _json_tag({"build": parts.build, "singleFile": True, "files": files, "packs": parts.packs}),
        _text_tag("loader-source", parts.files["loader.js"].decode()),
        *(_text_tag(f"file:{name}", _base64(content)) for name, content in packed.items()),
        _text_tag("licenses", licences),
    ]
    return _fill(parts, head, data, interpreter="./interpreter.js")


def _fill(parts: Parts, head: list[str], data: list[str], interpreter: str) -> bytes:
    page = (ROOT / "index.html").read_text(encoding="utf-8")
    page = re.sub(r"<!-- .*? -->\n", "", page)

    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    page = page.replace(
        'config="{}"', f'config="{html.escape(json.dumps(config | {"interpreter": interpreter}))}"'
    )

    english = f'<template id="home-en">{parts.screens.home_en}</template>'
    places = {
        "head": "\n".join(head),
        "home": parts.screens.home_ru,
        "scripts": "\n".join([english, *data, f"<script>{parts.splash}</script>"]),
    }
    place = re.compile(r"<!--build:(\w+)-->.*?<!--/build-->", re.DOTALL)
    return place.sub(lambda match: places[match[1]], page).encode()


def _allow(inline: str) -> str:
    return f"'{integrity(inline.encode())}'"


def _policy_tag(policy: Mapping[str, str]) -> str:
    content = "; ".join(f"{directive} {sources}" for directive, sources in policy.items())
    return f'<meta http-equiv="Content-Security-Policy" content="{content}">'


def _json_tag(index: Mapping[str, object]) -> str:
    return (
        f'<script type="application/json" id="site-files">{json.dumps(index, separators=(",", ":"))}</script>'
    )


def _text_tag(element_id: str, text: str) -> str:
    if re.search(r"</script|<!--", text, re.IGNORECASE):
        raise ValueError(f"{element_id} cannot stand inside a script element")
    return f'<script type="text/plain" id="{element_id}">{text}</script>'


def _media_type(name: str) -> str:
    known = MEDIA_TYPES.get(name.rpartition(".")[2])
    return known or mimetypes.MimeTypes().guess_type(name)[0] or "application/octet-stream"


def _data_url(name: str, content: bytes) -> str:
    return f"data:{_media_type(name)};base64,{_base64(content)}"


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
