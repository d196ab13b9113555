"""The search for the move that lost a game, and for what to say of it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from threading import Event, Timer
from typing import NamedTuple

from sol_solitaire import DEAL, Move, Position, SolError
from sol_solitaire.tools import Play, Solution, Verdict, past_plays, prove, remember, samples
from sol_tool_coach.causes import carried_over, cause_of_loss, haste, obstruction
from sol_tool_coach.effort import Effort, SpentError, patience
from sol_tool_coach.lines import path, replayed
from sol_tool_coach.notebook import Notebook
from sol_tool_coach.odds import Odds, awaits_a_shuffle, odds_of

_ROUNDS = (0.03, 0.12, 0.5, 2, 5)
"""The seconds for each position, in one round of halving after another."""
_STATES_FOR_ODDS = 3_000_000
_SECONDS_FOR_THE_VIEW = 0.5
"""The thread waits so long to start, since a view takes seconds to load beside a busy one."""


class Findings(NamedTuple):
    """What is known so far. Positions are counted by the moves that led to them."""

    winnable_until: int | None = None
    """The last position that is proved winnable."""
    lost_from: int | None = None
    """The first position that is proved lost."""
    win: Sequence[Move] = ()
    """A win from the last winnable position."""
    cause: str | None = None
    odds: Odds | None = None
    par: int | None = None

    @property
    def turning_point(self) -> int:
        """The position that most needs to be seen."""
        return self.winnable_until or 0

    @property
    def lost_at(self) -> int | None:
        """The number of the move that lost, from 1, if that is proved."""
        is_proved = self.winnable_until is not None and self.lost_from == self.winnable_until + 1
        return self.lost_from if is_proved else None


class Study:
    """The work on one play. It can go on in a thread, while its `findings` are read."""

    def __init__(self, play: Play) -> None:
        self.game, self.seed, self.moves = play.game, play.seed, play.moves
        self.positions = [play.opening, *(turn.after for turn in play.turns)]
        self.is_won = play.game.is_won(play.position)
        self.findings, self.is_working = Findings(len(self.moves) if self.is_won else None), True
        self.fault: SolError | None = None
        """What stopped the work, or kept it from being noted."""
        self._play, self._stopped, self._deadline = replayed(play), Event(), inf
        self._play.id, self._play.result = play.id, play.result
        self._notebook = None
        with suppress(SolError):
            # A move file may be anyone's.
            is_the_players = any(each.id == play.id for each in past_plays())
            self._notebook = Notebook() if is_the_players else None

    def verdicts(self) -> list[Verdict]:
        """The verdict on each position."""
        low, high = self._bounds()
        verdicts: list[Verdict] = ["winnable", "unknown", "unwinnable"]
        return [verdicts[(made > low) + (made >= high)] for made in range(len(self.positions))]

    def begin(self, seconds: float) -> None:
        """Work for so long, and leave whatever is left to a thread."""

        def go_on() -> None:
            try:
                self.finish(inf)
            except Exception as error:  # A thread's traceback would be drawn over the cards.
                self.fault = error if isinstance(error, SolError) else SolError(repr(error))

        if not self.finish(seconds):
            self.is_working = True
            thread = Timer(_SECONDS_FOR_THE_VIEW, go_on)
            thread.daemon = True
            thread.start()

    def stop(self) -> None:
        """Have the thread end after the search that it is in."""
        self._stopped.set()

    def finish(self, seconds: float, *, is_last_try: bool = False) -> bool:
        """Work for so long, and say whether all is done. A last try weighs the move in any case."""
        self._deadline, is_done = time.monotonic() + seconds, False
        try:
            with suppress(SpentError):
                self._find_the_turning_point()
                self._deadline = inf if is_last_try else self._deadline
                self._weigh_the_move()
                is_done = True
            if is_done or is_last_try:
                self._note()
        finally:
            self.is_working = False
        return is_done

    def _check(self) -> None:
        if self._stopped.is_set() or time.monotonic() > self._deadline:
            raise SpentError

    def _find_the_turning_point(self) -> None:
        if self.is_won:
            daily = self._play.daily
            par = daily.par if daily else len(_solved_deal(self._play).moves) or None
            self.findings = Findings(len(self.moves), par=par)
            return
        self._link_the_ways_back()
        for seconds in _ROUNDS:
            undecided: set[Position] = set()
            self._halve(seconds, undecided, doubt_is_a_loss=True)
            self._carry_the_win_over()
            self._halve(seconds, undecided, doubt_is_a_loss=False)
            low, high = self._bounds()
            if high - low == 1:
                return

    def _link_the_ways_back(self) -> None:
        """Show the proofs each move that another takes back, so that one verdict serves both."""
        for position, move in zip(self.positions[1:], self.moves, strict=True):
            back = Move(move.target, move.source, move.size)
            if move != DEAL and not self.game.refusal(position, back):
                scratch = Play(self.game, None, position)
                scratch.proofs = self._play.proofs
                scratch.move(back)

    def _halve(self, seconds: float, undecided: set[Position], *, doubt_is_a_loss: bool) -> None:
        """A lost game never becomes winnable again, so either end of the doubt can be bisected."""
        low, high = self._bounds()
        while high - low > 1:
            made = high - 1 if high == len(self.positions) else (low + high) // 2
            verdict = self._verdict(made, seconds, undecided)
            if verdict == "unwinnable" or (verdict == "unknown" and doubt_is_a_loss):
                high = made
            else:
                low = made

    def _carry_the_win_over(self) -> None:
        """Most moves do not get in a known win's way, and that is quicker to see than to solve."""
        while (made := self._bounds()[0]) >= 0 and self._bounds()[1] > made + 1:
            self._check()
            win = carried_over(self.game, self.positions[made], self.moves[made], self.findings.win)
            if not win:
                return
            remember(self._play, self.positions[made + 1], Solution("winnable", win))
            self._read_the_proofs()

    def _bounds(self) -> tuple[int, int]:
        until, lost = self.findings[:2]
        return -1 if until is None else until, len(self.positions) if lost is None else lost

    def _verdict(self, made: int, seconds: float, undecided: set[Position]) -> Verdict:
        self._check()
        if (position := self.positions[made]) in undecided:
            return "unknown"
        left = max(_ROUNDS[0], self._deadline - time.monotonic())
        if (verdict := prove(self._play, min(seconds, left), position).verdict) == "unknown":
            undecided.add(position)
        else:
            self._read_the_proofs()
        return verdict

    def _read_the_proofs(self) -> None:
        proofs = self._play.proofs
        known = list(map(proofs.verdict, self.positions))
        won, lost = known.count("winnable"), known.count("unwinnable")
        findings = Findings(won - 1 if won else None, len(known) - lost if lost else None)
        self._publish(findings, proofs.win_from(self.positions[won - 1]) if won else ())

    def _publish(self, findings: Findings, win: Sequence[Move]) -> None:
        made, cause = findings.winnable_until, None
        if made is not None and made < len(self.moves):
            game, position, played = self.game, self.positions[made], self.moves[made:]
            if findings.lost_at:
                cause = cause_of_loss(game, position, played[0], win)
            else:
                cause = haste(game, position, played, win)
                cause = cause or obstruction(game, position, played[0], win, "that win")
        self.findings = findings._replace(win=win, cause=cause)

    def _weigh_the_move(self) -> None:
        if not (lost_at := self.findings.lost_at):
            return
        before, move = replayed(self._play, lost_at - 1), self.moves[lost_at - 1]
        if len(samples(before, 2)) == 1:
            self.findings = self.findings._replace(odds=Odds(1, 0, 0))
            return
        odds = odds_of(before, move, _STATES_FOR_ODDS, self._check)
        self.findings = self.findings._replace(odds=odds)
        # A win that could have been foreseen teaches more than one that knows the cards.
        if odds.is_worse:
            rest = prove(self._play, _ROUNDS[1], path(self.game, before.position, odds.rival)[-1])
            if rest.verdict == "winnable":
                self._publish(self.findings, [*odds.rival, *rest.moves])

    def _note(self) -> None:
        if not (notebook := self._notebook):
            return
        play, found = self._play, self.findings
        judgement = found.odds and found.odds.judgement
        low, high = self._bounds()
        try:
            if found.lost_at and judgement == "blunder":
                position, move = self.positions[low], self.moves[low]
                returns = not awaits_a_shuffle(self.game, position)
                notebook.add_blunder(play.id, self.game, position, move, returns=returns)
            if play.result:
                if (play.id, stamp_of(play.result, len(self.moves))) not in notebook.looked_at():
                    note_the_deal(notebook, play)
                is_judged = bool(judgement) if found.lost_at else high - low == 1
                notebook.add_study(play.id, _as_known(self.verdicts()[0]), is_judged)
        except SolError as error:
            self.fault = error


def stamp_of(result: str, move_count: int) -> str:
    """Words that change if a finished play goes on, and ends again."""
    return f"{result} in {move_count}"


def note_the_deal(notebook: Notebook, play: Play) -> None:
    """Note whether a finished play's deal could be won, and its par."""
    assert play.result
    solution = _solved_deal(play)
    winnable = play.result == "won" or _as_known(solution.verdict)
    par = play.daily.par if play.daily else len(solution.moves) or None
    notebook.add_deal(play.id, stamp_of(play.result, len(play.turns)), winnable, par)
    if play.result == "won":  # There is no turning point to look for.
        notebook.add_study(play.id, winnable, is_judged=True)


def _solved_deal(play: Play) -> Solution:
    """The search that gives a daily its par, so that all pars are alike."""
    return Effort(play.game, inf).solve(play.opening, patience(play.game))


def _as_known(verdict: Verdict) -> bool | None:
    return None if verdict == "unknown" else verdict == "winnable"
