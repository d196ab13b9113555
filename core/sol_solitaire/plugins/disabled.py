"""The plugins that the user has turned off. Scripts heed it, so it is apart from the settings."""

from pathlib import Path
from typing import Any

from sol_solitaire.console import warn
from sol_solitaire.model.errors import FileError, SolError
from sol_solitaire.storage import folders, store


def names() -> frozenset[str]:
    """The disabled names. If they cannot be read, that is said and nothing is disabled."""
    try:
        return frozenset(_listed(store.read_toml(_path())))
    except FileError as error:
        warn(error)
    except SolError:
        pass  # With no home folder there is no list.
    return frozenset()


def change(*, add: set[str], remove: set[str]) -> None:
    """Turn some names off, and others back on."""
    with store.editing(_path()) as table:
        table["disabled"] = sorted((set(_listed(table)) | add) - remove)


def _path() -> Path:
    return folders.settings_folder() / "plugins.toml"


def _listed(table: dict[str, Any]) -> list[str]:
    listed = table.get("disabled", [])
    if not isinstance(listed, list) or not all(isinstance(name, str) for name in listed):
        raise store.damaged(_path(), "disabled is not a list of names")
    return listed
