"""Compiles the catalogues for a wheel, an sdist or an editable install."""

from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # The project cannot be imported while it is being built.
        run_path(str(Path(self.root, "tools", "translate", "compiling.py")))["compile_stale"]()
