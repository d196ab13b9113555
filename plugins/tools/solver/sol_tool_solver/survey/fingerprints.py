"""Short digests that change whenever a game's rules do, or whoever plays it."""

import random
import sys
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from sol_solitaire import Game
from sol_solitaire.tools import hint_modules, solver_modules
from sol_tool_solver.dispatch import kernel_is_compiled

_DEALS, _MOVES, _DIGITS = 3, 40, 12


def of_rules(game: Game) -> str:
    """It covers the game's source, and some random play for whatever that takes from elsewhere."""
    parts = (game.rules, *game.rules.kinds, *game.program.words)
    modules = {game.type.function.__module__, *(type(part).__module__ for part in parts)}
    return _digest([*_sources(modules), *map(str.encode, _random_play(game))])


def of_player(player: str) -> str:
    """It covers the source of every plugin that would be asked, in the order of asking."""
    modules = hint_modules() if player == "hint" else solver_modules()
    sources = (source for module in modules for source in _sources([module]))
    return _digest([*sources, b"kernel" * kernel_is_compiled()])


def _random_play(game: Game) -> Iterator[str]:
    for seed in game.type.seeds[:_DEALS]:
        position, dice = game.deal(seed), random.Random(seed)
        for _ in range(_MOVES):
            yield f"{position} {(moves := game.moves(position))}"
            if not moves:
                break
            position = game.play(position, moves[int(dice.random() * len(moves))])


def _sources(modules: Iterable[str]) -> Iterator[bytes]:
    """Those of the whole package of each module, other than sol's own core."""
    packages = {module.partition(".")[0] for module in modules}
    for package in sorted(packages - {"sol_solitaire"}):
        if name := getattr(sys.modules.get(package), "__file__", None):
            file = Path(name)
            files = sorted(file.parent.rglob("*")) if file.stem == "__init__" else [file]
            yield from (each.read_bytes() for each in files if each.suffix in (".py", ".toml"))


def _digest(parts: Iterable[bytes]) -> str:
    return sha256(b"\0".join(parts)).hexdigest()[:_DIGITS]
