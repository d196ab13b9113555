"""Recording a person's play move by move, in a save that only one copy of sol writes to."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from sol_solitaire.model.errors import FileError, SolError
from sol_solitaire.play import Play, Result, new_id
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.plugins.registry import is_later_game
from sol_solitaire.rules.game import GameType
from sol_solitaire.rules.options import OptionValue, as_text
from sol_solitaire.storage import files, saves
from sol_solitaire.storage.saves import Save, table_of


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
        files.write_toml(self._path, table_of(play))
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


class Recorder:
    """Looks after one play. If saving fails it says why, once, and tries again at each move."""

    def __init__(self, play: Play, autosave: Autosave | None = None) -> None:
        self.play = play
        self.fault: str | None = None
        """Why the last attempt to save failed."""
        self._autosave = autosave or Autosave(saves.new_file_name(play.game.id))

    @staticmethod
    def of_save(save: Save) -> tuple[Recorder, list[str]]:
        """A recorder for the play in a save, with anything that the player should be told."""
        play, notice = save.restore()
        notices = [notice] if notice else []
        if play.result == "lost":
            play.result = None
        try:
            autosave = Autosave.claim(save)
        except InUseError:
            autosave, play.id = None, new_id()
            notices.append("Another copy of sol has this game, so here you play a copy of it.")
        if autosave and notice:
            # The moves that no longer replay stay in the old file.
            autosave.retire()
            return Recorder(play), notices
        return Recorder(play, autosave), notices

    def save(self) -> list[str]:
        """Store the play. Returns a warning if that newly fails."""
        known = self.fault
        try:
            self._autosave.write(self.play)
            self.fault = None
        except SolError as error:
            self.fault = str(error)
        fresh = self.fault and not known
        return [f"The game is not being saved. {self.fault}"] if fresh else []

    def announce(self) -> None:
        """Tell the observers that the play has started."""
        plugins().tell("sol_play_started", play=self.play)
        self._tidy()

    def end(self, result: Result) -> list[str]:
        """Record how the play ended, unless it was already won. Returns the observers' lines."""
        if self.play.result == "won":
            return []
        self.play.result = result
        return plugins().tell("sol_play_ended", play=self.play)

    def holds(self, save: Save) -> bool:
        """Whether a save is this play's own."""
        return self._autosave.holds(save)

    def close(self, *, for_good: bool = False) -> None:
        """Stop keeping the play. If it is left `for_good`, it is no longer offered."""
        if for_good:
            self._autosave.retire()
        self._autosave.close()

    def _tidy(self) -> None:
        """Stop offering this game's earlier deals that were only looked at."""
        if self.fault:
            return
        for save in saves.unfinished(self.play.game.id, report=lambda fault: None):
            with suppress(InUseError):
                if not save.begun and not self.holds(save) and (idle := Autosave.claim(save)):
                    idle.retire()


def pick_up(
    game: GameType, options: Mapping[str, OptionValue], notices: list[str]
) -> Recorder | None:
    """The game's latest unfinished play that has these options. What to say goes in `notices`."""
    wanted = {name: as_text(value) for name, value in options.items()}
    with suppress(SolError):  # With no home folder, the first save says so.
        for save in saves.unfinished(game.id, report=notices.append):
            if save.from_sol == is_later_game(game) and wanted.items() <= save.options.items():
                try:
                    recorder, said = Recorder.of_save(save)
                except FileError as error:
                    notices.append(str(error))
                    continue
                notices += said or ["Picking up your unfinished deal. n deals a new one."]
                return recorder
    return None
