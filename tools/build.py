"""Write the site to dist/."""

import argparse
from pathlib import Path

import environment


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=environment.ROOT / "dist", help="another folder to write")
    parser.add_argument("--url", default="", help="the site's public address, for link previews")
    arguments = parser.parse_args()
    environment.prepare(environment.TO_BUILD)

    from sitebuild import build

    print(f"The site is in {build(arguments.out, arguments.url)}")


if __name__ == "__main__":
    main()
