"""The project or the file that `sol new` writes."""

import builtins
import keyword
import re
import shutil
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import NamedTuple

import sol_solitaire
from sol_solitaire import SolError, tools
from sol_tool_devkit.copying import standalone_source

_LONGEST_ID = 40
_TEMPLATES = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "$kind/module.py": "$module.py",
    "$kind/test.py": "test_$snake.py",
    "publish.yml": ".github/workflows/publish.yml",
    "gitignore": ".gitignore",
}
_FIRST_USES = {
    "game": "sol play $id",
    "command": "sol $id klondike",
    "prompt": "sol play klondike    # and type: $id t3",
    "view": "sol play klondike",
}
_USED_IN_TEMPLATES = {*sol_solitaire.__all__, *tools.__all__, *vars(builtins), "io", "open_prompt"}
_USED_IN_TEMPLATES |= {"sol", "fill", "pile_names", "seat", "capsys", "monkeypatch"}


class Project(NamedTuple):
    """What was written, and how to try it."""

    name: str
    folder: Path
    code: Path
    first_use: str


def write_project(id: str, kind: str, folder: Path | None, original: str | None) -> Project:
    """Write a project of one kind: `game`, `command`, `prompt` or `view`."""
    _check_id(id, kind)
    game = tools.find_game(original) if original else None
    if not (game and game.path and game.id == id):
        _check_is_free(id, kind)
    names = _names(id, kind)
    texts = {target: _template(template, names) for template, target in _TEMPLATES.items()}
    if game:
        texts["$module.py"], function = standalone_source(game, names)
        entry = f"{names['module']}:{function}"
        texts["pyproject.toml"] = _template("pyproject.toml", names | {"entry": entry})
    folder = folder or Path(names["project"])
    try:
        if folder.exists() and any(folder.iterdir()):
            raise SolError(f"{folder} already has files in it, and is left as it is.")
        for target, text in texts.items():
            path = folder / Template(target).substitute(names)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        if game and game.path and game.id == id:
            _copy_measurements(game.path, folder / names["module"])
    except OSError as error:
        raise SolError(f"Cannot write {folder}: {error.strerror}.") from error
    return Project(names["project"], folder, folder / f"{names['module']}.py", names["first_use"])


def _copy_measurements(file: Path, module: Path) -> None:
    """Take along the counts and the training that lie beside a game's file."""
    for suffix, copy in ((".chances.json", shutil.copy), (".training", shutil.copytree)):
        if file.with_suffix(suffix).exists():
            copy(file.with_suffix(suffix), module.with_suffix(suffix))


def write_file(path: Path, original: str | None) -> None:
    """Write a game as one file, whose name gives the id. A copy may keep its original's id."""
    id, game = path.stem.replace("_", "-"), tools.find_game(original) if original else None
    _check_id(id, "game", ".py")
    if not (game and game.id == id):
        _check_is_free(id, "game")
    names = _names(id, "game")
    text = standalone_source(game, names)[0] if game else _template("game/module.py", names)
    try:
        if path.exists():
            raise SolError(f"{path} is there already, and is left as it is.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    except OSError as error:
        raise SolError(f"Cannot write {path}: {error.strerror}.") from error


def _template(name: str, names: dict[str, str]) -> str:
    file = files(__package__) / "templates" / Template(f"{name}.in").substitute(names)
    return Template(file.read_text("utf-8")).substitute(names)


def _check_id(id: str, kind: str, suffix: str = "") -> None:
    is_word = kind == "prompt"
    part = "[a-z]{2,}" if is_word else "[a-z0-9]+"
    if not re.fullmatch(f"{part}(-{part})*", id) or len(id) > _LONGEST_ID:
        tidy = "-".join(re.findall(part, id.lower().replace("'", "")))[:_LONGEST_ID].strip("-")
        made_of = "letters and hyphens" if is_word else "letters, digits and hyphens"
        raise SolError(
            f"An id is {2 if is_word else 1} to {_LONGEST_ID} lower-case {made_of}."
            f" Try: sol new {tidy or f'my-{kind}'}{suffix if kind == 'game' else f' --tool {kind}'}"
        )


def _check_is_free(id: str, kind: str) -> None:
    if kind == "game" and id in tools.game_ids():
        raise SolError(f"There is already a game {id}. Choose another id.")
    if kind != "game" and any(each.name == f"sol-tool-{id}" for each in tools.installed_plugins()):
        raise SolError(f"There is already a tool {id}. Choose another id.")


def _names(id: str, kind: str) -> dict[str, str]:
    snake, sort = id.replace("-", "_"), "game" if kind == "game" else "tool"
    taken = keyword.iskeyword(snake) or snake in _USED_IN_TEMPLATES or snake.startswith("sol_")
    module = f"sol_{sort}_{snake}"
    function = snake if snake.isidentifier() and not taken else f"{sort}_{snake}"
    return {
        "id": id,
        "kind": kind,
        "sort": sort,
        "snake": snake,
        "project": f"sol-{sort}-{id}",
        "module": module,
        "entry": f"{module}:{function}" if kind == "game" else module,
        "group": "sol.games" if kind == "game" else "sol.plugins",
        "function": function,
        "title": id.replace("-", " ").title(),
        "first_use": Template(_FIRST_USES[kind]).substitute(id=id),
        "api": ".".join(sol_solitaire.__version__.split(".")[:2]),
    }
