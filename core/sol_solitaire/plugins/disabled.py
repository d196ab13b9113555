"""The stored list of the plugins that the user has turned off.

It names distributions and entry points. `sol:ID` is sol's own game, and no other with that id.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sol_solitaire.console import warn
from sol_solitaire.model.errors import FileError, SolError
from sol_solitaire.plugins.discovery import Package
from sol_solitaire.plugins.makers import regrouped
from sol_solitaire.storage import files


def read_disabled(packages: Sequence[Package]) -> frozenset[str]:
    """The disabled names. If they cannot be read, that is said and nothing is disabled."""
    try:
        return frozenset(_names_in(files.read_toml(_path()), packages))
    except FileError as error:
        warn(error)
    except SolError:
        pass  # With no home folder there is no list.
    return frozenset()


def change_disabled(packages: Sequence[Package], *, add: set[str], remove: set[str]) -> None:
    """Turn some names off, and others back on."""
    with files.editing(_path()) as table:
        table["disabled"] = sorted((_names_in(table, packages) | add) - remove)
        table["families"] = True


def _path() -> Path:
    # Scripts heed this list, so it is apart from the settings.
    return files.settings_folder() / "plugins.toml"


def _names_in(table: dict[str, Any], packages: Sequence[Package]) -> set[str]:
    names = table.get("disabled", [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise files.damaged(_path(), "disabled is not a list of names")
    if table.get("families"):
        return set(names)
    return {new for name in names for new in regrouped(name, packages)}
