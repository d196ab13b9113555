"""The hooks that build sol's own distribution: its carried plugins, and its page on PyPI."""

import os
import re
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
from hatchling.metadata.plugin.interface import MetadataHookInterface

# It runs apart, so that no other copy of sol or of a game can already have been imported.
_CATALOGUER = """
import importlib.metadata, json, pathlib, sys
sys.path[:0] = sys.argv[1:]
from sol_solitaire.rules.about import CATALOGUE, About
folder = pathlib.Path(sys.argv[2])
carried = importlib.metadata.distributions(path=[str(folder)])
points = (point for each in carried for point in each.entry_points.select(group="sol.games"))
loaded = sorted((point.load() for point in points), key=lambda game: game.id)
games = {game.id: About.of(game.type, game.rules, game) for game in (each() for each in loaded)}
(folder / CATALOGUE).write_text(json.dumps(games))
"""
_GITHUB = re.compile(r"https://github\.com/([\w-]+/[\w.-]+?)(?:\.git)?/?")
# Code is matched first, so that what only looks like a link there is passed over.
_CODE_OR_RELATIVE_LINK = re.compile(
    r"(?s)```.*?```|`[^`]*`|(?P<label>!?\[[^\]]*\])\((?!\w+:|#)(?P<path>[^)]+)\)"
)


class CarryPlugins(BuildHookInterface[Any]):
    """Carries every plugin in plugins/ and contrib_games/ inside sol's own wheel.

    Each is built as the distribution that it is and unpacked, dist-info and all, into
    `sol_solitaire/_bundled`, where the ordinary entry-point scan finds it.
    """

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
        places = ("plugins/*/*/pyproject.toml", "contrib_games/*/pyproject.toml")
        return sorted(path for place in places for path in Path(self.root).glob(place))


class LinkReadme(MetadataHookInterface):
    """Points the README at the release's tag in SOL_REPOSITORY, since PyPI has none of its files.

    hatch-fancy-pypi-readme would need the address written in pyproject.toml.
    """

    def update(self, metadata: dict[str, Any]) -> None:
        if "readme" in metadata:  # This is an sdist, which already has its description.
            return
        text = Path(self.root, "README.md").read_text("utf-8")
        urls = {}
        if address := os.environ.get("SOL_REPOSITORY"):
            if not (found := _GITHUB.fullmatch(address)):
                raise ValueError(f"SOL_REPOSITORY is {address}, not https://github.com/OWNER/NAME.")
            text = with_absolute_links(text, found[1], f"v{metadata['version']}")
            urls["Source"] = f"https://github.com/{found[1]}"
        metadata.update(readme={"content-type": "text/markdown", "text": text}, urls=urls)


def with_absolute_links(markdown: str, repository: str, tag: str) -> str:
    pages = f"https://github.com/{repository}/blob/{tag}"
    pictures = f"https://raw.githubusercontent.com/{repository}/{tag}"

    def absolute(match: re.Match[str]) -> str:
        if not (label := match["label"]):
            return match[0]
        return f"{label}({pictures if label.startswith('!') else pages}/{match['path']})"

    return _CODE_OR_RELATIVE_LINK.sub(absolute, markdown)
