"""Install what is missing and run every check. Given pytest arguments, run just those tests."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import environment

WITHOUT_A_BROWSER = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    ["pytest", "tests"],
]
# A file's tests stay in one process, since they may share pages.
IN_BROWSERS = ["pytest", "e2e", "--numprocesses=2", "--dist=loadfile", "--durations=10"]
POLITELY = ["nice"] if shutil.which("nice") else []


def run(command: list[str], *, aside: bool = False) -> "subprocess.CompletedProcess[bytes]":
    """What runs `aside` gives way to other work, and its output is held back."""
    return subprocess.run(
        [*(POLITELY if aside else ()), environment.SCRIPTS / command[0], *command[1:]],
        cwd=environment.ROOT,
        env=os.environ | {"PYTHONPATH": str(environment.ROOT / "py"), "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE if aside else None,
        stderr=subprocess.STDOUT,
    )


def main() -> None:
    environment.prepare(environment.TO_CHECK)
    environment.install_chromium()
    if named_tests := sys.argv[1:]:
        sys.exit(run(["pytest", *named_tests]).returncode)

    from sitebuild import build

    # Browser tests often wait for a real clock, and the other checks take the time that they leave.
    with ThreadPoolExecutor(1) as background:
        others = background.map(lambda command: run(command, aside=True), WITHOUT_A_BROWSER)
        build()  # Once, before the test processes ask for it.
        failed = [IN_BROWSERS] if run(IN_BROWSERS).returncode else []
        for command, result in zip(WITHOUT_A_BROWSER, others, strict=True):
            print(f"\n$ {' '.join(command)}", flush=True)
            sys.stdout.buffer.write(result.stdout)
            failed += [command] if result.returncode else []
    if failed:
        sys.exit(f"Failed: {', '.join(map(' '.join, failed))}")


if __name__ == "__main__":
    main()
