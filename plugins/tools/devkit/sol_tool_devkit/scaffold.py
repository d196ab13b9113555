"""The project that `sol new` writes."""

import keyword
import re
from importlib.resources import files
from pathlib import Path
from string import Template

import sol_solitaire
from sol_solitaire import SolError
from sol_solitaire.tools import game_ids

_LONGEST_ID = 40
_TEMPLATES = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "game.py": "sol_game_${snake}.py",
    "test.py": "test_${snake}.py",
    "publish.yml": ".github/workflows/publish.yml",
    "gitignore": ".gitignore",
}


def write_project(id: str, folder: Path | None) -> tuple[Path, str]:
    """Write it, and give its folder and the name of the file with the rules."""
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id) or len(id) > _LONGEST_ID:
        tidy = "-".join(re.findall("[a-z0-9]+", id.lower().replace("'", "")))[:_LONGEST_ID]
        raise SolError(
            f"A game's id is up to {_LONGEST_ID} lower-case letters, digits and hyphens."
            f" Try: sol new {tidy.strip('-') or 'my-game'}"
        )
    if id in game_ids():
        raise SolError(f"There is already a game {id}. Choose another id.")
    folder, names = folder or Path(f"sol-game-{id}"), _names(id)
    try:
        if folder.exists() and any(folder.iterdir()):
            raise SolError(f"{folder} already has files in it, and is left as it is.")
        for template, target in _TEMPLATES.items():
            text = files(__package__).joinpath("templates", f"{template}.in").read_text("utf-8")
            path = folder / Template(target).substitute(names)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(Template(text).substitute(names), "utf-8")
    except OSError as error:
        raise SolError(f"Cannot write {folder}: {error.strerror}.") from error
    return folder, f"sol_game_{names['snake']}.py"


def _names(id: str) -> dict[str, str]:
    snake = id.replace("-", "_")
    taken = keyword.iskeyword(snake) or snake in (*sol_solitaire.__all__, "list", "sol_games")
    return {
        "id": id,
        "snake": snake,
        "function": snake if snake.isidentifier() and not taken else f"game_{snake}",
        "title": id.replace("-", " ").title(),
        "api": ".".join(sol_solitaire.__version__.split(".")[:2]),
    }
