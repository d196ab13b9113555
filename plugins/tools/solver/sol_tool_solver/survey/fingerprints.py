"""Short digests that change whenever a game's rules do, or whoever plays it."""

import random
import re
import sys
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from sol_solitaire import Game
from sol_solitaire.tools import hint_modules, solver_modules
from sol_tool_solver.dispatch import kernel_is_compiled
from sol_tool_solver.evaluation.strategy import Strategy

_DEALS, _MOVES, _DIGITS = 3, 40, 12
_IMPORT = re.compile(rb"^(?:from|import) +(\w+)", re.MULTILINE)


def of_rules(game: Game) -> str:
    """A digest of a game's source and what that imports, and of some random play."""
    parts = (game.rules, *game.rules.kinds, *game.program.words)
    modules = {game.type.function.__module__, *(type(part).__module__ for part in parts)}
    return _digest([*_sources(_with_imports(modules)), *map(str.encode, _random_play(game))])


def of_player(player: str, strategy: Strategy) -> str:
    """A digest of the source of every plugin that would be asked, and of the game's training."""
    modules = {"hint": hint_modules, "solver": solver_modules}.get(player, lambda: [__name__])()
    sources = (source for module in modules for source in _sources([module]))
    return _digest([*sources, b"kernel" * kernel_is_compiled(), repr(strategy).encode()])


def _random_play(game: Game) -> Iterator[str]:
    for seed in game.type.seeds[:_DEALS]:
        position, dice = game.deal(seed), random.Random(seed)
        for _ in range(_MOVES):
            yield f"{position!r} {(moves := game.moves(position))}"
            if not moves:
                break
            position = game.play(position, moves[int(dice.random() * len(moves))])


def _with_imports(modules: set[str]) -> set[str]:
    """What another package imports in its turn is left out, since a library's have no end."""
    found, waiting = set(modules), list(modules)
    while waiting:
        for source in _sources([waiting.pop()]):
            names = {name.decode() for name in _IMPORT.findall(source)} - found
            found |= names
            waiting += (name for name in names if len(_files(name)) == 1)
    return found


def _sources(modules: Iterable[str]) -> Iterator[bytes]:
    """Those of the whole package of each module."""
    packages = sorted({module.partition(".")[0] for module in modules})
    return (file.read_bytes() for package in packages for file in _files(package))


def _files(package: str) -> list[Path]:
    """None for sol's core and Python's library, whose releases change no rule."""
    name = getattr(sys.modules.get(package), "__file__", None)
    if not name or package == "sol_solitaire" or package in sys.stdlib_module_names:
        return []
    file = Path(name)
    files = sorted(file.parent.rglob("*")) if file.stem == "__init__" else [file]
    return [each for each in files if each.suffix in (".py", ".toml", ".json")]


def _digest(parts: Iterable[bytes]) -> str:
    return sha256(b"\0".join(parts)).hexdigest()[:_DIGITS]
