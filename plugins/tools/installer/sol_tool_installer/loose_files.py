"""A game's lone Python file, made into a project that an installer takes."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import tomli_w
import webencodings

from sol_solitaire import SolError, __version__, load_game
from sol_solitaire.tools import data_folder, games_in
from sol_tool_installer.base import HOST

_EDITABLE = ("-e", "--editable")


def with_projects_for_files(words: Sequence[str], trial: Path | None) -> list[str]:
    """pip's words, with a project's folder in place of each Python file.

    uv and pipx go back to that folder whenever they reinstall, so it is kept with sol's data,
    unless a folder for a `trial` is given.
    """
    replaced = []
    for before, word in zip(["", *words], words, strict=False):
        if not _is_a_file(word):
            replaced.append(word)
        elif before in _EDITABLE:
            raise SolError(f"A file that you are editing needs no installing. Try: sol play {word}")
        elif before == "--requirements-from-script":
            replaced.append(word)
        else:
            replaced.append(str(_project_for(Path(word), trial or _kept())))
    return replaced


def forget_project(name: str) -> None:
    """Delete the project that was made for a file, if a distribution came from one."""
    with suppress(SolError):
        shutil.rmtree(_kept() / name, ignore_errors=True)


def _kept() -> Path:
    return data_folder() / "installed"


def _is_a_file(word: str) -> bool:
    """A name on PyPI may end in .py too, so one with no folder must be there to count."""
    is_local = "://" not in word and not word.startswith("-")
    return is_local and word.endswith(".py") and (Path(word).name != word or Path(word).is_file())


def _project_for(file: Path, parent: Path) -> Path:
    games = games_in(file)
    for id in games:
        load_game(Path(f"{file}:{id}"))  # A mistake is shown before anything changes.
    name = f"sol-game-{next(iter(games))}"
    module, folder = name.replace("-", "_"), parent.absolute() / name
    try:
        source = webencodings.decode(file.read_bytes(), "utf-8")[0].encode()
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{module}.py").write_bytes(source)
        if (chances := file.with_suffix(".chances.json")).is_file():
            shutil.copy(chances, folder / f"{module}.chances.json")
        if (training := file.with_suffix(".training")).is_dir():
            shutil.copytree(training, folder / f"{module}.training")
        (folder / "pyproject.toml").write_text(_settings(name, module, games, source), "utf-8")
    except OSError as error:
        raise SolError(f"Cannot copy {file} to {folder}: {error.strerror}.") from error
    return folder


def _settings(name: str, module: str, games: dict[str, str], source: bytes) -> str:
    points = {id: f"{module}:{found}" if found else module for id, found in games.items()}
    project = {
        "name": name,
        "version": f"0+{sha256(source).hexdigest()[:8]}",
        "dependencies": [f"{HOST}>={'.'.join(__version__.split('.')[:2])}"],
        "entry-points": {"sol.games": points},
    }
    # The data folder may lie in a repository that ignores it.
    build = {"ignore-vcs": True, "targets": {"wheel": {"include": ["/sol_*"]}}}
    backend = {"requires": ["hatchling>=1.33"], "build-backend": "hatchling.build"}
    return tomli_w.dumps(
        {"build-system": backend, "project": project, "tool": {"hatch": {"build": build}}}
    )
