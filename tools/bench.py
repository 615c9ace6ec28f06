"""Run one benchmark from tools/benchmarks/. The last line printed is its figures, as JSON."""

import argparse
import importlib
import json
from pathlib import Path

import environment


def main() -> None:
    modules = (Path(__file__).parent / "benchmarks").glob("[!_]*.py")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=sorted(module.stem for module in modules))
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to the benchmark")
    options = parser.parse_args()
    environment.prepare(environment.TO_CHECK)

    importlib.import_module("benchmarks._bots").install_dictionaries()
    figures = importlib.import_module(f"benchmarks.{options.name}").main(options.arguments)
    print(json.dumps(figures, ensure_ascii=False))


if __name__ == "__main__":
    main()
