"""A person's saved and suspended plays: the one in hand, and those that they can go back to."""

import os
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from sol_solitaire.model.errors import FileError, SolError
from sol_solitaire.play import Play
from sol_solitaire.plugins import advice
from sol_solitaire.plugins.dailies import date_seed
from sol_solitaire.plugins.registry import is_made_by
from sol_solitaire.rules.game import GameType
from sol_solitaire.rules.options import OptionValue, as_text
from sol_solitaire.storage import files, past, saves
from sol_solitaire.storage.autosave import Autosave, NoRecorder, Recorder
from sol_solitaire.storage.saves import Save
from sol_solitaire.storage.search import Report, Search, State, matching


class _Unsaved(NamedTuple):
    recorder: Recorder
    for_good: bool


class Plays:
    """The play in hand, and those that were suspended since sol started.

    A suspended play whose moves could not be saved keeps its file and its lock, and is tried again.
    """

    def __init__(self, current: Recorder) -> None:
        self.current = current
        self._last: Recorder | None = None
        """The latest suspended play that has a move in it; or else the latest that was given up."""
        self._unsaved: list[_Unsaved] = []

    def save(self) -> list[str]:
        """Store every play that needs it. Returns what to say."""
        said = []
        for each in list(self._unsaved):
            said += each.recorder.save()
            if not each.recorder.fault:
                each.recorder.close(for_good=each.for_good)
                self._unsaved.remove(each)
        return said + self.current.save()  # It is last, so that it is the latest.

    def give_up_for(self, play: Play) -> list[str]:
        """Count the play in hand as lost if it was begun, and take up another."""
        old = self.current
        is_lost = old.at_dead_end or (old.play.begun and not old.play.result)
        said = [*(old.end("lost") if is_lost else ()), *old.save()]
        self._suspend(old, for_good=True, offered=True)
        self._take_up(Recorder(play))
        return said

    def replace_with(self, play: Play) -> None:
        """Put the play in hand away with no result, and take up another."""
        self.current.leave()
        self._suspend(self.current, for_good=True, offered=True)
        self._take_up(Recorder(play))

    def turn_to(self, recorder: Recorder) -> None:
        """Suspend the play in hand, whose saving has just been tried, and take up another."""
        old = self.current
        old.leave()
        if self._last and self._last.play.id == recorder.play.id:
            self._last = None
        is_the_same = old.play.id == recorder.play.id
        if is_the_same:  # Going back to a save does not unlearn anything.
            recorder.play.assisted |= old.play.assisted
            recorder.play.hints = max(recorder.play.hints, old.play.hints)
        # A copy that is saved is put away by the play that replaces it, once that is saved too.
        replaced = bool(old.fault) and is_the_same
        self._suspend(old, for_good=replaced or not old.begun, offered=old.begun)
        self._take_up(recorder)

    def resume(self, save: Save | None, report: Report) -> list[str]:
        """Turn to a save, or with None to the play that was left last. Returns any notices."""
        recorder, notices = self._recorder_for(save, report)
        self.turn_to(recorder)
        return notices

    def go_on_with(self, play: Play) -> list[str]:
        """Turn to a play that a plugin has read or made, if it is not in hand. Returns notices."""
        if play is self.current.play:
            return []
        save, notice = past.origins.get(play, (None, None))
        recorder, said = Recorder.of_restored(save, play, notice) if save else (Recorder(play), [])
        self.turn_to(recorder)
        return said

    def _take_up(self, recorder: Recorder) -> None:
        self.current = recorder
        recorder.announce()

    def _suspend(self, recorder: Recorder, *, for_good: bool, offered: bool) -> None:
        if isinstance(recorder, NoRecorder):
            return
        if recorder.fault and recorder.begun:
            self._unsaved.append(_Unsaved(recorder, for_good))
        else:
            recorder.close(for_good=for_good)
        if recorder.play.result == "won":
            if self._last and self._last.play.id == recorder.play.id:
                self._last = None
        elif offered and (recorder.begun or not (self._last and self._last.begun)):
            self._last = recorder

    def _recorder_for(self, save: Save | None, report: Report) -> tuple[Recorder, list[str]]:
        if not (suspended := self._take_suspended(save)):
            return Recorder.of_save(save or self._last_played(report))
        if not (suspended.fault and suspended.begun):
            if stored := suspended.stored():
                return Recorder.of_save(stored)
            suspended = Recorder(suspended.play)
        if suspended.play.result == "lost":
            suspended.reopen()
        return suspended, []

    def _take_suspended(self, save: Save | None) -> Recorder | None:
        """The play that has got further than its own file, `save`; or with None, the latest."""
        unsaved = [each.recorder for each in self._unsaved]
        if save:
            found = next((each for each in unsaved if each.holds(save)), None)
        else:
            unwon = (each for each in reversed(unsaved) if each.play.result != "won")
            found = self._last or next(unwon, None)
        self._unsaved = [each for each in self._unsaved if each.recorder is not found]
        if self._last is found:
            self._last = None
        return found

    def _last_played(self, report: Report) -> Save:
        search = Search(
            [saves.UNFINISHED, saves.FINISHED], (State.PLAYING, State.DEAD_END, State.LOST)
        )
        for save in matching(search, report=report):
            if not self.current.holds(save):
                return save
        raise SolError("There is no other game to go back to.")


def pick_up(
    game: GameType, options: Mapping[str, OptionValue], notices: list[str], day: date | None = None
) -> Recorder | None:
    """The game's latest play that can go on, with these options, and of any day that is given.

    What to say is in `notices`.
    """
    wanted = {name: as_text(value) for name, value in options.items()}
    search = Search([saves.UNFINISHED], (State.UNTOUCHED, State.PLAYING), game.id, wanted)
    with suppress(SolError):  # With no home folder, the first save says so.
        for save in matching(search, report=notices.append):
            if save.game != game.id or not is_made_by(game, save.maker):
                continue
            if day and not (save.daily.day == day if save.daily else save.seed == date_seed(day)):
                continue
            try:
                play, notice = save.restore()
            except FileError as error:
                notices.append(_put_away(save, game.path) if game.path else str(error))
                continue
            if game.path and (notice or not (play.seed is None or save.set_up or play.from_seed)):
                notices.append(_put_away(save, game.path))
                continue
            if play.status == "stuck" or advice.dead_end(play):
                _mark_dead(save)
                continue
            recorder, said = Recorder.of_restored(save, play, notice)
            notices += said or ["Picking up your unfinished deal. n deals a new one."]
            return recorder
    return None


def _put_away(save: Save, edited: Path) -> str:
    """Retire a save that the edited file deals or plays otherwise. Returns what to say."""
    with suppress(SolError):
        if autosave := Autosave.claim(save):
            autosave.retire()
    return f"{edited} has changed, so your unfinished deal is put away."


def _mark_dead(save: Save) -> None:
    """Spare later starts the proof. The file keeps its date, which is when it was last played."""
    path = Path(save.file)
    with suppress(OSError, SolError):
        if autosave := Autosave.claim(save):
            with closing(autosave):
                played = path.stat().st_mtime_ns
                autosave.write(files.read_toml(path) | {"dead": True})
                os.utime(path, ns=(played, played))
