"""A look at everything that the source defines."""

from importlib import import_module
from pkgutil import walk_packages


def defined_in(*packages):
    """Each module-level value with its name, and the values inside module-level collections."""
    for package in packages:
        for found in walk_packages(import_module(package).__path__, f"{package}."):
            for name, value in vars(import_module(found.name)).items():
                if not name.startswith("__"):
                    yield from ((f"{found.name}.{name}", part) for part in _parts(value))


def _parts(value):
    yield value
    if type(value) in (dict, list, tuple):
        for part in value.items() if isinstance(value, dict) else value:
            yield from _parts(part)
