"""Gathers the parts, names each file by its content, and writes the folder."""

import json
import sys
from pathlib import Path, PurePosixPath

from environment import ROOT
from sitebuild import page
from sitebuild.archives import compile_archives
from sitebuild.bundles import bundle, files_under, runtime
from sitebuild.cache import digest, fingerprint, one_build_at_a_time, write, xz
from sitebuild.licences import is_notice, licences

ASSETS = ROOT / "assets"
# The written associations beside them reach players only through the lexicon.
PACKS = (ROOT / "words" / "en", ROOT / "words" / "ru")
STAMP = ".igroteka-build"


@one_build_at_a_time()
def build(out: Path = ROOT / "dist", public_url: str = "", extra: dict[str, bytes] | None = None) -> Path:
    """Bring `out` up to date. `extra` adds or replaces data files, by their paths in the repository."""
    sources = [ROOT / name for name in ("index.html", "pyscript.toml", "LICENSE")]
    sources += files_under(ROOT / "py", ASSETS, *PACKS)
    stamp = digest(fingerprint(sources).encode(), repr((public_url, extra)).encode())
    if (out / STAMP).exists():
        recorded, *earlier = (out / STAMP).read_text(encoding="utf-8").splitlines()
        if recorded == stamp and all((out / name).exists() for name in earlier):
            return out
    elif (out / "index.html").exists():
        sys.exit(f"{out} holds a page that this build did not write; choose another folder.")
    else:
        earlier = []

    print("Building the site…", file=sys.stderr)
    site = _site_files(public_url, extra or {})
    for name, content in site.items():
        write(out / name, content)
    for name in set(earlier) - set(site):
        (out / name).unlink(missing_ok=True)
    write(out / STAMP, "\n".join([stamp, *site]).encode())
    return out


def _site_files(public_url: str, extra: dict[str, bytes]) -> dict[str, bytes]:
    bundles = bundle()
    scripts = {name: content for name, content in bundles.files.items() if name.endswith(".js")}
    splash = scripts.pop("splash.js")
    style = bundles.files["style.css"]
    fonts = {name: content for name, content in bundles.files.items() if not name.endswith((".js", ".css"))}
    icons = {path.name: path.read_bytes() for path in sorted((ASSETS / "icons").glob("icon*"))}
    archives = compile_archives()
    plain = runtime() | archives.packs | scripts | _data_files() | extra
    files = {
        name: xz(name, content) if name.endswith(".pack") else content for name, content in plain.items()
    }

    named = files | icons | {"style.css": style}
    urls = {name: _hashed_url(name, content) for name, content in named.items()}
    static = {urls[name]: content for name, content in named.items()}
    static |= {f"static/{name}": content for name, content in fonts.items()}

    screens = page.prerender()
    worker = (ASSETS / "js" / "sw.js").read_bytes()
    unnamed = [splash, worker, (ROOT / "index.html").read_bytes(), (ROOT / "pyscript.toml").read_bytes()]
    build_id = digest(*(url.encode() for url in static), *unnamed, repr(page.SITE_POLICY).encode())
    packs = {route: archives.needs.get(module, []) for route, module in screens.modules.items()}
    parts = page.Parts(
        build_id, files, packs, splash.decode(), style.decode(), fonts, icons["icon.svg"], screens
    )
    notices = licences(bundles.packages)
    kept = json.dumps({url: page.integrity(content) for url, content in static.items()}, indent=1)

    # The page and the worker come last, so that they never name a file that is not there yet.
    return static | {
        "preview.png": (ASSETS / "icons" / "preview.png").read_bytes(),
        "network.json": (ASSETS / "network.json").read_bytes(),
        "licenses.txt": notices.encode("utf-8-sig"),  # The mark tells a browser the encoding.
        "manifest.webmanifest": _manifest(urls),
        "igroteka.html": page.single_file(parts, notices),
        "index.html": page.site_page(parts, urls, public_url),
        "sw.js": f'const BUILD = "{build_id}";\nconst FILES = {kept};\n\n'.encode() + worker,
    }


def _data_files() -> dict[str, bytes]:
    paths = (path for path in files_under(*PACKS, ASSETS / "bots") if not is_notice(path))
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


def _hashed_url(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    return f"static/{path.stem}.{digest(content)[:10]}{path.suffix}"


def _manifest(urls: dict[str, str]) -> bytes:
    manifest = json.loads((ASSETS / "manifest.webmanifest").read_text(encoding="utf-8"))
    for icon in manifest["icons"]:
        icon["src"] = urls[PurePosixPath(icon["src"]).name]
    return json.dumps(manifest, ensure_ascii=False, indent=1).encode()
