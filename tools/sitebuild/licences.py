"""The licences of everything that the site ships, as one text."""

import json
import re
from collections.abc import Iterator
from importlib import metadata
from itertools import takewhile
from pathlib import Path

from environment import ROOT, pins

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|credits", re.IGNORECASE)


def licences(npm_packages: list[str]) -> str:
    sections = [
        ("Igroteka", _read(ROOT / "LICENSE")),
        *_data_licences(),
        *map(_npm_licence, npm_packages),
        *map(_python_licence, pins("requirements-page.txt")),
    ]
    return "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}" for title, text in sections) + "\n"


def is_notice(path: Path) -> bool:
    return bool(LICENCE_FILE.search(path.name)) or path.suffix == ".md"


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip()


def _data_licences() -> Iterator[tuple[str, str]]:
    """Notices kept beside the data, and those of the runtime, whose npm package has none."""
    for folder in ("words", "assets/bots"):
        for path in sorted(filter(is_notice, (ROOT / folder).rglob("*.*"))):
            yield path.relative_to(ROOT).as_posix(), _read(path)
    for path in sorted((ROOT / "assets/licenses").glob("*.txt")):
        yield path.stem, _read(path)


def _npm_licence(name: str) -> tuple[str, str]:
    folder = ROOT / "node_modules" / name
    package = json.loads(_read(folder / "package.json"))
    texts = [_read(path) for path in sorted(folder.iterdir()) if LICENCE_FILE.match(path.name)]
    if not texts:  # Then the title names the licence, and the credit is all that there is to add.
        author = package.get("author", "its authors")
        texts = [f"By {author}. https://www.npmjs.com/package/{name}"]
    return f"{name} {package['version']} ({package['license']})", "\n\n".join(texts)


def _python_licence(name: str) -> tuple[str, str]:
    files = metadata.files(name) or []
    texts = [file.read_text("utf-8").strip() for file in files if LICENCE_FILE.match(file.name)]
    if not texts:  # Then it is the comment at the head of the source.
        source = next(file for file in files if file.suffix == ".py").read_text("utf-8")
        texts = [line.lstrip("# ") for line in takewhile(lambda line: line[:1] == "#", source.splitlines())]
    return f"{name} {metadata.version(name)}", "\n".join(texts).strip()
