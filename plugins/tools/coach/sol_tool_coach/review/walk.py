"""A review at the table: walking along a past game, trying other moves, and playing on."""

import re
from collections.abc import Sequence

from sol_solitaire import Move, SolError
from sol_solitaire.tools import Detour, Key, Page, Play, Strip, past_plays, prove, read_play
from sol_tool_coach.lines import named, opening_of, replayed, shared_start, steer
from sol_tool_coach.review import report
from sol_tool_coach.review.study import Study

_FIRST_ANSWER_SECONDS, _SCRIPT_SECONDS, _TRY_SECONDS = 0.9, 10, 1
_VERDICTS = {
    "winnable": "It can still be won.",
    "unwinnable": "It cannot be won.",
    "unknown": "sol cannot tell whether it can be won.",
}
_WALKING = Key("Left", "back", "prev"), Key("Right", "on", "next")
_TURNING = Key("Up", "turning point", "turn")
_LEAVING = Key("Space", "play from here", "go"), Key("Esc", "leave", "close")


def past_game(name: str | None, game: str | None = None) -> Play:
    """The save or file with a name; or else the last game that ended."""
    if name is None:
        latest = next((each for each in past_plays() if each.result), None)
        if not latest:
            raise SolError(
                "No game has ended yet. Name a save or a file, or see sol review --list."
            )
        name = latest.save
    return read_play(name, game)


class Review(Detour):
    """A walk along a copy of a play. The play itself changes only if the player goes on with it."""

    def __init__(self, reviewed: Play) -> None:
        super().__init__("Review", replayed(reviewed))
        self._reviewed, self._study = reviewed, Study(reviewed)
        self._has_walked = False

    def begin(self, for_a_person: bool) -> None:
        prove(self.play, 0)  # With no solver, this is where that is said.
        if for_a_person:
            self._study.begin(_FIRST_ANSWER_SECONDS)
        else:
            self._study.finish(_SCRIPT_SECONDS)

    def end(self, next_play: Play | None = None) -> None:
        self._study.stop()
        super().end(next_play)

    def take(self, words: Sequence[str]) -> bool:
        moves, line = self._study.moves, " ".join(words).lower()
        if line == "go":
            self._play_on()
        elif line in ("prev", "previous", "back"):
            self._walk_to(self.play.moves[:-1])
        elif line == "next":
            self._walk_to(self._one_more())
        elif line in ("turn", "review"):
            self._has_walked = False
        elif words[0].lower() == "move":
            if not (re.fullmatch("move [0-9]{1,9}", line) and int(words[1]) <= len(moves)):
                raise SolError(f"That is typed as: move N, from 0 to {len(moves)}")
            self._walk_to(moves[: int(words[1])])
        else:
            return super().take(words)
        return True

    def follow(self) -> None:
        point = self._study.findings.turning_point
        self._has_walked |= self.play.moves != self._study.moves[:point]
        if not self._is_on_the_line():
            prove(self.play, _TRY_SECONDS)

    def page(self) -> Page:
        study, found = self._study, self._study.findings
        point = found.turning_point
        if not self._has_walked:
            steer(self.play, study.moves[:point])
        if found.win and not study.is_won:
            self._reviewed.proofs.is_shown = True
        made = shared_start(self.play.moves, study.moves)
        strip = Strip(study.verdicts(), made)
        facts = ["thinking"] if study.is_working else []
        if not self._is_on_the_line():
            return self._trying()._replace(strip=strip, facts=["your try"])
        if made != point:
            keys = [*_WALKING, _TURNING, *_LEAVING]
            return Page([self._on_the_way(strip)], keys, strip=strip, facts=facts)
        win = found.win[0] if found.win else None
        trying = [Key("Tab", "try the win", str(win))] if win else []
        keys = [*_WALKING, *_LEAVING[:1], *trying, *_LEAVING[1:]]
        mistake = study.moves[made] if found.lost_at else None
        return Page(report.summary(study, found), keys, win, mistake, strip, facts)

    def _is_on_the_line(self) -> bool:
        return self.play.moves == self._study.moves[: len(self.play.turns)]

    def _walk_to(self, moves: Sequence[Move]) -> None:
        self._has_walked = True
        steer(self.play, moves)

    def _one_more(self) -> Sequence[Move]:
        if self._is_on_the_line():
            return self._study.moves[: len(self.play.turns) + 1]
        return [*self.play.moves, *self.play.proofs.win_from(self.play.position)[:1]]

    def _on_the_way(self, strip: Strip) -> str:
        study, made = self._study, strip.place
        if not made:
            return f"This is the opening. {_VERDICTS[strip.verdicts[0]]}"
        move = named(study.game, study.positions[made - 1], study.moves[made - 1])
        return f"Move {made} of {len(study.moves)} was {move}. {_VERDICTS[strip.verdicts[made]]}"

    def _trying(self) -> Page:
        play = self.play
        keys = [_WALKING[0], _TURNING, *_LEAVING]
        if play.status == "won":
            return Page(["That is the win."], keys)
        verdict, win = play.proofs.verdict(play.position), play.proofs.win_from(play.position)
        if not win:
            return Page([_VERDICTS[verdict]], keys)
        said = f"{_VERDICTS[verdict]} Next is {opening_of(play.game, play.position, win)}."
        return Page([said], [*_WALKING, *keys[1:]], win[0])

    def _play_on(self) -> None:
        steer(self._reviewed, self.play.moves)
        self._reviewed.assisted |= self._reviewed.result != "won"
        self.end(self._reviewed)
