"""Install what is missing and run every check. Given pytest arguments, run just those tests."""

import os
import subprocess
import sys

import environment

LINTERS = [
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
]
# A file's tests stay in one process, since they may share pages.
IN_PARALLEL = ["--numprocesses=2", "--dist=loadfile", "--durations=10"]


def passes(command: list[str]) -> bool:
    print(f"\n$ {' '.join(command)}", flush=True)
    variables = os.environ | {"PYTHONPATH": str(environment.ROOT / "py"), "PYTHONUTF8": "1"}
    program = environment.SCRIPTS / command[0]
    return subprocess.run([program, *command[1:]], cwd=environment.ROOT, env=variables).returncode == 0


def main() -> None:
    environment.prepare(environment.TO_CHECK)
    environment.install_chromium()
    if named_tests := sys.argv[1:]:
        sys.exit(not passes(["pytest", *named_tests]))

    from sitebuild import build

    failed = [command for command in LINTERS if not passes(command)]
    build()  # Once, before the test processes ask for it.
    if not passes(["pytest", *IN_PARALLEL]):
        failed.append(["pytest"])
    if failed:
        sys.exit(f"Failed: {', '.join(map(' '.join, failed))}")


if __name__ == "__main__":
    main()
