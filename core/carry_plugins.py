"""The build hook that carries every plugin under plugins/ inside sol's own wheel.

Each is built as the distribution that it is and unpacked, dist-info and all, into
`sol_solitaire/_bundled`, where the ordinary entry-point scan finds it.
"""

import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilder

# It runs apart, so that no other copy of sol or of a game can already have been imported.
_CATALOGUER = """
import importlib, json, pathlib, sys
sys.path[:0] = sys.argv[1:]
from sol_solitaire.rules.about import CATALOGUE, About
folder = pathlib.Path(sys.argv[2])
modules = (importlib.import_module(path.stem) for path in sorted(folder.glob("sol_game_*.py")))
games = {game.id: About.of(game, game.function()) for each in modules for game in each.sol_games()}
(folder / CATALOGUE).write_text(json.dumps(games))
"""


class CarryPlugins(BuildHookInterface[Any]):
    scratch: Path | None = None

    def dependencies(self) -> list[str]:
        projects = (tomllib.loads(path.read_text("utf-8")) for path in self._projects())
        needs = {need for each in projects for need in each["build-system"]["requires"]}
        return sorted({"pluggy", *needs})  # Writing the catalogue imports the games.

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        self.scratch = Path(tempfile.mkdtemp())
        bundled = self.scratch / "bundled"
        for project in self._projects():
            builder = WheelBuilder(str(project.parent))
            for wheel in builder.build(directory=str(self.scratch), versions=["standard"]):
                with zipfile.ZipFile(wheel) as archive:
                    archive.extractall(bundled)
                if not wheel.endswith("-none-any.whl"):
                    build_data.update(pure_python=False, infer_tag=True)
        self._write_catalogue(bundled)
        build_data["force_include"][str(bundled)] = "sol_solitaire/_bundled"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch)

    def _write_catalogue(self, bundled: Path) -> None:
        """With this, `sol list` need import no carried game."""
        script = [
            sys.executable,
            "-B",
            "-c",
            _CATALOGUER,
            str(Path(self.root, "core")),
            str(bundled),
        ]
        subprocess.run(script, check=True)

    def _projects(self) -> list[Path]:
        return sorted(Path(self.root).glob("plugins/*/*/pyproject.toml"))
