"""The ways to get the games: the built folder, tools/serve.py, the wheel, and Wi-Fi."""

import json
import os
import re
import signal
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from urllib.request import urlopen

import pytest

from environment import ROOT
from sitebuild import build

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


@contextmanager
def command_running(*command, **options):
    """Give the address that the command prints; at the end, it must stop cleanly."""
    arguments = [*command, "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            process.send_signal(signal.SIGTERM)
            assert process.wait(60) == 0


def test_the_serve_tool_serves_the_build_from_any_folder(site, tmp_path):
    with command_running(sys.executable, ROOT / "tools" / "serve.py", cwd=tmp_path) as url:
        assert urlopen(url).read() == (site / "index.html").read_bytes()
        assert json.load(urlopen(url + "network.json"))["nostr"] == ["relay"]


def test_the_wheel_gives_a_command_that_needs_no_node_and_no_sources(device, tmp_path):
    offline = ["--no-deps", "--no-index"]
    subprocess.run([*PIP, "wheel", *offline, "--no-build-isolation", "-w", tmp_path, ROOT], check=True)
    [wheel] = tmp_path.glob("*.whl")
    top_level = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {name for name in top_level if not name.endswith(".dist-info")} == {"igroteka"}

    installed = tmp_path / "installed"
    subprocess.run([*PIP, "install", *offline, "--target", installed, wheel], check=True)
    variables = os.environ | {"PYTHONPATH": str(installed), "PATH": ""}
    with command_running(installed / "bin" / "igroteka", cwd=tmp_path, env=variables) as url:
        assert "Игротека" in device(url).title()


def test_the_site_ships_the_licence_of_everything_in_it(site):
    text = (site / "licenses.txt").read_text(encoding="utf-8")
    shipped = json.loads((ROOT / "package.json").read_text())["dependencies"].keys() - {"esbuild"}
    for name in [*shipped, "qrcodegen", "CPython", "Mozilla Public License", "SIL OPEN FONT LICENSE"]:
        assert name in text
    assert "Mozilla Public License" in (site / "igroteka.html").read_text(encoding="utf-8")


def test_a_link_preview_has_a_picture_at_the_public_address(tmp_path):
    page = (build(tmp_path, "https://someone.example/igroteka") / "index.html").read_text(encoding="utf-8")
    assert '<meta property="og:image" content="https://someone.example/igroteka/preview.png">' in page
    assert (tmp_path / "preview.png").read_bytes().startswith(b"\x89PNG")


def test_a_rebuild_removes_its_own_stale_files_and_no_others(tmp_path):
    build(tmp_path, extra={"gone.txt": b"soon"})
    (tmp_path / "CNAME").write_text("games.example")
    build(tmp_path)
    assert not list(tmp_path.glob("static/gone.*"))
    assert (tmp_path / "CNAME").exists()


def test_the_build_does_not_overwrite_another_site(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SystemExit, match="choose another folder"):
        build(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
