"""Seeds stored under a name, each with its game and options."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from sol_solitaire.model.errors import SolError, did_you_mean
from sol_solitaire.plugins.makers import SOL
from sol_solitaire.plugins.registry import is_made_by, maker_of
from sol_solitaire.rules.game import Game, GameType
from sol_solitaire.rules.options import as_text
from sol_solitaire.storage import files
from sol_solitaire.storage.names import checked_name, name_key
from sol_solitaire.text.plain import quoted

_RANDOM_SEEDS = 10**9


class StoredSeed(NamedTuple):
    """A deal that has a name."""

    name: str
    game: str
    seed: int
    options: dict[str, str]
    maker: str
    """Whose game it is, or nothing if the file does not say."""


def random_seed(game: GameType) -> int:
    """A seed of at most nine digits, where the game has such."""
    short = range(game.seeds.start, min(game.seeds.stop, _RANDOM_SEEDS), game.seeds.step)
    seeds = short or game.seeds
    return seeds[int.from_bytes(os.urandom(8)) % len(seeds)]


def named() -> list[StoredSeed]:
    """Every stored seed, oldest first."""
    return _read(files.read_toml(_path()))


def find(name: str) -> StoredSeed:
    """The seed that has a name."""
    return _find(named(), name)


def is_stored(name: str) -> bool:
    """Whether a seed has that name."""
    return any(name_key(stored.name) == name_key(name) for stored in named())


def add(name: str, game: Game, seed: int) -> StoredSeed:
    """Store a deal. A name that stands for another deal is never taken from it."""
    new = StoredSeed(checked_name(name), game.id, seed, game.options, maker_of(game.type))
    if new.name.isdigit():
        raise SolError("A seed's name cannot be all digits: it would be taken for a seed.")
    with files.editing(_path()) as table:
        for old in _read(table):
            if name_key(old.name) != name_key(new.name):
                continue
            # A game may have gained options since the seed was stored.
            same = (old.game, old.seed) == (game.id, seed) and is_made_by(game.type, old.maker)
            if same and game.type(**old.options).options == new.options:
                return old
            raise SolError(
                f"{quoted(old.name)} is already {old.game}, deal {old.seed}."
                " Choose another name, or free it with sol seeds remove."
            )
        entry = {"game": new.game, "maker": new.maker, "seed": new.seed, "options": new.options}
        table.setdefault("seeds", {})[new.name] = entry
    return new


def remove(name: str) -> StoredSeed:
    """Forget a name."""
    with files.editing(_path()) as table:
        old = _find(_read(table), name)
        del table["seeds"][old.name]
    return old


def _path() -> Path:
    return files.data_folder() / "seeds.toml"


def _find(seeds: list[StoredSeed], name: str) -> StoredSeed:
    for stored in seeds:
        if name_key(stored.name) == name_key(name):
            return stored
    advice = did_you_mean(name, [stored.name for stored in seeds]) or " sol seeds lists them."
    raise SolError(f"No seed is stored as {quoted(name)}.{advice}")


def _read(table: dict[str, Any]) -> list[StoredSeed]:
    try:
        seeds = [
            StoredSeed(
                name,
                entry["game"],
                entry["seed"],
                {key: as_text(value) for key, value in entry.get("options", {}).items()},
                str(entry.get("maker", SOL if entry.get("from_sol") is True else "")),
            )
            for name, entry in table.get("seeds", {}).items()
        ]
        if all(isinstance(each.game, str) and type(each.seed) is int for each in seeds):
            return seeds
    except (AttributeError, KeyError, TypeError):
        pass
    raise files.damaged(_path(), "each seed needs a game and a whole number")
