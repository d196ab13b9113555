"""The save that follows a play, move by move. Only one copy of sol writes to it."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from sol_solitaire.model.errors import SolError
from sol_solitaire.play import Play
from sol_solitaire.storage import files, saves, store
from sol_solitaire.storage.savefile import Save, table_of


class InUseError(SolError):
    """Another copy of sol has the save."""

    def __str__(self) -> str:
        return "Another copy of sol has this game."


class Autosave:
    """One play's file. The system frees its lock however the process ends."""

    def __init__(self, file_name: str, path: Path | None = None) -> None:
        self._file_name = file_name
        self._path = path
        self._lock: FileLock | None = None

    @staticmethod
    def claim(save: Save) -> Autosave | None:
        """The autosave that `save` was read from, if it was from one that can be written.

        Raises InUseError if another copy of sol has it, or has moved on with it.
        """
        path = Path(save.file)
        autosave = Autosave(path.name, path)
        try:
            if path.parent not in map(saves.folder, (saves.UNFINISHED, saves.FINISHED)):
                return None
            autosave._acquire()
        except InUseError:
            raise
        except SolError:
            return None
        with suppress(SolError):
            if saves.read(path) == save:
                return autosave
        autosave.close()
        raise InUseError

    def write(self, play: Play) -> None:
        """Store the play as it now stands. Raises SolError."""
        shelf = saves.FINISHED if play.result else saves.UNFINISHED
        self._acquire()
        self._path = self._path or saves.folder(shelf) / self._file_name
        store.write_toml(self._path, table_of(play))
        self._shelve(shelf)

    def retire(self) -> None:
        """Keep the file as it is, but no longer among the unfinished games."""
        with suppress(SolError):
            self._shelve(saves.FINISHED)
        self.close()

    def holds(self, save: Save) -> bool:
        """Whether `save` was read from this file."""
        return Path(save.file).name == self._file_name

    def close(self) -> None:
        """Let another copy of sol have it."""
        if self._lock:
            if self._path and self._path.parent.name == saves.FINISHED:
                with suppress(OSError):
                    Path(self._lock.lock_file).unlink()
            self._lock.release()
            self._lock = None

    def _shelve(self, shelf: str) -> None:
        place = saves.folder(shelf) / self._file_name
        if self._path and self._path != place:
            with files.trying("write", place):
                place.parent.mkdir(parents=True, exist_ok=True)
                self._path = self._path.replace(place)

    def _acquire(self) -> None:
        if self._lock:
            return
        folder = saves.folder(saves.UNFINISHED)
        with files.trying("write", folder):
            folder.mkdir(parents=True, exist_ok=True)
            lock = FileLock(folder / f".{self._file_name}.lock", blocking=False)
            try:
                lock.acquire()
            except Timeout:
                raise InUseError from None
        self._lock = lock
