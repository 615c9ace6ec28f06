"""The built-in packs' files."""

Pack = tuple[tuple[str, int], ...]


def path(pack: str) -> str:
    return f"words/{pack}.tsv"


def read(data: bytes | None) -> Pack:
    """Each word with its level; nothing if what came is no pack, such as a hotel network's login page."""
    try:
        rows = (line.split("\t") for line in (data or b"").decode().splitlines())
        return tuple((word, int(level)) for word, level in rows)
    except ValueError:
        return ()
