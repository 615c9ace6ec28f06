"""Make the dictionaries from the packs and from the sources in requirements.txt."""

import argparse

from dictionary import english, russian
from dictionary.sources import ROOT
from engine.words.dictionaries import path

BUILDERS = {"ru": russian.build, "en": english.build}
SIZE_LIMIT = 500_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=BUILDERS, help="only this one")
    chosen = parser.parse_args().language
    for language in [chosen] if chosen else BUILDERS:
        data = BUILDERS[language]()
        if len(data) > SIZE_LIMIT:
            parser.exit(1, f"{path(language)}: {len(data):,} bytes is over the limit of {SIZE_LIMIT:,}.\n")
        (ROOT / path(language)).write_bytes(data)
        print(f"{path(language)}: {len(data):,} bytes")


if __name__ == "__main__":
    main()
