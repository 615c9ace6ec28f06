"""The seams are typed: mypy refuses each of these calls."""

import subprocess
import sys

from tests.support.device import ROOT

IMPORTS = """
from base.errors import Refused
from base.saves import Format
from net.table.commands import Play
from net.table.events import Hosting
from ui.kit.widgets import button
from ui.play.contract import Act
hosting: Hosting
"""
WRONG = [
    'button("label", "typo")',
    'Play("junk", 0)',
    'Refused("no_such_reason")',
    'Act("junk")',
    'Format[int]("key", str)',
    "hosting.room",
]


def test_mypy_refuses_every_wrong_call(tmp_path):
    source = tmp_path / "wrong.py"
    source.write_text(IMPORTS + "\n".join(WRONG))
    command = [sys.executable, "-m", "mypy", source]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    refused = {
        int(line.split(":")[1]) for line in report.splitlines() if "wrong.py:" in line and "error" in line
    }
    first = IMPORTS.count("\n") + 1
    assert refused == set(range(first, first + len(WRONG))), report
