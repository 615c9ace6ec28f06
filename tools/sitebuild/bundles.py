"""The page's JavaScript, CSS and fonts, bundled by bundle.mjs, and the runtime."""

import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from environment import ROOT
from sitebuild.cache import cached, fingerprint


@dataclass(frozen=True)
class Bundles:
    files: dict[str, bytes]
    packages: list[str]  # The npm packages that went into them.


def run_node(script: str, *arguments: str | Path) -> str:
    command = ["node", Path(__file__).parent / script, *arguments]
    result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
    if result.returncode:
        sys.exit(f"The build stopped in {script}.")
    return result.stdout


def files_under(*folders: Path) -> list[Path]:
    found = (path for folder in folders for path in folder.rglob("[!.]*"))
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts)


def bundle() -> Bundles:
    sources = files_under(*(ROOT / "assets" / folder for folder in ("js", "css", "icons")))
    return cached("bundles", fingerprint(sources), _run_esbuild)


def _run_esbuild() -> Bundles:
    with tempfile.TemporaryDirectory() as folder:
        packages = json.loads(run_node("bundle.mjs", folder))
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_under(Path(folder))}
    return Bundles(files, packages)


def runtime() -> dict[str, bytes]:
    """Emscripten's module is named .js, since some hosts do not know that .mjs is JavaScript."""

    def trim() -> dict[str, bytes]:
        with tempfile.TemporaryDirectory() as folder:
            run_node("runtime.mjs", folder)
            return {path.name: path.read_bytes() for path in files_under(Path(folder))}

    return cached("runtime", fingerprint([]), trim)
