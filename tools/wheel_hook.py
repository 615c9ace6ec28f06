"""Builds the site into the wheel, so that the installed command needs neither Node nor the sources."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))

import environment
import sitebuild


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]  # It is generic only to a type checker.
    def dependencies(self) -> list[str]:
        return [f"{name}=={version}" for name, version in environment.pins("requirements-page.txt").items()]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        environment.install_npm_packages()
        site = sitebuild.build(environment.ROOT / "build" / "site")
        build_data["force_include"][str(site)] = "igroteka/site"
