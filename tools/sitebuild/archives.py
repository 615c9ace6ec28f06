"""The Python archives: the app, as much of the standard library as it needs, and what can come later."""

import json
import shutil
import tempfile
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from environment import ROOT, pins
from sitebuild.bundles import run_node
from sitebuild.cache import CACHE, cached, fingerprint


@dataclass(frozen=True)
class Archives:
    packs: dict[str, bytes]  # Bytecode, to be compressed a pack at a time.
    needs: dict[str, list[str]]  # For each module that the first download leaves out, the packs to fetch.


def compile_archives() -> Archives:
    sources = sorted((ROOT / "py").rglob("*.py"))
    return cached("archives", fingerprint(sources), _compile_in_pyodide)


def _compile_in_pyodide() -> Archives:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        only_for_the_build = shutil.ignore_patterns("__pycache__", "prerender.py")
        shutil.copytree(ROOT / "py", folder / "app", ignore=only_for_the_build)
        _copy_libraries(folder / "libraries")
        bytecode = CACHE / "bytecode" / fingerprint([])
        for outdated in set(bytecode.parent.glob("*")) - {bytecode}:
            shutil.rmtree(outdated, ignore_errors=True)
        bytecode.mkdir(parents=True, exist_ok=True)
        run_node("compile.mjs", folder, bytecode)
        packs = {path.name: path.read_bytes() for path in sorted(folder.glob("*.pack"))}
        return Archives(packs, json.loads((folder / "needs.json").read_bytes()))


def _copy_libraries(target: Path) -> None:
    sources = {
        file.as_posix(): file.read_text(encoding="utf-8")
        for name in pins("requirements-page.txt")
        for file in metadata.files(name) or []
        if file.suffix == ".py" and ".." not in file.parts
    }
    for name, source in sources.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_text(source, encoding="utf-8")
