"""Recording a person's play move by move, in a save that only one copy of sol writes to."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from sol_solitaire.model.errors import FileError, SolError
from sol_solitaire.play import Play, Result, id_of_copy
from sol_solitaire.plugins.manager import plugins
from sol_solitaire.storage import atomic, files, saves
from sol_solitaire.storage.saves import Save, table_of
from sol_solitaire.storage.search import UNDECIDED, Search, summaries

_COPY = "Another copy of sol has this game, so here you play a copy of it."
_TIDIED_AT_ONCE = 3


class InUseError(SolError):
    """Another copy of sol has the save."""

    def __str__(self) -> str:
        return "Another copy of sol has this game."


class Autosave:
    """One play's file. The system frees its lock however the process ends.

    On a file system that has no locks, each write first makes sure that nobody else has written.
    """

    def __init__(self, file_name: str, save: Save | None = None) -> None:
        self.id = file_name.removesuffix(".toml")
        self._file_name = file_name
        self._path = Path(save.file) if save else None
        self._expected = save
        """What the file must still hold when its lock is got."""
        self._lock: FileLock | None = None

    @staticmethod
    def claim(save: Save) -> Autosave | None:
        """The autosave that `save` was read from, if it was from one.

        Raises InUseError if another copy of sol has it, or has moved on with it. If it cannot be
        locked at all, that is tried again at each write.
        """
        path = Path(save.file)
        try:
            if path.parent not in map(saves.folder, (saves.UNFINISHED, saves.FINISHED)):
                return None
        except SolError:
            return None
        autosave = Autosave(path.name, save)
        with suppress(FileError):
            autosave._acquire()
        return autosave

    def write(self, table: Mapping[str, Any]) -> None:
        """Store the play as it now stands. Raises SolError."""
        shelf = saves.FINISHED if "result" in table and "dead" not in table else saves.UNFINISHED
        self._acquire()
        self._path = self._path or saves.folder(shelf) / self._file_name
        saves.write(self._path, table)
        self._shelve(shelf)
        if not self._lock:
            self._expected = saves.read(self._path)

    def retire(self) -> None:
        """Keep the file as it is, but no longer among the unfinished games."""
        if self._path:
            with suppress(SolError):
                self._acquire()
                self._shelve(saves.FINISHED)
        self.close()

    def holds(self, save: Save) -> bool:
        """Whether `save` was read from this file."""
        return Path(save.file) == self._path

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
            saves.move(self._path, place)
            self._path = place

    def _acquire(self) -> None:
        if self._lock:
            return
        folder = saves.folder(saves.UNFINISHED)
        lock_file = folder / f".{self._file_name}.lock"
        with files.trying("write", folder):
            folder.mkdir(parents=True, exist_ok=True)
            lock = FileLock(lock_file, blocking=False)
            try:
                self._lock = lock if files.acquire(lock) else None
            except Timeout:
                raise InUseError from None
        if self._expected and not _is_unchanged(self._expected):
            self.close()
            raise InUseError
        if self._lock:
            self._expected = None


def _is_unchanged(save: Save) -> bool:
    with suppress(SolError):
        return saves.read(Path(save.file)) == save
    return False


class Recorder:
    """The keeper of one play, which saves it and tells the observers of it.

    If saving fails it says why, once, and tries again at each move.
    """

    def __init__(self, play: Play, autosave: Autosave | None = None) -> None:
        self.play = play
        self.fault: str | None = None
        """Why the last attempt to save failed."""
        self.at_dead_end = False
        """Whether the play is lost for want of moves. It stays on offer, since undo may save it."""
        self.tidies = False
        """Whether it takes the place of the game's earlier deals that were only looked at."""
        self._autosave = autosave or self._new_autosave()
        self._continued = False
        # Nothing is put away until the play that takes its place has been stored.
        self._replaces_copies = False
        self._replaced: Autosave | None = None

    @staticmethod
    def of_save(save: Save) -> tuple[Recorder, list[str]]:
        """A recorder for the play in a save, with anything that the player should be told."""
        return Recorder.of_restored(save, *save.restore())

    @staticmethod
    def of_restored(save: Save, play: Play, notice: str | None) -> tuple[Recorder, list[str]]:
        """A recorder for a play that `save.restore` has already given, with any notices."""
        notices = [notice] if notice else []
        if play.result == "lost" and not save.at_dead_end:
            play.result = None
        try:
            autosave = Autosave.claim(save)
        except InUseError:
            autosave, play.id = None, id_of_copy(play.id)
            notices.append(_COPY)
        # The moves that no longer replay stay in the old file.
        recorder = Recorder(play, None if notice else autosave)
        recorder.at_dead_end = save.at_dead_end
        recorder._replaced = autosave if notice else None
        recorder._continued = save.continued or (save.begun and not play.begun)
        was_unfinished = autosave and Path(save.file).parent.name == saves.UNFINISHED
        recorder._replaces_copies = not was_unfinished and play.result != "won"
        return recorder, notices

    @property
    def begun(self) -> bool:
        """Whether the player has made a move, even one that the save could not replay."""
        return self.play.begun or self._continued

    def save(self) -> list[str]:
        """Store the play. Returns what to say, such as a warning if that newly fails."""
        known, said = self.fault, []
        try:
            try:
                self._write()
            except InUseError:
                self._autosave, self.play.id = self._new_autosave(), id_of_copy(self.play.id)
                said.append(_COPY)
                self._write()
        except SolError as error:
            self.fault = str(error)
            return said if known else [*said, f"The game is not being saved. {self.fault}"]
        self.fault = None
        if self._replaced:
            self._replaced.retire()
            self._replaced = None
        if self._replaces_copies:
            self._replaces_copies = False
            said += self._retire_copies()
        return said

    def stored(self) -> Save | None:
        """The play's file as it now is, which another copy of sol may have gone on with."""
        with suppress(SolError):
            return saves.find_by_id(self._autosave.id)
        return None

    def announce(self) -> None:
        """Tell the observers that the play has started."""
        plugins().tell("sol_play_started", play=self.play)
        if self.tidies:
            self._tidy()

    def end(self, result: Result, *, at_dead_end: bool = False) -> list[str]:
        """Record how the play ended, unless it was already won. Returns the observers' lines."""
        self.at_dead_end = at_dead_end
        if self.play.result in ("won", result):
            return []
        self.play.result = result
        return plugins().tell("sol_play_ended", play=self.play)

    def reopen(self) -> None:
        """Take a loss back."""
        self.play.result, self.at_dead_end = None, False

    def report_changes(self) -> None:
        """Tell the observers to look at the play again."""
        plugins().tell("sol_play_changed", play=self.play)

    def leave(self) -> None:
        """Tell the observers how far the play has got, if it is to be left without a result."""
        if self.play.begun and not self.play.result:
            plugins().tell("sol_play_left", play=self.play)
        self.report_changes()

    def holds(self, save: Save) -> bool:
        """Whether a save is this play's own."""
        return self._autosave.holds(save)

    def close(self, *, for_good: bool = False) -> None:
        """Stop keeping the play. If it is left `for_good`, it is no longer offered."""
        if for_good:
            self._autosave.retire()
        self._autosave.close()
        if self._replaced:
            self._replaced.close()

    def _new_autosave(self) -> Autosave:
        return Autosave(saves.new_file_name(self.play.game.id))

    def _write(self) -> None:
        set_up = self.play.seed is not None and not self.play.from_seed
        marks = {"continued": self._continued, "dead": self.at_dead_end, "set_up": set_up}
        self._autosave.write(table_of(self.play) | {key: True for key in marks if marks[key]})

    def _retire_copies(self) -> list[str]:
        """A play is unfinished in one place only. Returns where its other moves are kept."""
        said, moves = [], list(map(str, self.play.moves))
        search = Search([saves.UNFINISHED], UNDECIDED, self.play.game.id, stale=True)
        latest = summaries(search, report=lambda fault: None)
        for id in [each.id for each in latest if each.play == self.play.id]:
            if not (save := saves.find_by_id(id)):
                continue
            theirs = [move for group in save.moves + save.undone for move in group]
            if (retired := self._retire(save)) and theirs != moves[: len(theirs)]:
                said.append(f"To go back to move {save.move_count}: resume {retired.id}")
        return said

    def _tidy(self) -> None:
        """Stop offering this game's earlier deals that were only looked at."""
        if self.fault:
            return
        with suppress(SolError):
            atomic.sweep(files.data_folder())
            # Every start does this, so any such deals are among the latest.
            search = Search([saves.UNFINISHED], UNDECIDED, self.play.game.id, stale=True)
            latest = summaries(search, report=lambda fault: None)
            for each in list(islice(latest, _TIDIED_AT_ONCE)):
                looked_at = not each.begun and each.id != self._autosave.id
                if looked_at and (save := saves.find_by_id(each.id)) and not save.begun:
                    self._retire(save)

    def _retire(self, save: Save) -> Autosave | None:
        with suppress(InUseError):
            if not self.holds(save) and (idle := Autosave.claim(save)):
                idle.retire()
                return idle
        return None


class NoRecorder(Recorder):
    """Stands in for the player's game, when sol was started with a detour. It keeps nothing."""

    def __init__(self, like: Play) -> None:
        super().__init__(Play(like.game, None, like.opening))

    def save(self) -> list[str]:
        return []

    def announce(self) -> None:
        pass

    def end(self, result: Result, *, at_dead_end: bool = False) -> list[str]:
        return []

    def report_changes(self) -> None:
        pass
