"""Imports modules from packs of bytecode, which tools/sitebuild/pack.py writes and the page fetches.

This module alone comes with the standard library, so it may import nothing of ours.
"""

import dataclasses
import marshal
import sys
from binascii import crc32
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any


class NotHere(BaseException):
    """An import needs a pack that has yet to be fetched. Whoever runs the code fetches it, and tries again.

    It is no `Exception`, so that nothing on the way can take it for a bug, or for a broken save.
    """

    def __init__(self, pack: str) -> None:
        super().__init__(pack)
        self.pack = pack


class Packs:
    """A finder and loader for `sys.meta_path`."""

    def __init__(self) -> None:
        self.needs: dict[str, tuple[str, ...]] = {}  # by pack, all that it imports from, and itself
        self.installed: set[str] = set()
        self._homes: dict[str, str] = {}  # the pack of each module of ours
        self._modules: dict[str, tuple[bool, bytes]] = {}
        self._methods: dict[str, dict[int, CodeType]] = {}  # by module, and the checksum of their source

    def start(self, first_pack: bytes) -> None:
        self.needs, self._homes, self._modules = marshal.loads(first_pack)
        sys.meta_path.insert(0, self)
        # Compiling the methods that `dataclass` writes is most of an import, so the build has done that.
        vars(dataclasses)["exec"] = self.define_methods

    @property
    def usual(self) -> list[str]:
        """All but the readers of files, which are large, and which few players need."""
        return [pack for pack in self.needs if pack != "files.pack"]

    def missing(self, *packs: str) -> list[str]:
        """What has to be installed, all at once, before these can be used."""
        return sorted({needed for pack in packs for needed in self.needs[pack]} - self.installed)

    def install(self, pack: str, content: bytes) -> None:
        self._modules |= marshal.loads(content)
        self.installed.add(pack)

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        if name in self._modules:
            loader: Any = self
            return ModuleSpec(name, loader, is_package=self._modules[name][0])
        if name in self._homes:
            raise NotHere(self._homes[name])
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        code, methods = marshal.loads(self._modules[module.__name__][1])
        self._methods[module.__name__] = methods
        exec(code, vars(module))

    def define_methods(self, source: str, module: dict[str, Any], namespace: dict[str, Any]) -> None:
        compiled = self._methods.get(module.get("__name__", ""), {})
        exec(compiled.get(crc32(source.encode()), source), module, namespace)


PACKS = Packs()
