"""Python that the first download leaves out. `LAZY` in tools/sitebuild/pack.py says what each pack holds."""

import sys
from importlib import import_module
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from browser import site
from ui.app import Reply
from ui.core.effects import LoadPack


async def load(effect: LoadPack, reply: Reply) -> None:
    archive = f"/{effect.name}.zip"
    try:
        if archive not in sys.path:
            _install(archive, await site.fetch_asset(effect.name))
    except OSError:
        reply(effect.then(False))
    else:
        reply(effect.then(True))


def _install(archive: str, content: bytes) -> None:
    Path(archive).write_bytes(content)
    sys.path.append(archive)
    with ZipFile(archive) as pack:
        names = set(pack.namelist())
    # A package that came with the first download has to be told where the rest of its modules are.
    for folder in sorted({str(PurePosixPath(name).parent) for name in names} - {"."}):
        if f"{folder}/__init__.pyc" not in names:
            import_module(folder.replace("/", ".")).__path__.append(f"{archive}/{folder}")
