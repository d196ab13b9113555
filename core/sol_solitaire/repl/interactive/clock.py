"""The time that a person spends on a play."""

import time

from sol_solitaire.play import Play

_LONGEST_THOUGHT = 600
"""A longer wait, in seconds, is taken for a break and does not go on the clock."""


class Clock:
    """Times the thought between one line and the next."""

    def __init__(self) -> None:
        self._last_line = time.monotonic()
        self.is_stopped = False

    def seconds(self, play: Play) -> float:
        """The play's time, with the thought since the last line."""
        thought = 0 if play.result or self.is_stopped else time.monotonic() - self._last_line
        return play.seconds + min(thought, _LONGEST_THOUGHT)

    def charge(self, play: Play) -> None:
        """Add that thought to the play's time, and start timing the next, even after a stop."""
        play.seconds, self._last_line = self.seconds(play), time.monotonic()
        self.is_stopped = False
