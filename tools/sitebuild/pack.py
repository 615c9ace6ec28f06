"""Runs inside Pyodide: sorts the app, its libraries and the standard modules that they reach into packs."""

# ruff: noqa: E402

import sys

STARTUP_MODULES = set(sys.modules)  # Before this script's own imports.

import _imp
import dataclasses
import json
import marshal
import re
import zipfile
from binascii import crc32
from collections import defaultdict
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from typing import Any

from sitebuild.bytecode import Compiled, compile_module, module_name, with_parents

STAGING = Path("/staging")

# Imported by name or from C, where no import statement shows it.
CODECS = "ascii latin_1 utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le cp437"
MORE_CODECS = "unicode_escape raw_unicode_escape"
ALWAYS = {"random", *(f"encodings.{name}" for name in f"{CODECS} {MORE_CODECS}".split())}
IMPORTED_FIRST = r"encodings|_pyodide|pyodide(?!\.common)"  # the rest of a start follows from these
FROM_C = {"decimal": ["numbers"]}

# The standard library mentions these inside functions that a game never calls: self-tests, command lines,
# debuggers, networking. One is still kept if the app imports it, or a kept module does so at its top level.
NEVER_ON_DEMAND = frozenset(
    """_ast_unparse _py_abc _pydatetime _pydecimal _pyio _pylong _pyrepl _threading_local argparse bz2
    asyncio.windows_events asyncio.windows_utils encodings._win_cp_codecs pyodide._nodesock_transport
    compression.zstd concurrent.futures.interpreter concurrent.futures.process concurrent.futures.thread
    ctypes difflib doctest email ftplib getopt http importlib.metadata importlib.readers importlib.resources
    lzma multiprocessing optparse pdb pickle plistlib py_compile pydoc rlcompleter ssl statistics tarfile
    test tracemalloc unittest urllib.request webbrowser xml""".split()  # noqa: SIM905
)
# Every start imports these, for what a page cannot do: sockets, processes, installing packages, a colour
# terminal. Each stands in with what its importers touch.
STAND_INS = {
    "socket.py": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess.py": "PIPE = -1",
    **{f"asyncio/{name}.py": "__all__ = ()" for name in ("base_events", "graph", "streams", "subprocess")},
    "asyncio/unix_events.py": """__all__ = ()
from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy""",
    "pyodide/_package_loader.py": """from pyodide_js import loadedPackages  # a snapshot expects it
SITE_PACKAGES = DSO_DIR = object()
def init_loaded_packages(): pass""",
    "_colorize.py": """class _Plain:
    traceback = property(lambda self: self)
    def __getattr__(self, _style): return ''
def get_theme(**_): return _Plain()
def can_colorize(**_): return False""",
}
# Modules that hold JavaScript objects, which a memory snapshot cannot.
BROWSER_ONLY = ("js", "pyodide_js", "main")

# `app` has what the home screen imports. Of the rest, each game has two packs, and the first match here
# says where any other module goes.
FIRST = ("main", "browser.device", "ui.pages.home")
HOMES = {
    r"engine\.words\.lists\.files": "files",
    r"(engine|bots|ui)\.daily": "daily",
    r"ui\.pages": "pages",
    r"net|(ui|browser)\.(table|media|friends)": "table",
    r"\w+": "room",
}
# What the readers of files import by name.
FILE_CODECS = [f"encodings.{name}" for name in ("cp866", "cp1251", "cp1252", "koi8_r", "mac_cyrillic")]
# These load the packs, so they come with the standard library.
LOADER = ("base", "base.packs")

Modules = dict[str, Compiled]


def likely(names: Iterable[str]) -> list[str]:
    return [name for name in names if NEVER_ON_DEMAND.isdisjoint(with_parents(name))]


def reachable(sources: dict[str, bytes], roots: Iterable[str]) -> Modules:
    """Those of `sources` that importing `roots` may lead to, compiled without docstrings."""
    paths = {module_name(path): path for path in sources}
    kept: Modules = {}
    wanted = list(roots)
    while wanted:
        for name in with_parents(wanted.pop()):
            if (path := paths.get(name)) and name not in kept:
                kept[name] = compile_module(path, sources[path], ours=False)
                wanted += [*kept[name].eager, *likely(kept[name].on_demand), *FROM_C.get(name, [])]
    return kept


def imported_by(roots: Iterable[str], modules: Modules) -> set[str]:
    """`roots`, and all that is sure to be imported with them."""
    found: set[str] = set()
    wanted = list(roots)
    while wanted:
        for name in set(with_parents(wanted.pop())) - found:
            found.add(name)
            wanted += modules[name].eager if name in modules else []
    return found


def homes_of(app: Modules) -> dict[str, str]:
    games = [match[1] for name in app if (match := re.fullmatch(r"ui\.games\.(\w+)\.box", name))]
    first = imported_by([*FIRST, *(f"ui.games.{game}.box" for game in games)], app)
    homes = {rf"engine\.{game}": f"{game}-rules" for game in games}
    homes |= {rf"(bots|ui\.games|browser)\.{game}": game for game in games} | HOMES

    def home(name: str) -> str:
        return next(pack for pattern, pack in homes.items() if re.match(rf"({pattern})\b", name))

    return {name: f"{'app' if name in first else home(name)}.pack" for name in app}


