"""Installs what the tools need, and only what is missing. Uses the standard library alone."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20

TO_BUILD = ["requirements-page.txt"]
TO_SERVE = [*TO_BUILD, "requirements-server.txt"]
TO_CHECK = [*TO_SERVE, "requirements-dev.txt"]


def run(*command: str | Path) -> None:
    """Run a set-up command, and stop with a plain message if it fails."""
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit(f"This command failed: {' '.join(map(str, command))}")


def pins(requirements: str) -> dict[str, str]:
    """The name and version on each line of a requirements file."""
    text = (ROOT / requirements).read_text(encoding="utf-8")
    return dict(re.findall(r"^([\w.-]+)==([\w.+!]+)", text, re.MULTILINE))


def prepare(requirement_files: list[str]) -> None:
    """Go on inside .venv, with these requirements and the npm packages installed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Igroteka needs Python 3.11 or newer.")
    if Path(sys.prefix).resolve() != VENV.resolve():
        _restart_in_venv()
    missing = [
        f"{name}=={version}"
        for requirements in requirement_files
        for name, version in pins(requirements).items()
        if _installed_version(name) != version
    ]
    if missing:
        print("Installing Python packages…", file=sys.stderr)
        run(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *missing)
    install_npm_packages()
    sys.path[1:1] = [str(ROOT / "py"), str(ROOT)]


def _restart_in_venv() -> None:
    python = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
    if not (python.exists() and shutil.which("pip", path=SCRIPTS)):
        print("Creating .venv…", file=sys.stderr)
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    command = [str(python), *sys.argv]
    if os.name == "nt":  # Windows has no real exec.
        sys.exit(subprocess.run(command).returncode)
    os.execv(python, command)


def _installed_version(name: str) -> str | None:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return None


def install_npm_packages() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        sys.exit(f"Building Igroteka needs Node.js {OLDEST_NODE} or newer, with npm: https://nodejs.org")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"Building Igroteka needs Node.js {OLDEST_NODE} or newer; this is {version}.")

    package = json.loads((ROOT / "package.json").read_text(encoding="utf-8"))
    wanted = package["dependencies"] | package["devDependencies"]
    if any(_npm_version(name) != pinned for name, pinned in wanted.items()):
        if (ROOT / "node_modules").is_symlink():
            sys.exit("node_modules is a link and lacks a package from package.json: install it there.")
        print("Installing npm packages…", file=sys.stderr)
        run(npm, "ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error")


def _npm_version(name: str) -> str | None:
    description = ROOT / "node_modules" / name / "package.json"
    return json.loads(description.read_text(encoding="utf-8"))["version"] if description.exists() else None


def find_chromium() -> str | None:
    """Chromium from PATH. With None, Playwright uses its own."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def install_chromium() -> None:
    """Make sure of a Chromium: from PATH, else from Debian's packages, else from Playwright."""
    if find_chromium():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        print("Installing Chromium…", file=sys.stderr)
        subprocess.run(["apt-get", "update", "-qq"])
        subprocess.run(["apt-get", "install", "-qq", "--no-install-recommends", "chromium"])
    if not find_chromium():
        run(sys.executable, "-m", "playwright", "install", "chromium")
