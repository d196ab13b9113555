"""Where sol keeps things."""

import os
from contextlib import suppress
from pathlib import Path

from sol_solitaire.model.errors import SolError


def data_folder() -> Path:
    """The folder for saves, seeds and plugins' data. It may not exist yet."""
    return _folder("user_data_dir")


def settings_folder() -> Path:
    """The folder for preferences. It may not exist yet."""
    return _folder("user_config_dir")


def _folder(purpose: str) -> Path:
    if home := os.environ.get("SOL_HOME"):
        return Path(home).expanduser()
    import platformdirs

    with suppress(RuntimeError):
        if (path := Path(getattr(platformdirs, purpose)("sol-solitaire", False))).is_absolute():
            return path
    raise SolError("There is no home folder to keep games in. Set SOL_HOME to a folder.")
