"""Turns the source tree into the static site."""

from sitebuild.site import build

__all__ = ["build"]
