"""Puzzles at the table: taking the player's answers, and saying why they are right or wrong."""

from collections.abc import Sequence

from sol_solitaire import Game, Move, SolError
from sol_solitaire.tools import Detour, Key, Page, Play, Solution, prove, remember
from sol_solitaire.wording import capitalised
from sol_tool_coach.advice import nudge
from sol_tool_coach.causes import cause_of_loss
from sol_tool_coach.lines import named, opening_of
from sol_tool_coach.notebook import Notebook
from sol_tool_coach.puzzles.composing import Puzzle
from sol_tool_coach.puzzles.setting import next_puzzle

_TRY_SECONDS, _GLANCE_SECONDS = 3, 0.2
_LEAVING = Key("n", "next puzzle", "n"), Key("Esc", "leave", "close")
_TRYING = Key("h", "nudge", "h"), Key("answer", "give up", "answer"), *_LEAVING
_PLAYING_OUT = (
    Key("h", "hint", "h"),
    Key("u", "undo", "u"),
    Key("watch", "the win", "watch"),
    *_LEAVING,
)


class Sitting(Detour):
    """One puzzle after another, of one game or of any."""

    def __init__(self, game: Game | None, seed: int | None = None) -> None:
        self._game, self._is_a_person = game, False
        puzzle = next_puzzle(game, seed)
        super().__init__("Puzzle", Play(puzzle.game, None, puzzle.position))
        self._set(puzzle)

    def begin(self, for_a_person: bool) -> None:
        self._is_a_person = for_a_person

    def page(self) -> Page:
        puzzle = self._puzzle
        facts = ["your own"] if puzzle.grade is None else [f"seed {puzzle.seed}", puzzle.grade]
        return self._page._replace(facts=facts, reveals=self.play.status != "won")

    def take(self, words: Sequence[str]) -> bool:
        line, puzzle = " ".join(words).lower(), self._puzzle
        if line in ("n", "new", "next", "puzzle"):
            self._set(next_puzzle(self._game))
        elif line in ("h", "hint") and not self.auto_plays:
            self._note(is_solved=False)
            self._page = Page([nudge(puzzle.game, puzzle.best_win[0])], _TRYING)
        elif line == "answer":
            self._note(is_solved=False)
            self.play.restart()
            self.auto_plays = False
            start = capitalised(opening_of(puzzle.game, puzzle.position, puzzle.best_win))
            keys = Key("Tab", "play it", str(puzzle.best_win[0])), *_LEAVING
            self._page = Page(
                [f"{start} wins. {self._why_not(puzzle.trap)}"],
                keys,
                puzzle.best_win[0],
                puzzle.trap,
            )
        else:
            # The cards are in view, so there is nothing for `why` to estimate.
            self.play.proofs.is_shown |= line.split()[0] == "why"
            return super().take(words)
        return True

    def follow(self) -> None:
        play, puzzle = self.play, self._puzzle
        if play.hints or play.proofs.is_shown:
            self._note(is_solved=False)
        if self.auto_plays:
            is_lost = prove(play, _GLANCE_SECONDS).verdict == "unwinnable"
            said = ["That gives the win away. Type u."] if is_lost else []
            self._page = Page(["That is the win."] if play.status == "won" else said, _PLAYING_OUT)
            return
        if not play.turns:
            return
        move = play.turns[0].move
        name = named(puzzle.game, puzzle.position, move)
        verdict = prove(play, _TRY_SECONDS, play.turns[0].after).verdict
        if verdict == "winnable":
            self._note(is_solved=True)
            self.auto_plays = play.proofs.is_shown = True
            right = f"Right: {name} keeps the win. {self._why_not(puzzle.trap)}"
            self._page = Page([f"{right} Play it out, or type n."], _PLAYING_OUT)
        else:
            play.restart()
            if verdict == "unknown":
                self._page = Page([f"sol cannot tell whether {name} wins. Try another."], _TRYING)
            else:
                self._note(is_solved=False)
                self._page = Page([f"{self._why_not(move)} Try again."], _TRYING, mistake=move)
        self._page = self._page._replace(said=[*self._page.said, *self._faults])

    def _set(self, puzzle: Puzzle) -> None:
        game, position = puzzle.game, puzzle.position
        self._puzzle, self._is_noted, self._faults = puzzle, False, list[str]()
        self.play, self.auto_plays = Play(game, None, position), False
        for move in set(game.moves(position)).difference(puzzle.undecided):
            win = puzzle.wins.get(move)
            solution = Solution("unwinnable") if win is None else Solution("winnable", win)
            remember(self.play, game.play(position, move), solution)
        remember(self.play, position, Solution("winnable", puzzle.best_win))
        if puzzle.blunder is not None:
            task = "You lost a game from here. Find a move that keeps the win."
        elif puzzle.choices_that_win == 1:
            task = "Only one move keeps the win. Find it."
        else:
            task = "Only two moves keep the win. Find either."
        self._page = Page([task], _TRYING)

    def _why_not(self, move: Move) -> str:
        puzzle = self._puzzle
        cause = cause_of_loss(puzzle.game, puzzle.position, move, puzzle.best_win)
        name = capitalised(named(puzzle.game, puzzle.position, move))
        return f"{name} loses. {cause or 'The solver has tried every line after it.'}"

    def _note(self, *, is_solved: bool) -> None:
        """Only the first thing that happens to a puzzle counts."""
        if self._is_noted or not self._is_a_person:
            return
        self._is_noted, puzzle = True, self._puzzle
        try:
            if puzzle.blunder is None:
                Notebook().add_attempt(puzzle.grade or "", is_solved=is_solved)
            else:
                Notebook().retry(puzzle.blunder, is_solved=is_solved)
        except SolError as error:
            self._faults.append(str(error))
