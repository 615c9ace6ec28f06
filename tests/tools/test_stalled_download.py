import json
import subprocess
from pathlib import Path

from tests.support.device import ROOT


def test_a_download_that_falls_silent_fails_and_a_slow_one_does_not():
    script = Path(__file__).with_name("stalled_download.mjs")
    printed = subprocess.check_output(["node", script], cwd=ROOT, timeout=60)
    assert json.loads(printed) == {"unanswered": "DownloadError", "stalled": "DownloadError", "slow": 3}
