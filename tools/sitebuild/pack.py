"""Runs inside Pyodide: compiles the staged app and libraries, and the standard library they can reach."""

# ruff: noqa: E402

import sys

STARTUP_MODULES = set(sys.modules)  # Before this script's own imports.

import _imp
import ast
import hashlib
import marshal
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path

STAGING, CACHE = Path("/staging"), Path("/cache")

# Imported by name or from C, where no import statement shows it.
CODECS = "ascii latin_1 utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le cp437"
MORE_CODECS = "unicode_escape raw_unicode_escape"
ALWAYS = {"random", *(f"encodings.{name}" for name in f"{CODECS} {MORE_CODECS}".split())}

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
# Packs that the page fetches when they are first needed: a module of the app, and what it imports by name.
LAZY = {
    "files.pack": (
        "engine/words/lists/files.py",
        [f"encodings.{name}" for name in ("cp866", "cp1251", "cp1252", "koi8_r", "mac_cyrillic")],
    ),
}
# Modules that hold JavaScript objects, which a memory snapshot cannot.
BROWSER_ONLY = ("js", "pyodide_js", "polyscript", "_pyscript", "pyscript", "main")


@dataclass(frozen=True)
class Compiled:
    bytecode: bytes
    eager: list[str]  # What importing the module imports.
    on_demand: list[str]  # What its functions may import.


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(node: ast.AST, package: str, eager: bool = True) -> Iterator[tuple[str, bool]]:
    """Each name imported under `node`, and whether that is sure to happen when the module is imported."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, eager) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        source = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{source}.{alias.name}", eager) for alias in node.names)
    elif not isinstance(node, ast.expr):
        optional = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.If | ast.Try)
        for child in ast.iter_child_nodes(node):
            yield from imports(child, package, eager and not optional)


def named_codecs(tree: ast.Module) -> list[str]:
    """The modules behind names such as "cp1251", which `bytes.decode` imports with no import statement."""
    constants = (str(node.value) for node in ast.walk(tree) if isinstance(node, ast.Constant))
    names = (name for name in constants if re.fullmatch(r"(cp|koi|utf|iso|mac)[\w-]+", name))
    return [f"encodings.{name.replace('-', '_')}" for name in names]


def strip_signatures(tree: ast.Module) -> None:
    """Drop the annotations of functions. Those of classes stay, since the codec reads them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def compile_module(path: str, source: bytes, ours: bool) -> Compiled:
    """Our own code keeps its assertions; a library keeps its annotations, which it may read."""
    stored = CACHE / hashlib.sha256(path.encode() + source).hexdigest()
    if not stored.exists():
        tree = ast.parse(source, path)
        if ours:
            strip_signatures(tree)
        found = list(imports(tree, path.rpartition("/")[0].replace("/", ".")))
        if ours:
            found += [(name, False) for name in named_codecs(tree)]
        code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if ours else 2)
        header = MAGIC_NUMBER + bytes(12)
        eager, on_demand = ([name for name, sure in found if sure == kind] for kind in (True, False))
        draft = stored.with_suffix(".draft")
        draft.write_bytes(marshal.dumps((header + marshal.dumps(code), eager, on_demand)))
        draft.replace(stored)
    return Compiled(*marshal.loads(stored.read_bytes()))


def compile_app(folder: Path) -> dict[str, Compiled]:
    paths = (path.relative_to(folder).as_posix() for path in folder.rglob("*.py"))
    return {path: compile_module(path, (folder / path).read_bytes(), ours=True) for path in paths}


def with_parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: length + 1]) for length in range(len(parts))]


def likely(names: Iterable[str]) -> list[str]:
    return [name for name in names if NEVER_ON_DEMAND.isdisjoint(with_parents(name))]


def needs(module: Compiled) -> list[str]:
    return [*module.eager, *likely(module.on_demand)]


def reachable(sources: dict[str, bytes], roots: Iterable[str]) -> dict[str, Compiled]:
    """Those of `sources` that importing `roots` may lead to, compiled without docstrings."""
    paths = {module_name(path): path for path in sources}
    kept: dict[str, Compiled] = {}
    wanted = list(roots)
    while wanted:
        for name in with_parents(wanted.pop()):
            if (path := paths.get(name)) and path not in kept:
                kept[path] = compile_module(path, sources[path], ours=False)
                wanted += needs(kept[path])
    return kept


def preload_module(app: dict[str, Compiled], libraries: dict[str, Compiled]) -> Compiled:
    """Imports all that a snapshot can hold: the app but for its browser layer, and what that layer uses."""
    modules = {module_name(path): module for path, module in app.items()}
    pyscript = [module for path, module in libraries.items() if path.startswith("pyscript/")]
    names = {*modules, *(name for module in [*modules.values(), *pyscript] for name in module.eager)}

    def touches_browser(name: str, seen: frozenset[str] = frozenset()) -> bool:
        parents = set(with_parents(name)) - seen
        used = [used for parent in parents & modules.keys() for used in modules[parent].eager]
        is_app_layer = name.startswith("browser.")
        return name.split(".")[0] in BROWSER_ONLY or (
            is_app_layer and any(touches_browser(other, seen | parents) for other in used)
        )

    safe = sorted(name for name in names if not touches_browser(name))
    source = (
        f"for name in {safe!r}:\n"
        "    try: __import__(name)\n"
        "    except ModuleNotFoundError: pass\n"  # `from a import b` names a.b, which may be no module.
        "import gc; gc.collect(); gc.freeze()\n"
    )
    return compile_module("_preload.py", source.encode(), ours=True)


def is_built_in(path: str) -> bool:
    """Whether the interpreter holds its own copy of the module, and never looks for the file."""
    return _imp.is_frozen(module_name(path)) or path.startswith("importlib/_bootstrap")


def write_pack(name: str, modules: dict[str, Compiled]) -> None:
    """An uncompressed zip imports faster, and compresses better as a whole."""
    with zipfile.ZipFile(STAGING / name, "w") as archive:
        for path, module in sorted(modules.items()):
            if not is_built_in(path):
                archive.writestr(zipfile.ZipInfo(path + "c"), module.bytecode)


def main() -> None:
    app = compile_app(STAGING / "app")
    put_off = {path: app.pop(path) for path, _ in LAZY.values()}
    app_imports = [name for module in app.values() for name in (*module.eager, *module.on_demand)]

    folder = STAGING / "libraries"
    library_sources = {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.py")
    }
    libraries = reachable(library_sources, [*app_imports, "pyscript"])
    library_imports = [name for module in libraries.values() for name in needs(module)]

    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        sources = {path: archive.read(path) for path in archive.namelist() if path.endswith(".py")}
    roots = [*likely(STARTUP_MODULES), *ALWAYS, *app_imports, *library_imports]
    stdlib = reachable(sources, roots)
    write_pack("stdlib.pack", stdlib)
    write_pack("app.pack", app | libraries | {"_preload.py": preload_module(app, libraries)})
    for name, (path, by_name) in LAZY.items():
        modules = reachable(sources | library_sources, [*needs(put_off[path]), *by_name])
        missing = {other: module for other, module in modules.items() if other not in stdlib | libraries}
        write_pack(name, missing | {path: put_off[path]})


if __name__ == "__main__":
    main()
