"""The plays that a person has left since starting sol, which `resume` goes back to."""

from typing import NamedTuple

from sol_solitaire.storage.autosave import Recorder
from sol_solitaire.storage.saves import Save


class _Unsaved(NamedTuple):
    recorder: Recorder
    for_good: bool


class LeftPlays:
    """One whose moves could not be saved keeps its file and its lock, and is tried again."""

    def __init__(self) -> None:
        self.last: Recorder | None = None
        """The latest that has a move in it; or if none has, the latest that `new` left."""
        self._unsaved: list[_Unsaved] = []

    def add(self, recorder: Recorder, *, for_good: bool, offered: bool = True) -> None:
        """Leave a play whose saving has just been tried."""
        if recorder.fault and recorder.begun:
            self._unsaved.append(_Unsaved(recorder, for_good))
        else:
            recorder.close(for_good=for_good)
        if recorder.play.result == "won":
            if self.last and self.last.play.id == recorder.play.id:
                self.last = None
        elif offered and (recorder.begun or not (self.last and self.last.begun)):
            self.last = recorder

    def take_last(self) -> Recorder | None:
        """The play to go back to, which is then no longer among those left."""
        waiting = (each.recorder for each in reversed(self._unsaved))
        last = self.last or next((each for each in waiting if each.play.result != "won"), None)
        return self._take(last)

    def take_unsaved(self, save: Save) -> Recorder | None:
        """The play that has got further than its own file, `save`, if there is one."""
        holders = (each.recorder for each in self._unsaved if each.recorder.holds(save))
        return self._take(next(holders, None))

    def save(self) -> list[str]:
        """Try again to store those that could not be. Returns what to say."""
        said = []
        for each in list(self._unsaved):
            said += each.recorder.save()
            if not each.recorder.fault:
                each.recorder.close(for_good=each.for_good)
                self._unsaved.remove(each)
        return said

    def _take(self, recorder: Recorder | None) -> Recorder | None:
        self._unsaved = [each for each in self._unsaved if each.recorder is not recorder]
        if self.last is recorder:
            self.last = None
        return recorder
