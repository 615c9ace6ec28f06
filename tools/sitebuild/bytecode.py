"""Runs inside Pyodide: compiles modules, and finds what each imports."""

import ast
import hashlib
import marshal
import re
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import resolve_name
from pathlib import Path

CACHE = Path("/cache")


@dataclass(frozen=True)
class Compiled:
    is_package: bool
    bytecode: bytes
    eager: list[str]  # What importing the module imports.
    on_demand: list[str]  # What its functions may import.


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def with_parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: length + 1]) for length in range(len(parts))]


def compile_module(path: str, source: bytes, ours: bool) -> Compiled:
    """Our own code keeps its assertions; a library keeps its annotations, which it may read."""
    stored = CACHE / hashlib.sha256(path.encode() + source).hexdigest()
    if not stored.exists():
        tree = ast.parse(source, path)
        found = list(_imports(tree, path.rpartition("/")[0].replace("/", ".")))
        if ours:
            _strip(tree)
            found += [(name, False) for name in _named_codecs(tree)]
        code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if ours else 2)
        eager, on_demand = ([name for name, sure in found if sure == kind] for kind in (True, False))
        draft = stored.with_suffix(".draft")
        draft.write_bytes(marshal.dumps((marshal.dumps(code), eager, on_demand)))
        draft.replace(stored)
    return Compiled(path.endswith("/__init__.py"), *marshal.loads(stored.read_bytes()))


def _imports(node: ast.AST, package: str, eager: bool = True) -> Iterator[tuple[str, bool]]:
    """Each name imported under `node`, and whether that is sure to happen when the module is imported."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, eager) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        source = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{source}.{alias.name}", eager) for alias in node.names)
    elif not isinstance(node, ast.expr):
        optional = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.If | ast.Try)
        for child in ast.iter_child_nodes(node):
            yield from _imports(child, package, eager and not optional)


def _named_codecs(tree: ast.Module) -> list[str]:
    """The modules behind names such as "cp1251", which `bytes.decode` imports with no import statement."""
    constants = (str(node.value) for node in ast.walk(tree) if isinstance(node, ast.Constant))
    names = (name for name in constants if re.fullmatch(r"(cp|koi|utf|iso|mac)[\w-]+", name))
    return [f"encodings.{name.replace('-', '_')}" for name in names]


def _strip(tree: ast.Module) -> None:
    """Drop docstrings, and the annotations of functions. The codec reads those of classes."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            if ast.get_docstring(node) is not None:
                node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
            if isinstance(node, ast.ClassDef):  # or `dataclass` would work one out, slowly
                node.body.insert(0, ast.Expr(ast.Constant(node.name)))
    ast.fix_missing_locations(tree)