def needs_of(homes: dict[str, str], app: Modules) -> dict[str, tuple[str, ...]]:
    """For each later pack, itself and the others that it imports from, however indirectly."""

    def closed(packs: set[str]) -> set[str]:
        used = imported_by((name for name, home in homes.items() if home in packs), app)
        more = packs | {homes[name] for name in used & homes.keys()}
        return packs if more == packs else closed(more)

    later = sorted(set(homes.values()) - {"app.pack"})
    return {pack: tuple(sorted(closed({pack, "room.pack"}) - {"app.pack"})) for pack in later}


def preloadable(app: Modules, libraries: Modules) -> list[str]:
    """All that a snapshot can hold: the app but for what touches JavaScript, and what that part uses."""
    names = imported_by(app, app) & (app | libraries).keys()
    return sorted(name for name in names if imported_by([name], app).isdisjoint(BROWSER_ONLY))


def dataclass_methods(names: list[str]) -> dict[str, dict[int, CodeType]]:
    """By module, the code that `dataclass` writes when it is imported, by the checksum of its source."""
    methods: dict[str, dict[int, CodeType]] = defaultdict(dict)

    def record(source: str, module: dict[str, Any], namespace: dict[str, Any]) -> None:
        code = methods[module["__name__"]][crc32(source.encode())] = compile(source, "<string>", "exec")
        exec(code, module, namespace)

    vars(dataclasses)["exec"] = record
    sys.path[:0] = [str(STAGING / "app"), str(STAGING / "libraries")]
    sys.dont_write_bytecode = True
    for name in names:
        __import__(name)
    return methods


def write_stdlib(modules: Modules) -> None:
    """An uncompressed zip imports faster, and compresses better as a whole."""
    with zipfile.ZipFile(STAGING / "stdlib.pack", "w") as archive:
        for name, module in sorted(modules.items()):
            path = name.replace(".", "/") + ("/__init__.pyc" if module.is_package else ".pyc")
            archive.writestr(zipfile.ZipInfo(path), MAGIC_NUMBER + bytes(12) + module.bytecode)


def is_built_in(name: str) -> bool:
    """Whether the interpreter holds its own copy of the module, and never looks for the file."""
    return _imp.is_frozen(name) or name.startswith("importlib._bootstrap")


def read_sources(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(folder.rglob("*.py"))}


def main() -> None:
    ours = read_sources(STAGING / "app")
    app = {module_name(path): compile_module(path, source, ours=True) for path, source in ours.items()}
    homes = homes_of(app)
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        sources = {path: archive.read(path) for path in archive.namelist() if path.endswith(".py")}
    sources |= read_sources(STAGING / "libraries") | {path: code.encode() for path, code in STAND_INS.items()}

    def libraries_for(modules: Iterable[str], *more: str) -> Modules:
        used = (name for module in modules for name in (*app[module].eager, *app[module].on_demand))
        found = reachable(sources, [*used, *more])
        return {name: module for name, module in found.items() if not is_built_in(name)}

    first = [name for name in likely(STARTUP_MODULES) if is_built_in(name) or re.match(IMPORTED_FIRST, name)]
    stdlib = libraries_for(LOADER, *first, *ALWAYS) | {name: app[name] for name in LOADER}
    write_stdlib(stdlib)

    # A library goes into the earliest pack that reaches it. Every later pack needs the room's.
    usual = {name: module for name, module in app.items() if homes[name] != "files.pack"}
    libraries = {
        "app.pack": libraries_for((name for name in app if homes[name] == "app.pack"), *FIRST),
        "room.pack": libraries_for(usual),
        "files.pack": libraries_for(app, *FILE_CODECS),
    }
    preloaded = preloadable(usual, libraries["app.pack"] | libraries["room.pack"] | stdlib)
    preload = f"for name in {preloaded!r}: __import__(name)\nimport gc; gc.collect(); gc.freeze()"
    libraries["room.pack"]["_preload"] = compile_module("_preload.py", preload.encode(), ours=True)

    methods, taken = dataclass_methods(preloaded), set(stdlib)
    packs: dict[str, dict[str, tuple[bool, bytes]]] = defaultdict(dict)
    placed = [(pack, *each) for pack, modules in libraries.items() for each in sorted(modules.items())]
    for pack, name, module in [*((homes[name], name, module) for name, module in app.items()), *placed]:
        if name not in taken:
            taken.add(name)
            code = marshal.loads(module.bytecode)
            packs[pack][name] = module.is_package, marshal.dumps((code, methods[name]))

    needs, later = needs_of(homes, app), {name: pack for name, pack in homes.items() if pack != "app.pack"}
    (STAGING / "app.pack").write_bytes(marshal.dumps((needs, later, packs.pop("app.pack"))))
    for pack, modules in packs.items():
        (STAGING / pack).write_bytes(marshal.dumps(modules))
    (STAGING / "needs.json").write_text(json.dumps({name: needs[pack] for name, pack in later.items()}))


if __name__ == "__main__":
    main()
