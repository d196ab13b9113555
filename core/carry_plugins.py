"""The build hook that carries every plugin under plugins/ inside sol's own wheel.

Each is built as the distribution that it is and unpacked, dist-info and all, into
`sol_solitaire/_bundled`, where the ordinary entry-point scan finds it.
"""

import shutil
import tempfile
import tomllib
import zipfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilder


class CarryPlugins(BuildHookInterface[Any]):
    scratch: Path | None = None

    def dependencies(self) -> list[str]:
        projects = (tomllib.loads(path.read_text("utf-8")) for path in self._projects())
        return sorted({need for each in projects for need in each["build-system"]["requires"]})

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
        build_data["force_include"][str(bundled)] = "sol_solitaire/_bundled"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch)

    def _projects(self) -> list[Path]:
        return sorted(Path(self.root).glob("plugins/*/*/pyproject.toml"))
