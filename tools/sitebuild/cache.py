"""Keeps the result of a slow step until its inputs change."""

import gzip
import hashlib
import lzma
import os
import pickle
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar, cast

from environment import ROOT

CACHE = ROOT / ".cache" / "build"
RECIPE = [
    *sorted(Path(__file__).parent.glob("*.*")),
    ROOT / "package-lock.json",
    ROOT / "requirements-page.txt",
]
_LONGEST_BUILD_SECONDS = 900

T = TypeVar("T")


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:16]


def fingerprint(paths: Iterable[Path]) -> str:
    """Changes with the name or content of any of these files, or of the build's own code."""
    return digest(*(part for path in [*RECIPE, *paths] for part in (bytes(path), path.read_bytes())))


def write(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a running server never sends half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)


@contextmanager
def one_build_at_a_time() -> Iterator[None]:
    """Builds share this cache. SQLite's is the standard library's one file lock that works everywhere."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(CACHE / "lock", timeout=_LONGEST_BUILD_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def cached(name: str, key: str, make: Callable[[], T]) -> T:
    path = CACHE / name
    if path.exists():
        stored_key, value = pickle.loads(path.read_bytes())
        if stored_key == key:
            return cast(T, value)
    value = make()
    write(path, pickle.dumps((key, value)))
    return value


def gzipped(name: str, content: bytes) -> bytes:
    return cached(f"gzip/{name}", digest(content), lambda: gzip.compress(content, mtime=0))


def xz(name: str, content: bytes) -> bytes:
    # Neither bytecode nor WebAssembly is aligned, which `pb` says. The page's decoder checks only CRC32.
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "lc": 4, "pb": 0}]
    key = digest(content, repr(filters).encode())
    return cached(f"xz/{name}", key, lambda: lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters))
